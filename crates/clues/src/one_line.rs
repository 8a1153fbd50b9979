//! Reading one typed line under rules that are already settled.

use keypeg_rules::{Clue, Code, Rules, Scoring};

use crate::choice::{Chosen, unsuited};
use crate::guess::{Cut, Cutter};
use crate::inference::Colors;
use crate::key_pegs::Written;
use crate::lines::{MAX_CLUE_BYTES, without_comment};
use crate::scorings::plainly;
use crate::token::plain;
use crate::words;

/// Reads one whole clue under `rules`, unless `text` is nothing like one.
pub fn read_clue(text: &str, rules: &Rules) -> Option<Result<Clue, String>> {
    if rules.words().is_some() {
        return words::read_clue(text, rules);
    }
    let text = &plainly(text, rules.scoring());
    let (cutter, text) =
        (Cutter { rules }, Some(plain(text, rules)).filter(|text| text.len() <= MAX_CLUE_BYTES)?);
    let cuts = cutter.cuts(without_comment(&text, cutter));
    match Chosen::among(&cuts, rules) {
        Some(chosen) => Some(chosen.clue(rules, &[])),
        None if cuts.iter().any(|cut| cut.has_key_pegs() || cutter.pegs(&text) != cut.guess) => {
            Some(Err(unsuited(&cuts, rules, rules.scoring(), Colors::Given, &[])))
        }
        None => None,
    }
}

/// Reads the key pegs that `guess` got, if `text` is key pegs and nothing else.
pub fn read_key_pegs(text: &str, guess: &Code, rules: &Rules) -> Option<Result<Clue, String>> {
    let chosen = (text.len() <= MAX_CLUE_BYTES).then(|| key_pegs_for(text, guess, rules))?;
    chosen.cut.has_key_pegs().then(|| chosen.clue(rules, &[]))
}

pub(crate) fn key_pegs_for(text: &str, guess: &Code, rules: &Rules) -> Chosen {
    let text = plain(&plainly(text, rules.scoring()), rules);
    let text = if rules.words().is_some() { words::with_typed_marks(&text, rules) } else { text };
    // With no guess beside them, two figures can only be blacks and whites.
    let text = match without_comment(&text, Cutter { rules }).trim() {
        two if two.len() == 2
            && two.bytes().all(|byte| byte.is_ascii_digit())
            && rules.scoring() == Scoring::Classic
            && rules.pegs() < 10 =>
        {
            format!("{}-{}", &two[..1], &two[1..])
        }
        other => other.to_owned(),
    };
    Chosen::new(*guess, Cut { guess: rules.write_code(guess), key_pegs: Written::read(&text) })
}
