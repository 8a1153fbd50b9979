//! A letter for each hole, in keypeg's own marks or by the colours of a word game's tiles.

const COLORS: [(&str, &str); 5] =
    [("green", "g"), ("yellow", "y"), ("grey", "x"), ("gray", "x"), ("blank", "x")];
const ALPHABETS: [&str; 3] = ["bw.-_", "gybx.-_", "gyw"];

/// What B and W stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Black and white key pegs.
    KeyPegs,
    /// Tiles that are neither green nor yellow.
    Colors,
}

/// One mark a hole, in lower case.
pub struct HoleMarks(String);

impl HoleMarks {
    /// Reads `BW..B`, `g y b b g` or `green, grey, grey`, if that makes so many `holes`.
    pub fn read(text: &str, holes: usize) -> Option<Self> {
        let lower = text.to_ascii_lowercase();
        let mark = |part| COLORS.iter().find(|(name, _)| *name == part).map_or(part, |own| own.1);
        let marks = String::from_iter(lower.split([' ', '\t', ',']).map(mark));
        let is_in = |alphabet: &&str| marks.chars().all(|mark| alphabet.contains(mark));
        (marks.len() == holes && ALPHABETS.iter().any(is_in)).then_some(Self(marks))
    }

    fn is_all(&self, mark: char) -> bool {
        self.0.chars().all(|other| other == mark)
    }

    /// Whether only other rows can tell what they mean.
    pub fn is_ambiguous(&self) -> bool {
        self.is_all('b') || self.is_all('w')
    }

    fn habit(&self) -> Option<Habit> {
        match self.0.contains(['g', 'y']) {
            true => Some(Habit::Colors),
            false => {
                (self.0.contains(['b', 'w']) && !self.is_ambiguous()).then_some(Habit::KeyPegs)
            }
        }
    }

    /// As keypeg writes them, for a writer with that `habit`.
    pub fn plainly(&self, habit: Habit) -> String {
        let mark = |mark| match (mark, self.habit().unwrap_or(habit)) {
            ('g', _) | ('b', Habit::KeyPegs) => 'B',
            ('y', _) | ('w', Habit::KeyPegs) => 'W',
            _ => '.',
        };
        self.0.chars().map(mark).collect()
    }
}

impl Habit {
    /// The habit that the `rows` of one game show, if any.
    pub fn of(rows: &[HoleMarks]) -> Option<Self> {
        let shown = |habit| rows.iter().any(|row| row.habit() == Some(habit)).then_some(habit);
        // No game goes on after a win.
        let goes_on = rows.iter().rev().skip(1).any(|row| row.is_all('b'));
        shown(Self::Colors).or(shown(Self::KeyPegs)).or(goes_on.then_some(Self::Colors))
    }
}
