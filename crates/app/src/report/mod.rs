//! Results as lines of text or as JSON, for every face alike.

pub mod answer;
pub mod answer_json;
pub mod chart;
pub mod history;
pub mod ladder;
pub mod pegs_json;
pub mod puzzle;
pub mod ranking;
pub mod review;
pub mod scoreboard;
pub mod scorecard;
pub mod splits;
pub mod statistics;
pub mod steps_json;
pub mod today;
pub mod worksheet;
