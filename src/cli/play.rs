//! `keypeg` and `keypeg play`

use anyhow::{Result, bail};
use keypeg_game::{Chance, Game, Record, parse_game_id};

use super::rule_flags::RuleFlags;
use crate::{line, system, tui};

#[derive(clap::Args)]
#[command(after_help = "Example: keypeg play --preset super --hard")]
pub struct Args {
    /// Play against this secret
    #[arg(long, value_name = "CODE", group = "source")]
    secret: Option<String>,
    /// Draw the secret from this number, the same way everywhere
    #[arg(long, value_name = "N", group = "source", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u64>,
    /// Play the game with this id, which carries its rules and secret
    #[arg(long, group = "source")]
    id: Option<String>,
    #[command(flatten)]
    face: FaceFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

/// The flags that choose between the board and line mode.
#[derive(clap::Args)]
pub struct FaceFlags {
    /// Play a line at a time, as when piped
    #[arg(long)]
    plain: bool,
    /// Play a line at a time, and answer in JSON events
    #[arg(long)]
    json: bool,
    /// Keep the bell silent
    #[arg(long)]
    no_bell: bool,
}

fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("A seed is a whole number from 0 to {}.", u64::MAX))
}

pub fn run(args: Args) -> Result<()> {
    let mut chance = args.seed.map_or_else(system::entropy, |seed| Ok(Chance::from_seed(seed)))?;
    let rules = args.rules.rules()?;
    let (rules, secret) = match (&args.id, &args.secret) {
        (Some(id), _) => {
            let (own_rules, secret) = parse_game_id(id)?;
            if args.rules.are_given() && rules != own_rules {
                bail!("That id carries its own rules ({own_rules}). Leave the rule flags out.");
            }
            (own_rules, secret)
        }
        (None, Some(secret)) => (rules.clone(), rules.parse_secret(secret)?),
        (None, None) => (rules.clone(), chance.secret(&rules)),
    };
    args.face.play(Record::new(rules, secret), chance)
}

impl FaceFlags {
    /// Plays `record`. Cheats and any further games draw on `chance`.
    pub fn play(&self, record: Record, mut chance: Chance) -> Result<()> {
        let game = Game::new(record, chance.fork())?;
        if self.plain || self.json || !system::is_interactive() {
            line::play(game, self.json)
        } else {
            tui::play(game, chance, !self.no_bell)
        }
    }
}
