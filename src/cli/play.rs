//! `keypeg` and `keypeg play`

use anyhow::Result;
use keypeg_game::{Tone, parse_id};
use keypeg_rules::Preset;

use super::flags::{FaceFlags, RuleFlags, SecretFlags};
use crate::session::{Change, Session};
use crate::store::{Keeper, Preference};
use crate::system;

#[derive(clap::Args)]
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
    let mut session = Session::random(keeper, rules)?;
    if let Some(number) = session.keeper.game_to_resume()
        && let Err(error) = session.change(Change::Resume(number))
    {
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
