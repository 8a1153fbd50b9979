//! `keypeg amiga`

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use keypeg_app::text::Tone;
use keypeg_files::text_file;
use keypeg_game::originals::amiga::{Choices, EXPLANATION};
use keypeg_game::play::Record;
use keypeg_rules::printable;

use super::flags::{FaceFlags, SecretFlags};
use crate::system;

const MAX_TOOL_TYPE_BYTES: u64 = 64 * 1024;

#[derive(clap::Args)]
pub struct Args {
    /// g5 columns, t12 rows, c8 colours, n NTSC, e no interlace, m custom screen, ? explains
    #[arg(value_name = "ARGUMENT")]
    arguments: Vec<String>,
    /// Read tool types such as GUESS=6, one a line; arguments override them
    #[arg(long, value_name = "FILE")]
    tooltypes: Option<PathBuf>,
    #[command(flatten)]
    secret: SecretFlags,
    #[command(flatten)]
    face: FaceFlags,
}

pub fn run(args: Args) -> Result<()> {
    if args.arguments.iter().any(|argument| argument == "?") {
        return Ok(system::say(EXPLANATION)?);
    }
    let mut choices = Choices::default();
    let mut notices = match &args.tooltypes {
        Some(path) => choices.take_tool_types(&text_file::read(path, MAX_TOOL_TYPE_BYTES)?),
        None => Vec::new(),
    };
    for argument in &args.arguments {
        choices.take_argument(argument).map_err(|reason| anyhow!(reason))?;
    }
    let rules = choices.rules().unwrap_or_else(|unsuitable| {
        notices.insert(0, unsuitable.to_string());
        unsuitable.defaults
    });
    notices.iter().for_each(system::notice);
    let (record, rng) = args.secret.record(rules)?;
    let mut session = args.face.begin(Record { amiga: Some(choices.manners), ..record }, rng)?;
    // The board hides stderr.
    if args.face.is_board() && !notices.is_empty() {
        session.tell(Tone::Error, printable(&notices.join(" ")));
    }
    args.face.play(session)
}
