//! Reading files that people type or save, in whatever encoding their editor chose.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub const STDIN: &str = "Standard input";
/// The largest list of words.
pub const MAX_WORD_BYTES: u64 = 4 << 20;
/// More would tell the encoding no better, and only take time.
const SAMPLE_BYTES: usize = 1 << 20;

/// The bytes of a file, or of standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| cannot_read(path))?))
}

pub fn cannot_read(path: &Path) -> String {
    format!("Cannot read {}", path.display())
}

/// `source` in UTF-8. A byte-order mark, where there is one, settles its encoding.
pub fn decoded(mut source: impl Read) -> io::Result<impl Read> {
    let (mut sample, mut detector) = (Vec::new(), EncodingDetector::new(Iso2022JpDetection::Deny));
    source.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut sample)?;
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(detector.guess(None, Utf8Detection::Allow))).bom_override(true);
    Ok(decoder.build(Cursor::new(sample).chain(source)))
}

pub fn decode(bytes: &[u8]) -> String {
    let mut text = Vec::new();
    decoded(bytes)
        .and_then(|mut source| source.read_to_end(&mut text))
        .expect("memory can be read");
    // The decoder may cut its last replacement character short.
    String::from_utf8_lossy(&text).into_owned()
}

/// The text of a file of at most `limit` bytes, or of standard input for `-`.
pub fn read(path: &Path, limit: u64) -> Result<String> {
    let name = if path == "-" { STDIN.to_owned() } else { path.display().to_string() };
    check_size(&name, path.metadata().map_or(0, |file| file.len()), limit)?;
    read_from(open(path)?, &name, limit)
}

pub fn read_from(source: impl Read, name: &str, limit: u64) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes).with_context(|| cannot_read(name.as_ref()))?;
    check_size(name, bytes.len() as u64, limit)?;
    let text = decode(&bytes);
    ensure!(
        !text.contains('\0'),
        "{name} is not a text file, or is UTF-16 with no byte-order mark. Save it as plain text in UTF-8."
    );
    Ok(text)
}

pub(crate) fn check_size(name: &str, bytes: u64, limit: u64) -> Result<()> {
    let size =
        if limit < 1 << 20 { format!("{} KB", limit >> 10) } else { format!("{} MB", limit >> 20) };
    ensure!(bytes <= limit, "{name} is over the limit of {size}. Is it the right file?");
    Ok(())
}
