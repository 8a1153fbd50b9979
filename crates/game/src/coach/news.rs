//! Choosing the fact to point at: one that is news, and settles the most for the least reasoning.

use keypeg_rules::{Clue, Code, Color, Rules};
use keypeg_solver::{CommonGround, Fits};

use crate::play::{Fact, Topic};
use crate::reasoning::{Argument, Claim, Counting, Exactly, Knowledge, Level, Reasoner, Step, Way};
use crate::rng::Rng;

/// A chain of up to this many steps is short, and one of up to this many is still worth telling.
const SHORT_CHAIN: usize = 4;
pub(super) const LONGEST_CHAIN: usize = 12;
/// What a fact settles is measured on this many codes, found in at most this many draws.
const SAMPLE: usize = 400;
const MAX_DRAWS: usize = 8000;
/// While no fact is worth this much, cases are tried, up to this many.
const WORTH_TELLING: f64 = 0.03;
const MAX_CASES: usize = 2;

/// What the player has in front of them, and has been told.
pub(super) struct Player<'a> {
    pub rules: &'a Rules,
    pub clues: &'a [Clue],
    pub draft: &'a [Option<Color>],
    /// What Cheat and the hints have said.
    pub told: Vec<Claim>,
    pub marks: Vec<Claim>,
    pub topics: &'a [Topic],
}

/// On the smallest boards of pegs the player may be a child, and a hint is one plain step.
pub fn is_for_children(rules: &Rules) -> bool {
    rules.words().is_none() && rules.pegs() <= 3 && rules.palette().len() <= 6
}

/// The question that a nudge asks about `claim`. Two nudges with the same one would read alike.
fn question(claim: Claim) -> (u8, usize) {
    match claim {
        Claim::At(hole, _) => (0, hole),
        Claim::NotAt(_, color) => (1, color.index()),
        Claim::AtMost(color, 0) | Claim::AtLeast(color, 1) => (2, color.index()),
        Claim::AtMost(color, _) | Claim::AtLeast(color, _) => (3, color.index()),
    }
}

impl Player<'_> {
    pub fn best_fact(&self, fits: &Fits) -> Option<Fact> {
        let known = Knowledge::of(self.rules, &[&self.told[..], &self.marks].concat());
        let earlier = self.clues.split_last()?.1;
        let judge = Judge {
            player: self,
            sample: imagined_codes(&known),
            known,
            before: Reasoner::new(self.rules, earlier, &self.told, Reasoner::LITTLE_WORK),
        };
        let mut reasoner = Reasoner::new(self.rules, self.clues, &self.told, Reasoner::LITTLE_WORK);
        let mut best = judge.best(&reasoner);
        for _ in 0..if is_for_children(self.rules) { 0 } else { MAX_CASES } {
            let is_poor = best.as_ref().is_none_or(|(worth, _)| *worth < WORTH_TELLING);
            if !is_poor || !reasoner.try_a_case(fits.codes()) {
                break;
            }
            best = judge.best(&reasoner);
        }
        let bare = || {
            let proven = common_claims(self.rules, fits.common_ground()?).into_iter();
            // That no word has Q is true of the list, and tells the player nothing.
            let is_telling = |claim: &Claim| match claim {
                Claim::At(..) | Claim::AtLeast(..) => true,
                _ => self.rules.words().is_none() && claim.hole().is_none(),
            };
            proven.filter(is_telling).find(|&claim| judge.is_news(claim))
        };
        let bare = || bare().filter(|_| !is_for_children(self.rules));
        best.map(|(_, fact)| fact).or_else(|| Some(Fact::Claims(vec![bare()?])))
    }

    fn nudged(&self) -> impl Iterator<Item = &Fact> {
        self.topics
            .iter()
            .filter_map(|topic| if let Topic::Nudge(fact) = topic { Some(fact) } else { None })
    }
}

struct Judge<'a> {
    player: &'a Player<'a>,
    known: Knowledge,
    /// Codes that the player has no reason yet to rule out.
    sample: Vec<Code>,
    /// What could be known before the last row.
    before: Reasoner<'a>,
}

impl Judge<'_> {
    /// Whether the player neither knows it nor has been pointed at it.
    fn is_news(&self, claim: Claim) -> bool {
        let is_alike = |fact: &Fact| match fact {
            Fact::Claims(claims) => claims.iter().any(|&other| question(other) == question(claim)),
            _ => false,
        };
        let is_played = |clue: &Clue| clue.guess().colors().any(|peg| peg == claim.color());
        let is_idle =
            matches!(claim, Claim::AtMost(_, 1..)) && !self.player.clues.iter().any(is_played);
        !self.known.has(claim) && !is_idle && !self.player.nudged().any(is_alike)
    }

    fn best(&self, reasoner: &Reasoner) -> Option<(f64, Fact)> {
        let Player { clues, told, .. } = self.player;
        let goals = reasoner.found().map(|found| found.claim).filter(|&claim| self.is_news(claim));
        let deduced = goals.filter_map(|goal| self.deduction(goal, &reasoner.chain(&[goal])));
        let counts = (0..clues.len()).rev().take(LONGEST_CHAIN);
        let counts = counts.flat_map(|row| [(row, Counting::KeyPegs), (row, Counting::Blacks)]);
        let counted = counts.filter_map(|(row, counting)| {
            let fact = Fact::Exactly(row, counting);
            let is_told = self.player.nudged().any(|other| *other == fact);
            let step = Exactly::step(clues, (row, counting), told).filter(|_| !is_told)?;
            Some((self.count(&step)?, fact))
        });
        // Of equals the first is taken, which is the plainest.
        deduced.chain(counted).reduce(|best, other| if other.0 > best.0 { other } else { best })
    }

    /// The bits that a fact tells, for each unit of its `weight`.
    fn worth(&self, weight: usize, holds: impl Fn(&Code) -> bool) -> f64 {
        let left = self.sample.iter().filter(|code| holds(code)).count();
        let bits = ((self.sample.len() + 1) as f64 / (left + 1) as f64).log2();
        (bits + 0.1) / (weight + 12) as f64
    }

    fn is_plain_enough(&self, steps: &[&Step]) -> bool {
        let Player { rules, clues, .. } = self.player;
        match steps {
            [step] if is_for_children(rules) => {
                step.argument.level(clues) <= Level::ACCOUNTED_FOR && step.premises.len() <= 2
            }
            _ => !is_for_children(rules) && steps.len() <= LONGEST_CHAIN,
        }
    }

    fn deduction(&self, goal: Claim, chain: &[Step]) -> Option<(f64, Fact)> {
        let Player { clues, draft, .. } = self.player;
        let new =
            Vec::from_iter(chain.iter().filter(|step| step.argument != Argument::Given).cloned());
        let steps = Step::all(&new);
        let claims = || new.iter().flat_map(|step| step.conclusions.iter().copied());
        let is_needed = goal.is_denied_by(draft);
        let has_slight_step =
            steps.iter().flat_map(|step| &step.conclusions).any(|claim| claim.is_slight());
        if !self.is_plain_enough(&steps) || (has_slight_step && !is_needed) {
            return None;
        }
        let weight = new.iter().map(|step| step.argument.weight(clues)).sum();
        let mut worth = self.worth(weight, |code| claims().all(|claim| claim.holds_for(code)));
        // What the last row has just shown, or has overlooked, is the likeliest to be news.
        let is_fresh = !self.before.knows(goal) || !goal.holds_for(clues.last()?.guess());
        for (applies, factor) in [
            (is_needed, 5.0),
            (!is_fresh, 0.4),
            (steps.len() > SHORT_CHAIN, 0.25),
            // That no peg of a row is in place only reads its key pegs out.
            (steps.iter().all(|step| step.argument.way(clues) == Some(Way::NoBlacks)), 0.25),
            // A hole that has one colour left tells nothing more, but is what a guess is made of.
            (matches!(goal, Claim::At(..)) && new.len() == 1, 2.0),
        ] {
            worth *= if applies { factor } else { 1.0 };
        }
        let others = new.last()?.conclusions.iter().copied().filter(|&claim| claim != goal);
        Some((worth, Fact::Claims(std::iter::once(goal).chain(others).collect())))
    }

    /// A count that sets nothing aside only reads the row out, which helps on the first row alone.
    fn count(&self, step: &Step) -> Option<f64> {
        let (Argument::Exactly(exactly), clues) = (&step.argument, self.player.clues) else {
            return None;
        };
        let worth = self.worth(8 + 8 * step.premises.len(), |code| exactly.holds_for(clues, code));
        let factor = match (step.premises.len(), exactly.counting) {
            (0, Counting::KeyPegs) if clues.len() == 1 => 1.0,
            (0, Counting::KeyPegs) => 0.1,
            (0, Counting::Blacks) => return None,
            _ if exactly.row + 1 < clues.len() => 0.3,
            _ => 0.6,
        };
        self.is_plain_enough(&[step]).then_some(worth * factor)
    }
}

/// A fixed sample of the codes that `known` allows.
fn imagined_codes(known: &Knowledge) -> Vec<Code> {
    let mut rng = Rng::from_seed(0);
    let open = Vec::from_iter((0..known.pegs).map(|hole| known.open_in(hole)));
    let count = |pegs: &[Color], color: Color| pegs.iter().filter(|&&peg| peg == color).count();
    let mut draw = || {
        let mut pegs = Vec::new();
        for colors in &open {
            let has_room = |color: &&Color| count(&pegs, **color) < known.most[color.index()];
            let colors = Vec::from_iter(colors.iter().filter(has_room));
            pegs.push(**colors.get(rng.below(colors.len().max(1) as u32) as usize)?);
        }
        let has_enough = |color: Color| count(&pegs, color) >= known.least[color.index()];
        known.palette().all(has_enough).then(|| Code::new(pegs.clone()))?
    };
    (0..MAX_DRAWS).filter_map(|_| draw()).take(SAMPLE).collect()
}

/// All that is true of every code that fits, the most telling first.
pub(super) fn common_claims(rules: &Rules, ground: &CommonGround) -> Vec<Claim> {
    let holes = || (0..rules.pegs()).map(|hole| (hole, Vec::from_iter(ground.colors_in(hole))));
    let placed = holes()
        .filter(|(_, colors)| colors.len() == 1)
        .map(|(hole, colors)| Claim::At(hole, colors[0]));
    let barred = holes().flat_map(|(hole, colors)| {
        let barred = rules.palette().filter(move |color| !colors.contains(color));
        barred.map(move |color| Claim::NotAt(hole, color))
    });
    let out = ground.colors_ruled_out().map(|color| Claim::AtMost(color, 0));
    placed
        .chain(out)
        .chain(ground.colors_held().map(|color| Claim::AtLeast(color, 1)))
        .chain(barred)
        .collect()
}
