//! What is true of every code that fits.

use keypeg_rules::{Code, Color, MAX_PEGS};

use crate::constraints::{Colors, colors_of};

/// What is true of every code that fits. Holes count from 0, and colours come in order.
///
/// ```
/// use keypeg_rules::Preset;
/// use keypeg_solver::Evidence;
///
/// let rules = Preset::Classic.rules();
/// let ground = Evidence::new(&rules, &[rules.parse_clue("1112=0-2")?])?.common_ground()?.unwrap();
/// assert_eq!(ground.colors_held().count(), 2);
/// assert_eq!(ground.colors_in(3).collect::<Vec<_>>(), [rules.find_color("red").unwrap()]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct CommonGround {
    /// The number of colours on the board.
    pub(crate) colors: usize,
    /// For each hole, the colours that some code has there.
    pub(crate) possible: [Colors; MAX_PEGS],
    pub(crate) held: Colors,
}

impl CommonGround {
    pub(crate) fn of(colors: usize, codes: &[Code]) -> Self {
        let mut ground = Self { colors, possible: [0; MAX_PEGS], held: Colors::MAX };
        for code in codes {
            ground.held &= colors_of(code);
            for (possible, color) in ground.possible.iter_mut().zip(code.indices()) {
                *possible |= 1 << color;
            }
        }
        ground
    }

    /// The colours that one code or another has in `hole`.
    pub fn colors_in(&self, hole: usize) -> impl Iterator<Item = Color> + use<> {
        self.list(self.possible.get(hole).copied().unwrap_or(0))
    }

    /// The colours that every code holds.
    pub fn colors_held(&self) -> impl Iterator<Item = Color> + use<> {
        self.list(self.held)
    }

    /// The colours that no code holds.
    pub fn colors_ruled_out(&self) -> impl Iterator<Item = Color> + use<> {
        self.list(!self.possible.iter().fold(0, |seen, colors| seen | colors))
    }

    fn list(&self, colors: Colors) -> impl Iterator<Item = Color> + use<> {
        (0..self.colors).filter(move |index| colors >> index & 1 == 1).filter_map(Color::new)
    }
}
