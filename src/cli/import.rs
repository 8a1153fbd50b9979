//! `keypeg import`

use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use keypeg_app::store::{Imported, import};
use keypeg_files::export_file;
use keypeg_game::history::{RulesCache, SavedGame};
use keypeg_rules::grammar::count;

use crate::store::Database;
use crate::system::{say, say_json};

/// A larger file waits on the disk between being checked and being stored.
const MAX_BYTES_IN_MEMORY: usize = 64 << 20;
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
    let mut games = checked_games(&args.file)?;
    let (store, mut imported) = (Database::new(), Imported::default());
    loop {
        let batch = games.by_ref().take(BATCH).collect::<Result<Vec<_>>>()?;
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
fn checked_games(path: &Path) -> Result<impl Iterator<Item = Result<SavedGame>>> {
    let mut sound = BufWriter::new(tempfile::spooled_tempfile(MAX_BYTES_IN_MEMORY));
    let mut cache = RulesCache::default();
    for game in export_file::games(path)? {
        let game = game.map_err(|bad| anyhow!("{bad:#} Nothing was imported."))?;
        let (rules, _) = cache.for_store(game.rules());
        writeln!(sound, "{}", game.to_json_with(rules))?;
    }
    let mut sound = sound.into_inner().map_err(io::Error::from)?;
    sound.rewind()?;
    // The cache has every word list that the lines name.
    Ok(BufReader::new(sound).lines().map(move |line| {
        Ok(SavedGame::from_json_with(&line?, |rules| cache.read(rules, |_| None))?)
    }))
}
