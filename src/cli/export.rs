//! `keypeg export`

use std::io::{self, BufWriter, Write};

use anyhow::Result;

use crate::store::Store;

pub fn run() -> Result<()> {
    let mut stdout = BufWriter::new(io::stdout().lock());
    Store::open_to_read()?.export(|line| writeln!(stdout, "{line}"))?;
    Ok(stdout.flush()?)
}
