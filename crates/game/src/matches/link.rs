//! One turn of a match by link, as an id. `docs/formats.md` gives the layout.

use keypeg_rules::{Code, Rules};
use serde::{Deserialize, Serialize};

use crate::id::{Content, IdError, match_id, read_id};
use crate::play::{Game, KEY_BITS, MATCH_ROWS, Move, Origin, POINT_BITS, Record, Round, Seating};

const DIGIT_BITS: u32 = 5;
const COUNT_BITS: u32 = 10;
const ROW_BITS: u32 = 15;
/// The pegs of a game's rows that an id has room for, beside all else.
const MAX_PEGS_PLAYED: usize = 3000;

/// What one player sends to the other. As it is read, its games are those of the receiver.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// The game that the sender has just played. The first link has none.
    pub played: Option<Record>,
    /// The game whose code the sender has made. The last link has none.
    pub next: Option<Record>,
}

fn push_number(digits: &mut Vec<u8>, number: u64, bits: u32) {
    digits.extend(
        (0..bits / DIGIT_BITS).rev().map(|place| (number >> (DIGIT_BITS * place) & 31) as u8),
    );
}

struct Digits<'a>(&'a [u8]);

impl Digits<'_> {
    fn take(&mut self, count: usize) -> Option<&[u8]> {
        self.0.split_off(..count)
    }

    fn number(&mut self, bits: u32) -> Option<u64> {
        let digits = self.take((bits / DIGIT_BITS) as usize)?;
        Some(digits.iter().fold(0, |number, &digit| number << DIGIT_BITS | u64::from(digit)))
    }

    fn count(&mut self, bits: u32) -> Option<usize> {
        usize::try_from(self.number(bits)?).ok()
    }

    fn name(&mut self) -> Option<String> {
        let bytes =
            (0..self.count(COUNT_BITS)?).map(|_| u8::try_from(self.number(COUNT_BITS)?).ok());
        String::from_utf8(bytes.collect::<Option<_>>()?).ok()
    }

    fn code(&mut self, rules: &Rules) -> Option<Code> {
        Code::from_indices(self.take(rules.pegs())?)
    }
}

impl Link {
    /// Whether every game under `rules` fits in a link.
    pub fn can_carry(rules: &Rules) -> bool {
        let rows = rules.rows().stated().unwrap_or(MATCH_ROWS);
        rows * rules.pegs() <= MAX_PEGS_PLAYED
            && match_id(rules, &[0; MAX_PEGS_PLAYED + 300]).is_some()
    }

    /// Its first game, which has the match's rules and players.
    pub fn first(&self) -> Option<&Record> {
        self.played.as_ref().or(self.next.as_ref())
    }

    /// Makes its games those of another side than the receiver's.
    pub fn seat(&mut self, seating: Seating) {
        for record in self.played.iter_mut().chain(&mut self.next) {
            if let Origin::Match(round) = &mut record.origin {
                round.seating = seating;
            }
        }
    }

    pub fn id(&self) -> Option<String> {
        let Record { rules, origin, .. } = self.first()?;
        let (round, digits) = (origin.round()?, &mut Vec::new());
        let games_played = if self.played.is_some() { round.game } else { 0 };
        push_number(digits, round.key, KEY_BITS);
        for count in [round.games, games_played] {
            push_number(digits, count as u64, COUNT_BITS);
        }
        for (name, points) in round.players.iter().zip(round.points) {
            push_number(digits, points as u64, POINT_BITS);
            push_number(digits, name.len() as u64, COUNT_BITS);
            name.bytes().for_each(|byte| push_number(digits, byte.into(), COUNT_BITS));
        }
        if let Some(Record { secret, moves, .. }) = &self.played {
            let guess =
                |step: &Move| if let Move::Guess(guess) = step { Some(*guess) } else { None };
            let guesses = Vec::from_iter(moves.iter().filter_map(guess));
            digits.extend(secret.indices());
            push_number(digits, guesses.len() as u64, ROW_BITS);
            guesses.iter().for_each(|guess| digits.extend(guess.indices()));
        }
        digits.extend(self.next.iter().flat_map(|next| next.secret.indices()));
        match_id(rules, digits)
    }

    /// What `id` carries, or nothing if it is the id of something other than a match.
    pub fn read(id: &str) -> Result<Option<Self>, IdError> {
        let (rules, Content::Match(digits)) = read_id(id)? else { return Ok(None) };
        let digits = &mut Digits(&digits);
        let link = Self::read_digits(&rules, digits).filter(|_| digits.0.is_empty());
        link.ok_or(IdError::Mistyped).map(Some)
    }

    fn read_digits(rules: &Rules, digits: &mut Digits) -> Option<Self> {
        let key = digits.number(KEY_BITS)?;
        let (games, games_played) = (digits.count(COUNT_BITS)?, digits.count(COUNT_BITS)?);
        let mut player = || Some((digits.count(POINT_BITS)?, digits.name()?));
        let ((first_points, first), (second_points, second)) = (player()?, player()?);
        let round = Round {
            key,
            players: [first, second],
            // The receiver made the code of the game that was played, and breaks the next.
            seating: Seating::Link { side: (games_played + 1) % 2 },
            games,
            game: games_played.max(1),
            points: [first_points, second_points],
        };
        let (played, next_round) = match games_played {
            0 => (None, Some(round)),
            _ => {
                let played = Self::read_game(round, rules, digits)?;
                (Some(played.record().clone()), played.view().next_round())
            }
        };
        let next = match next_round {
            Some(round) => {
                Some(Game::new(Record::of_match(round, rules.clone(), digits.code(rules)?)).ok()?)
            }
            None => None,
        };
        Some(Self { played, next: next.map(|game| game.record().clone()) })
    }

    /// Rows that neither win nor fill the board were given up.
    fn read_game(round: Round, rules: &Rules, digits: &mut Digits) -> Option<Game> {
        let mut record = Record::of_match(round, rules.clone(), digits.code(rules)?);
        for _ in 0..digits.count(ROW_BITS)? {
            record.moves.push(Move::Guess(digits.code(rules)?));
        }
        if Game::new(record.clone()).ok()?.view().outcome.is_none() {
            record.moves.push(Move::Abort);
        }
        Game::new(record).ok()
    }
}
