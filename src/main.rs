//! keypeg: Mastermind for the terminal and the browser.

mod chores;
mod cli;
mod line;
mod server;
mod store;
mod system;
mod tui;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        Ok(status) => status,
        Err(error) if system::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let words = error.downcast_ref().map_or_else(|| format!("{error:#}"), store::with_path);
            system::notice(format_args!("error: {words}"));
            ExitCode::from(system::BAD_INPUT)
        }
    }
}
