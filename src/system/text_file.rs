//! Reading files that people type or save, in whatever encoding their editor chose.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub const STDIN: &str = "Standard input";

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Opens `path`, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| cannot_read(path))?))
}

pub fn cannot_read(path: &Path) -> String {
    format!("Cannot read {}", path.display())
}

/// The text of a file of at most `limit` bytes, in UTF-8, UTF-16 or Latin-1.
pub fn read(path: &Path, limit: u64) -> Result<String> {
    let name = if is_stdin(path) { STDIN.to_owned() } else { path.display().to_string() };
    check_size(&name, path.metadata().map_or(0, |file| file.len()), limit)?;
    read_from(open(path)?, &name, limit)
}

pub fn read_from(source: impl Read, name: &str, limit: u64) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes).with_context(|| cannot_read(name.as_ref()))?;
    check_size(name, bytes.len() as u64, limit)?;
    let text = decode(&bytes);
    ensure!(!text.contains('\0'), "{name} is not a text file. Save it as plain text.");
    Ok(text)
}

fn check_size(name: &str, bytes: u64, limit: u64) -> Result<()> {
    let size =
        if limit < 1 << 20 { format!("{} KB", limit >> 10) } else { format!("{} MB", limit >> 20) };
    ensure!(bytes <= limit, "{name} is over the limit of {size}. Is it the right file?");
    Ok(())
}

pub fn decode(bytes: &[u8]) -> String {
    likely_encoding(bytes).decode(bytes).0.into_owned()
}

/// A byte-order mark, where there is one, overrules this in `decode`.
fn likely_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
