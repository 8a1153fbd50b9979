//! `keypeg` and `keypeg play`

use anyhow::{Result, bail};
use keypeg_game::{Chance, Game, Record, Tone, parse_game_id};
use keypeg_rules::{Rules, printable};

use super::rule_flags::RuleFlags;
use crate::{line, system, tui};

#[derive(clap::Args)]
#[command(after_help = "Example: keypeg play --preset super --hard")]
pub struct Args {
    #[command(flatten)]
    secret: SecretFlags,
    /// Play the game with this id, which carries its rules and secret
    #[arg(long, conflicts_with_all = ["secret", "seed"])]
    id: Option<String>,
    #[command(flatten)]
    face: FaceFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

/// The flags that choose the secret.
#[derive(clap::Args)]
pub struct SecretFlags {
    /// Play against this secret
    #[arg(long, value_name = "CODE", conflicts_with = "seed")]
    secret: Option<String>,
    /// Draw the secret from this number, the same way everywhere
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u64>,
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
    let (record, chance) = match &args.id {
        Some(id) => {
            let (rules, secret) = parse_game_id(id)?;
            if args.rules.are_given() && args.rules.rules()? != rules {
                bail!("That id carries its own rules ({rules}). Leave the rule flags out.");
            }
            (Record::new(rules, secret), system::entropy()?)
        }
        None => args.secret.record(args.rules.rules()?)?,
    };
    args.face.play(record, chance, &[])
}

impl SecretFlags {
    /// A new game under `rules`, and the source of all further draws.
    pub fn record(&self, rules: Rules) -> Result<(Record, Chance)> {
        let mut chance =
            self.seed.map_or_else(system::entropy, |seed| Ok(Chance::from_seed(seed)))?;
        let secret = match &self.secret {
            Some(secret) => rules.parse_secret(secret)?,
            None => chance.secret(&rules),
        };
        Ok((Record::new(rules, secret), chance))
    }
}

impl FaceFlags {
    /// Plays `record`. The board hides stderr, so it repeats the `notices` given there.
    pub fn play(&self, record: Record, mut chance: Chance, notices: &[String]) -> Result<()> {
        let mut game = Game::new(record, chance.fork())?;
        if self.plain || self.json || !system::is_interactive() {
            return line::play(game, self.json);
        }
        if !notices.is_empty() {
            game.tell(Tone::Error, printable(&notices.join(" ")));
        }
        tui::play(game, chance, !self.no_bell)
    }
}
