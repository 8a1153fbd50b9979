//! keypeg: Mastermind for the terminal.

mod chart;
mod cli;
mod line;
mod originals;
mod report;
mod session;
mod store;
mod system;
mod text_file;
mod tui;

use std::process::ExitCode;

const BAD_INPUT: u8 = 2;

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
