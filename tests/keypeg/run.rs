//! Running keypeg through pipes.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_keypeg");

pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// A data folder of a test's own.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn database(&self) -> PathBuf {
        self.path().join("keypeg.db")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path().join(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// keypeg in this folder, with `args`, which are split at spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(args.split(' ').filter(|arg| !arg.is_empty())).env("KEYPEG_HOME", self.path());
        command.current_dir(self.path());
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Output {
        finish(self.command(args), input)
    }

    #[track_caller]
    pub fn json(&self, args: &str) -> Value {
        self.run(&format!("{args} --json"), "").events().remove(0)
    }
}

/// `value` with only the `fields` named, since replies may gain others.
pub fn only<const N: usize>(value: &Value, fields: [&str; N]) -> Value {
    Value::from_iter(fields.map(|field| (field, value[field].clone())))
}

pub fn finish(command: Command, input: impl AsRef<[u8]>) -> Output {
    let output =
        assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Output {
    Home::new().run(args, input)
}

/// A game in JSON that a test plays a line at a time.
pub struct Bot {
    pub child: Child,
    events: Lines<BufReader<ChildStdout>>,
}

impl Bot {
    pub fn start(mut command: Command) -> Self {
        let mut child = command
            .arg("--json")
            .stderr(Stdio::null())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let events = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, events }
    }

    pub fn send(&mut self, lines: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "{lines}").unwrap();
        self
    }
}

impl Iterator for Bot {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        serde_json::from_str(&self.events.next()?.unwrap()).ok()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.child.wait().unwrap();
    }
}

impl Output {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn events(self) -> Vec<Value> {
        self.ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn assert_refused(self, cause: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (2, ""), "{}", self.stderr);
        assert!(self.stderr.contains(cause), "{cause:?} is not in {:?}", self.stderr);
        assert!(!self.stderr.replace('\n', "").contains(char::is_control), "{:?}", self.stderr);
    }
}
