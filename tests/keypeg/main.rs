//! The binary, driven as a user drives it.

mod amiga;
#[cfg(unix)]
mod board;
mod coach;
mod daily;
#[cfg(unix)]
mod demo;
mod hp41;
mod http;
mod line;
#[cfg(unix)]
mod pty;
mod run;
#[cfg(unix)]
mod saved_board;
mod score;
mod solve;
mod stats;
mod store;
mod transfer;
mod tree;
mod web;
