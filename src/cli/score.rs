//! `keypeg score`

use anyhow::Result;

use super::flags::RuleFlags;
use crate::system::{say, say_json};

#[derive(clap::Args)]
#[command(after_help = "With no rule flags but --scoring, any symbols will do.")]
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
    let feedback = if let Some(scoring) = args.rules.scoring_alone() {
        scoring.score_text(&args.secret, &args.guess)?
    } else {
        let rules = args.rules.rules()?;
        rules.score(&rules.parse_secret(&args.secret)?, &rules.parse_guess(&args.guess)?)
    };
    if args.json {
        say_json(&feedback)?;
    } else {
        say(feedback)?;
    }
    Ok(())
}
