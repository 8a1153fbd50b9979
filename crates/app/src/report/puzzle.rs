//! A puzzle for programs. `docs/scripting.md` gives its fields.

use jiff::civil::Date;
use keypeg_game::puzzle::{Difficulty, Puzzle, Wanted};
use keypeg_rules::Rules;
use serde::Serialize;

use super::steps_json::{StepJson, steps_json};
use crate::text::Text;
use crate::wording::steps::Narrator;
use crate::wording::{self, riddle::Riddle};

#[derive(Serialize)]
pub struct PuzzleJson {
    rules: Rules,
    clues: Vec<String>,
    pub id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    level: u8,
    difficulty: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    riddle: Option<String>,
    #[serde(flatten)]
    solution: Option<SolutionJson>,
}

#[derive(Serialize)]
struct SolutionJson {
    answer: String,
    solution: Vec<String>,
    steps: Vec<StepJson>,
}

fn narrator(puzzle: &Puzzle) -> Narrator<'_> {
    Narrator { rules: puzzle.rules(), clues: puzzle.clues() }
}

/// Its solution, step by step. A riddle names no colours, so nor does its solution.
pub fn solution(puzzle: &Puzzle, is_riddle: bool) -> Vec<Text> {
    let steps =
        wording::coach::explanation(narrator(puzzle), puzzle.solution(), Some(*puzzle.answer()));
    let lines = wording::coach::indented(&steps).into_iter();
    lines
        .map(|line| if is_riddle { line.with_symbols_alone(puzzle.rules()) } else { line })
        .collect()
}

/// What to say if `puzzle` is only the nearest that was found.
pub fn shortcoming(wanted: Wanted, puzzle: &Puzzle) -> Option<String> {
    let (level, band) = (puzzle.level(), Difficulty::of(puzzle.level()));
    let (lacking, found) = match wanted {
        Wanted::Level(wanted) if wanted != level => {
            (format!("puzzle of level {wanted}"), format!("of level {level}"))
        }
        Wanted::Difficulty(wanted) if wanted != band => {
            (format!("{} puzzle", wanted.name()), band.name().to_owned())
        }
        Wanted::Way(way) if !puzzle.ways().contains(&way) => {
            (format!("puzzle that needs {}", way.name()), format!("of level {level}"))
        }
        _ => return None,
    };
    Some(format!("No {lacking} was found for these rules. This one is {found}."))
}

impl PuzzleJson {
    pub fn new(puzzle: &Puzzle, riddle: Option<&Riddle>, has_solution: bool) -> Self {
        let (rules, clues) = (puzzle.rules(), puzzle.clues());
        let solution = has_solution.then(|| SolutionJson {
            answer: rules.write_code(puzzle.answer()),
            solution: solution(puzzle, riddle.is_some()).iter().map(Text::to_string).collect(),
            steps: steps_json(narrator(puzzle), &puzzle.solution().steps),
        });
        Self {
            rules: rules.clone(),
            clues: clues.iter().map(|clue| rules.write_clue(clue)).collect(),
            id: puzzle.id(),
            date: puzzle.date(),
            level: puzzle.level().number(),
            difficulty: Difficulty::of(puzzle.level()).name(),
            riddle: riddle.map(|riddle| riddle.text.clone()),
            solution,
        }
    }
}
