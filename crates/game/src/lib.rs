//! keypeg's model of a game: what can happen in one, and what can be worked out about it.
//!
//! **This crate is internal to keypeg.** Its interface may change in any release; build on
//! `keypeg-rules` and `keypeg-solver` instead.
//!
//! It does no I/O, and gives data where a player would want a sentence: only its errors have
//! words. Each module below imports from those above it alone.

#![allow(missing_docs, reason = "an internal crate comments only what a name does not say")]

pub mod engine;
pub mod rng;

pub mod id;
pub mod originals;
pub mod reasoning;

pub mod play;

pub mod matches;
pub mod solving;

pub mod coach;
pub mod history;

pub mod puzzle;
