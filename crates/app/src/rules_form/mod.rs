//! The form in which rules are chosen, as data that each face draws.

mod contents;
mod form;

pub use form::{Control, Field, FormLine, Purpose, RulesForm};
