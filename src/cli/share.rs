//! `keypeg share`

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use keypeg_app::wording;
use keypeg_game::id::game_id;
use keypeg_rules::{Code, Rules, Words};
use serde_json::json;

use super::flags::RuleFlags;
use crate::system::input::{Input, read_secret_unseen};
use crate::system::{notice, say, say_json};

#[derive(clap::Args)]
#[command(after_help = "When piped, it reads the secret as one line.")]
pub struct Args {
    /// The secret, if it may be seen; by default it is asked for unseen
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: Args) -> Result<()> {
    let rules = args.rules.rules()?;
    anyhow::ensure!(rules.words().is_none_or(Words::is_english), wording::phrases::NO_ID);
    let at_keyboard = io::stdin().is_terminal();
    let secret = match &args.secret {
        Some(secret) => rules.parse_secret(secret)?,
        None if at_keyboard => ask(&rules)?,
        None => read(&rules)?,
    };
    let id = game_id(&rules, &secret).context(wording::phrases::NO_ID)?;
    if args.json {
        say_json(&json!({"id": id}))?;
    } else {
        say(&id)?;
    }
    if at_keyboard {
        notice(format_args!("Your friend plays it with: keypeg --id {id}"));
    }
    Ok(())
}

fn ask(rules: &Rules) -> Result<Code> {
    notice(format_args!("{rules}. {}", wording::rules::colors(rules)));
    read_secret_unseen(rules).context(NO_SECRET)
}

const NO_SECRET: &str = "No secret was given, so there is no id.";

fn read(rules: &Rules) -> Result<Code> {
    let line = Input::piped().read("")?.context(NO_SECRET)??;
    Ok(rules.parse_secret(&line)?)
}
