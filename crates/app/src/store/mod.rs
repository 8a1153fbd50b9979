//! Where games and preferences are kept. The caller brings a [`Store`].

mod best_effort;
mod contract;
mod memory;
mod transfer;

pub use best_effort::BestEffortStore;
pub use contract::{Listed, Note, OWN_RULES, Preference, Result, Search, Slot, Store, StoreError};
pub use memory::{MemoryStore, StoredRecord};
pub(crate) use transfer::merge;
pub use transfer::{Imported, MAX_LINE_BYTES, holds, import, read_line};
