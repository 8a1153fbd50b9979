//! The flags that every command with rules shares.

use anyhow::Result;
use clap::builder::{PathBufValueParser, TypedValueParser};
use keypeg_app::rules_choice::RulesChoice;
use keypeg_clues::{Colors, OpenRules, read_word_list};
use keypeg_files::text_file;
use keypeg_rules::{Preset, Repeats, Rows, Rules, RulesBuilder, Scoring, Symbols};

use super::one_of;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// The rules to start from, classic by default; the other flags override it
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Preset::all(), Preset::name))]
    preset: Option<Preset>,
    /// Pegs in a code, 1 to 16
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole_number)]
    pegs: Option<usize>,
    /// Colours, 2 to 16
    #[arg(long, visible_alias = "colours", value_name = "N")]
    #[arg(allow_negative_numbers = true, value_parser = whole_number)]
    colors: Option<usize>,
    /// Your own colours, in order: 0123456789, RGBYKW or red,green,pink
    #[arg(long, value_name = "LIST")]
    symbols: Option<Symbols>,
    /// Guesses allowed, 1 to 9999, or unlimited
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rows: Option<Rows>,
    /// Whether a colour may repeat
    #[arg(long, value_name = "WHERE", ignore_case = true, value_parser = one_of(Repeats::ALL, Repeats::name))]
    repeats: Option<Repeats>,
    /// An empty hole, written _, counts as one more colour
    #[arg(long)]
    blanks: bool,
    /// A guess must fit all feedback so far
    #[arg(long)]
    hard: bool,
    /// What a guess is told: blacks and whites, blacks only, the pegs shared, or a mark for each hole
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Scoring::all(), Scoring::name))]
    scoring: Option<Scoring>,
    /// The codes are the words in this file: up to 50,000 of one length, which --pegs picks from a dictionary
    #[arg(long, value_name = "FILE", value_parser = word_file(), value_hint = clap::ValueHint::FilePath)]
    words: Option<String>,
    /// More words that may be guessed, and are never the secret
    #[arg(long, value_name = "FILE", requires = "words", value_parser = word_file(), value_hint = clap::ValueHint::FilePath)]
    guess_words: Option<String>,
}

/// Gives the file's text. It is read once, since it may be a pipe.
fn word_file() -> impl TypedValueParser<Value = String> {
    PathBufValueParser::new().try_map(|path| {
        text_file::read(&path, text_file::MAX_WORD_BYTES).map_err(|error| format!("{error:#}"))
    })
}

fn whole_number(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|_| "Give a whole number, 16 at most.")
}

impl RuleFlags {
    pub fn are_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn are_given_but_rows(&self) -> bool {
        *self != Self { rows: self.rows, ..Self::default() }
    }

    /// The scoring, unless some other rule is given too.
    pub fn scoring_alone(&self) -> Option<Scoring> {
        (*self == Self { scoring: self.scoring, ..Self::default() })
            .then(|| self.scoring.unwrap_or_default())
    }

    pub fn rules(&self) -> Result<Rules> {
        Ok(self.builder()?.build()?)
    }

    /// The rules for a puzzle whose answer is `code`.
    pub fn rules_for(&self, code: &str) -> Result<Rules> {
        Ok(self.choice()?.for_answer(code, &Preset::Classic.rules())?)
    }

    /// Refuses flags that differ from the rules that an id carries.
    pub fn check_against_id(&self, rules: &Rules) -> Result<()> {
        let agree = !self.are_given() || self.rules()? == *rules;
        anyhow::ensure!(
            agree,
            "That id carries its own rules ({rules}). Leave the rule flags out."
        );
        Ok(())
    }

    /// The rules as far as the flags settle them.
    pub fn open_rules(&self) -> Result<OpenRules> {
        let colors = match self.colors {
            _ if self.preset.is_some() || self.symbols.is_some() || self.words.is_some() => {
                Colors::Given
            }
            Some(count) => Colors::Counted(count),
            None => Colors::Open,
        };
        let usual = self.builder()?;
        let pegs = match self.preset.is_some() || self.words.is_some() {
            true => Some(usual.clone().build()?.pegs()),
            false => self.pegs,
        };
        let of_preset = self.preset.map(|preset| preset.rules().scoring());
        let scoring = self.scoring.or(of_preset.filter(|&scoring| scoring != Scoring::Classic));
        Ok(OpenRules { usual, pegs, scoring, colors, ..OpenRules::default() })
    }

    fn builder(&self) -> Result<RulesBuilder> {
        Ok(self.choice()?.builder(&Preset::Classic.rules()))
    }

    fn choice(&self) -> Result<RulesChoice> {
        let &Self {
            preset, pegs, colors, ref symbols, rows, repeats, blanks, hard, scoring, ..
        } = self;
        let guesses = self.guess_words.as_deref().unwrap_or_default();
        let choice = RulesChoice {
            preset,
            pegs,
            colors,
            symbols: symbols.clone(),
            rows,
            repeats,
            blanks: Some(blanks),
            hard: Some(hard),
            scoring,
            words: self
                .words
                .as_ref()
                .map(|words| read_word_list(words, guesses, pegs))
                .transpose()?,
        };
        Ok(choice)
    }
}
