//! `keypeg demo`

use anyhow::{Result, ensure};

use crate::{system, tui};

#[derive(clap::Args)]
pub struct Args {
    /// Keep the bell silent
    #[arg(long)]
    no_bell: bool,
}

pub fn run(args: Args) -> Result<()> {
    ensure!(
        system::is_interactive(),
        "The demo plays on the full-screen board, so it needs a terminal. For the rules in words, \
         run keypeg --plain and type help."
    );
    tui::demo::run(args.no_bell)
}
