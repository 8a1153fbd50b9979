//! Rules as a player chooses them, by flags, in a form or in a request. All are assembled here.

use keypeg_game::originals::amiga::{AmigaBoard, AmigaManners, Unsuitable};
use keypeg_rules::{
    Preset, Repeats, Rows, Rules, RulesBuilder, RulesError, Scoring, Symbols, Words,
};

/// What is left out stays as in the preset, or else as in the rules that the choice is laid over.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RulesChoice {
    pub preset: Option<Preset>,
    pub pegs: Option<usize>,
    pub colors: Option<usize>,
    pub symbols: Option<Symbols>,
    pub rows: Option<Rows>,
    pub repeats: Option<Repeats>,
    pub blanks: Option<bool>,
    pub hard: Option<bool>,
    pub scoring: Option<Scoring>,
    pub words: Option<Words>,
}

/// Why a choice cannot be played.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Unplayable {
    /// The player must change it.
    #[error(transparent)]
    Impossible(#[from] RulesError),
    /// The Amiga's defaults take its place.
    #[error(transparent)]
    Unsuitable(#[from] Unsuitable),
}

impl RulesChoice {
    /// The choice laid over `base`, not yet checked.
    pub fn builder(&self, base: &Rules) -> RulesBuilder {
        let base = self.base(base);
        // A list of one's own has one length. With another, the standard colours take over.
        let fits = |colors| base.to_builder().pegs(1).blanks(false).colors(colors).build().is_ok();
        let has_other_colors = self.symbols.is_some()
            || self.colors.is_some_and(|colors| colors != base.symbols().count());
        let keeps_colors = match base.words() {
            Some(_) => self.preset.is_some() || !has_other_colors,
            None => self.colors.is_none_or(fits),
        };
        let mut builder = match &self.words {
            Some(words) => Rules::builder().words(words.clone()),
            None if keeps_colors => base.to_builder(),
            None => Rules::builder(),
        };
        if let Some(colors) = self.colors {
            builder = builder.colors(colors);
        }
        if let Some(symbols) = &self.symbols {
            builder = builder.symbols(symbols.clone());
        }
        builder
            .pegs(self.pegs.or(self.words.as_ref().map(Words::length)).unwrap_or(base.pegs()))
            .scoring(self.scoring.unwrap_or(base.scoring()))
            .rows(self.rows.unwrap_or(base.rows()))
            .repeats(self.repeats.unwrap_or(base.repeats()))
            .blanks(self.blanks.unwrap_or(base.blank().is_some()))
            .hard(self.hard.unwrap_or(base.is_hard()))
    }

    /// The rules, laid over those of a game that may have the Amiga's manners, and the manners that
    /// go with them. They hold for as long as nothing but the Amiga's three numbers is changed.
    pub fn rules(
        &self,
        base: &Rules,
        amiga: Option<AmigaManners>,
    ) -> Result<(Rules, Option<AmigaManners>), Unplayable> {
        let the_rest = Self {
            pegs: Some(4),
            colors: Some(6),
            rows: Some(Rows::Limited(10)),
            symbols: None,
            ..self.clone()
        };
        let is_amigas = self.symbols.as_ref().is_none_or(Symbols::is_standard)
            && the_rest.builder(base).build() == Ok(Preset::Amiga.rules());
        let Some(manners) = amiga.filter(|_| is_amigas) else {
            return Ok((self.builder(base).build()?, None));
        };
        let base = self.base(base);
        let board = AmigaBoard {
            columns: self.pegs.unwrap_or(base.pegs()),
            rows: self.rows.unwrap_or(base.rows()).limit(),
            colors: self.colors.unwrap_or(self.symbols.as_ref().unwrap_or(base.symbols()).count()),
        };
        Ok((manners.rules(board)?, amiga))
    }

    /// The rules for a puzzle whose answer is `code`. Where the choice leaves them open, a padlock's
    /// code brings its length and its digits.
    pub fn for_answer(&self, code: &str, base: &Rules) -> Result<Rules, RulesError> {
        let (rules, code) = (self.builder(base).build()?, code.trim());
        let digits = code.replace(' ', "");
        let is_padlock = digits.bytes().all(|byte| byte.is_ascii_digit()) && self.pegs.is_none();
        if rules.parse_secret(code).is_ok() || !is_padlock || rules.words().is_some() {
            return Ok(rules);
        }
        let has_symbols = self.preset.is_some() || self.colors.is_some() || self.symbols.is_some();
        let builder = rules.to_builder().pegs(digits.len());
        if has_symbols { builder } else { builder.symbols(Preset::Lock.rules().symbols().clone()) }
            .build()
    }

    fn base(&self, otherwise: &Rules) -> Rules {
        self.preset.map_or_else(|| otherwise.clone(), Preset::rules)
    }
}
