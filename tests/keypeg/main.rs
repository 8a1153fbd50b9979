//! The binary, driven as a user drives it.

#[cfg(unix)]
mod board;
mod line;
#[cfg(unix)]
mod pty;
mod run;
mod score;
