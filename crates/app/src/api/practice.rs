//! Positions to practise, from the player's own costliest rows.

use keypeg_game::coach::ReviewInput;
use keypeg_game::engine::Engine;
use serde::Serialize;

use super::response::{Failure, Outcome, Response};
use super::review::ReviewedRow;
use crate::report::pegs_json::{Palette, ScoredRow};
use crate::report::review::RowReport;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Practice {
    positions: Vec<Position>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Position {
    number: i64,
    #[serde(flatten)]
    palette: Palette,
    earlier: Vec<ScoredRow>,
    played: ReviewedRow,
}

pub fn positions(games: Vec<(i64, ReviewInput)>, engine: &Engine) -> Outcome {
    let mut positions = Vec::new();
    for (number, game) in games {
        let Some(review) = game.review(engine).map_err(Failure::refused)?.up_to_costliest_row()
        else {
            continue;
        };
        let row = review.rows.len() - 1;
        positions.push(Position {
            number,
            palette: Palette::new(&game.rules),
            earlier: ScoredRow::all(&game.rules, &game.clues[..row]),
            played: ReviewedRow::new(&review, row, RowReport::new(&review, row)),
        });
    }
    Ok(Response::new(Practice { positions }))
}
