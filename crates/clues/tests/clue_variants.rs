//! Clues under other scorings, and with words.

use std::collections::BTreeSet;

use keypeg_clues::{ClueReader, OpenRules};
use keypeg_game::engine::Engine;
use keypeg_game::rng::Rng;
use keypeg_rules::{Clue, Preset, Rules, Scoring};
use keypeg_solver::Count;

fn scored(preset: Preset, scoring: Scoring) -> Rules {
    preset.builder().scoring(scoring).build().unwrap()
}

fn variants() -> impl Iterator<Item = Rules> {
    let all = [Preset::Classic, Preset::Word]
        .map(|preset| Scoring::all().map(move |scoring| scored(preset, scoring)));
    all.into_iter().flatten().skip(1).chain([Preset::Jotto.rules()])
}

/// The scoring, the number of secrets and the clues, or else the refusal.
fn read(open: OpenRules, text: &str) -> String {
    match ClueReader::new(open).add_text(text).finish() {
        Ok(parsed) => {
            let clues =
                Vec::from_iter(parsed.clues.iter().map(|clue| parsed.rules.write_clue(clue)));
            format!(
                "{} {} {}",
                parsed.rules.scoring().name(),
                parsed.rules.secret_count(),
                clues.join(" ")
            )
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn the_wording_of_clues_shows_their_scoring_and_their_words() {
    const LOCK: &str = "SPIES JOINS TIRES\nTRICK, TRIED\n\n";
    for (text, wanted) in [
        (format!("{LOCK}>SPIES\n>Entry denied\n>2/5 correct.\n"), "black 5 spies=2"),
        (
            format!("{LOCK}>SPIES\r\n>Entry denied.\r\n>Likeness=2\r\n>TRIED\r\n>Exact match!"),
            "black 5 spies=2 tried=5",
        ),
        (
            format!("{LOCK}spies Likeness=2\nJoins (1/5 correct)\n3. tires: 2"),
            "black 5 spies=2 joins=1 tires=2",
        ),
        (format!("{LOCK}spies 2"), "black 5 spies=2"),
        (format!("{LOCK}>SPIES\n>Likeness=2\n>Dud removed.\n>Tries reset."), "black 5 spies=2"),
        (format!("{LOCK}spies 2/5\ntrick 0/5"), "black 5 spies=2 trick=0"),
        (format!("{LOCK}spies 0/5"), "black 5 spies=0"),
        (LOCK.to_owned(), "black 5 "),
        ("CRANE\ngybbb\nSLOTH\n--y--".to_owned(), "places 1857 crane=BW... sloth=..W.."),
        ("crane gywww\nsloth wwwww".to_owned(), "places 1857 crane=BW... sloth=....."),
        (
            "crane gybbb\nchips BW...\ncloud bxxxx".to_owned(),
            "places 1857 crane=BW... chips=BW... cloud=B....",
        ),
        (
            "crane 2 letters in common\nmoist: 1 jot\nplumb 2 Letters".to_owned(),
            "total 1857 crane=2 moist=1 plumb=2",
        ),
        ("1234=2-? (2 bulls, cows unknown)".to_owned(), "classic 1296 1234=2-?"),
        ("1234 2/4 correct\n1122 Likeness=1".to_owned(), "black 1296 1234=2 1122=1"),
        ("682: 2 digits in common\n614: no digits in common".to_owned(), "total 1000 682=2 614=0"),
        ("crane 2 letters in common".to_owned(), "total 1857 crane=2"),
        ("1122 🟩⬛🟨⬛\n3456 ⬜️⬜️⬜️⬜️".to_owned(), "places 1296 1122=B.W. 3456=...."),
        (
            "CRANE 🟩🟨⬛⬛⬛\n⬛ ⬛ 🟨 ⬛ ⬛ sloth\nblown\n⬛⬛🟨⬛⬛".to_owned(),
            "places 1857 crane=BW... sloth=..W.. blown=..W..",
        ),
        ("crane gybbb\nsloth bbbbb".to_owned(), "places 1857 crane=BW... sloth=....."),
        ("guess,white,black\ncake,1,2".to_owned(), "classic 1380 cake=2-1"),
        ("1122=1\n1234 ⬛⬛⬜".to_owned(), "classic 1296 1122=1-? 1234=2-1"),
    ] {
        assert_eq!(read(OpenRules::default(), &text), wanted, "{text}");
    }
}

#[test]
fn rows_of_words_are_read_however_they_are_laid_out() {
    let marked = [
        "crane gybbb, sloth bbybb",
        "crane=BW... sloth=..W..",
        "1. crane gybbb 2. sloth bbybb",
        "crane 🟩🟨⬛⬛⬛ sloth ⬛⬛🟨⬛⬛",
        "Daily puzzle\ncrane g y b b b // first\nS L O T H . . W . .",
        "crane green, yellow, grey, grey, grey\nsloth gray gray yellow gray gray",
        "date,word,result,note\n2026-01-02,CRANE,gybbb,#1 opener\n2026-01-02,sloth,⬛⬛🟨⬛⬛,",
        "#1 crane gybbb\n#2 sloth bbybb\n# moist bbbbb",
        "turn,guess,result\n#REF!,crane,gybbb\n2,sloth,bbybb",
        ",guess,result\n0,crane,gybbb\n1,sloth,bbybb",
        "| guess | result |\n|---|---|\n| crane | gybbb |\n| sloth | bbybb |",
        r#"[{"guess": "crane", "feedback": "gybbb"}, {"guess": "sloth", "feedback": "bbybb"}]"#,
    ];
    let counted = [
        "cake 1-2; lime 0-1",
        "cake 1 black 2 white, lime 0 black 1 white",
        "cake BWW\nlime 0 1",
        "guess,black,total\ncake,1,3\nlime,0,1",
        "turn;guess;white;black;note\n1;cake;2;1;nice\n# 2;lamb;1;1;\n2;lime;1;0 # sure",
    ];
    for (texts, wanted) in [
        (&marked[..], "places 1857 crane=BW... sloth=..W.."),
        (&counted, "classic 1380 cake=1-2 lime=0-1"),
        (&["crane bbbbb\nmoist bbbbb"], "places 1857 crane=..... moist=....."),
    ] {
        texts
            .iter()
            .for_each(|text| assert_eq!(read(OpenRules::default(), text), wanted, "{text}"));
    }
    let numbered = read((&Preset::Jotto.rules()).into(), "1) crane 1 2) moist 0");
    assert_eq!(numbered, "total 1857 crane=1 moist=0");
}

#[test]
fn clues_that_leave_the_game_open_are_refused() {
    let mut faults = String::new();
    for (text, cause) in [
        ("crane bbbbb", "crane=....., all grey"),
        ("crane gybbb\nmoist", "('moist'): It has a guess, but no key pegs"),
        ("crane gybbb\nmoist gyb", "('moist gyb'): That is 3 marks for 5 holes"),
        ("crane gybbb\nmoist gybbz", "('moist gybbz'): Its marks are not understood from 'z'"),
        ("guess,result\ncrane,gybbb\nsloth,bbybb\nno idea,bbbbb", "Line 4"),
        ("cake 1-2 lime 0-1 bump", "no key pegs"),
        ("guess,result\ncrane,gybbb\nsloth,oops", "Line 3"),
        ("guess,black,white\ncake,,2", "no key pegs"),
        ("SPIES JOINS TIRES\nSPIES 2?5\nTIRES 1/5 correct", "Line 2"),
        ("sloth ⬛⬛🟨⬛⬛\ncrane I think 🟩🟨⬛⬛⬛", "Line 2"),
        ("crane 🟩🟨⬛⬛⬛ checked", "from 'checked' on"),
        ("crane 2", "(as a flag, --scoring total)"),
        ("SPIES 2/5 correct", "The words to choose from are missing"),
        ("SPIES JOINS TIRES TRICKS\nSPIES 2/5 correct", "'tricks' has 6 letters"),
        ("SPIES JOINS TIRES\nSPIES 2/6 correct", "Line 2"),
        ("SPIES JOINS TIRES\nSPIES 7/5 correct", "only 5 pegs"),
        ("crane 🟩🟨🟥🟥🟥", "Line 1"),
        ("crane 🟥🟥🟥🟩🟨", "Line 1"),
        ("1122 🟩⬛🟨\n1234 🟩⬛🟨⬛", "3 marks for 4 holes"),
        ("123 2 digits in common\n456 one is well placed", "Line 1"),
    ] {
        let refusal = read(OpenRules::default(), text);
        faults.extend((!refusal.contains(cause)).then(|| format!("{text:?}: {refusal}\n")));
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn under_a_chosen_scoring_other_key_pegs_are_refused() {
    for (scoring, text, wanted) in [
        (Scoring::Black, "1122=1\n1234 two are correct\n3456 0", "black 1296 1122=1 1234=2 3456=0"),
        (Scoring::Black, "1122=1-1", "do not suit"),
        (Scoring::Total, "1122 2\n1234=4\n4321=win", "total 1296 1122=2 1234=4 4321=win"),
        (Scoring::Total, "1111=4", "total 1296 1111=win"),
        (Scoring::Total, "1122 1 black", "do not suit"),
        (
            Scoring::Places,
            "1122=B.W.\n3456 ....\n1234 -w-b\n1 2 3 4 ■·□·",
            "places 1296 1122=B.W. 3456=.... 1234=.W.B 1234=B.W.",
        ),
        (Scoring::Places, "1122=1-1", "do not suit"),
    ] {
        let found = read(OpenRules::from(&scored(Preset::Classic, scoring)), text);
        assert!(found.contains(wanted), "{text}: {found}");
    }
}

#[test]
fn a_row_of_one_letter_is_key_pegs_under_a_chosen_scoring_with_a_notice() {
    let rules = scored(Preset::Jotto, Scoring::Places);
    let parsed = ClueReader::new((&rules).into()).add_text("crane=BBBBB").finish().unwrap();
    assert!(parsed.clues[0].wins());
    assert!(parsed.notices.concat().contains("all grey"), "{:?}", parsed.notices);
}

#[test]
fn a_win_in_squares_or_beside_dots_is_never_taken_for_grey() {
    for text in [
        "cigar 🟩🟩🟩🟩🟩",
        "cigar 🟩🟩🟩🟩🟩\nplumb ⬛⬛⬛⬛⬛",
        "cigar 🟩🟩🟩🟩🟩 crane 🟩🟨🟨⬛⬛\nplumb bbbbb\nsugar bbggg",
        "cigar=BBBBB\nplumb=.....",
        "guess,result\ncigar,🟩🟩🟩🟩🟩\ncrane,gyybb",
    ] {
        let parsed = ClueReader::new(OpenRules::default()).add_text(text).finish().unwrap();
        assert!(parsed.clues[0].wins(), "{text}");
        assert!(!parsed.notices.concat().contains("grey"), "{text}");
    }
}

#[test]
fn in_a_word_game_lists_are_left_out_and_prose_is_refused() {
    let read = |text: &str| read((&Preset::Jotto.rules()).into(), text);
    assert_eq!(read("crane 2\nspies joins tires"), "total 1857 crane=2");
    assert!(read("Dear diary").contains("Line 1 ('Dear diary'): That is not a clue"));
    assert!(read(&"It is a letter.\n".repeat(2000)).contains("1000 lines are no clues"));
}

#[test]
fn many_squares_without_a_guess_are_refused_at_once() {
    assert!(read(OpenRules::default(), &"🟩\n".repeat(200_000)).contains("limit"));
}

#[test]
fn blacks_and_whites_that_were_answered_as_totals_get_no_caveat() {
    let mut reader = ClueReader::new((&scored(Preset::Classic, Scoring::Total)).into());
    reader.add_text("1122=1-2\n1122=0-1");
    reader.answer(0, "1");
    reader.answer(1, "2");
    let parsed = reader.finish().unwrap();
    let engine = Engine::default();
    let caveats = parsed.caveats(Count::Exact(0), |rules, clues| {
        engine.evidence_without(rules, clues, &parsed.without).count()
    });
    assert_eq!(caveats, Ok(Vec::new()));
}

#[test]
fn every_english_word_is_read_as_a_guess() {
    for (preset, said) in [(Preset::Word, "=1-0"), (Preset::Word, " 1-0"), (Preset::Jotto, " 2")] {
        let rules = preset.rules();
        let misread = rules.guesses().map(|guess| rules.write_code(&guess)).filter(|word| {
            !read((&rules).into(), &format!("{word}{said}"))
                .ends_with(&format!(" {word}={}", &said[1..]))
        });
        assert_eq!(Vec::from_iter(misread), [""; 0]);
    }
}

#[test]
fn clues_read_back_as_they_are_written() {
    let mut rng = Rng::from_seed(1);
    for rules in variants() {
        let clue = |_| {
            let guess = rng.secret(&rules);
            Clue::new(guess, rules.score(&rng.secret(&rules), &guess))
        };
        let clues = Vec::from_iter((0..300).map(clue));
        let text = Vec::from_iter(clues.iter().map(|clue| rules.write_clue(clue))).join("\n");
        let parsed = ClueReader::new((&rules).into()).add_text(&text).finish().unwrap();
        assert_eq!(parsed.clues, clues, "{rules}");
    }
}

/// The reader knows such words as `digit`, `guess` and `black` from headings and sentences.
#[test]
fn a_word_of_the_readers_own_vocabulary_may_be_a_guess() {
    let vocabulary = include_str!("../data/vocabulary.txt").split(|c: char| !c.is_alphabetic());
    let mut wrong = Vec::new();
    for word in BTreeSet::from_iter(vocabulary) {
        for (preset, other, own, typed) in [
            (Preset::Jotto, "crumb=..W..", "B....", "gbbbb"),
            (Preset::Jotto, "crumb=..W..", "..W..", "⬛⬛🟨⬛⬛"),
            (Preset::Jotto, "crumb=..W..", "BW...", "G Y X X X"),
            (Preset::Jotto, "crumb: 1 in common", "2", "2 in common"),
            (Preset::Word, "jump=0-1", "1-2", "1 black, 2 white"),
        ] {
            if preset.rules().parse_guess(word).is_err() {
                continue;
            }
            let own = format!("{}={own}", word.to_lowercase());
            let rows = [" ", ": ", "\t", "\n"].map(|gap| format!("{word}{gap}{typed}"));
            for row in rows.into_iter().chain([own.clone()]) {
                for text in [format!("{other}\n{row}"), format!("{row}\n{other}"), row.clone()] {
                    let found = read(OpenRules::default(), &text);
                    let is_refused = found.starts_with("Line") && row != own;
                    if !found.contains(&own) && !is_refused {
                        wrong.push(format!("{text:?}: {found}"));
                    }
                }
            }
        }
    }
    assert_eq!(wrong.join("\n"), "");
}
