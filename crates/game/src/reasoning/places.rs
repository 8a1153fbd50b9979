//! Arguments about where a colour can stand: by its mark, in a row that got no white, and in the only
//! place left.

use keypeg_rules::{Clue, Color, KeyPeg};

use super::argument::{Argument, Inference};
use super::claim::Claim;
use super::knowledge::Knowledge;

fn barred(holes: &[usize], color: Color) -> impl Iterator<Item = Claim> {
    holes.iter().map(move |&hole| Claim::NotAt(hole, color))
}

/// If the code has `least` of `color` in the holes that are `open` or `shut`, and no more are open.
fn filling(color: Color, least: usize, open: &[usize], shut: &[usize]) -> Vec<Inference> {
    let premises =
        || std::iter::once(Claim::AtLeast(color, least)).chain(barred(shut, color)).collect();
    open.iter()
        .filter(|_| open.len() == least)
        .map(|&hole| (Claim::At(hole, color), premises()))
        .collect()
}

/// What the holes of `clue`, which is `row`, show by having got `mark`.
pub(super) fn marked(row: usize, clue: &Clue, mark: Option<KeyPeg>) -> (Argument, Vec<Inference>) {
    let holes = || clue.guess().colors().zip(clue.feedback().holes());
    let claims =
        holes().enumerate().filter(|(_, (_, got))| *got == mark).flat_map(|(hole, (color, _))| {
            let earners = holes().filter(|&(other, got)| other == color && got.is_some()).count();
            match mark {
                Some(KeyPeg::Black) => vec![Claim::At(hole, color)],
                Some(KeyPeg::White) => {
                    vec![Claim::AtLeast(color, earners), Claim::NotAt(hole, color)]
                }
                None => vec![Claim::AtMost(color, earners), Claim::NotAt(hole, color)],
            }
        });
    (Argument::Marked(row, mark), claims.map(|claim| (claim, Vec::new())).collect())
}

/// `clue`, which is `row`, got blacks and no white.
pub(super) fn without_whites(
    known: &Knowledge,
    row: usize,
    clue: &Clue,
) -> [(Argument, Vec<Inference>); 2] {
    let (mut in_place, mut nowhere_else) = (Vec::new(), Vec::new());
    let is_played = |color: &Color| clue.guess().colors().any(|peg| peg == *color);
    for color in known.palette().filter(is_played) {
        let is_own = |&hole: &usize| usize::from(clue.guess().indices()[hole]) == color.index();
        let (own, others): (Vec<_>, Vec<_>) = (0..known.pegs).partition(is_own);
        let (open, shut): (Vec<_>, Vec<_>) =
            own.iter().partition(|&&hole| known.is_open(hole, color));
        in_place.extend(filling(color, known.least[color.index()].min(own.len()), &open, &shut));
        let has_too_few_blacks = own.len() > usize::from(clue.black());
        if open.is_empty() {
            nowhere_else.push((Claim::AtMost(color, 0), barred(&shut, color).collect()));
        } else if has_too_few_blacks || !shut.is_empty() {
            let premises =
                Vec::from_iter(barred(&shut, color).take(usize::from(!has_too_few_blacks)));
            nowhere_else.extend(barred(&others, color).map(|claim| (claim, premises.clone())));
        } else if known.most[color.index()] <= own.len() {
            nowhere_else.extend(
                barred(&others, color).map(|claim| (claim, vec![Claim::AtMost(color, own.len())])),
            );
        }
    }
    [(Argument::InPlace(row), in_place), (Argument::NowhereElse(row), nowhere_else)]
}

/// A hole with no colour left is said to take the last one, which contradicts what is known.
pub(super) fn only_color(known: &Knowledge, hole: usize) -> (Argument, Vec<Inference>) {
    let open = known.palette().filter(|&color| known.is_open(hole, color));
    let is_forced = known.placed[hole].is_none() && open.clone().count() <= 1;
    let inference = |color: Color| {
        let others = known.palette().filter(|&other| other != color);
        (Claim::At(hole, color), others.map(|other| Claim::NotAt(hole, other)).collect())
    };
    let color = open.last().or(known.palette().last()).filter(|_| is_forced);
    (Argument::OnlyColor(hole), color.map(inference).into_iter().collect())
}

pub(super) fn only_holes(known: &Knowledge, color: Color) -> (Argument, Vec<Inference>) {
    let (open, shut): (Vec<_>, Vec<_>) =
        (0..known.pegs).partition(|&hole| known.is_open(hole, color));
    let mut inferences = filling(color, known.least[color.index()], &open, &shut);
    if open.len() < known.most[color.index()] {
        inferences.push((Claim::AtMost(color, open.len()), barred(&shut, color).collect()));
    }
    (Argument::OnlyHoles(color), inferences)
}
