//! What is known of the secret, with all that follows from it too plainly to need a step.

use keypeg_rules::{Code, Color, MAX_LETTERS, MAX_PEGS, Rules};

use super::claim::Claim;

#[derive(Clone, Copy)]
pub struct Knowledge {
    pub pegs: usize,
    pub colors: usize,
    /// For each hole, a bit for each colour that is not ruled out.
    open: [u64; MAX_PEGS],
    /// A hole with one colour left is placed only once a step has said so.
    pub placed: [Option<Color>; MAX_PEGS],
    pub least: [usize; MAX_LETTERS],
    pub most: [usize; MAX_LETTERS],
}

impl Knowledge {
    /// What the rules alone say.
    pub fn new(rules: &Rules) -> Self {
        let (pegs, colors) = (rules.pegs(), rules.palette().len());
        Self {
            pegs,
            colors,
            open: [u64::MAX; MAX_PEGS],
            placed: [None; MAX_PEGS],
            least: [0; MAX_LETTERS],
            most: [if rules.repeats().in_secret() { pegs } else { 1 }; MAX_LETTERS],
        }
    }

    /// That, and `claims`. One that contradicts those before it is passed over.
    pub fn of(rules: &Rules, claims: &[Claim]) -> Self {
        let mut known = Self::new(rules);
        for &claim in claims {
            if !known.has(claim.opposite()) {
                known.add(claim);
            }
        }
        known
    }

    /// The colours that `hole` may hold.
    pub fn open_in(&self, hole: usize) -> Vec<Color> {
        self.palette().filter(|&color| self.is_open(hole, color)).collect()
    }

    /// The code, once every hole is placed.
    pub fn code(&self) -> Option<Code> {
        Code::new(self.placed[..self.pegs].iter().copied().collect::<Option<Vec<_>>>()?)
    }

    pub fn palette(&self) -> impl Iterator<Item = Color> + Clone + use<> {
        (0..self.colors).filter_map(Color::new)
    }

    pub fn is_open(&self, hole: usize, color: Color) -> bool {
        self.open[hole] >> color.index() & 1 == 1
    }

    pub fn has(&self, claim: Claim) -> bool {
        match claim {
            Claim::AtMost(color, most) => self.most[color.index()] <= most,
            Claim::AtLeast(color, least) => self.least[color.index()] >= least,
            Claim::At(hole, color) => self.placed[hole] == Some(color),
            Claim::NotAt(hole, color) => !self.is_open(hole, color),
        }
    }

    /// The opposite of `claim` must not be known.
    pub fn add(&mut self, claim: Claim) {
        let (color, index) = (claim.color(), claim.color().index());
        match claim {
            Claim::AtMost(_, most) => self.most[index] = self.most[index].min(most),
            Claim::AtLeast(_, least) => self.least[index] = self.least[index].max(least),
            Claim::At(hole, _) => (self.placed[hole], self.open[hole]) = (Some(color), 1 << index),
            Claim::NotAt(hole, _) => self.open[hole] &= !(1 << index),
        }
        let placed = self.placed.iter().filter(|&&peg| peg == Some(color)).count();
        self.least[index] = self.least[index].max(placed);
        if placed == self.most[index] {
            for hole in (0..self.pegs).filter(|&hole| self.placed[hole] != Some(color)) {
                self.open[hole] &= !(1 << index);
            }
        }
    }

    /// The claims that a case may suppose: that a colour is in the code or in a hole, or is not.
    pub fn open_questions(&self) -> Vec<Claim> {
        let placings =
            (0..self.pegs).flat_map(|hole| self.palette().map(move |color| Claim::At(hole, color)));
        let claims = self.palette().map(|color| Claim::AtLeast(color, 1)).chain(placings);
        let undecided = claims.filter(|&claim| !self.has(claim) && !self.has(claim.opposite()));
        undecided.flat_map(|claim| [claim, claim.opposite()]).collect()
    }
}
