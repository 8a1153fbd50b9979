//! The binary, driven as a user drives it.

mod amiga;
mod api;
mod asides;
mod backends;
#[cfg(unix)]
mod board;
mod coach;
mod daily;
#[cfg(unix)]
mod demo;
mod fairness;
mod family;
mod formats;
mod hp41;
mod http;
#[cfg(unix)]
mod limits;
mod line;
mod manual;
#[cfg(unix)]
mod matches;
mod out_files;
#[cfg(unix)]
mod pipes;
mod proof;
#[cfg(unix)]
mod pty;
mod random_requests;
mod ratings;
mod readings;
mod recorded;
#[cfg(unix)]
mod rescue;
mod riddles;
mod run;
#[cfg(unix)]
mod saved_board;
mod score;
mod slips;
mod solve;
mod stats;
mod store;
mod super_strategy;
#[cfg(unix)]
mod terminals;
mod transfer;
mod tree;
mod web;
mod word_lists;
