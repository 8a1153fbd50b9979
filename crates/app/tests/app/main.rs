//! The session, driven as a face drives it.

#[path = "../../../game/tests/common/mod.rs"]
mod any;
mod checker;
mod coach;
mod dailies;
mod hints;
mod matches;
mod messages;
mod mixed_play;
mod play;
mod player;
mod reasoning;
mod rules_form;
mod saving;
mod sheet;
mod sheet_mixed;
mod sync;
mod terms;
