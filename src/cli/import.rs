//! `keypeg import`

use std::io::BufReader;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use keypeg_game::wording::count;
use keypeg_game::{Chance, Entry};

use crate::store::Store;
use crate::system::input::{Line, Lines};
use crate::system::{say, say_json, text_file};

/// Room for 9,999 rows of the longest symbols.
const MAX_LINE_BYTES: usize = 16 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// What keypeg export wrote, or - for standard input
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    // PowerShell's > writes UTF-16.
    let decoded =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).build(text_file::open(&args.file)?);
    let mut reader = Lines::new(BufReader::new(decoded), MAX_LINE_BYTES);
    let lines = std::iter::from_fn(|| reader.read().transpose());
    let entries = lines.zip(1..).filter_map(|(line, number): (_, u64)| match line {
        Ok(Ok(text)) if text.trim().is_empty() => None,
        Ok(line) => Some(
            entry(line).map_err(|error| anyhow!("Line {number}: {error} Nothing was imported.")),
        ),
        Err(error) => Some(Err(error).context(text_file::cannot_read(&args.file))),
    });
    let imported = Store::open()?.import(entries)?;
    if args.json {
        return Ok(say_json(&imported)?);
    }
    let added = count(imported.added as usize, "game");
    Ok(say(format_args!(
        "Added {added}; {} updated; {} already here.",
        imported.updated, imported.already_here
    ))?)
}

fn entry(line: Line) -> Result<Entry> {
    // The game is only checked and stored, so any stream will do.
    Ok(Entry::from_json(&line?, Chance::from_seed(0))?)
}
