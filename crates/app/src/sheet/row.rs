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
    /// The pegs by name as an earlier board had them, if this one cannot hold them all.
    pegs_on_old_board: Option<Vec<Option<String>>>,
    /// Pasted words for its key pegs that were not understood.
    pub unread: Option<String>,
}

impl SheetRow {
    pub fn empty(rules: &Rules) -> Self {
        let (pegs, key_pegs) = (vec![None; rules.pegs()], Picker::new(rules));
        Self { pegs, key_pegs, pegs_on_old_board: None, unread: None }
    }

    pub fn waiting(rules: &Rules, guess: &Code) -> Self {
        Self { pegs: guess.colors().map(Some).collect(), ..Self::empty(rules) }
    }

    pub fn scored(rules: &Rules, clue: &Clue) -> Self {
        Self::waiting(rules, clue.guess()).with_key_pegs(Picker::of(clue.feedback()))
    }

    pub fn with_pegs(self, pegs: Vec<Option<Color>>) -> Self {
        Self { pegs, pegs_on_old_board: None, ..self }
    }

    pub fn with_key_pegs(self, key_pegs: Picker) -> Self {
        Self { unread: self.unread.filter(|_| !key_pegs.is_whole()), key_pegs, ..self }
    }

    pub fn key_pegs(&self, rules: &Rules) -> Picker {
        if self.key_pegs.suits(rules) { self.key_pegs.clone() } else { Picker::new(rules) }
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
        self.pegs.contains(&None) && !self.key_pegs.is_whole() && self.pegs_on_old_board.is_none()
    }

    /// Whether it is a row of the board of `rules`.
    pub fn fits_board(&self, rules: &Rules) -> bool {
        let is_on_board = |color: &Color| color.index() < rules.palette().len();
        self.pegs.len() == rules.pegs() && self.pegs.iter().flatten().all(is_on_board)
    }

    /// Moves it to another board. Pegs go by their names, and one that is not there leaves its hole empty.
    pub fn move_to(&mut self, from: &Rules, to: &Rules) {
        let name = |peg: &Option<Color>| peg.map(|color| plain_name(from, color));
        let names =
            self.pegs_on_old_board.take().unwrap_or_else(|| self.pegs.iter().map(name).collect());
        let color = |hole: usize| {
            // What is left of a longer row would pass for a whole one.
            let name = names.get(hole)?.as_ref().filter(|_| names.len() <= to.pegs())?;
            to.palette().find(|&color| plain_name(to, color) == *name)
        };
        self.pegs = (0..to.pegs()).map(color).collect();
        let has_them_all = names.iter().flatten().count() == self.pegs.iter().flatten().count();
        self.pegs_on_old_board = (!has_them_all || names.len() != to.pegs()).then_some(names);
    }
}
