//! The session, driven as a face drives it.

#[path = "../../../game/tests/common/mod.rs"]
mod any;
mod checker;
mod coach;
mod play;
mod player;
mod reasoning;
mod saving;
mod sync;
mod terms;
