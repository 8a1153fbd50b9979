//! What is true of every code that fits.

use keypeg_rules::Color;

use crate::kernel::Shape;
use crate::terms::{Certain, Colors};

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
    pub(super) shape: Shape,
    pub(super) certain: Certain,
}

impl CommonGround {
    /// The colours that one code or another has in `hole`.
    pub fn colors_in(&self, hole: usize) -> impl Iterator<Item = Color> + use<> {
        self.colors(self.certain.possible.get(hole).copied().unwrap_or(0))
    }

    /// The colours that every code holds.
    pub fn colors_held(&self) -> impl Iterator<Item = Color> + use<> {
        self.colors(self.certain.held)
    }

    /// The colours that no code holds.
    pub fn colors_ruled_out(&self) -> impl Iterator<Item = Color> + use<> {
        self.colors(!self.certain.possible.iter().fold(0, |seen, colors| seen | colors))
    }

    fn colors(&self, colors: Colors) -> impl Iterator<Item = Color> + use<> {
        (0..self.shape.colors)
            .filter(move |index| colors >> index & 1 == 1)
            .filter_map(Color::or_letter)
    }
}
