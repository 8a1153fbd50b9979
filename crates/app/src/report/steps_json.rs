//! Steps of reasoning as data. `docs/scripting.md` describes them.

use std::collections::BTreeSet;

use keypeg_game::reasoning::{Argument, Claim, Counting, Exactly, Step};
use keypeg_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::wording::steps::Narrator;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepJson {
    id: usize,
    text: String,
    /// Its way of reasoning, or `given`.
    way: String,
    rows: Vec<usize>,
    uses: Vec<usize>,
    facts: Vec<FactJson>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    suppose: Option<FactJson>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    steps: Option<Vec<StepJson>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    impossible: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    exactly: Option<ExactlyJson>,
}

/// Of the pegs that the step's row has in these holes, this many are in the code, or else in place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ExactlyJson {
    count: usize,
    holes: Vec<usize>,
    in_place: bool,
}

/// Between `least` and `most` of these holes hold one of these colours.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FactJson {
    holes: Vec<usize>,
    colors: Vec<String>,
    least: usize,
    most: usize,
}

fn fact(rules: &Rules, claim: Claim) -> FactJson {
    let (least, most) = match claim {
        Claim::AtMost(_, most) => (0, most),
        Claim::AtLeast(_, least) => (least, rules.pegs()),
        Claim::At(..) => (1, 1),
        Claim::NotAt(..) => (0, 0),
    };
    let holes = claim.hole().map_or(1..=rules.pegs(), |hole| hole + 1..=hole + 1).collect();
    FactJson { holes, colors: vec![rules.symbol(claim.color()).to_owned()], least, most }
}

/// As much of it as a fact can say: the code has those pegs, and perhaps more of their colours.
fn fact_of_count(Narrator { rules, clues }: Narrator, exactly: &Exactly) -> Option<FactJson> {
    let pegs = Vec::from_iter(clues[exactly.row].guess().colors());
    let colors = BTreeSet::from_iter(exactly.holes.iter().map(|&hole| pegs[hole]));
    (exactly.counting == Counting::KeyPegs).then(|| FactJson {
        holes: (1..=rules.pegs()).collect(),
        colors: colors.into_iter().map(|color| rules.symbol(color).to_owned()).collect(),
        least: exactly.count,
        most: rules.pegs(),
    })
}

pub fn steps_json(narrator: Narrator, steps: &[Step]) -> Vec<StepJson> {
    numbered(narrator, steps, Vec::new(), &mut 0)
}

/// `sources` has the id of the step behind each claim that these steps may cite.
fn numbered(
    narrator: Narrator,
    steps: &[Step],
    mut sources: Vec<(Claim, usize)>,
    last_id: &mut usize,
) -> Vec<StepJson> {
    let json = |step: &Step| {
        *last_id += 1;
        let id = *last_id;
        let uses = step
            .cited()
            .filter_map(|claim| Some(sources.iter().find(|(known, _)| *known == claim)?.1));
        let uses = BTreeSet::from_iter(uses).into_iter().collect();
        let supposed =
            if let Argument::Case(supposed, _) = step.argument { Some(supposed) } else { None };
        let inner = supposed.map(|supposed| {
            numbered(narrator, step.inner(), [&sources[..], &[(supposed, id)]].concat(), last_id)
        });
        let conclusions = if step.contradicts.is_some() { &[] } else { &step.conclusions[..] };
        sources.extend(conclusions.iter().map(|&claim| (claim, id)));
        let exactly =
            if let Argument::Exactly(exactly) = &step.argument { Some(exactly) } else { None };
        let facts = conclusions.iter().map(|&claim| fact(narrator.rules, claim));
        StepJson {
            id,
            text: narrator.line(std::slice::from_ref(step), &[], &[]).with_grid(" ").to_string(),
            way: step.argument.way(narrator.clues).map_or("given", |way| way.name()).to_owned(),
            rows: step.argument.rows().iter().map(|row| row + 1).collect(),
            uses,
            facts: facts
                .chain(exactly.and_then(|exactly| fact_of_count(narrator, exactly)))
                .collect(),
            suppose: supposed.map(|claim| fact(narrator.rules, claim)),
            steps: inner,
            impossible: step.contradicts.is_some().then_some(true),
            exactly: exactly.map(|exactly| ExactlyJson {
                count: exactly.count,
                holes: exactly.holes.iter().map(|hole| hole + 1).collect(),
                in_place: exactly.counting == Counting::Blacks,
            }),
        }
    };
    steps.iter().map(json).collect()
}
