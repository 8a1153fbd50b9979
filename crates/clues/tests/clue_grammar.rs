//! Sentences with known meanings, from a grammar that shares nothing with the reader.

use keypeg_clues::read_clue;
use keypeg_game::rng::Rng;
use keypeg_rules::Preset;

/// An odd number, so that "two are not correct" never says the same as "two are correct".
const HOLES: u8 = 5;

struct Writer(Rng);

impl Writer {
    /// One of `choices`, which are apart by bars.
    fn pick<'a>(&mut self, choices: &'a str) -> &'a str {
        choices.split('|').nth(self.0.below(choices.split('|').count() as u32) as usize).unwrap()
    }

    /// `template` with a choice made in each pair of braces.
    fn fill(&mut self, template: &str) -> String {
        String::from_iter(
            template
                .split(['{', '}'])
                .enumerate()
                .map(|(at, part)| if at % 2 == 0 { part } else { self.pick(part) }),
        )
    }

    fn number(&mut self, count: u8) -> String {
        self.fill(&format!(
            "{{{count}|{}}}",
            ["zero", "one", "two", "three", "four"][usize::from(count)]
        ))
    }

    /// Such as "only two digits are".
    fn subject(&mut self, count: u8) -> String {
        let rest = if count == 1 {
            "{digit is|number is|of the digits is|digit|is}"
        } else {
            "{digits are|numbers are|of these numbers are|digits|are}"
        };
        format!("{}{} {}", self.pick("||only |exactly |just "), self.number(count), self.fill(rest))
    }

    fn placed(&mut self) -> String {
        self.fill("{well placed|correctly placed|in the right place|in the correct position|in the right spot|perfectly placed|placed correctly|in place}")
    }

    fn misplaced(&mut self) -> String {
        self.fill("{wrongly placed|misplaced|in the wrong place|in a wrong position|out of place|in another spot|placed incorrectly|somewhere else}")
    }

    fn blacks(&mut self, subject: String) -> String {
        let right = self.pick("correct and |right and |in the code and |correct, ||");
        let place = if !right.is_empty() && self.0.below(8) == 0 {
            "not misplaced".to_owned()
        } else {
            self.placed()
        };
        format!("{subject} {right}{place}")
    }

    fn whites(&mut self, subject: String, count: u8) -> String {
        let pronoun = self.pick(
            ["|it is |it's ", "|both are |they are |both of them are ", "|all are |they are "]
                [usize::from(count.min(3)) - 1],
        );
        let place =
            if self.0.below(4) == 0 { format!("not {}", self.placed()) } else { self.misplaced() };
        format!(
            "{subject} {} {pronoun}{place}",
            self.fill(
                "{correct|right|in the code|part of the combination}{ but|, but|, though| and}"
            )
        )
    }

    /// Key pegs in words that mean `black`-`white`.
    fn sentence(&mut self, black: u8, white: u8) -> String {
        let [blacks, whites, both] = [black, white, black + white].map(|count| self.subject(count));
        let [b, w] = [black, white].map(|count| self.number(count));
        match (black, white, self.0.below(4)) {
            (.., 0) => self.fill(&format!("{b} {{bulls|black|hits|black pegs|toros}}{{,| and|}} {w} {{cows|white|blows|vacas}}")),
            (.., 1) if self.0.below(2) == 0 => self.fill(&format!("{{cows|whites}}{{:| =|}} {white}{{,|;|}} {{bulls|blacks}}{{:|}} {black}")),
            (0, 0, _) => self.fill("{nothing is correct|no digit is right|all digits are wrong|none of the numbers are in the code|everything is incorrect}"),
            (_, 0, _) => self.blacks(blacks),
            (0, 2, 1) => format!("{both} correct, but neither is {}", self.placed()),
            (0, ..) => self.whites(whites, white),
            (_, _, 1) => format!("{both} correct{} {b} {}{}", self.pick(",|, but only|;| and"), self.pick("|of them |of which "), self.placed()),
            (_, _, 2) => format!("{both} correct, {b} {} and {w} {}", self.placed(), self.misplaced()),
            _ => {
                let whites = if white == 1 { self.fill("{another|another digit|one|one more} is") } else { whites };
                format!("{}{} {}", self.blacks(blacks), self.pick(",| and|;|."), self.whites(whites, white))
            }
        }
    }
}

/// Checks `sentences`, of which the first `spoiled` are also read with a word put in.
fn check(sentences: usize, spoiled: usize) {
    let (mut writer, rules) =
        (Writer(Rng::from_seed(16)), Preset::Lock.builder().pegs(HOLES.into()).build().unwrap());
    let read = |line: &str| read_clue(line, &rules)?.ok().map(|clue| rules.write_clue(&clue));
    let mut refused = Vec::new();
    for number in 0..sentences {
        let black = writer.0.below(4) as u8;
        let white = writer.0.below(u32::from(HOLES - black)) as u8;
        let (guess, sentence) =
            (rules.write_code(&writer.0.secret(&rules)), writer.sentence(black, white));
        let layout = writer.pick("G S|G: S.|G - S|Hint 2: G, S|S: G|**G** S");
        let line = |sentence: &str| layout.replace('G', &guess).replacen('S', sentence, 1);
        let meant = Some(format!("{guess}={black}-{white}"));
        match read(&line(&sentence)) {
            None => refused.push(line(&sentence)),
            found => assert_eq!(found, meant, "{}", line(&sentence)),
        }
        if number >= spoiled {
            continue;
        }

        let words = Vec::from_iter(sentence.split(' '));
        let at = writer.0.below(words.len() as u32 + 1) as usize;
        let with = |word: &str| line(&[&words[..at], &[word], &words[at..]].concat().join(" "));
        assert_eq!(read(&with(writer.pick("maybe|never|blorp|least|or"))), None, "{}", with("?"));
        // A count that the sentence already has could merely say it again.
        let count = (1..HOLES)
            .find(|count| ![black, white, black + white, HOLES - black - white].contains(count));
        // Where half of the right digits are in place, half are not.
        let not = Some("not").filter(|_| black != white || black == 0);
        for word in not
            .into_iter()
            .chain(count.map(|count| ["1", "two", "three", "four"][usize::from(count) - 1]))
        {
            assert_ne!(read(&with(word)), meant, "{}", with(word));
        }
    }
    assert!(refused.len() * 1000 <= sentences, "{:#?}", &refused[..refused.len().min(9)]);
}

#[test]
fn no_sentence_is_misread_and_no_added_word_is_passed_over() {
    check(1500, 1500);
}

#[test]
#[ignore = "slow"]
fn nor_is_any_of_twenty_thousand() {
    check(20_000, 10_000);
}
