//! `keypeg score`

use anyhow::Result;
use keypeg_rules::{score, score_text};
use serde_json::json;

use super::flags::RuleFlags;
use crate::system::{say, say_json};

#[derive(clap::Args)]
#[command(after_help = "With no rule flags, any symbols will do.")]
pub struct Args {
    /// The hidden code
    secret: String,
    /// The code played against it
    guess: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: Args) -> Result<()> {
    let feedback = if args.rules.are_given() {
        let rules = args.rules.rules()?;
        score(&rules.parse_secret(&args.secret)?, &rules.parse_guess(&args.guess)?)
    } else {
        score_text(&args.secret, &args.guess)?
    };
    if args.json {
        say_json(&json!({"black": feedback.black(), "white": feedback.white()}))?;
    } else {
        say(feedback)?;
    }
    Ok(())
}
