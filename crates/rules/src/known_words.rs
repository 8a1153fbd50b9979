//! How rules treat the English words that are known, but not common.

use crate::{Code, Rules, Words, english};

impl Rules {
    /// These rules for a game that was played elsewhere. Any English word that keypeg knows may then
    /// be the secret, and so may `also`. Rules without English words stay as they are.
    ///
    /// The result is for solving, and not for play: as JSON, it is the same as these rules.
    ///
    /// ```
    /// let rules = keypeg_rules::Preset::Jotto.rules();
    /// let open = rules.with_any_known_word(None);
    /// let (heath, death) = (open.parse_secret("heath")?, open.parse_secret("death")?);
    /// assert!(rules.check_secret(&death).is_err());
    /// assert!(open.weight(&heath) > open.weight(&death));
    /// # Ok::<(), keypeg_rules::CodeError>(())
    /// ```
    #[must_use]
    pub fn with_any_known_word(&self, also: Option<Code>) -> Self {
        let Some(english) = self.words.as_ref().filter(|words| words.is_english()) else {
            return self.clone();
        };
        let mut known = english.list().guesses.clone();
        if let Some(word) = also.filter(|word| self.check_code(word).is_ok())
            && let Err(place) = known.binary_search(&word)
        {
            known = [&known[..place], &[word], &known[place..]].concat().into();
        }
        Self { words: Some(english.among(known)), ..self.clone() }
    }

    /// Whether some secrets are likelier than others, as they are among
    /// [all known words](Self::with_any_known_word).
    pub fn has_weights(&self) -> bool {
        self.words.as_ref().is_some_and(Words::has_weights)
    }

    /// How likely `secret` is, in proportion to the other secrets.
    pub fn weight(&self, secret: &Code) -> u32 {
        self.tier(secret).filter(|_| self.has_weights()).map_or(1, |tier| tier.weight)
    }

    /// Whether `code` is English, but not one of the common words that are the secrets of play.
    pub fn is_rare(&self, code: &Code) -> bool {
        self.tier(code).is_some_and(|tier| !tier.is_common)
    }

    /// Whether a strategy or a proof may choose the legal `guess` by itself. Among English words
    /// they keep to a list that never changes, so that their totals and checkpoints stay true.
    pub fn is_for_strategies(&self, guess: &Code) -> bool {
        self.tier(guess).is_none_or(|tier| tier.is_for_strategies)
    }

    fn tier(&self, code: &Code) -> Option<&'static english::Tier> {
        let is_english = self.words.as_ref().is_some_and(Words::is_english);
        (is_english && code.pegs() == self.pegs).then(|| english::tier(code))
    }
}
