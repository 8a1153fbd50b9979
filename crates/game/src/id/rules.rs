//! Rules as the digits of an id.

use keypeg_rules::{Preset, Repeats, Rows, Rules, Scoring, Symbols, Words};

use super::error::IdError;

/// The presets that take one digit. A later one must not join them: its rules already have ids,
/// spelled out, and those would stop being valid.
const NUMBERED: [Preset; 7] = [
    Preset::Classic,
    Preset::Super,
    Preset::Amiga,
    Preset::Ilk,
    Preset::Hp41,
    Preset::Bulls,
    Preset::Lock,
];
/// As `NUMBERED`, in the ids of variants.
const NUMBERED_VARIANTS: [Preset; 3] = [Preset::Easy, Preset::Word, Preset::Jotto];
/// Stands where a preset's number would, when the rules are spelled out.
const SPELLED_OUT: u8 = 31;
/// Ends a symbol of one's own, whose bytes are two digits below 16 each.
const END_OF_SYMBOL: u8 = 16;
/// The presets whose symbols, in any number, need no spelling out.
const SERIES: [Preset; 3] = [Preset::Classic, Preset::Bulls, Preset::Hp41];

/// A variant that is spelled out has its scoring, whether it has English words, and then the rules
/// that it would be with neither.
pub fn write(rules: &Rules) -> Option<Vec<u8>> {
    if !rules.is_variant() {
        return Some(write_plain(rules));
    }
    if let Some(number) = NUMBERED_VARIANTS.iter().position(|preset| preset.rules() == *rules) {
        return Some(vec![number as u8]);
    }
    let plain = match rules.words() {
        None => rules.to_builder().scoring(Scoring::Classic),
        Some(words) if words.is_english() => {
            let board = Rules::builder().pegs(rules.pegs()).rows(rules.rows());
            board.repeats(rules.repeats()).hard(rules.is_hard())
        }
        Some(_) => return None,
    };
    let start = vec![SPELLED_OUT, rules.scoring() as u8, rules.words().is_some().into()];
    Some([start, write_plain(&plain.build().ok()?)].concat())
}

fn write_plain(rules: &Rules) -> Vec<u8> {
    if let Some(number) = NUMBERED.iter().position(|preset| preset.rules() == *rules) {
        return vec![number as u8];
    }
    let colors = rules.symbols().count();
    let series = SERIES.iter().position(|&series| {
        series_symbols(series, colors).is_some_and(|symbols| symbols == *rules.symbols())
    });
    let repeats = Repeats::ALL.iter().take_while(|&&other| other != rules.repeats()).count();
    let flags =
        repeats | usize::from(rules.blank().is_some()) << 2 | usize::from(rules.is_hard()) << 3;
    let rows = rules.rows().stated().unwrap_or(0);
    let fields =
        [rules.pegs(), colors, flags, rows >> 10, rows >> 5, rows, series.unwrap_or(SERIES.len())];
    let mut digits = vec![SPELLED_OUT];
    digits.extend(fields.map(|field| (field % 32) as u8));
    if series.is_none() {
        for symbol in rules.symbols().iter() {
            digits.extend(symbol.bytes().flat_map(|byte| [byte >> 4, byte & 15]));
            digits.push(END_OF_SYMBOL);
        }
    }
    digits
}

/// The rules at the start of `body`.
pub fn read(body: &[u8]) -> Result<Rules, IdError> {
    match body.split_first().ok_or(IdError::Mistyped)? {
        (&SPELLED_OUT, rest) => {
            read_spelled_out(&mut rest.iter().copied()).ok_or(IdError::Mistyped)
        }
        (&number, _) => Ok(NUMBERED.get(usize::from(number)).ok_or(IdError::Newer)?.rules()),
    }
}

/// As [`read`], in the id of a variant.
pub fn read_variant(body: &[u8]) -> Result<Rules, IdError> {
    match *body {
        [SPELLED_OUT, scoring, has_words, ref rest @ ..] => {
            let (plain, scoring) = (read(rest)?, Scoring::all().nth(scoring.into()));
            let builder = match has_words {
                0 => plain.to_builder(),
                1 => {
                    let words = Words::english(plain.pegs()).ok_or(IdError::Newer)?;
                    let board = Rules::builder().words(words).rows(plain.rows());
                    board.repeats(plain.repeats()).hard(plain.is_hard())
                }
                _ => return Err(IdError::Newer),
            };
            builder.scoring(scoring.ok_or(IdError::Newer)?).build().map_err(|_| IdError::Mistyped)
        }
        [number, ..] => {
            Ok(NUMBERED_VARIANTS.get(usize::from(number)).ok_or(IdError::Newer)?.rules())
        }
        [] => Err(IdError::Mistyped),
    }
}

fn read_spelled_out(digits: &mut impl Iterator<Item = u8>) -> Option<Rules> {
    let mut field = || digits.next().map(usize::from);
    let (pegs, colors, flags) = (field()?, field()?, field()?);
    let rows = field()? << 10 | field()? << 5 | field()?;
    let symbols = match SERIES.get(field()?) {
        Some(&series) => series_symbols(series, colors)?,
        None => {
            let texts: Option<Vec<String>> = (0..colors).map(|_| read_symbol(digits)).collect();
            Symbols::new(texts?).ok()?
        }
    };
    Rules::builder()
        .pegs(pegs)
        .symbols(symbols)
        .rows(if rows == 0 { Rows::Unlimited } else { Rows::Limited(rows) })
        .repeats(*Repeats::ALL.get(flags & 3)?)
        .blanks(flags & 4 != 0)
        .hard(flags & 8 != 0)
        .build()
        .ok()
}

fn read_symbol(digits: &mut impl Iterator<Item = u8>) -> Option<String> {
    let halves: Vec<u8> = digits.take_while(|&digit| digit < END_OF_SYMBOL).collect();
    String::from_utf8(halves.as_chunks().0.iter().map(|[high, low]| high << 4 | low).collect()).ok()
}

fn series_symbols(series: Preset, colors: usize) -> Option<Symbols> {
    let rules = series.builder().pegs(1).colors(colors).build().ok()?;
    Some(rules.symbols().clone())
}
