//! `keypeg verify`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use keypeg_files::text_file;
use keypeg_solver::{FileError, MAX_FILE_BYTES, Tree};
use serde_json::json;

use super::tree_report;
use crate::system::{ANSWER_IS_NO, notice, say_json};

#[derive(clap::Args)]
#[command(after_help = "The file carries its rules.")]
pub struct Args {
    /// A strategy file in JSON, or - for standard input
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Ignored, as by tree: a strategy plays each game to its end
    #[arg(long, value_name = "N", hide = true)]
    rows: Option<keypeg_rules::Rows>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    match Tree::from_json(&text_file::read(&args.file, MAX_FILE_BYTES as u64)?) {
        Ok(tree) => {
            match args.json {
                true => say_json(&tree_report::figures(&tree, tree_report::Source::File))?,
                false => tree_report::report(&tree, tree_report::Source::File)?,
            }
            Ok(ExitCode::SUCCESS)
        }
        Err(FileError::Fails { secret, row, message, .. }) => {
            if args.json {
                say_json(&json!({"fails": secret, "row": row, "reason": message}))?;
            }
            notice(message);
            Ok(ExitCode::from(ANSWER_IS_NO))
        }
        Err(error) => {
            bail!("{error}\nFor a sample, run: keypeg tree --strategy knuth --out FILE.json")
        }
    }
}
