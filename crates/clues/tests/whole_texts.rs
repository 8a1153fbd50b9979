//! Whole texts with a known meaning: a secret, a dialect, dressing, and perhaps a mistake.

use keypeg_clues::{ClueReader, OpenRules, ReadError};
use keypeg_game::rng::Rng;
use keypeg_rules::{Clue, KeyPeg, Preset, Rules, Scoring};

const TITLES: &str = "Crack the code!|Can you solve it?|Only 1 in 100 can solve this|Puzzle 127|99% of people fail|\
    Daily word 812 4/6|My game from 2026-03-14|Level 3|Please help, I am stuck|Here are my rows:|Hints|\
    Solve it in less than 60 seconds|Most people get this wrong|Grandma's notes|Sunday, 5 April";
const REMARKS: &str = "# not sure about this one|// second evening||Hmm, that was unlucky|So close!|What now?|\
    Any ideas?|Code: _ _ _|Thanks for your help|Good luck!|-----------";
const NUMBERINGS: &str = "|||N. |N) |Guess N: |Row N: |#N |Try N - |- |> |* |N\t";

struct Writer {
    rng: Rng,
    rules: Rules,
    /// How each colour is written, and what stands between two pegs.
    spelling: Vec<String>,
    gap: &'static str,
    notation: &'static str,
}

impl Writer {
    fn below(&mut self, limit: usize) -> usize {
        self.rng.below(limit as u32) as usize
    }

    /// One of `choices`, which are apart by bars.
    fn pick(&mut self, choices: &'static str) -> &'static str {
        choices.split('|').nth(self.below(choices.split('|').count())).unwrap()
    }

    fn new(seed: u64) -> Self {
        let (rng, rules) = (Rng::from_seed(seed), Preset::Classic.rules());
        let mut writer = Self { rng, rules, spelling: Vec::new(), gap: "", notation: "" };
        let (kind, pegs) =
            (writer.pick("figures|digits|names|initials|emoji|words|words"), 3 + writer.below(3));
        let (board, spelling, gaps) = match kind {
            "figures" => (Rules::builder().pegs(pegs), "1 2 3 4 5 6", "|| |, |-"),
            "digits" => (Preset::Lock.builder().pegs(pegs), "0 1 2 3 4 5 6 7 8 9", "|| "),
            "names" => (Rules::builder().pegs(pegs), "red green blue yellow orange purple", " |, "),
            "initials" => (Rules::builder().pegs(pegs), "R G B Y O P", "| "),
            "emoji" => (Rules::builder().pegs(pegs), "🔴 🟢 🔵 🟡 🟠 🟣", ""),
            _ => (
                Preset::Word.builder().pegs(pegs.max(4)),
                "a b c d e f g h i j k l m n o p q r s t u v w x y z",
                "||| ",
            ),
        };
        let is_upper_case = kind == "words" && writer.below(2) == 0;
        let spelling = if is_upper_case { spelling.to_uppercase() } else { spelling.to_owned() };
        writer.spelling = spelling.split(' ').map(str::to_owned).collect();
        writer.gap = writer.pick(gaps);
        writer.notation = writer.pick(match kind {
            "words" => "holes:🟩🟨⬛|holes:🟩🟨⬜|holes:gyb|holes:GYB|holes:gy-|holes:BW.|holes:210|holes:🟧🟦⬛|\
                named:green,yellow,grey|named:correct,present,absent|B-W|T letters in common",
            "digits" => "B-W|B W|B bulls, W cows|BAW*|sentence|sentence|+B -W|B correct|T digits in common|tally:Fermi ,Pico ,Bagels",
            _ => "B-W|(B, W)|B/W|B black, W white|W white B black|black: B, white: W|B*W#|tally:●,○,none|tally:B,W,none|holes:🟩🟨⬛",
        });
        let scoring = match writer.notation {
            holes if holes.starts_with("holes") || holes.starts_with("named") => Scoring::Places,
            total if total.starts_with('T') => Scoring::Total,
            _ => Scoring::Classic,
        };
        Self { rules: board.scoring(scoring).build().unwrap(), ..writer }
    }

    fn key_pegs(&self, clue: &Clue) -> String {
        let feedback = clue.feedback();
        let (black, white) = (usize::from(feedback.black()), usize::from(feedback.white()));
        let place = |hole| {
            [Some(KeyPeg::Black), Some(KeyPeg::White), None]
                .iter()
                .position(|&own| own == hole)
                .unwrap()
        };
        let counted = |count: usize| {
            [
                "",
                "One digit is",
                "Two digits are",
                "Three digits are",
                "Four digits are",
                "Five digits are",
            ][count]
        };
        match self.notation.split_once(':').filter(|(kind, _)| *kind != "black") {
            Some(("holes", marks)) => {
                feedback.holes().map(|hole| marks.chars().nth(place(hole)).unwrap()).collect()
            }
            Some(("named", names)) => Vec::from_iter(
                feedback.holes().map(|hole| names.split(',').nth(place(hole)).unwrap()),
            )
            .join(" "),
            Some((_, marks)) => match Vec::from_iter(marks.split(','))[..] {
                [.., none] if black + white == 0 => none.to_owned(),
                ref marks => (marks[0].repeat(black) + &marks[1].repeat(white)).trim().to_owned(),
            },
            None if self.notation == "sentence" => match (black, white) {
                (0, 0) => "Nothing is correct".to_owned(),
                (_, 0) => format!("{} correct and well placed", counted(black)),
                (0, _) => format!("{} correct but wrongly placed", counted(white)),
                _ => format!(
                    "{} correct, {black} of them in the right place",
                    counted(black + white)
                ),
            },
            None => {
                let total = feedback.in_common().unwrap().to_string();
                let figures =
                    self.notation.replace('B', &black.to_string()).replace('W', &white.to_string());
                figures.replace('T', &total).replace('*', "B").replace('#', "W")
            }
        }
    }

    /// The text, its clues, and whether it has a mistake.
    fn write(&mut self) -> (String, Vec<Clue>, bool) {
        let (secret, count) = (self.rng.secret(&self.rules), 3 + self.below(4));
        let guesses = Vec::from_iter(
            (0..count).map(|_| self.rng.secret(&self.rules)).filter(|guess| *guess != secret),
        );
        let clues =
            Vec::from_iter(guesses.into_iter().map(|guess| self.rules.clue(&secret, guess)));
        let mistake = self.pick("||||||short|long|no key pegs|no guess|typo|condition");
        let (spoiled, numbering) = (self.below(clues.len()), self.pick(NUMBERINGS));
        let mut rows = Vec::new();
        for (index, clue) in clues.iter().enumerate() {
            let mut pegs = Vec::from_iter(
                clue.guess().colors().map(|color| self.spelling[color.index()].clone()),
            );
            let mut said = self.key_pegs(clue);
            match if index == spoiled { mistake } else { "" } {
                "short" => _ = pegs.pop(),
                "long" => pegs.push(pegs[0].clone()),
                "no key pegs" => said.clear(),
                "no guess" => pegs.clear(),
                "typo" => said.insert(said.floor_char_boundary(said.len() / 2), 'q'),
                _ => {}
            }
            rows.push((
                numbering.replace('N', &(index + 1).to_string()) + &pegs.join(self.gap),
                said,
            ));
        }
        let mut lines = self.lay_out(&rows);
        for _ in 0..self.below(3) {
            lines.insert(0, self.pick(TITLES).to_owned());
        }
        lines.extend((self.below(2) == 0).then(|| self.pick(REMARKS).to_owned()));
        if mistake == "condition" {
            let condition = self.pick("The code is a palindrome|The first one is larger than the last|It has a double letter|No colour is next to itself");
            let place = [0, lines.len()][self.below(2)];
            lines.insert(place, condition.to_owned());
        }
        let lacks_whites = self.notation == "B correct";
        let clues =
            clues.into_iter().map(|clue| if lacks_whites { clue.without_whites() } else { clue });
        (lines.join(self.pick("\n|\n|\r\n")), clues.collect(), !mistake.is_empty())
    }

    fn lay_out(&mut self, rows: &[(String, String)]) -> Vec<String> {
        let between = self.pick(" | |  |\t|=| = |: | -> |\n|\n|blocks");
        if between == "blocks" {
            let (guesses, replies): (Vec<_>, Vec<_>) = rows.iter().cloned().unzip();
            return [guesses, vec![String::new()], replies].concat();
        }
        let mut lines = Vec::new();
        for (guess, said) in rows {
            lines.push(format!("{guess}{between}{said}"));
            lines.extend((self.below(12) == 0).then(|| self.pick(REMARKS).to_owned()));
        }
        lines
    }
}

/// The texts of these seeds that are misread, and those without a mistake that are not read.
fn faults(seeds: impl Iterator<Item = u64>) -> (Vec<String>, Vec<String>, usize) {
    let (mut misread, mut refused, mut sound) = (Vec::new(), Vec::new(), 0);
    for seed in seeds {
        let mut writer = Writer::new(seed);
        let (text, clues, has_mistake) = writer.write();
        let mut reader = ClueReader::new(OpenRules::default());
        reader.add_text(&text);
        // Digits under 7 and without a 0 are the colours of those numbers too.
        let written = |rules: &Rules, clues: &[Clue]| {
            Vec::from_iter(clues.iter().map(|clue| rules.write_clue(clue))).join(" ")
        };
        let is_right = |reader: &ClueReader| {
            reader.finish().is_ok_and(|parsed| {
                written(&parsed.rules, &parsed.clues) == written(&writer.rules, &clues)
            })
        };
        sound += usize::from(!has_mistake);
        match reader.finish() {
            // `B R Y B` over a row that has lost its guess is a sound text of one longer row.
            Ok(parsed)
                if has_mistake
                    && clues.len() == 2
                    && parsed.rules.pegs() == writer.rules.pegs() + 1 => {}
            Ok(parsed)
                if has_mistake
                    || written(&parsed.rules, &parsed.clues) != written(&writer.rules, &clues) =>
            {
                misread
                    .push(format!("{seed}: {text:?} as {}", written(&parsed.rules, &parsed.clues)));
            }
            Err(ReadError::Ambiguous { readings, .. }) if !has_mistake => {
                let is_offered =
                    (0..readings.len()).any(|reading| is_right(reader.choose(Some(reading))));
                (if is_offered { &mut refused } else { &mut misread })
                    .push(format!("{seed}: {text:?} as {readings:?}"));
            }
            Err(error) if !has_mistake => refused.push(format!("{seed}: {text:?}: {error}")),
            _ => {}
        }
    }
    (misread, refused, sound)
}

fn check(texts: u64) {
    let halves = std::thread::scope(|scope| {
        [0, 1]
            .map(|half| scope.spawn(move || faults((half..texts).step_by(2))))
            .map(|half| half.join().unwrap())
    });
    let [(misread, refused, sound), (more_misread, more_refused, more_sound)] = halves;
    let (misread, refused) = ([misread, more_misread].concat(), [refused, more_refused].concat());
    let sound = sound + more_sound;
    let some = |faults: &[String]| faults[..faults.len().min(30)].join("\n");
    println!("{} of {sound} sound texts were not read:\n{}", refused.len(), some(&refused));
    assert!(misread.is_empty(), "{} were misread:\n{}", misread.len(), some(&misread));
    assert!(20 * refused.len() <= sound);
}

#[test]
fn no_text_is_misread_and_nearly_all_sound_ones_are_read() {
    check(2000);
}

#[test]
#[ignore = "slow"]
fn nor_is_any_of_a_hundred_thousand() {
    check(100_000);
}
