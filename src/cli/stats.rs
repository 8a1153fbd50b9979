//! `keypeg stats`

use anyhow::Result;
use keypeg_app::practice;
use keypeg_app::report::statistics::{RulesStatistics, StatisticsReport};
use keypeg_app::store::Store;
use keypeg_app::wording::{self, phrases};

use crate::store::Database;
use crate::system::{host, say, say_json};

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let store = Database::new();
    let mut report =
        StatisticsReport::new(&store.statistics()?, &practice::misses(&store)?, host::today());
    let has_missed_ways = report.has_missed_ways();
    if args.json {
        report.ways.retain(|_| has_missed_ways);
        return Ok(say_json(&report)?);
    }
    let block = |part: &RulesStatistics| {
        let heading = vec![wording::rules::heading(&part.rules)];
        let charts = part.charts(60).iter().map(ToString::to_string).collect();
        [heading, part.figures.clone(), charts].concat().join("\n  ")
    };
    let mut blocks = Vec::from_iter(report.by_rules.iter().map(block));
    let closing = report.closing_parts().into_iter();
    blocks.extend(closing.map(|(heading, lines)| format!("{heading}:\n  {}", lines.join("\n  "))));
    blocks.extend(blocks.is_empty().then(|| phrases::NO_FINISHED_GAMES.to_owned()));
    Ok(say(blocks.join("\n\n"))?)
}
