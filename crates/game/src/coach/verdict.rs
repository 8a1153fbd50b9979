//! A review in words, which are kind as well as true.

use keypeg_rules::{Rules, score};
use keypeg_solver::Count;

use super::{Played, Review, RowReview};
use crate::peg_by_peg;
use crate::wording::{self, count, grouped};

/// Luck of less than this, in guesses, is not worth a remark.
const LUCK_OF_NOTE: f64 = 0.25;

const MOST_ROWS_NAMED: usize = 12;

fn hundredths(guesses: f64) -> i64 {
    (guesses * 100.0).round() as i64
}

fn figure(hundredths: i64) -> String {
    format!("{:.2}", hundredths.abs() as f64 / 100.0)
}

impl RowReview {
    /// Whether no better guess is known.
    pub fn is_best(&self) -> bool {
        self.is_legal && self.choice() <= 0.0
    }

    fn mark(&self) -> &'static str {
        if self.is_exact { "" } else { "~" }
    }

    /// What the choice cost, for a column.
    pub fn choice_figure(&self) -> String {
        match hundredths(self.choice()) {
            _ if self.is_best() => format!("{}best", self.mark()),
            0 if self.choice() > 0.0 => format!("{}<0.01", self.mark()),
            cost => format!("{}{}{}", self.mark(), if cost < 0 { "-" } else { "" }, figure(cost)),
        }
    }

    /// The luck, for a column.
    pub fn luck_figure(&self) -> String {
        let luck = hundredths(self.luck);
        format!("{}{}", ["-", "", "+"][(luck.signum() + 1) as usize], figure(luck))
    }

    /// How good the choice was, without giving a better one away.
    pub fn verdict(&self) -> String {
        let about = if self.is_exact { "" } else { "about " };
        let cost = format!("{about}{} of a guess", figure(hundredths(self.choice()).max(1)));
        let praise =
            if self.is_exact { "Best move" } else { "As good as any guess the coach found" };
        let verdict = match (self.before, self.could_win) {
            (Count::Exact(1), true) => {
                return "You worked it out: only this code was left.".to_owned();
            }
            _ if !self.is_legal => "These rules do not allow this guess.".to_owned(),
            (Count::Exact(1), false) => {
                "Only one code was left, so you could have won here.".to_owned()
            }
            (_, true) if self.is_best() => return format!("{praise}."),
            _ if self.is_best() => return format!("{praise}, even though it could not win."),
            _ if self.choice() < 0.05 => format!("Very nearly the best: it cost {cost}."),
            _ if self.choice() < 0.25 => format!("A good guess: it cost {cost}."),
            _ if self.choice() < 1.0 - 1e-9 => {
                format!("There was more to learn here: it cost {cost}.")
            }
            _ => "It could tell you nothing new, so it cost a whole guess.".to_owned(),
        };
        match &self.contradicts[..] {
            [] => verdict,
            rows if rows.len() <= MOST_ROWS_NAMED => {
                format!("{verdict} It does not fit {}.", wording::rows(rows))
            }
            rows => format!("{verdict} It does not fit {} earlier rows.", rows.len()),
        }
    }

    /// The better guess, if there was one.
    pub fn better(&self, rules: &Rules) -> Option<String> {
        let (best, about) =
            (rules.write_code(&self.best), if self.is_exact { "" } else { "about " });
        match self.before {
            _ if self.is_best() => None,
            _ if self.choice() <= 0.0 => {
                Some(format!("The best guess within the rules was {best}."))
            }
            Count::Exact(1) => Some(format!("That code was {best}.")),
            _ => {
                // Close figures need more places to differ.
                let places = if self.choice() < 0.01 { 3 } else { 2 };
                let (best_cost, cost) = (self.best_cost, self.cost);
                Some(format!(
                    "Better was {best}: {about}{best_cost:.places$} guesses from here on average, against {cost:.places$}."
                ))
            }
        }
    }
}

impl Review {
    /// How the game adds up, in a sentence.
    pub fn summary(&self) -> String {
        let (par, choices) = (hundredths(self.par()), hundredths(self.choices()));
        let adds_up = self.is_won() && self.played.shown.is_empty();
        // Taken as the remainder, so that the rounded figures add up too.
        let luck = if adds_up {
            par + choices - 100 * self.rows.len() as i64
        } else {
            hundredths(self.luck())
        };
        let choices = match choices {
            0 => "your choices cost nothing".to_owned(),
            ..0 => format!("guesses outside the rules saved {}", figure(choices)),
            _ => format!("your choices cost {}", figure(choices)),
        };
        let luck = match luck {
            0 => "chance came out even".to_owned(),
            ..0 => format!("chance cost {}", figure(luck)),
            _ => format!("chance saved {}", figure(luck)),
        };
        let (guesses, par) = (count(self.rows.len(), "guess"), figure(par));
        let about = if self.rows[0].is_exact { "" } else { "about " };
        match (self.is_won(), adds_up) {
            (_, true) => format!("You took {guesses}: par is {about}{par}, {choices}, and {luck}."),
            (true, _) => format!(
                "You took {guesses} with Cheat's help. Par is {about}{par}, {choices}, and {luck}."
            ),
            _ => format!("Par is {about}{par}. In {guesses} {choices}, and {luck}."),
        }
    }

    /// The verdict on `row`, and on its key pegs if they were remarkable.
    pub fn comment(&self, row: usize) -> String {
        let review = &self.rows[row];
        let luck = match (self.played.wins(row), review.before) {
            (true, Count::Exact(1)) => String::new(),
            (true, Count::Exact(codes)) => format!(" It won, at 1 chance in {}.", grouped(codes)),
            (true, _) => " It won.".to_owned(),
            _ if review.after == Count::Exact(1) && review.luck < 0.0 => String::new(),
            _ if review.luck >= LUCK_OF_NOTE => " Its key pegs told more than usual.".to_owned(),
            _ if review.luck <= -LUCK_OF_NOTE => " Its key pegs told less than usual.".to_owned(),
            _ => String::new(),
        };
        review.verdict() + &luck
    }
}

impl Played {
    /// Why `row` got its key pegs, if the game showed the secret or a row found it: a heading, and
    /// a sentence for each peg.
    pub fn why(&self, row: usize) -> Option<Vec<String>> {
        let found = || {
            (0..self.clues.len()).find(|&row| self.wins(row)).map(|row| *self.clues[row].guess())
        };
        let (rules, guess, secret) =
            (&self.rules, self.clues[row].guess(), self.secret.or_else(found)?);
        let (played, hidden) = (rules.write_code(guess), rules.write_code(&secret));
        let heading =
            format!("Against the secret {hidden}, {played} earns {}:", score(&secret, guess));
        Some([vec![heading], peg_by_peg(rules, &secret, guess)].concat())
    }
}
