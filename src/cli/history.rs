//! `keypeg history`

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::flags::FaceFlags;
use crate::line;
use crate::report::history;
use crate::session::{Change, Session};
use crate::store::{Keeper, Store, Summary};
use crate::system::{self, notice};
use crate::tui::Start;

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
    let store = Store::open_to_read()?;
    let Some(number) = args.replay.or(args.resume) else { return list(&store, &args) };
    let entry = store.look_at(number)?;
    if args.replay.is_some() && !args.face.is_board() {
        return line::replay(&entry.game, args.face.json);
    }
    let mut session = Session::random(store.into(), entry.game.view().rules.clone())?;
    if args.replay.is_some() {
        return args.face.open_board(session, Start::Replay(number));
    }
    session.change(Change::Resume(number))?;
    if !args.face.stores() {
        notice("Your moves will not be stored. Add --save to keep them.");
        session.keeper = Keeper::default();
    }
    args.face.play(session)
}

fn list(store: &Store, args: &Args) -> Result<()> {
    let for_person = system::is_terminal() && !args.face.json;
    let all = store.count_games()?;
    let shown = all.min(args.limit.unwrap_or(if for_person { 20 } else { usize::MAX }));
    let zone = TimeZone::system();
    let mut stdout = BufWriter::new(io::stdout());
    let mut separator = "";
    if args.face.json {
        write!(stdout, r#"{{"games":["#)?;
    }
    for offset in (0..shown).step_by(PAGE) {
        for game in store.history(offset, PAGE.min(shown - offset))? {
            if args.face.json {
                write!(stdout, "{}{}", std::mem::replace(&mut separator, ","), to_json(&game))?;
            } else {
                writeln!(stdout, "{}", history::line(&game, &zone))?;
            }
        }
    }
    if args.face.json {
        writeln!(stdout, "]}}")?;
    } else if all == 0 {
        writeln!(stdout, "{}", history::NO_GAMES)?;
    }
    stdout.flush()?;
    if for_person && all > 0 {
        notice(format_args!(
            "\n{shown} of {all} shown. Use --replay NUMBER, --resume NUMBER or --limit N."
        ));
    }
    Ok(())
}

fn to_json(Summary { number, entry }: &Summary) -> Value {
    let Some(entry) = entry else { return json!({"number": number, "damaged": true}) };
    let view = entry.game.view();
    json!({
        "number": number,
        "id": view.id,
        "rules": view.rules,
        "origin": view.origin,
        "started": entry.started,
        "played": entry.played,
        "result": view.outcome,
        "guesses": view.guesses(),
        "standing": view.standing().name(),
    })
}
