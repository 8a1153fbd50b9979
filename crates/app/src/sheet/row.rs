//! A row of the sheet, which may be unfinished.

use keypeg_rules::{Clue, Code, Color, Rules};
use serde::{Deserialize, Serialize};

use crate::paint::plain_name;
use crate::picker::Picker;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetRow {
    pub pegs: Vec<Option<Color>>,
    /// Key pegs of another scoring stay here, for the player to go back to.
    key_pegs: Picker,
    /// Pasted words for its key pegs that were not understood.
    pub unread: Option<String>,
}

impl SheetRow {
    pub fn empty(rules: &Rules) -> Self {
        let (pegs, key_pegs) = (vec![None; rules.pegs()], Picker::new(rules));
        Self { pegs, key_pegs, unread: None }
    }

    pub fn waiting(rules: &Rules, guess: &Code) -> Self {
        Self { pegs: guess.colors().map(Some).collect(), ..Self::empty(rules) }
    }

    pub fn scored(rules: &Rules, clue: &Clue) -> Self {
        Self::waiting(rules, clue.guess()).with_key_pegs(Picker::of(clue.feedback()))
    }

    pub fn with_pegs(self, pegs: Vec<Option<Color>>) -> Self {
        Self { pegs, ..self }
    }

    pub fn with_key_pegs(self, key_pegs: Picker) -> Self {
        Self { unread: self.unread.filter(|_| !key_pegs.is_whole()), key_pegs, ..self }
    }

    pub fn key_pegs(&self, rules: &Rules) -> Picker {
        self.key_pegs.under(rules)
    }

    pub fn guess(&self) -> Option<Code> {
        Code::new(self.pegs.iter().copied().collect::<Option<Vec<_>>>()?)
    }

    /// Its clue, once it is whole.
    pub fn clue(&self, rules: &Rules) -> Option<Clue> {
        let key_pegs = Some(self.key_pegs(rules)).filter(Picker::is_whole)?;
        let clue = Clue::new(self.guess()?, key_pegs.feedback(rules.pegs()));
        rules.check_clue(&clue).ok().map(|()| clue)
    }

    /// Whether the player has only started on its pegs.
    pub fn is_only_begun(&self) -> bool {
        self.pegs.contains(&None) && !self.key_pegs.is_whole()
    }

    /// Whether it is a row of the board of `rules`.
    pub fn fits_board(&self, rules: &Rules) -> bool {
        let is_on_board = |color: &Color| color.index() < rules.palette().len();
        self.pegs.len() == rules.pegs() && self.pegs.iter().flatten().all(is_on_board)
    }

    /// The row on another board, where pegs go by their names, if it suits that board.
    pub fn moved(&self, from: &Rules, to: &Rules) -> Option<Self> {
        let same =
            |color| to.palette().find(|&other| plain_name(to, other) == plain_name(from, color));
        let pegs =
            self.pegs.iter().map(|peg| peg.map_or(Some(None), |color| same(color).map(Some)));
        Some(self.clone().with_pegs(pegs.collect::<Option<_>>()?)).filter(|row| row.fits_board(to))
    }
}
