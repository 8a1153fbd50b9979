//! Deductions as a good player would explain them across the table.
//!
//! A [`Claim`] is a plain statement about the secret. Each [`Argument`] draws claims from at most two
//! rows and from claims that are known already. The [`Reasoner`] always takes the claim with the
//! simplest chain next, and tries cases only when nothing else helps. What it found is then cut
//! down to the [`Step`]s that some goal needs.

mod argument;
mod claim;
mod exactly;
mod explanation;
mod knowledge;
mod level;
mod places;
mod reasoner;
mod sum;
mod table;
mod way;

pub use argument::{Argument, Counting, Exactly, Rows, Step};
pub use claim::Claim;
pub use explanation::Explanation;
pub use knowledge::Knowledge;
pub use level::Level;
pub use reasoner::{Found, Reasoner};
pub(crate) use table::Table;
pub use way::Way;
