//! Puzzles to give away: a riddle, or a sheet to print.

use keypeg_game::engine::Engine;
use keypeg_game::puzzle::{Order, Wanted};
use keypeg_game::reasoning::Level;
use keypeg_game::rng::Rng;
use serde::{Deserialize, Serialize};

use super::response::{Failure, Outcome, Response};
use super::rules::RulesChoiceJson;
use crate::report::puzzle::shortcoming;
use crate::report::worksheet;
use crate::session::Session;
use crate::wording::riddle::Riddle;

const MAX_PUZZLES: usize = 60;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct PuzzlesRequest {
    rules: RulesChoiceJson,
    secret: Option<String>,
    /// Without one, the levels rise.
    #[cfg_attr(test, ts(as = "Option<u8>"))]
    level: Option<Level>,
    count: usize,
    as_riddles: bool,
}

#[derive(Serialize, Deserialize)]
pub struct PuzzlesTask {
    order: Order,
    count: usize,
    key: [u8; 32],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Puzzles {
    /// There is one if just one puzzle was asked for, in words.
    riddle: Option<Riddle>,
    /// All the puzzles as a sheet, in HTML, and its CSS.
    sheet: String,
    style: &'static str,
    /// It says so if one is not of the level that was asked for.
    shortcoming: Option<String>,
}

pub fn task(request: PuzzlesRequest, session: &mut Session) -> Result<PuzzlesTask, Failure> {
    let PuzzlesRequest { rules, secret, level, count, as_riddles } = request;
    if !(1..=MAX_PUZZLES).contains(&count) {
        return Err(Failure::refused(format!("A sheet has 1 to {MAX_PUZZLES} puzzles.")));
    }
    let rules = match &secret {
        Some(code) => {
            rules.read()?.for_answer(code, session.next_rules()).map_err(Failure::refused)?
        }
        None => rules.rules(session)?,
    };
    let answer =
        secret.map(|secret| rules.parse_secret(&secret)).transpose().map_err(Failure::refused)?;
    let wanted = level.map_or(Wanted::Rising, Wanted::Level);
    let order = Order { rules, wanted, answer, is_riddle: as_riddles };
    Ok(PuzzlesTask { order, count, key: session.entropy().key() })
}

pub fn make(PuzzlesTask { order, count, key }: PuzzlesTask, engine: &Engine) -> Outcome {
    let puzzles =
        order.make_many(count, &mut Rng::from_key(key), engine).map_err(Failure::refused)?;
    Ok(Response::new(Puzzles {
        riddle: Riddle::new(&puzzles[0]).ok().filter(|_| order.is_riddle && count == 1),
        sheet: worksheet::body(&puzzles, order.is_riddle),
        style: worksheet::STYLE,
        shortcoming: puzzles.iter().find_map(|puzzle| shortcoming(order.wanted, puzzle)),
    }))
}
