//! Playing a claimed strategy against every secret. It shares no code with the solver's kernel, so
//! that each checks the other.

use std::borrow::Cow;
use std::collections::BTreeMap;

use keypeg_rules::{Clue, Code, Feedback, Rules};

use crate::error::FileError;
use crate::tree::Node;

/// A node as a file has it, which may be wrong in any way.
pub(crate) struct Claim<'a> {
    pub guess: Cow<'a, str>,
    /// In order of feedback, each once.
    pub next: Vec<(Feedback, Self)>,
}

pub(crate) fn verify(rules: &Rules, clues: &[Clue], root: &Claim) -> Result<Node, FileError> {
    let secrets = Vec::from_iter(rules.secrets().filter(|secret| secret.fits(clues)));
    if secrets.is_empty() {
        return Err(FileError::Unreadable("No secret fits the rows under `after`.".to_owned()));
    }
    play(rules, root, secrets, &mut clues.to_vec())
}

/// Plays on from `claim` against all of `secrets`, which have given the feedback in `rows`.
fn play(
    rules: &Rules,
    claim: &Claim,
    secrets: Vec<Code>,
    rows: &mut Vec<Clue>,
) -> Result<Node, FileError> {
    let guess = rules.parse_guess(&claim.guess);
    let guess = guess.map_err(|error| {
        failure(rules, &secrets[0], rows, &format!("the guess is not legal. {error}"))
    })?;
    if rules.is_hard()
        && let Some(row) = guess.contradicts(rows).next()
    {
        let guess = rules.write_code(&guess);
        let cause = format!("{guess} contradicts row {}, which hard mode forbids.", row + 1);
        return Err(failure(rules, &secrets[0], rows, &cause));
    }

    let count = secrets.len();
    let mut parts: BTreeMap<Feedback, Vec<Code>> = BTreeMap::new();
    for secret in secrets.into_iter().filter(|secret| *secret != guess) {
        parts.entry(rules.score(&secret, &guess)).or_default().push(secret);
    }
    let mut next = Vec::with_capacity(parts.len());
    for (feedback, part) in parts {
        rows.push(Clue::new(guess, feedback));
        let Ok(place) = claim.next.binary_search_by_key(&feedback, |(other, _)| *other) else {
            return Err(failure(rules, &part[0], rows, "the file gives no guess."));
        };
        next.push((feedback, play(rules, &claim.next[place].1, part, rows)?));
        rows.pop();
    }
    Ok(Node::new(guess, count, next))
}

fn failure(rules: &Rules, secret: &Code, rows: &[Clue], cause: &str) -> FileError {
    let played: Vec<String> = rows.iter().map(|clue| rules.write_clue(clue)).collect();
    let after =
        if played.is_empty() { String::new() } else { format!(", after {}", played.join(", ")) };
    let row = rows.len() + 1;
    let secret = rules.write_code(secret);
    let message = format!("The secret {secret} is not found. At row {row}{after}, {cause}");
    FileError::Fails { secret, row, message }
}
