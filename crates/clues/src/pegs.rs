//! Clues whose guesses are rows of pegs.

use std::collections::BTreeMap;

use keypeg_rules::{Repeats, Rules, Scoring, printable};

use crate::choice::{Chosen, example, form, unsuited};
use crate::error::{self, MAX_CLUES, MAX_LINES_NAMED, PartlyRead, ReadError, UnreadRow};
use crate::guess::{Cut, Cutter};
use crate::inference::{Colors, OpenRules, Source};
use crate::lines::{self, Found, MAX_CLUE_BYTES};
use crate::parsed::ParsedClues;
use crate::phrases::{self, Part};
use crate::stated_rules::StatedRules;
use crate::without::Without;
use crate::{box_colors, caveats, one_line, table, token};

/// Reads sources of clues one after another, and then settles the rules for them all.
pub struct PegReader {
    /// They have classic scoring, which allows a board of any size.
    open: OpenRules,
    scoring: Scoring,
    usual: Rules,
    found: Vec<Found>,
    has_header: bool,
    names_digits: bool,
    notices: Vec<String>,
}

impl PegReader {
    pub fn new(open: &OpenRules, scoring: Scoring) -> Result<Self, ReadError> {
        let open =
            OpenRules { usual: open.usual.clone().scoring(Scoring::Classic), ..open.clone() };
        let (usual, found, notices) = (open.with_usual_symbols()?, Vec::new(), Vec::new());
        Ok(Self { open, usual, found, has_header: false, names_digits: false, notices, scoring })
    }

    /// Adds the text of a file, which may have a title, a header and comments.
    pub fn add_text(&mut self, text: &str) -> Result<(), ReadError> {
        let contents = lines::scan(text, Cutter { rules: &self.usual })?;
        if let Some((place, true)) = &contents.first_header {
            self.notices.push(format!("{place} names no whites, so they are unknown. If a column holds them, call it white."));
        }
        self.has_header |= contents.first_header.is_some();
        self.names_digits |= contents.names_digits;
        self.add(contents.found)
    }

    /// Adds text that must be a clue, or several.
    pub fn add_clue(&mut self, text: &str) -> Result<(), ReadError> {
        let cutter = Cutter { rules: &self.usual };
        let plain = token::plain(text, &self.usual);
        let phrases = if plain.len() > MAX_CLUE_BYTES {
            Vec::new()
        } else {
            phrases::split(lines::without_comment(&plain, cutter), cutter)
        };
        let (&[clue], false) =
            (&phrases[..], text.trim().contains('\n') || plain.trim_start().starts_with('{'))
        else {
            return self.add_text(text);
        };
        let (place, cuts) =
            (error::place("Clue", self.clues().count() + 1, clue), cutter.cuts(clue));
        if !cuts.iter().any(Cut::has_key_pegs)
            && cutter.is_like_a_code(clue)
            && !clue.contains([' ', '='])
        {
            return Err(ReadError::at(
                place,
                format!(
                    "It has no key pegs. Write 1234={}, or put quotes round a clue with spaces.",
                    example(self.scoring)
                ),
            ));
        }
        let part = StatedRules::read(clue).map_or(Part::Clue(cuts), Part::Rule);
        self.add(vec![Found { place, text: clue.to_owned(), part, follows_break: false }])
    }

    fn add(&mut self, found: Vec<Found>) -> Result<(), ReadError> {
        self.found.extend(found);
        match self.clues().count() {
            clues if clues > MAX_CLUES => Err(ReadError::TooMany),
            clues if self.found.len() - clues > MAX_CLUES => Err(ReadError::TooManyOtherLines),
            _ => Ok(()),
        }
    }

    fn clues(&self) -> impl Iterator<Item = &[Cut]> {
        self.found.iter().filter_map(|found| {
            if let Part::Clue(cuts) = &found.part { Some(&cuts[..]) } else { None }
        })
    }

    /// The rules, from the clues and from what the text states.
    fn settle(&self) -> Result<(Rules, Source, StatedRules), ReadError> {
        let mut rows = Vec::from_iter(self.clues());
        if rows.is_empty() {
            // In another language, the guesses may all stand amid unknown words.
            rows.extend(self.found.iter().filter_map(|found| match &found.part {
                Part::Aside(cuts) if !cuts.is_empty() => Some(&cuts[..]),
                _ => None,
            }));
        }
        let names_digits = self.names_digits
            || self.found.iter().any(|found| {
                matches!(found.part, Part::Aside(_)) && found.text.to_lowercase().contains("digit")
            });
        let stated = |pegs: Option<usize>| {
            let all = self.found.iter().filter_map(|found| {
                if let Part::Rule(rule) = found.part { Some(rule) } else { None }
            });
            all.filter(|rule| pegs.is_none_or(|pegs| rule.is_about(pegs)))
                .fold(StatedRules { names_digits, ..StatedRules::default() }, StatedRules::and)
        };
        let (rules, source) = self.open.settle(&rows, stated(None))?;
        Ok((rules.clone(), source, stated(Some(rules.pegs()))))
    }

    pub fn finish(&self, answers: &BTreeMap<usize, String>) -> Result<ParsedClues, ReadError> {
        let (rules, source, stated) = self.settle()?;
        let (rows, mut notices) = self.choose_rows(&rules)?;
        let has_repeats = rows.iter().any(|(_, chosen)| chosen.guess.repeated_color().is_some());
        let repeats = if has_repeats { Repeats::GuessesOnly } else { Repeats::No };
        let rules = if stated.all_differ && rules.repeats().in_secret() {
            rules.to_builder().repeats(repeats).build()?
        } else {
            rules
        };
        let rules = rules.to_builder().scoring(self.scoring).build()?;
        let guesses = Vec::from_iter(rows.iter().map(|(_, chosen)| chosen.cut.guess.as_str()));
        let as_typed = box_colors::as_typed(&rules, &guesses)
            .and_then(|symbols| rules.to_builder().symbols(symbols).build().ok());
        let as_typed = as_typed.unwrap_or_else(|| rules.clone());

        let zeros = [(stated.no_leading_zero, "0@1"), (stated.no_zero, "0")]
            .into_iter()
            .filter(|(is_stated, _)| *is_stated && rules.find_color("0").is_some());
        let without = Vec::from_iter(
            self.open.without.iter().cloned().chain(zeros.map(|(_, item)| item.to_owned())),
        );
        let without = Without::read(&without, &rules).map_err(ReadError::Without)?;

        let readings = Vec::from_iter(rows.iter().flat_map(|(_, chosen)| &chosen.reading));
        let (mut read, mut partly) = (
            Vec::new(),
            PartlyRead {
                rules: as_typed.clone(),
                rows: Vec::new(),
                without,
                unread: Vec::new(),
                notices: Vec::new(),
            },
        );
        for (index, (found, chosen)) in rows.iter().enumerate() {
            let clue = match answers.get(&index) {
                None => Some(chosen.clue(&rules, &readings)),
                Some(answer) if answer.is_empty() => None,
                Some(answer) => {
                    Some(one_line::key_pegs_for(answer, &chosen.guess, &rules).clue(&rules, &[]))
                }
            };
            partly.rows.push(clue.clone().and_then(Result::ok));
            match clue {
                Some(Ok(clue)) => read.push((chosen, clue, found.follows_break)),
                Some(Err(cause)) => partly.unread.push(UnreadRow {
                    index,
                    guess: chosen.guess,
                    text: printable(found.text.trim()),
                    place: found.place.clone(),
                    cause,
                }),
                None => notices.push(format!("{} is left out.", found.place)),
            }
        }
        if !partly.unread.is_empty() {
            return Err(ReadError::KeyPegs(Box::new(PartlyRead { notices, ..partly })));
        }
        notices.extend(self.check_row_numbers(&rows)?);
        let mut caveats = caveats::on_rows(&read, self.scoring);
        if self.open.colors == Colors::Open && !read.is_empty() {
            caveats.extend(caveats::on_symbols(&read, &rules, source));
        }
        Ok(ParsedClues {
            clues: read.iter().map(|row| row.1).collect(),
            rules,
            as_typed,
            without,
            notices,
            caveats,
        })
    }

    /// Each part that holds a guess of the game, and a notice for each that holds none.
    #[allow(clippy::type_complexity, reason = "a name for the pair would say no more")]
    fn choose_rows(
        &self,
        rules: &Rules,
    ) -> Result<(Vec<(&Found, Chosen)>, Vec<String>), ReadError> {
        let (mut rows, mut notices, mut left_out) = (Vec::new(), self.notices.clone(), Vec::new());
        for found in &self.found {
            match &found.part {
                Part::Clue(cuts) => {
                    let all = || {
                        Vec::from_iter(
                            self.clues().filter_map(|cuts| Some(cuts.first()?.guess.as_str())),
                        )
                    };
                    let fault = || {
                        ReadError::at(
                            found.place.clone(),
                            unsuited(cuts, rules, self.scoring, self.open.colors, &all()),
                        )
                    };
                    rows.push((found, Chosen::among(cuts, rules).ok_or_else(fault)?));
                }
                Part::Aside(cuts) => match Chosen::among(cuts, rules) {
                    Some(chosen) => rows.push((found, chosen)),
                    None => left_out.push(found),
                },
                Part::Rule(rule) if rule.is_about(rules.pegs()) => {
                    notices.push(format!("{} is taken as a rule.", found.place))
                }
                Part::Rule(_) => left_out.push(found),
            }
        }
        if let Some(first) = left_out.first().filter(|_| rows.is_empty() && !self.has_header) {
            return Err(ReadError::at(
                first.place.clone(),
                format!("That is not a clue, and nor is any other line. {}", form(self.scoring)),
            ));
        }
        for found in left_out.iter().take(MAX_LINES_NAMED) {
            let may_be_header = table::names_whites_first(&found.text) == Some(true)
                || (std::ptr::eq(*found, &self.found[0])
                    && found.text.matches([',', ';', '\t']).count() > 1);
            let order = if may_be_header {
                " If it is a header, check that blacks come before whites."
            } else {
                ""
            };
            notices.push(format!("{} is no clue, and is left out.{order}", found.place));
        }
        notices.extend(
            (left_out.len() > MAX_LINES_NAMED)
                .then(|| format!("In all, {} lines are left out.", left_out.len())),
        );
        Ok((rows, notices))
    }

    /// If the first pegs count 1, 2, 3, they may be row numbers, and after a label they probably are.
    fn check_row_numbers(&self, rows: &[(&Found, Chosen)]) -> Result<Option<String>, ReadError> {
        const CURE: &str = "If those are row numbers, put a colon after each. If not, set the number of pegs (as a flag, --pegs N).";
        let is_numbered = |((_, chosen), row): (&(&Found, Chosen), usize)| {
            chosen.cut.guess.starts_with(&format!("{row} "))
        };
        let is_labelled = |(found, _): &(&Found, Chosen)| {
            let label = found.text.split(char::is_numeric).next().unwrap_or_default();
            label.contains(char::is_alphabetic) && !label.contains(':')
        };
        match rows {
            _ if !self.open.pegs_are_open || !rows.iter().zip(1..).all(is_numbered) => Ok(None),
            [first, _, ..] if rows.iter().all(is_labelled) => Err(ReadError::at(
                first.0.place.clone(),
                format!("The first pegs count 1, 2, 3. {CURE}"),
            )),
            _ => Ok((rows.len() > 2).then(|| format!("The first pegs count 1, 2, 3. {CURE}"))),
        }
    }
}
