//! Guesses that are typed without their accents, as many word games show them.

use icu_normalizer::DecomposingNormalizerBorrowed;
use keypeg_rules::{Clue, Code, Rules};

fn without_accents(word: &str) -> String {
    let decomposed = DecomposingNormalizerBorrowed::new_nfd().normalize(word);
    decomposed.chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// The one word of a list that `guess` is with its accents left off, unless it is a word itself.
pub fn with_accents(guess: &str, rules: &Rules) -> Option<Code> {
    let has_accents =
        rules.words().is_some() && rules.symbols().iter().any(|letter| !letter.is_ascii());
    let plain = (has_accents && rules.parse_guess(guess).is_err()).then(|| guess.to_lowercase())?;
    let mut meant =
        rules.guesses().filter(|word| without_accents(&rules.write_code(word)) == plain);
    meant.next().filter(|_| meant.next().is_none())
}

/// Whether other words would fit `clues` in a game that does not tell accents apart.
pub fn accents_matter(rules: &Rules, clues: &[Clue]) -> bool {
    let plain =
        |word: &Code| rules.parse_code(&without_accents(&rules.write_code(word))).unwrap_or(*word);
    let plain_clues =
        Vec::from_iter(clues.iter().map(|clue| Clue::new(plain(clue.guess()), clue.feedback())));
    rules.secrets().any(|word| word.fits(clues) != plain(&word).fits(&plain_clues))
}
