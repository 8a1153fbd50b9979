//! What a player does in keypeg, whichever face shows it: the terminal, line mode or the page.
//!
//! **This crate is internal to keypeg.** Its interface may change in any release; build on
//! `keypeg-rules` and `keypeg-solver` instead.
//!
//! It does no I/O. It reaches the world through a [`Store`](store::Store) and a
//! [`Host`](host::Host), and hands slow work back to its caller as a [`Task`](task::Task).
//! Each group of modules below imports from those above it alone.

#![allow(missing_docs, reason = "an internal crate comments only what a name does not say")]

#[macro_use]
pub mod text;

pub mod host;
pub mod match_setup;
pub mod paint;
pub mod rules_choice;
pub mod store;
pub mod task;
mod undo;

pub mod wording;

pub mod command;

pub mod keys;

pub mod answer;
pub mod picker;
pub mod practice;

pub mod report;

pub mod rules_form;
pub mod session;
pub mod sheet;

pub mod demo;

pub mod api;
