//! The steps of an explanation.

use super::argument::Argument;
use super::claim::Claim;

/// One argument, with just the conclusions that are needed of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Why the conclusions hold.
    pub argument: Argument,
    /// The conclusions of earlier steps, and the suppositions, that it rests on.
    pub premises: Vec<Claim>,
    /// What it shows.
    pub conclusions: Vec<Claim>,
    /// If its conclusion cannot be, the earlier ones that say so. The rules alone may, too.
    pub contradicts: Option<Vec<Claim>>,
}

impl Step {
    /// Each of `steps`, and each within their cases.
    pub fn all(steps: &[Self]) -> Vec<&Self> {
        let with_inner = |step| std::iter::once(step).chain(Self::all(Self::inner(step)));
        steps.iter().flat_map(with_inner).collect()
    }

    /// The steps of its case, if it tries one.
    pub fn inner(&self) -> &[Self] {
        if let Argument::Case(_, steps) = &self.argument { steps } else { &[] }
    }

    /// All that it takes from earlier steps.
    pub fn cited(&self) -> impl Iterator<Item = Claim> {
        self.premises.iter().chain(self.contradicts.iter().flatten()).copied()
    }

    /// The last of `steps`, after those that it needs.
    pub(crate) fn chain_of_last(steps: &[Self]) -> Vec<Self> {
        let mut chain: Vec<Self> = Vec::new();
        for step in steps.iter().rev() {
            let is_cited = |claim| chain.iter().flat_map(Self::cited).any(|cited| cited == claim);
            if chain.is_empty() || step.conclusions.iter().copied().any(is_cited) {
                chain.insert(0, step.clone());
            }
        }
        chain
    }
}
