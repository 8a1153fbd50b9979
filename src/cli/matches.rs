//! `keypeg match`

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use keypeg_app::match_setup::{MatchKind, MatchSetup};
use keypeg_game::play::{Record, Strength};

use super::flags::{self, FaceFlags, RuleFlags};
use crate::line;
use crate::system::host;
use crate::tui::{Intent, Start};

#[derive(clap::Args)]
#[command(
    after_help = "The maker gets a point for each row, and one more if the code is not broken.\n\
                        In line mode it reads the maker's secret, and then the breaker's guesses."
)]
pub struct Args {
    /// Two names with a comma between; the first makes the first code
    #[arg(long, value_name = "NAMES")]
    players: Option<String>,
    /// Play against keypeg; you make the first code
    #[arg(long, value_name = "STRENGTH", value_parser = strength(), conflicts_with_all = ["players", "link", "by_hand"])]
    opponent: Option<Strength>,
    /// Play by sending links; the first name is yours
    #[arg(long, conflicts_with = "by_hand")]
    link: bool,
    /// The maker places the key pegs, and keypeg referees
    #[arg(long)]
    by_hand: bool,
    /// An even number of games [default: 2]
    #[arg(long, value_name = "N")]
    games: Option<usize>,
    /// Fix keypeg's secrets and choices
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = flags::seed)]
    seed: Option<u64>,
    #[command(flatten)]
    face: FaceFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

fn strength() -> impl TypedValueParser<Value = Strength> {
    let named = |name: String| Strength::ALL.into_iter().find(|strength| strength.name() == name);
    PossibleValuesParser::new(Strength::ALL.map(Strength::name))
        .try_map(move |name| named(name).ok_or("unknown"))
}

impl Args {
    fn kind(&self) -> Option<MatchKind> {
        match self.opponent {
            Some(strength) => Some(MatchKind::against(strength)),
            None if self.link => Some(MatchKind::Link),
            None if self.by_hand => Some(MatchKind::ByHand),
            None => self.players.as_ref().map(|_| MatchKind::OneDevice),
        }
    }

    fn players(&self) -> Result<Option<[String; 2]>> {
        let Some(names) = &self.players else { return Ok(None) };
        match Vec::from_iter(names.split(',').map(|name| name.trim().to_owned())).try_into() {
            Ok(players) => Ok(Some(players)),
            Err(_) => bail!("--players takes two names with a comma between, as in North,South."),
        }
    }
}

pub fn run(args: Args) -> Result<()> {
    let rules = args.rules.rules()?;
    // Until the first code is made, the board has a blank game under the match's rules.
    let mut entropy = host::entropy()?;
    let mut session =
        args.face.begin(Record::new(rules.clone(), entropy.secret(&rules)), entropy)?;
    let last = session.match_setup();
    if args.face.is_board() && args.kind().is_none() {
        let setup = MatchSetup { games: args.games.unwrap_or(last.games), seed: args.seed, ..last };
        return args.face.open_board(session, Start::Doing(Intent::SetUpMatch(Some(setup))));
    }
    let setup = MatchSetup {
        kind: args.kind().unwrap_or(MatchKind::OneDevice),
        players: args.players()?.unwrap_or(last.players),
        games: args.games.unwrap_or(MatchSetup::default().games),
        seed: args.seed,
    };
    let round = session.plan_match(&setup, &rules)?;
    if args.link {
        args.face.warn_if_link_is_not_stored();
    }
    if args.face.is_board() {
        args.face.open_board(session, Start::Doing(Intent::MakeCode(Box::new(round))))
    } else {
        line::begin_match(session, round, rules, args.face.json)
    }
}
