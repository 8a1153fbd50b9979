//! `keypeg` and `keypeg play`

use anyhow::Result;
use keypeg_game::{Chance, Origin, Record, Tone, parse_id};
use keypeg_rules::{Preset, Rules};

use super::face_flags::FaceFlags;
use super::rule_flags::RuleFlags;
use crate::session::Session;
use crate::store::{Keeper, Preference};
use crate::system;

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
#[derive(clap::Args, Default, PartialEq)]
pub struct SecretFlags {
    /// Play against this secret
    #[arg(long, value_name = "CODE", conflicts_with = "seed")]
    secret: Option<String>,
    /// Draw the secret from this number, the same way everywhere
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u64>,
}

pub fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("A seed is a whole number from 0 to {}.", u64::MAX))
}

/// `keypeg` with no command. On the board, and told nothing of the game, it carries on from last time.
pub fn run_bare(args: Args) -> Result<()> {
    let names_game =
        args.rules.are_given() || args.id.is_some() || args.secret != SecretFlags::default();
    if names_game || !args.face.is_board() {
        return run(args);
    }
    args.face.play(carry_on(args.face.keeper())?)
}

/// The unfinished game played last, or else a new one under the rules chosen last.
pub fn carry_on(mut keeper: Keeper) -> Result<Session> {
    let rules = keeper.preference(Preference::Rules).unwrap_or_else(|| Preset::Classic.rules());
    let (record, chance) = SecretFlags::default().record(rules)?;
    let mut session = Session::new(keeper, record, chance)?;
    if let Some(Err(error)) = session.keeper.game_to_resume().map(|number| session.resume(number)) {
        session.game().tell(Tone::Error, format!("Your last game cannot be resumed. {error}"));
    }
    Ok(session)
}

pub fn run(args: Args) -> Result<()> {
    let (record, chance) = match &args.id {
        Some(id) => {
            let record = parse_id(id)?;
            args.rules.check_against_id(&record.rules)?;
            (record, system::entropy()?)
        }
        None => args.secret.record(args.rules.rules()?)?,
    };
    let mut keeper = args.face.keeper();
    if args.face.is_board() && args.id.is_none() {
        keeper.set_preference(Preference::Rules, &record.rules);
    }
    args.face.play(Session::new(keeper, record, chance)?)
}

impl SecretFlags {
    /// A new game under `rules`, and the source of all further draws.
    pub fn record(&self, rules: Rules) -> Result<(Record, Chance)> {
        let mut chance =
            self.seed.map_or_else(system::entropy, |seed| Ok(Chance::from_seed(seed)))?;
        let (secret, origin) = match (&self.secret, self.seed) {
            (Some(secret), _) => (rules.parse_secret(secret)?, Origin::Chosen),
            (None, Some(seed)) => (chance.secret(&rules), Origin::Seed { seed: seed.to_string() }),
            (None, None) => (chance.secret(&rules), Origin::Random),
        };

        Ok((Record { origin, ..Record::new(rules, secret) }, chance))
    }
}
