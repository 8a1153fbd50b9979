//! Every hint of whole games, held against the checker. Run it with `--nocapture` to see its figures.

use std::collections::{BTreeMap, BTreeSet};

use keypeg_app::session::Session;
use keypeg_app::store::BestEffortStore;
use keypeg_app::text::Text;
use keypeg_game::engine::Engine;
use keypeg_game::play::{Action, Record};
use keypeg_game::puzzle::{Order, Wanted};
use keypeg_game::reasoning::{Knowledge, Level};
use keypeg_game::rng::Rng;
use keypeg_rules::{Preset, Rules, Scoring};
use serde_json::json;

use crate::checker::{Checker, Code};
use crate::player::{begin, classic, guess, hint, think};

fn numbers(code: &keypeg_rules::Code) -> Code {
    code.indices().iter().map(|&peg| peg.into()).collect()
}

/// The last line of the hints, in lower case, with `#2` for the third colour and `=` for a code.
fn plain_line(session: &Session) -> (String, Code) {
    let text: Text = session.messages().hints.pop().unwrap().text;
    let words = text.parts().iter().map(|part| match part.pegs[..] {
        [] => part.words.to_lowercase(),
        [color] => format!("#{}", color.index()),
        _ => "=".to_owned(),
    });
    let code = text.parts().iter().find(|part| part.pegs.len() > 1);
    (words.collect(), code.iter().flat_map(|part| &part.pegs).map(|peg| peg.index()).collect())
}

/// What `code` answers to a question of a nudge or of a guess, as a reader would take its words.
fn answer(question: &str, code: &Code) -> Vec<usize> {
    let number = |word: &str| word.trim_start_matches('#').parse::<usize>().unwrap();
    let holes = |peg| Vec::from_iter((0..code.len()).filter(|&hole| code[hole] == number(peg)));
    match Vec::from_iter(question.split(' '))[..] {
        ["whether", peg, "is", "in", "the", _] | ["is", peg, "in", "the", _, "or", "out"] => {
            vec![holes(peg).len().min(1)]
        }
        ["whether", peg, "comes", "at", "least", "twice"] => vec![holes(peg).len().min(2) / 2],
        ["whether", peg, "is", "in", "hole", hole] => {
            vec![usize::from(code[number(hole) - 1] == number(peg))]
        }
        ["what", "is" | "goes", "in", "hole", hole] => vec![code[number(hole) - 1]],
        ["where", peg, "goes"] => holes(peg),
        ["how", "often", peg, "comes"] => vec![holes(peg).len()],
        _ => panic!("{question}"),
    }
}

fn agree(question: &str, codes: &[&Code]) -> bool {
    codes.iter().all(|code| answer(question, code) == answer(question, codes[0]))
}

/// Checks what a guess is said to tell, and gives the number of its questions.
fn check_purpose(checker: &Checker, line: &str, advised: &Code) -> usize {
    let said = [("it tells ", 3), ("to see ", 3), ("most likely tell ", 2)];
    let said = said.into_iter().find_map(|(verb, thirds)| Some((line.split_once(verb)?.1, thirds)));
    let Some((questions, thirds)) = said.filter(|(rest, _)| !rest.starts_with("you more")) else {
        return 0;
    };
    let (codes, mut parts) = (checker.fitting(), BTreeMap::<_, Vec<_>>::new());
    codes
        .iter()
        .for_each(|&code| parts.entry(checker.feedback(code, advised)).or_default().push(code));
    let questions = Vec::from_iter(questions.split('.').next().unwrap().split(", and "));
    for question in &questions {
        let answered: usize =
            parts.values().filter(|part| agree(question, part)).map(Vec::len).sum();
        assert!(!agree(question, &codes) && 3 * answered >= thirds * codes.len(), "{line}");
    }
    questions.len()
}

/// A nudge only points and asks, and a question with one answer has one.
fn check_nudge(checker: &Checker, line: &str) {
    let (pointer, question) = line.strip_suffix('?').unwrap().rsplit_once([':', '.']).unwrap();
    assert!(!pointer.contains('#'), "{line}");
    if question.starts_with(" is ") || question.starts_with(" what goes") {
        assert!(agree(question.trim(), &checker.fitting()), "{line}");
    }
}

/// Asks for every hint after every row, in games in which a guess is as likely to be random as to fit.
fn check_games(rules: &Rules, games: u64) {
    let symbols = rules.palette().map(|color| rules.symbol(color).to_owned()).collect();
    let secrets = Vec::from_iter(rules.secrets());
    let mut checker = Checker::among(&json!(rules), symbols, secrets.iter().map(numbers).collect());
    let (mut lengths, mut counts, mut questions) = (Vec::new(), 0, 0);
    for seed in 0..games {
        let mut rng = Rng::from_seed(seed);
        let secret = rng.secret(rules);
        let mut session = begin(BestEffortStore::default(), Record::new(rules.clone(), secret));
        let (mut fitting, mut told) = (secrets.clone(), BTreeSet::new());
        checker.clear();
        while fitting.len() > 1 && session.view().rows.len() < 7 {
            let among = if rng.below(2) == 0 { &secrets } else { &fitting };
            let played = among[rng.below(among.len() as u32) as usize];
            guess(&mut session, &rules.write_code(&played)).unwrap();
            if session.view().outcome.is_some() {
                break;
            }
            fitting.retain(|code| rules.clue(&secret, played).fits(code));
            checker.play(&numbers(&secret), numbers(&played));
            let first = hint(&mut session);
            if first.starts_with("Hint 1 of 3") {
                check_nudge(&checker, &plain_line(&session).0);
                let reasoning = hint(&mut session);
                assert!(
                    told.insert(first.clone()) && told.insert(reasoning.clone()),
                    "{seed}: {first} {reasoning}"
                );
                let steps = json!(session.hint().unwrap().steps);
                checker.check(&steps);
                let new = Vec::from_iter(
                    steps.as_array().unwrap().iter().filter(|step| step["way"] != "given"),
                );
                let facts = new.iter().filter(|step| step.get("exactly").is_none());
                for fact in facts.flat_map(|step| step["facts"].as_array().unwrap()) {
                    assert!(told.insert(fact.to_string()), "{seed}: {reasoning} repeats {fact}");
                }
                counts += new.iter().filter(|step| step.get("exactly").is_some()).count();
                lengths.push(new.len());
            }
            hint(&mut session);
            let (line, advised) = plain_line(&session);
            questions += check_purpose(&checker, &line, &advised);
        }
    }
    let short = lengths.iter().filter(|length| (1..=4).contains(*length)).count();
    println!(
        "{rules}: {} facts, {short} in four steps or fewer, {counts} counts, {questions} questions",
        lengths.len()
    );
    assert!(questions > 0 && 10 * short > 8 * lengths.len());
    assert!(counts > 0 || rules.scoring() == Scoring::Places);
}

#[test]
fn hints_are_true_and_new_under_every_scoring_and_with_words() {
    for scoring in Scoring::all() {
        check_games(&Preset::Classic.builder().colors(5).scoring(scoring).build().unwrap(), 8);
        check_games(&Preset::Word.builder().scoring(scoring).build().unwrap(), 2);
    }
    check_games(&Preset::Kids.rules(), 20);
}

#[test]
#[ignore = "slow"]
fn no_hint_is_repeated_in_a_thousand_games() {
    check_games(&Preset::Classic.rules(), 1000);
}

#[test]
fn a_childs_hint_is_one_sentence() {
    for seed in 0..40 {
        let (rules, mut rng) = (Preset::Kids.rules(), Rng::from_seed(seed));
        let mut session =
            begin(BestEffortStore::default(), Record::new(rules.clone(), rng.secret(&rules)));
        for _ in 0..4 {
            guess(&mut session, &rules.write_code(&rng.secret(&rules))).unwrap();
            if session.view().outcome.is_some() {
                break;
            }
            for text in [(); 3].map(|()| hint(&mut session)) {
                assert_eq!(text.matches(['.', '?']).count(), 1, "{text}");
            }
        }
    }
}

#[test]
fn the_first_hint_says_what_a_person_would() {
    let mut session = classic("2266", "1234");
    assert_eq!(
        hint(&mut session),
        "Hint 1 of 3: Look at row 1. How many of its pegs are in the code?"
    );
    assert!(session.view().is_assisted());
    assert!(
        hint(&mut session).ends_with(
            "exactly one of red (1), green (2), blue (3) and yellow (4) is in the code."
        )
    );
    for row in ["5566", "1166"] {
        guess(&mut session, row).unwrap();
    }
    assert!(![(); 3].map(|()| hint(&mut session)).concat().contains("third"));
}

#[test]
fn a_puzzles_grid_keeps_what_its_earlier_steps_have_marked() {
    let (rules, mut grids) = (Preset::Classic.rules(), 0);
    for (seed, level) in Level::all().take(7).enumerate() {
        let order = Order::new(&rules, Wanted::Level(level));
        let puzzle = order.make(&mut Rng::from_seed(seed as u64), &Engine::default()).unwrap();
        let mut session = begin(BestEffortStore::default(), puzzle.record());
        let mut marked = Vec::new();
        while !hint(&mut session).contains("The answer") {
            if let Some(grid) = session.messages().hints.pop().unwrap().grid {
                let cells = grid.in_a_line().to_string();
                let cells = Vec::from_iter(cells.split(['[', ']']).skip(1).step_by(2));
                for (hole, cell) in cells.into_iter().enumerate() {
                    let is_shown = |color| cell == "any" || cell.contains(rules.symbol(color));
                    let known = Knowledge::of(&rules, &marked);
                    assert!(
                        rules.palette().all(|color| known.is_open(hole, color) || !is_shown(color))
                    );
                }
                grids += 1;
            }
            marked = session.view().marks.claims(&rules);
        }
    }
    assert!(grids > 0);
}

#[test]
fn cheat_leaves_the_hints_that_were_read() {
    let mut session = classic("3632", "1145");
    let reasoning = (hint(&mut session), hint(&mut session)).1;
    session.act(&Action::Cheat).unwrap();
    let retelling = session.ask_for_missing().unwrap();
    think(&mut session, retelling);
    assert_eq!(session.whole_hint(" ").unwrap().to_string(), reasoning);
}
