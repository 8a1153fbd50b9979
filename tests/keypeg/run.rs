//! Running keypeg through pipes.

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_keypeg");

pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Runs keypeg with `args`, which are split at spaces.
pub fn run(args: &str, input: impl AsRef<[u8]>) -> Output {
    let mut command = assert_cmd::Command::new(BINARY);
    let output = command
        .args(args.split(' ').filter(|arg| !arg.is_empty()))
        .write_stdin(input.as_ref())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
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
