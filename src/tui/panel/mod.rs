//! The panels that open over the board and take all input until they close.

mod configure;
mod dialog;
mod help;
mod history;
mod kit;
mod ladder;
mod marks;
mod match_setup;
mod menu;
mod reader;
mod replay;
mod review;
mod score_row;
mod scoreboard;
mod secret;
mod sheet;
mod statistics;
mod today;

pub use configure::Configure;
pub use dialog::{
    choose_practice, confirm_abort, confirm_help, confirm_leaving, confirm_take_back, ending,
};
pub use help::{help, hints, solution};
pub use history::History;
pub use kit::{Panel, Reply};
pub use ladder::LadderPanel;
pub use marks::PencilMarks;
pub use match_setup::MatchSetupPanel;
pub use menu::Menu;
pub use replay::Replay;
pub use review::ReviewScreen;
pub use score_row::ScoreRow;
pub use scoreboard::ScoreboardPanel;
pub use secret::SetSecret;
pub use sheet::SheetScreen;
pub use statistics::statistics;
pub use today::TodayPanel;
