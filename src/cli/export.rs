//! `keypeg export`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use keypeg_app::store::StoreError;
use keypeg_files::export_file;
use keypeg_game::history::RulesCache;
use keypeg_game::play::Origin;
use keypeg_rules::grammar::count;

use super::flags::ForceFlag;
use crate::store::{self, Export};
use crate::system::notice;

#[derive(clap::Args)]
#[command(after_help = "A damaged game is named and left out.")]
pub struct Args {
    /// Write to this file, in UTF-8, in place of standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
}

pub fn run(args: Args) -> Result<()> {
    let export = Export::open()?;
    let out = args.force.out_file(args.out.as_deref().unwrap_or("-".as_ref()))?;
    out.refuse_loss(|path| match games_missing_from(&export, path) {
        Ok(0) => None,
        Ok(games) => Some(format!(
            "holds {} that this export lacks, wholly or in part. keypeg import would add what is missing to your games.",
            count(games, "game")
        )),
        Err(_) => Some("is not an export that this keypeg can read, and would be lost.".to_owned()),
    })?;
    out.write(|out| write_games(&export, out))
}

/// How many games of the file at `path` have something that `export` lacks.
fn games_missing_from(export: &Export, path: &Path) -> Result<usize> {
    let mut missing = 0;
    for game in export_file::games(path)? {
        let game = game?;
        // Such a game leaves the history when its pegs are taken out again.
        let is_only_a_draft =
            game.game.record().origin == Origin::Random && game.game.record().moves.is_empty();
        missing += usize::from(!is_only_a_draft && !export.holds(&game));
    }
    Ok(missing)
}

fn write_games(export: &Export, out: &mut dyn Write) -> Result<()> {
    let (mut cache, mut has_games) = (RulesCache::default(), false);
    for game in export.games() {
        match game {
            Err(damage @ StoreError::DamagedGame(..)) => {
                notice(format_args!("warning: {damage} It is left out."))
            }
            game => {
                let game = game?;
                writeln!(out, "{}", game.to_json_with(cache.in_full(game.rules())))?;
                has_games = true;
            }
        }
    }
    match &export.damage {
        Some(damage) if !has_games => return Err(damage.clone().into()),
        Some(damage) => notice(format_args!("warning: {}", store::with_path(damage))),
        None => {}
    }
    Ok(())
}
