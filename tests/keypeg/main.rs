//! The binary, driven as a user drives it.

mod amiga;
#[cfg(unix)]
mod board;
#[cfg(unix)]
mod demo;
mod hp41;
mod line;
#[cfg(unix)]
mod pty;
mod run;
mod score;
