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

/// One mark a hole.
pub struct HoleMarks {
    /// In lower case.
    marks: String,
    /// A row of B alone, or of W, shows none.
    habit: Option<Habit>,
}

impl HoleMarks {
    /// Reads `BW..B`, `g y b b g` or `green, grey, grey`, if that makes so many `holes`.
    pub fn read(text: &str, holes: usize) -> Option<Self> {
        let lower = text.to_ascii_lowercase();
        let mark = |part| COLORS.iter().find(|(name, _)| *name == part).map_or(part, |own| own.1);
        let marks = String::from_iter(lower.split([' ', '\t', ',']).map(mark));
        let is_in = |alphabet: &str| marks.chars().all(|mark| alphabet.contains(mark));
        let habit = match marks.contains(['g', 'y']) {
            true => Some(Habit::Colors),
            false => (!is_in("b") && !is_in("w")).then_some(Habit::KeyPegs),
        };
        (marks.len() == holes && ALPHABETS.into_iter().any(is_in)).then_some(Self { marks, habit })
    }

    /// The same marks, by a writer whose `habit` may be known.
    pub fn with_habit(self, habit: Option<Habit>) -> Self {
        Self { habit: self.habit.or(habit), ..self }
    }

    /// Whether only other rows can tell what they mean.
    pub fn is_ambiguous(&self) -> bool {
        self.habit.is_none()
    }

    /// As keypeg writes them, for a writer with that `habit`.
    pub fn plainly(&self, habit: Habit) -> String {
        let mark = |mark| match (mark, self.habit.unwrap_or(habit)) {
            ('g', _) | ('b', Habit::KeyPegs) => 'B',
            ('y', _) | ('w', Habit::KeyPegs) => 'W',
            _ => '.',
        };
        self.marks.chars().map(mark).collect()
    }
}

impl Habit {
    /// The habit that the `rows` of one game show, if any.
    pub fn of(rows: &[HoleMarks]) -> Option<Self> {
        let shown = |habit| rows.iter().any(|row| row.habit == Some(habit)).then_some(habit);
        // No game goes on after a win.
        let goes_on = rows.iter().rev().skip(1).any(|row| row.marks.contains('b'));
        shown(Self::Colors).or(shown(Self::KeyPegs)).or(goes_on.then_some(Self::Colors))
    }
}
