//! Strategy files: a tree as JSON.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

use keypeg_rules::{Feedback, Rules};
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, Visitor};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::error::{FileError, check_size};
use crate::tree::{MAX_GAME_LENGTH, Node, Tree};
use crate::verify::{Claim, verify};

const FORMAT: u64 = 3;
/// The size of the largest strategy file that is read.
pub const MAX_FILE_BYTES: usize = 256 << 20;
const MAX_NODES: usize = 4_000_000;

#[derive(Deserialize)]
struct File<'a> {
    format: u64,
    #[serde(borrow)]
    rules: Option<&'a RawValue>,
    #[serde(default)]
    after: Vec<String>,
    #[serde(borrow)]
    root: Option<&'a RawValue>,
}

impl Tree {
    /// Reads a strategy file, and plays it against every secret that fits its clues, with the plain
    /// scorer of `keypeg-rules`. Branches that no secret reaches are dropped.
    ///
    /// ```
    /// use keypeg_solver::Tree;
    ///
    /// let file = r#"{"format": 1, "rules": {"pegs": 1, "colors": 2},
    ///                "root": {"guess": "2", "next": {"0-0": {"guess": "1"}}}}"#;
    /// let tree = Tree::from_json(file)?;
    /// assert_eq!(tree.total(), 3);
    /// assert_eq!(Tree::from_json(&serde_json::to_string(&tree).unwrap())?, tree);
    /// # Ok::<(), keypeg_solver::FileError>(())
    /// ```
    pub fn from_json(json: &str) -> Result<Self, FileError> {
        if json.len() > MAX_FILE_BYTES {
            return Err(unreadable(format_args!(
                "it is over the limit of {} MB",
                MAX_FILE_BYTES >> 20
            )));
        }
        let file: File = serde_json::from_str(json).map_err(unreadable)?;
        if !(1..=FORMAT).contains(&file.format) {
            return Err(unreadable(format_args!(
                "it is in format {}, and this release reads formats 1 to {FORMAT}",
                file.format
            )));
        }
        let (rules, root) = file
            .rules
            .zip(file.root)
            .ok_or_else(|| unreadable("it needs both `rules` and `root`"))?;
        let rules: Rules =
            serde_json::from_str(rules.get()).map_err(|error| unreadable_in("rules", &error))?;
        check_size(rules.secret_count(), crate::MAX_CODES)
            .map_err(|error| FileError::Unreadable(error.to_string()))?;
        let seed = ClaimSeed { rules: &rules, depth: 1, nodes: &Cell::new(0) };
        let mut root = serde_json::Deserializer::from_str(root.get());
        // The seed has its own limit.
        root.disable_recursion_limit();
        let root = seed.deserialize(&mut root).map_err(|error| unreadable_in("root", &error))?;
        let clues = file.after.iter().map(|clue| rules.parse_clue(clue));
        let clues = clues.collect::<Result<Vec<_>, _>>().map_err(|error| {
            unreadable(format_args!(
                "a row of `after` is no clue. {}",
                error.to_string().trim_end_matches('.')
            ))
        })?;
        let root = verify(&rules, &clues, &root)?;
        Ok(Self::new(rules, clues, root))
    }
}

fn unreadable(cause: impl fmt::Display) -> FileError {
    let cause: String = cause.to_string().chars().take(300).collect();
    FileError::Unreadable(format!(
        "This is not a strategy file that can be checked: {}.",
        keypeg_rules::printable(&cause)
    ))
}

/// The error's line and column count from the start of `field`.
fn unreadable_in(field: &str, error: &serde_json::Error) -> FileError {
    unreadable(format_args!("{error} of `{field}`"))
}

#[derive(Clone, Copy)]
struct ClaimSeed<'c> {
    rules: &'c Rules,
    depth: usize,
    nodes: &'c Cell<usize>,
}

/// Reads the `next` of a claim, whose nodes are read by the seed inside.
struct NextSeed<'c>(ClaimSeed<'c>);

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> DeserializeSeed<'de> for ClaimSeed<'_> {
    type Value = Claim<'de>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Claim<'de>, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for ClaimSeed<'_> {
    type Value = Claim<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a `guess`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Claim<'de>, A::Error> {
        self.nodes.set(self.nodes.get() + 1);
        if self.depth > MAX_GAME_LENGTH {
            return Err(de::Error::custom(format_args!(
                "it is nested more than {MAX_GAME_LENGTH} guesses deep"
            )));
        } else if self.nodes.get() > MAX_NODES {
            return Err(de::Error::custom(format_args!("it has more than {MAX_NODES} guesses")));
        }
        let (mut guess, mut next) = (None, None);
        while let Some(Text(name)) = fields.next_key()? {
            let is_repeated = match &*name {
                "guess" => guess.replace(fields.next_value::<Text>()?.0).is_some(),
                "next" => next
                    .replace(
                        fields.next_value_seed(NextSeed(Self { depth: self.depth + 1, ..self }))?,
                    )
                    .is_some(),
                _ => fields.next_value::<IgnoredAny>().map(|_| false)?,
            };
            if is_repeated {
                return Err(de::Error::custom(format_args!("`{name}` is given twice")));
            }
        }
        Ok(Claim {
            guess: guess.ok_or(de::Error::missing_field("guess"))?,
            next: next.unwrap_or_default(),
        })
    }
}

impl<'de> DeserializeSeed<'de> for NextSeed<'_> {
    type Value = Vec<(Feedback, Claim<'de>)>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for NextSeed<'_> {
    type Value = Vec<(Feedback, Claim<'de>)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a guess for each feedback")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut branches: A) -> Result<Self::Value, A::Error> {
        let mut next = Vec::new();
        while let Some(Text(key)) = branches.next_key()? {
            let feedback = self
                .0
                .rules
                .scoring()
                .parse_feedback(&key, self.0.rules.pegs())
                .map_err(de::Error::custom)?;
            next.push((feedback, branches.next_value_seed(self.0)?));
        }
        next.sort_unstable_by_key(|(feedback, _)| *feedback);
        next.shrink_to_fit();
        match next.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => {
                Err(de::Error::custom(format_args!("the feedback {} is given twice", pair[0].0)))
            }
            None => Ok(next),
        }
    }
}

/// A tree serialises as a strategy file.
impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let after = Vec::from_iter(self.clues().iter().map(|clue| self.rules().write_clue(clue)));
        let mut file = serializer.serialize_map(Some(3 + usize::from(!after.is_empty())))?;
        file.serialize_entry("format", &FORMAT)?;
        file.serialize_entry("rules", self.rules())?;
        if !after.is_empty() {
            file.serialize_entry("after", &after)?;
        }
        file.serialize_entry("root", &NodeJson(self.rules(), self.root()))?;
        file.end()
    }
}

struct NodeJson<'a>(&'a Rules, &'a Node);
struct NextJson<'a>(&'a Rules, &'a Node);

impl Serialize for NodeJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut node = serializer.serialize_map(Some(2))?;
        node.serialize_entry("guess", &self.0.write_code(self.1.guess()))?;
        node.serialize_entry("next", &NextJson(self.0, self.1))?;
        node.end()
    }
}

impl Serialize for NextJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.1
                .branches()
                .map(|(feedback, node)| (feedback.to_string(), NodeJson(self.0, node))),
        )
    }
}
