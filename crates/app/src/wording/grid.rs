//! The facts that a step leans on, where they are too many for its sentence.

use keypeg_game::reasoning::{Claim, Knowledge};
use keypeg_rules::{Code, Color, Rules};
use serde::{Deserialize, Serialize};

use super::claims::circumstances;
use crate::text::Text;

/// Up to this many colours are listed as open, though fewer are ruled out.
const FEW_COLORS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Grid {
    /// What each hole can hold. There are none if no fact is about a hole.
    holes: Vec<Text>,
    /// What the holes do not show.
    rest: Option<Text>,
}

impl Grid {
    /// That for `claims`. Its holes show what was found `earlier` too, as the reader's own notes would.
    pub(super) fn new(rules: &Rules, claims: &[Claim], earlier: &[Claim]) -> Self {
        let known = Knowledge::of(rules, &[claims, earlier].concat());
        let cell = |hole| {
            let (open, shut): (Vec<Color>, _) =
                rules.palette().partition(|&color| known.is_open(hole, color));
            let pegs = |colors| Code::new(colors).map(|code| Text::code(rules, &code));
            match open.len() {
                _ if shut.is_empty() => "any".into(),
                0 => "none".into(),
                count if count <= FEW_COLORS.max(shut.len()) => pegs(open).into(),
                _ => text!("not {}", pegs(shut)),
            }
        };
        let has_holes = claims.iter().any(|claim| claim.hole().is_some());
        let holes = if has_holes { (0..rules.pegs()).map(cell).collect() } else { Vec::new() };
        let placed = |color| known.placed.iter().filter(|&&peg| peg == Some(color)).count();
        let is_in_holes = |claim: &Claim| match *claim {
            Claim::AtMost(color, count) | Claim::AtLeast(color, count) => placed(color) == count,
            Claim::At(..) | Claim::NotAt(..) => true,
        };
        let rest = Vec::from_iter(
            claims.iter().copied().filter(|claim| !has_holes || !is_in_holes(claim)),
        );
        Self { holes, rest: (!rest.is_empty()).then(|| circumstances(rules, &rest)) }
    }

    /// For a face that has only lines of text.
    pub fn in_a_line(&self) -> Text {
        let cells = Text::joined(self.holes.iter().map(|cell| text!("[{}]", cell.clone())), " ");
        match (self.holes.is_empty(), self.rest.clone()) {
            (true, rest) => text!("Known: {}.", rest),
            (false, rest) => {
                text!("Holes before: {}{}", cells, rest.map(|rest| text!(", with {}.", rest)))
            }
        }
    }
}
