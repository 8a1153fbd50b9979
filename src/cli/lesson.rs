//! `keypeg lesson`

use anyhow::Result;
use keypeg_game::play::Record;

use super::flags::FaceFlags;
use crate::system::host;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    face: FaceFlags,
}

pub fn run(args: Args) -> Result<()> {
    args.face.play(args.face.begin(Record::lesson(), host::entropy()?)?)
}
