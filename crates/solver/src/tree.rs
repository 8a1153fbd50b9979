//! A whole strategy: what to play after any feedback.

use keypeg_rules::{Clue, Code, Feedback, Rules};

/// No game of a sound strategy is longer, so no file can make a replay overflow the stack.
pub(crate) const MAX_GAME_LENGTH: usize = 200;

/// A strategy that finds every secret of its rules that fits its clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    rules: Rules,
    clues: Vec<Clue>,
    root: Node,
    histogram: Vec<u64>,
}

/// A guess, and what follows each feedback to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    guess: Code,
    secrets: u32,
    next: Box<[(Feedback, Node)]>,
}

impl Tree {
    pub(crate) fn new(rules: Rules, clues: Vec<Clue>, root: Node) -> Self {
        let mut histogram = Vec::new();
        root.count_wins(0, &mut histogram);
        Self { rules, clues, root, histogram }
    }

    /// The rules that it plays by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The rows that were played [before it](crate::Solver::after). Its figures do not count them.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The first guess.
    pub fn root(&self) -> &Node {
        &self.root
    }

    /// The number of secrets found in 1 guess, in 2, and so on.
    pub fn histogram(&self) -> &[u64] {
        &self.histogram
    }

    /// The guesses summed over all secrets, the winning ones counted.
    pub fn total(&self) -> u64 {
        self.histogram.iter().zip(1..).map(|(games, guesses)| games * guesses).sum()
    }

    /// The guesses that a game takes on average.
    pub fn average(&self) -> f64 {
        self.total() as f64 / f64::from(self.root.secrets)
    }

    /// The guesses that the longest game takes.
    pub fn worst(&self) -> usize {
        self.histogram.len()
    }
}

impl Node {
    pub(crate) fn new(guess: Code, secrets: usize, mut next: Vec<(Feedback, Self)>) -> Self {
        next.sort_unstable_by_key(|(feedback, _)| *feedback);
        Self { guess, secrets: secrets as u32, next: next.into() }
    }

    /// The guess to play.
    pub fn guess(&self) -> &Code {
        &self.guess
    }

    /// The number of secrets left before the guess.
    pub fn secrets(&self) -> usize {
        self.secrets as usize
    }

    /// Whether the guess is one of the secrets left.
    pub fn can_win(&self) -> bool {
        self.secrets > self.next.iter().map(|(_, node)| node.secrets).sum()
    }

    /// What to play after `feedback`, unless that wins or cannot occur.
    pub fn after(&self, feedback: Feedback) -> Option<&Self> {
        self.branches().find(|(other, _)| *other == feedback).map(|(_, node)| node)
    }

    /// Each feedback that can occur and does not win, in order, with what to play after it.
    pub fn branches(&self) -> impl ExactSizeIterator<Item = (Feedback, &Self)> {
        self.next.iter().map(|(feedback, node)| (*feedback, node))
    }

    pub(crate) fn total(&self) -> u64 {
        u64::from(self.secrets) + self.branches().map(|(_, node)| node.total()).sum::<u64>()
    }

    fn count_wins(&self, depth: usize, histogram: &mut Vec<u64>) {
        histogram.resize(histogram.len().max(depth + 1), 0);
        histogram[depth] += u64::from(self.can_win());
        self.branches().for_each(|(_, node)| node.count_wins(depth + 1, histogram));
    }
}
