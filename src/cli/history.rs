//! `keypeg history`

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use jiff::Timestamp;
use keypeg_app::report::history;
use keypeg_app::session::Change;
use keypeg_app::store::{Listed, Search, Store};
use keypeg_app::wording::{Face, phrases};
use keypeg_game::history::RulesCache;
use keypeg_game::play::{Origin, Outcome};
use serde::Serialize;
use serde_json::json;
use serde_json::value::RawValue;

use super::flags::FaceFlags;
use crate::line;
use crate::store::Database;
use crate::system::{self, host, notice};
use crate::tui::{Intent, Start};

/// Games are read this many at a time, so that a long history takes little memory.
const PAGE: usize = 2000;

#[derive(clap::Args)]
pub struct Args {
    /// Go through the game with this number, step by step
    #[arg(long, value_name = "NUMBER", conflicts_with = "resume")]
    replay: Option<i64>,
    /// Go on with the unfinished game with this number
    #[arg(long, value_name = "NUMBER")]
    resume: Option<i64>,
    /// List at most this many games; by default 20 on a terminal, and otherwise all
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    #[command(flatten)]
    face: FaceFlags,
}

pub fn run(args: Args) -> Result<()> {
    let store = Database::new();
    let Some(number) = args.replay.or(args.resume) else { return list(&store, &args) };
    let (saved, _) = store.load(number)?;
    if args.replay.is_some() && !args.face.is_board() {
        return line::replay(&saved.game, args.face.json);
    }
    let mut session = host::open_session(store.for_play(), Face::Terminal)?;
    if args.replay.is_some() {
        return args.face.open_board(session, Start::Doing(Intent::History(Some(number))));
    }
    session.change(Change::Resume(number))?;
    if args.face.guard {
        session.raise_guard();
    }
    if !args.face.stores() {
        notice("Your moves will not be stored. Add --save to keep them.");
        session.stop_saving();
    }
    args.face.play(session)
}

fn list(store: &Database, args: &Args) -> Result<()> {
    let for_person = system::is_terminal() && !args.face.json;
    let all = store.count()?;
    let shown = all.min(args.limit.unwrap_or(if for_person { 20 } else { usize::MAX }));
    let zone = host::time_zone();
    let mut stdout = BufWriter::new(io::stdout());
    let (mut separator, mut cache) = ("", RulesCache::default());
    if args.face.json {
        write!(stdout, r#"{{"games":["#)?;
    }
    for offset in (0..shown).step_by(PAGE) {
        for game in store.list(offset, PAGE.min(shown - offset))? {
            if args.face.json {
                let json = to_json(&game, store, &mut cache);
                write!(stdout, "{}{json}", std::mem::replace(&mut separator, ","))?;
            } else {
                writeln!(stdout, "{}", history::line(&game, &zone))?;
            }
        }
    }
    if args.face.json {
        writeln!(stdout, "]}}")?;
    } else if all == 0 {
        writeln!(stdout, "{}", phrases::NO_GAMES)?;
    }
    stdout.flush()?;
    if for_person && all > 0 {
        notice(format_args!(
            "\n{shown} of {all} shown. Use --replay NUMBER, --resume NUMBER or --limit N."
        ));
    }
    Ok(())
}

fn to_json(Listed { number, game }: &Listed, store: &Database, cache: &mut RulesCache) -> String {
    let Ok(saved) = game else { return json!({"number": number, "damaged": true}).to_string() };
    let view = saved.game.view();
    let listed = GameJson {
        number: *number,
        id: view.id,
        rules: RawValue::from_string(cache.in_full(view.rules)).expect("a cache writes JSON"),
        origin: view.origin,
        started: saved.started,
        played: saved.played,
        result: view.outcome,
        guesses: view.guesses(),
        standing: view.standing().name(),
        assisted: view.is_assisted(),
        r#match: view.round_so_far().map(|round| {
            let mut numbers = store.find(Search::Match(&round)).unwrap_or_default();
            numbers.sort_unstable();
            json!({"players": round.players, "points": round.points, "over": view.is_all_over(), "numbers": numbers})
        }),
    };
    serde_json::to_string(&listed).expect("a game is plain data")
}

#[derive(Serialize)]
struct GameJson<'a> {
    number: i64,
    id: Option<&'a str>,
    rules: Box<RawValue>,
    origin: &'a Origin,
    started: Timestamp,
    played: Timestamp,
    result: Option<Outcome>,
    guesses: usize,
    standing: &'static str,
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#match: Option<serde_json::Value>,
}
