//! What every `--out` shares.

use std::path::Path;

use anyhow::{Result, ensure};
use keypeg_files::out_file::{OnLoss, OutFile};

use crate::store;
use crate::system::{self, signals};

#[derive(clap::Args)]
pub struct ForceFlag {
    /// Replace the file of --out even if something in it is lost
    #[arg(long, requires = "out")]
    force: bool,
}

impl ForceFlag {
    pub fn out_file(&self, path: &Path) -> Result<OutFile> {
        ensure!(
            !store::is_part_of_database(path),
            "{} is the database itself. Give another name.",
            path.display()
        );
        signals::listen_once();
        system::survive_file_size_limit();
        let on_loss =
            if self.force { OnLoss::Replace } else { OnLoss::Refuse { option: "--force" } };
        OutFile::new(path, on_loss)
    }
}
