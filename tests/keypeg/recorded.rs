//! Commands and requests that were recorded from a release, and must still get its answers.
//!
//! A recording has a step a line, all run in one data folder: a `command` with its `input`, or a
//! `request` with its `body`. `CONTRIBUTING.md` says how to make one.

use std::process::Command;

use serde_json::{Value, json};

use crate::http::{Api, Served};
use crate::run::{BINARY, Home, finish};

/// Stands for a value that differs from run to run, such as a time.
const ANY: &str = "<any>";
/// These fields hold sentences for people. They must stay, but their words may improve.
const PROSE: &str = "better comment ending feedback figures findings headline how_to_play lead legend \
                     notes questions reason refusal refused rules_text summary text verdicts why";

/// This step solves a word game, where the release left out words that fit.
const WRONG_IN_THE_RELEASE: usize = 23;

/// The release's docs do not show this field.
const UNDOCUMENTED: &str = ".board.noun is gone";

/// What `binary` answers to each step, in the time zone `zone`.
fn answers(binary: &str, zone: &str, steps: &[Value]) -> Vec<Value> {
    let (home, mut server) = (Home::new(), None);
    let keypeg = |args: &str| {
        let mut command = Command::new(binary);
        command.args(args.split(' ')).env("KEYPEG_HOME", home.path()).env("TZ", zone);
        command
    };
    let answer = |step: &Value| match step["command"].as_str() {
        Some(args) => {
            let output = finish(keypeg(args), step["input"].as_str().unwrap_or_default());
            let line = |line| match serde_json::from_str(line) {
                Ok(object @ Value::Object(_)) => object,
                _ => json!(line),
            };
            json!({"status": output.status, "lines": Vec::from_iter(output.stdout.lines().map(line))})
        }
        None => {
            let server =
                server.get_or_insert_with(|| Served::start(keypeg("web --no-open --port 0")));
            let body = step.get("body").map(Value::to_string).unwrap_or_default();
            let (status, reply) = server.call(step["request"].as_str().unwrap(), &body);
            json!({"status": status, "reply": reply})
        }
    };
    steps.iter().map(answer).collect()
}

/// Each place where `now` lacks something that `recorded` has. Fields and presets may have been added.
fn losses(place: &str, recorded: &Value, now: &Value, is_prose: bool) -> Vec<String> {
    match (recorded, now) {
        (Value::String(text), _) if text == ANY => Vec::new(),
        (Value::String(_), Value::String(_)) | (Value::Null, _) if is_prose => Vec::new(),
        (Value::Object(fields), Value::Object(now)) => {
            Vec::from_iter(fields.iter().flat_map(|(name, value)| {
                let (place, is_prose) = (
                    format!("{place}.{name}"),
                    is_prose || PROSE.split_whitespace().any(|field| field == name),
                );
                match now.get(name) {
                    Some(now) => losses(&place, value, now, is_prose),
                    None => vec![format!("{place} is gone")],
                }
            }))
        }
        (Value::Array(items), Value::Array(now))
            if is_prose
                || items.len() == now.len()
                || (place.ends_with(".presets") && items.len() < now.len()) =>
        {
            let pairs = items.iter().zip(now).enumerate();
            pairs
                .flat_map(|(at, (item, now))| {
                    losses(&format!("{place}[{at}]"), item, now, is_prose)
                })
                .collect()
        }
        // A faster search proves more.
        (_, Value::Bool(true)) if place.ends_with(".guess_optimal") => Vec::new(),
        // JavaScript writes 1.0 as 1.
        (Value::Number(one), Value::Number(other)) if one.as_f64() == other.as_f64() => Vec::new(),
        _ if recorded == now => Vec::new(),
        _ => vec![format!("{place} was {recorded}, and is {now}")],
    }
}

/// What two runs agree on.
fn common(one: &Value, other: &Value) -> Value {
    match (one, other) {
        (Value::Object(fields), _) => {
            fields.iter().map(|(name, value)| (name.clone(), common(value, &other[name]))).collect()
        }
        (Value::Array(one), Value::Array(other)) if one.len() == other.len() => {
            one.iter().zip(other).map(|(one, other)| common(one, other)).collect()
        }
        _ if one == other => one.clone(),
        _ => json!(ANY),
    }
}

#[test]
fn the_last_release_is_answered_as_it_was() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/recorded-0.2.0.jsonl");
    let text = std::fs::read_to_string(path).unwrap();
    let mut steps =
        Vec::from_iter(text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    if steps.iter().any(|step| step.get("answer").is_none()) {
        let release =
            std::env::var("KEYPEG_RELEASE").expect("the release's binary, to record from");
        // The zones are a day apart, so that nothing which depends on the date is kept.
        let [one, other] = ["WEST+12", "EAST-14"].map(|zone| answers(&release, zone, &steps));
        for (step, (one, other)) in steps.iter_mut().zip(one.iter().zip(&other)) {
            step["answer"] = common(one, other);
        }
        std::fs::write(path, String::from_iter(steps.iter().map(|step| format!("{step}\n"))))
            .unwrap();
    }
    let now = answers(BINARY, "UTC", &steps);
    let lost = (steps.iter().zip(&now).zip(1..))
        .filter(|(_, line)| *line != WRONG_IN_THE_RELEASE)
        .flat_map(|((step, now), line)| {
            losses(&format!("line {line}"), &step["answer"], now, false)
        });
    let lost = lost.filter(|loss| !loss.ends_with(UNDOCUMENTED));
    assert_eq!(Vec::from_iter(lost).join("\n"), "");
}

#[test]
fn a_lost_field_or_a_changed_value_is_noticed() {
    let recorded = json!({"count": "1", "rows": [{"black": 1}], "why": "So.", "uid": ANY});
    let same = json!({"count": "1", "rows": [{"black": 1, "new": 0}], "why": "Thus.", "uid": "u"});
    assert_eq!(losses("", &recorded, &same, false), [""; 0]);
    let broken = json!({"count": 1, "rows": [{"black": 2}], "why": null});
    assert_eq!(losses("", &recorded, &broken, false).len(), 4);
}
