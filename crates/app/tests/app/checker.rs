//! Checks steps of reasoning by brute force. It reads only their JSON, and does its own scoring.

use std::collections::BTreeMap;

use serde_json::Value;

pub type Code = Vec<usize>;

#[derive(Clone)]
struct Fact {
    holes: Vec<usize>,
    colors: Vec<usize>,
    least: usize,
    most: usize,
}

impl Fact {
    fn holds(&self, code: &Code) -> bool {
        let count =
            self.holes.iter().filter(|&&hole| self.colors.contains(&code[hole - 1])).count();
        (self.least..=self.most).contains(&count)
    }
}

fn numbers(list: &Value) -> Vec<usize> {
    list.as_array().unwrap().iter().map(|number| number.as_u64().unwrap() as usize).collect()
}

fn key_pegs(secret: &Code, guess: &Code) -> (usize, usize) {
    let black = secret.iter().zip(guess).filter(|(one, other)| one == other).count();
    let mut unmatched = [0; 26];
    secret.iter().for_each(|&color| unmatched[color] += 1);
    let is_matched = |&&color: &&usize| {
        unmatched[color] -= 1;
        unmatched[color] >= 0
    };
    (black, guess.iter().filter(is_matched).count() - black)
}

/// For each hole, 2 for a black and 1 for a white, which go to the leftmost pegs.
fn marks(secret: &Code, guess: &Code) -> Vec<usize> {
    let misses = || (0..guess.len()).filter(|&hole| secret[hole] != guess[hole]);
    let mark = |hole: usize| {
        let spare = misses().filter(|&other| secret[other] == guess[hole]).count();
        let earlier = misses().filter(|&other| other < hole && guess[other] == guess[hole]).count();
        if secret[hole] == guess[hole] { 2 } else { usize::from(earlier < spare) }
    };
    (0..guess.len()).map(mark).collect()
}

pub struct Checker {
    scoring: String,
    guesses: Vec<Code>,
    symbols: Vec<String>,
    secrets: Vec<Code>,
    /// For each row, whether each secret fits it.
    rows: Vec<Vec<bool>>,
}

impl Checker {
    /// Each symbol must be one character.
    pub fn new(rules: &Value) -> Self {
        let mut symbols: Vec<String> = serde_json::from_value(rules["symbols"].clone()).unwrap();
        symbols.extend((rules["blanks"] == true).then(|| "_".to_owned()));
        let mut secrets = vec![Vec::new()];
        for _ in 0..rules["pegs"].as_u64().unwrap() {
            let longer = secrets.iter().flat_map(|code: &Code| {
                let colors = (0..symbols.len())
                    .filter(|color| rules["repeats"] == "yes" || !code.contains(color));
                colors.map(|color| [&code[..], &[color]].concat())
            });
            secrets = longer.collect();
        }
        Self::among(rules, symbols, secrets)
    }

    pub fn among(rules: &Value, symbols: Vec<String>, secrets: Vec<Code>) -> Self {
        let scoring = rules["scoring"].as_str().unwrap_or("classic").to_owned();
        Self { scoring, symbols, secrets, guesses: Vec::new(), rows: Vec::new() }
    }

    /// All that a player sees of `guess`.
    pub fn feedback(&self, secret: &Code, guess: &Code) -> Vec<usize> {
        let (black, white) = key_pegs(secret, guess);
        match self.scoring.as_str() {
            "classic" => vec![black, white],
            "black" => vec![black],
            "total" => vec![black + white, usize::from(secret == guess)],
            "places" => marks(secret, guess),
            other => panic!("{other}"),
        }
    }

    pub fn play(&mut self, secret: &Code, guess: Code) {
        let got = self.feedback(secret, &guess);
        self.rows
            .push(self.secrets.iter().map(|other| self.feedback(other, &guess) == got).collect());
        self.guesses.push(guess);
    }

    pub fn fitting(&self) -> Vec<&Code> {
        let fitting =
            (0..self.secrets.len()).filter(|&index| self.rows.iter().all(|row| row[index]));
        fitting.map(|index| &self.secrets[index]).collect()
    }

    /// Whether `code` has exactly as many of some pegs of a row as `step` says, if it says so.
    fn has_exactly(&self, step: &Value, code: &Code) -> bool {
        let Some(exactly) = step.get("exactly") else { return true };
        let guess = &self.guesses[numbers(&step["rows"])[0] - 1];
        let is_right = |&&hole: &&usize| match exactly["in_place"] == true {
            true => code[hole - 1] == guess[hole - 1],
            false => {
                let count =
                    |pegs: &[usize]| pegs.iter().filter(|&&peg| peg == guess[hole - 1]).count();
                count(code) >= count(&guess[..hole])
            }
        };
        exactly["count"] == numbers(&exactly["holes"]).iter().filter(is_right).count()
    }

    fn color(&self, symbol: &str) -> usize {
        self.symbols.iter().position(|other| other == symbol).unwrap()
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        self.guesses.clear();
    }

    /// A clue such as `1122=1-0` or `1122=1-?`.
    pub fn add_row(&mut self, clue: &str) {
        let (guess, (black, white)) = clue
            .split_once('=')
            .map(|(guess, keys)| (guess, keys.split_once('-').unwrap()))
            .unwrap();
        let guess = Vec::from_iter(guess.chars().map(|symbol| self.color(&symbol.to_string())));
        let (black, white) = (black.parse::<usize>().unwrap(), white.parse().ok());
        let fits = |secret| {
            let got = key_pegs(secret, &guess);
            got.0 == black && white.is_none_or(|white: usize| got.1 == white)
        };
        self.rows.push(self.secrets.iter().map(fits).collect());
        self.guesses.push(guess);
    }

    fn fact(&self, json: &Value) -> Fact {
        let colors = json["colors"]
            .as_array()
            .unwrap()
            .iter()
            .map(|symbol| self.color(symbol.as_str().unwrap()));
        let [least, most] = ["least", "most"].map(|bound| json[bound].as_u64().unwrap() as usize);
        Fact { holes: numbers(&json["holes"]), colors: colors.collect(), least, most }
    }

    /// Panics unless each step follows. It gives the number of steps, how deep the cases go, and
    /// how many secrets the facts leave.
    pub fn check(&self, steps: &Value) -> (usize, usize, usize) {
        let mut known = BTreeMap::new();
        let (count, depth) = self.check_within(steps, &mut known);
        (
            count,
            depth,
            self.secrets
                .iter()
                .filter(|code| known.values().flatten().all(|fact| fact.holds(code)))
                .count(),
        )
    }

    fn check_within(&self, steps: &Value, known: &mut BTreeMap<u64, Vec<Fact>>) -> (usize, usize) {
        let (mut count, mut depth) = (0, 0);
        for step in steps.as_array().unwrap() {
            let (id, rows) = (step["id"].as_u64().unwrap(), numbers(&step["rows"]));
            let facts = Vec::from_iter(
                step["facts"].as_array().unwrap().iter().map(|fact| self.fact(fact)),
            );
            let used = Vec::from_iter(
                numbers(&step["uses"]).into_iter().flat_map(|id| known[&(id as u64)].clone()),
            );
            assert!(rows.len() <= 2 && !known.contains_key(&id), "{step}");
            let supposed = step.get("suppose").map(|fact| self.fact(fact));
            if let Some(supposed) = &supposed {
                let mut inside = known.clone();
                inside.insert(id, vec![supposed.clone()]);
                let (inner_count, inner_depth) = self.check_within(&step["steps"], &mut inside);
                (count, depth) = (count + inner_count, depth.max(inner_depth + 1));
                assert_eq!(
                    step["steps"].as_array().unwrap().last().unwrap()["impossible"],
                    true,
                    "{step}"
                );
            }
            for (index, code) in self.secrets.iter().enumerate().filter(|_| step["way"] != "given")
            {
                let is_allowed = rows.iter().all(|row| self.rows[row - 1][index])
                    && used.iter().all(|fact| fact.holds(code))
                    && supposed.as_ref().is_none_or(|supposed| !supposed.holds(code));
                let follows = || {
                    step["impossible"] != true
                        && facts.iter().all(|fact| fact.holds(code))
                        && self.has_exactly(step, code)
                };
                assert!(!is_allowed || follows(), "{code:?} disproves {step}");
            }
            known.insert(id, facts);
            count += 1;
        }
        (count, depth)
    }
}
