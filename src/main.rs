//! keypeg: Mastermind for the terminal and the browser.

mod cli;
mod line;
mod originals;
mod report;
mod session;
mod store;
mod strategy;
mod system;
mod tui;
mod web;

use std::process::ExitCode;

const ANSWER_IS_NO: u8 = 1;
const BAD_INPUT: u8 = 2;
/// What a shell reports for Ctrl-C.
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    match cli::run() {
        Ok(status) => status,
        Err(error) if system::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            system::notice(format_args!("error: {error:#}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}
