//! `keypeg demo`

use anyhow::{Result, ensure};

use crate::{system, tui};

pub fn run() -> Result<()> {
    ensure!(
        system::is_interactive(),
        "The demo plays on the full-screen board, so it needs a terminal. For the rules in words, \
         run keypeg --plain and type help."
    );
    tui::demo::run()
}
