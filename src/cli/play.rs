//! `keypeg` and `keypeg play`

use anyhow::Result;
use keypeg_game::engine::Engine;
use keypeg_game::matches::Link;
use keypeg_game::play::Record;

use super::flags::{FaceFlags, RuleFlags, SecretFlags};
use crate::system::host;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    secret: SecretFlags,
    /// Play the game with this id, or a match from its link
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
    let mut session = args.face.session()?;
    session.carry_on();
    args.face.play(session)
}

pub fn run(args: Args) -> Result<()> {
    if let Some(link) = args.id.as_deref().map(Link::read).transpose()?.flatten() {
        link.first().map_or(Ok(()), |first| args.rules.check_against_id(&first.rules))?;
        let mut session = args.face.session()?;
        session.open_link(link)?;
        args.face.warn_if_link_is_not_stored();
        return args.face.play(session);
    }
    let (record, rng) = match &args.id {
        Some(id) => {
            let record = Record::from_id(id, &Engine::default())?;
            args.rules.check_against_id(&record.rules)?;
            (record, host::entropy()?)
        }
        None => args.secret.record(args.rules.rules()?)?,
    };
    let mut session = args.face.begin(record, rng)?;
    if args.face.is_board() && args.id.is_none() {
        session.remember_rules();
    }
    args.face.play(session)
}
