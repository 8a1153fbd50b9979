//! The files of the page that are generated from this crate: its types, and the shared phrases.

use std::any::TypeId;
use std::collections::{BTreeSet, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use super::{
    archive, demo, form, game, hp41, matches, moves, practice, puzzles, review, sheet, solve,
    transfer,
};
use crate::wording::phrases::FOR_THE_PAGE;

const HEADING: &str =
    "// Generated from crates/app. To update it: KEYPEG_UPDATE=1 cargo test -p keypeg-app\n";
/// `keypeg-rules` is public, so it derives nothing for the page.
const RULES: &str = "type Rules = { pegs: number, colors: number, symbols: Array<string>, \
                     rows: number | null, repeats: string, blanks: boolean, hard: boolean, own_symbols?: boolean, \
                     scoring?: string, words?: string | Array<string>, guess_words?: Array<string>, };";

/// The declarations of some types, and of all that they hold.
struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    found: BTreeSet<String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && self.seen.insert(TypeId::of::<T>()) {
            self.found.insert(T::decl(&self.config));
            T::visit_dependencies(self);
        }
    }
}

fn assert_is_fresh(name: &str, lines: impl Iterator<Item = String>) {
    let path = format!("{}/../../web/js/{name}", env!("CARGO_MANIFEST_DIR"));
    let fresh =
        HEADING.to_owned() + &String::from_iter(lines.map(|line| format!("export {line}\n")));
    if std::env::var_os("KEYPEG_UPDATE").is_some() {
        std::fs::write(&path, &fresh).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == fresh, "{name} is stale. {HEADING}");
}

#[test]
fn the_pages_types_are_those_of_the_requests_and_replies() {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, seen: HashSet::new(), found: [RULES.to_owned()].into() };
    all.visit::<game::Game>();
    all.visit::<crate::report::today::Today>();
    all.visit::<crate::report::ladder::Ladder>();
    all.visit::<puzzles::PuzzlesRequest>();
    all.visit::<puzzles::Puzzles>();
    all.visit::<matches::MatchForm>();
    all.visit::<matches::MatchPlan>();
    all.visit::<matches::FirstCode>();
    all.visit::<practice::Practice>();
    all.visit::<demo::Demo>();
    all.visit::<hp41::Hp41Request>();
    all.visit::<hp41::Hp41Reply>();
    all.visit::<crate::report::pegs_json::Palette>();
    all.visit::<moves::Action>();
    all.visit::<moves::Start>();
    all.visit::<archive::History>();
    all.visit::<archive::Replay>();
    all.visit::<crate::report::statistics::StatisticsReport>();
    all.visit::<transfer::Export>();
    all.visit::<transfer::ImportPart>();
    all.visit::<crate::store::Imported>();
    all.visit::<form::FormRequest>();
    all.visit::<form::Form>();
    all.visit::<solve::Solution>();
    all.visit::<sheet::SheetRequest>();
    all.visit::<sheet::SheetReply>();
    all.visit::<review::Subject>();
    all.visit::<review::Review>();
    all.visit::<review::Retried>();
    assert_is_fresh("types.d.ts", all.found.into_iter());
}

#[test]
fn the_pages_phrases_are_the_terminals() {
    let constant =
        |(name, words): &(&str, &str)| format!("const {name} = {};", serde_json::json!(words));
    assert_is_fresh("phrases.js", FOR_THE_PAGE.iter().map(constant));
}
