//! `keypeg daily`

use anyhow::Result;
use jiff::civil::Date;
use keypeg_game::play::Record;

use super::flags::{self, FaceFlags, RuleFlags};
use crate::system::host;

#[derive(clap::Args)]
pub struct Args {
    /// Play another day's code; only today's counts towards the daily streak
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = flags::date)]
    date: Option<Date>,
    #[command(flatten)]
    face: FaceFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: Args) -> Result<()> {
    let record = Record::daily(args.rules.rules()?, args.date.unwrap_or_else(host::today));
    args.face.play(args.face.begin(record, host::entropy()?)?)
}
