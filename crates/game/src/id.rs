//! Game ids: rules and a secret, or a puzzle's clues, in a few characters.
//! `docs/formats.md` gives the layout.

use keypeg_rules::{Clue, Code, Feedback, Preset, Repeats, Rows, Rules, Symbols};

use crate::puzzle::MAX_PUZZLE_ROWS;
use crate::{Engine, Origin, Puzzle, Record};

/// Crockford's base 32, which leaves out the look-alikes i, l, o and u.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const VERSION: u8 = 1;
/// The digit written `g`.
const KIND_GAME: u8 = 16;
/// The digit written `p`.
const KIND_PUZZLE: u8 = 22;
const CHECK_DIGITS: usize = 5;
const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_24_OPENPGP);
const MAX_ID_BYTES: usize = 4096;

/// Stands where a preset's number would, when the rules are spelled out.
const SPELLED_OUT: u8 = 31;
/// Ends a symbol of one's own, whose bytes are two digits below 16 each.
const END_OF_SYMBOL: u8 = 16;
/// The presets whose symbols, in any number, need no spelling out.
const SERIES: [Preset; 3] = [Preset::Classic, Preset::Bulls, Preset::Hp41];

/// Text that is not a game id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IdError {
    /// It holds a character that no id has.
    #[error(
        "Ids hold only digits and letters, and never i, l, o or u. Check the id and retype it."
    )]
    Character,
    /// Its checksum or its content is wrong.
    #[error("That id is mistyped or cut short. Check it against the original.")]
    Mistyped,
    /// It is sound, but of a version, kind or preset that this release does not know.
    #[error("That id comes from a newer keypeg. Update keypeg to play it.")]
    Newer,
}

/// The id of the game with these rules and this secret.
pub fn game_id(rules: &Rules, secret: &Code) -> String {
    write_id(KIND_GAME, rules, secret.indices())
}

/// The id of the puzzle with these rules and these clues, which all have their whites.
pub fn puzzle_id(rules: &Rules, clues: &[Clue]) -> String {
    let row =
        |clue: &Clue| [clue.guess().indices(), &[clue.black(), clue.white().unwrap_or(0)]].concat();
    write_id(KIND_PUZZLE, rules, &Vec::from_iter(clues.iter().flat_map(row)))
}

fn write_id(kind: u8, rules: &Rules, content: &[u8]) -> String {
    let mut body = [&write_rules(rules), content].concat();
    scramble(&mut body);
    let mut digits = [&[VERSION, kind], body.as_slice()].concat();
    digits.extend(check_digits(&digits));
    digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect()
}

/// The game or the puzzle that `id` carries. Case, spaces and hyphens make no difference.
pub fn parse_id(id: &str) -> Result<Record, IdError> {
    if id.len() > MAX_ID_BYTES {
        return Err(IdError::Mistyped);
    }
    let id = id.replace(|c: char| c == '-' || c.is_whitespace(), "").to_ascii_lowercase();
    let digit = |byte| ALPHABET.iter().position(|&other| other == byte).map(|at| at as u8);
    let digits: Vec<u8> = id.bytes().map(digit).collect::<Option<_>>().ok_or(IdError::Character)?;
    let (kind, mut body) = match digits.split_last_chunk() {
        Some((checked, check)) if *check == check_digits(checked) => match checked {
            [VERSION, kind @ (KIND_GAME | KIND_PUZZLE), body @ ..] => (*kind, body.to_vec()),
            _ => return Err(IdError::Newer),
        },
        _ => return Err(IdError::Mistyped),
    };
    unscramble(&mut body);
    let mut body = body.into_iter();
    let rules = match body.next().ok_or(IdError::Mistyped)? {
        SPELLED_OUT => read_rules(&mut body).ok_or(IdError::Mistyped)?,
        number => Preset::all().nth(number.into()).ok_or(IdError::Newer)?.rules(),
    };
    let content = Some(body.as_slice()).filter(|content| write_id(kind, &rules, content) == id);
    let read = if kind == KIND_GAME { read_game } else { read_puzzle };
    content.and_then(|content| read(rules, content)).ok_or(IdError::Mistyped)
}

fn read_game(rules: Rules, content: &[u8]) -> Option<Record> {
    let secret = Code::from_indices(content).filter(|secret| rules.check_secret(secret).is_ok())?;
    Some(Record { origin: Origin::Id, ..Record::new(rules, secret) })
}

fn read_puzzle(rules: Rules, content: &[u8]) -> Option<Record> {
    let clue = |row: &[u8]| {
        let (guess, &[black, white]) = row.split_last_chunk()?;
        let clue = Clue::new(Code::from_indices(guess)?, Feedback::new(black, white));
        (rules.check_guess(clue.guess()).is_ok() && rules.check_clue(&clue).is_ok()).then_some(clue)
    };
    let clues: Vec<Clue> = content.chunks(rules.pegs() + 2).map(clue).collect::<Option<_>>()?;
    let clues = Some(clues).filter(|clues| clues.len() <= MAX_PUZZLE_ROWS)?;
    Some(Puzzle::new(rules, clues, &Engine::default()).ok()?.record())
}

fn write_rules(rules: &Rules) -> Vec<u8> {
    if let Some(number) = Preset::all().position(|preset| preset.rules() == *rules) {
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

fn read_rules(digits: &mut impl Iterator<Item = u8>) -> Option<Rules> {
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

fn check_digits(digits: &[u8]) -> [u8; CHECK_DIGITS] {
    let sum = CHECKSUM.checksum(digits);
    std::array::from_fn(|place| (sum >> (5 * place) & 31) as u8)
}

/// Makes each digit depend on all the others, so that like secrets get unlike ids. This keeps a
/// secret from a glance, and not from a program.
fn scramble(digits: &mut [u8]) {
    for _ in 0..SCRAMBLE_PASSES {
        mask(digits, |plain, _| plain);
        digits.reverse();
    }
}

fn unscramble(digits: &mut [u8]) {
    for _ in 0..SCRAMBLE_PASSES {
        digits.reverse();
        mask(digits, |_, plain| plain);
    }
}

const SCRAMBLE_PASSES: usize = 4;

/// XORs each digit with a hash of the plain digits before it. `plain` picks the plain one of a
/// digit's values before and after.
fn mask(digits: &mut [u8], plain: fn(u8, u8) -> u8) {
    let mut hash = digits.len() as u32;
    for digit in digits {
        hash = (hash ^ hash >> 15).wrapping_add(1).wrapping_mul(0x9E37_79B1);
        let before = *digit;
        *digit ^= (hash >> 27) as u8;
        hash ^= u32::from(plain(before, *digit));
    }
}
