//! Other names for the holes and the colours, under which a game is the same.

use crate::code::Code;

/// An order of the holes, and a new name for each colour.
///
/// ```
/// use keypeg_rules::{Code, Renaming};
///
/// let renaming = Renaming::new(vec![1, 2, 0], vec![1, 0, 2]).unwrap();
/// let code = Code::from_indices(&[0, 0, 2]).unwrap();
/// let renamed = renaming.code(&code).unwrap();
/// assert_eq!(renamed.indices(), [1, 2, 1]);
/// assert_eq!(renaming.undone().code(&renamed), Some(code));
/// assert_eq!(Renaming::new(vec![0, 0], vec![0, 1]), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Renaming {
    holes: Vec<usize>,
    colors: Vec<usize>,
}

impl Renaming {
    /// `holes` says where each hole's peg comes from, and `colors` what each colour becomes. Each
    /// must hold the numbers from 0 up once, in some order.
    pub fn new(holes: Vec<usize>, colors: Vec<usize>) -> Option<Self> {
        let is_order = |order: &[usize]| (0..order.len()).all(|place| order.contains(&place));
        (is_order(&holes) && is_order(&colors)).then_some(Self { holes, colors })
    }

    /// The renaming that takes this one back.
    #[must_use]
    pub fn undone(&self) -> Self {
        let inverse = |order: &[usize]| {
            let mut places = Vec::from_iter(0..order.len());
            places.sort_by_key(|&place| order[place]);
            places
        };
        Self { holes: inverse(&self.holes), colors: inverse(&self.colors) }
    }

    /// `code` under the new names, unless it has too few pegs or a colour with no name.
    pub fn code(&self, code: &Code) -> Option<Code> {
        let peg = |&hole: &usize| {
            let color = usize::from(*code.indices().get(hole)?);
            u8::try_from(*self.colors.get(color)?).ok()
        };
        Code::from_indices(&self.holes.iter().map(peg).collect::<Option<Vec<_>>>()?)
    }
}
