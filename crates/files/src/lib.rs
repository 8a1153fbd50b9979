//! The files that keypeg's command line and its Python package both read and write.
//!
//! **This crate is internal to keypeg.** Its interface may change in any release.

#![allow(missing_docs, reason = "an internal crate comments only what a name does not say")]

pub mod checkpoint;
pub mod export_file;
pub mod out_file;
mod replace;
pub mod strategy;
pub mod text_file;

pub use replace::stop_replacing_files;
