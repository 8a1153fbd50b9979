//! What cannot be reached from outside the binary: a panic, and more input than a terminal takes.

mod every_screen;
mod random_input;

#[cfg(unix)]
#[allow(dead_code, reason = "the binary's tests use the rest")]
#[path = "../../../tests/keypeg/pty.rs"]
mod pty;

#[cfg(unix)]
#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    const CHILD: &str = "KEYPEG_TEST_PANIC";
    if std::env::var_os(CHILD).is_some() {
        // Leaked, so that the hook alone has to do the work.
        std::mem::forget(super::Terminal::open().unwrap());
        panic!("on purpose");
    }
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_restores", "--nocapture"]);
    command.env(CHILD, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut pty = pty::Pty::spawn(command, 80, 40);
    assert!(!pty.ends_tidily().success());
    assert!(pty.text().contains("on purpose"));
}
