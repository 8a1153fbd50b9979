//! `keypeg import`

use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use keypeg_app::store::{Imported, MAX_LINE_BYTES, import, read_line};
use keypeg_files::text_file;
use keypeg_game::grammar::count;
use keypeg_game::history::SavedGame;

use crate::store::Database;
use crate::system::{say, say_json};

/// A larger file waits on the disk between being checked and being stored.
const MOST_BYTES_IN_MEMORY: usize = 64 << 20;
/// So many games are written at a time, so that a game in play never waits long for the lock.
const BATCH: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// What keypeg export wrote, or - for standard input
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let mut lines = checked_lines(&args.file)?;
    let (store, mut imported) = (Database::new(), Imported::default());
    loop {
        let batch = lines.by_ref().take(BATCH).map(|line| Ok(SavedGame::from_json(&line?)?));
        let batch = batch.collect::<Result<Vec<_>>>()?;
        import(&store, &batch, &mut imported)?;
        if batch.len() < BATCH {
            break;
        }
    }
    if args.json {
        return Ok(say_json(&imported)?);
    }
    let added = count(imported.added as usize, "game");
    Ok(say(format_args!(
        "Added {added}; {} updated; {} already here.",
        imported.updated, imported.already_here
    ))?)
}

/// Reads the whole file and checks each game, so that none is stored unless all can be.
fn checked_lines(path: &Path) -> Result<impl Iterator<Item = io::Result<String>>> {
    let cannot_read = || text_file::cannot_read(path);
    let mut file =
        BufReader::new(text_file::decoded(text_file::open(path)?).with_context(cannot_read)?);
    let mut sound = BufWriter::new(tempfile::spooled_tempfile(MOST_BYTES_IN_MEMORY));
    for number in 1.. {
        let mut line = Vec::new();
        file.by_ref()
            .take(MAX_LINE_BYTES as u64 + 1)
            .read_until(b'\n', &mut line)
            .with_context(cannot_read)?;
        match read_line(&String::from_utf8_lossy(&line), number) {
            _ if line.is_empty() => break,
            Some(Ok(game)) => writeln!(sound, "{}", game.to_json())?,
            Some(Err(bad)) => bail!("{bad} Nothing was imported."),
            None => {}
        }
    }
    let mut sound = sound.into_inner().map_err(io::Error::from)?;
    Ok(sound.rewind().map(|()| BufReader::new(sound).lines())?)
}
