//! Running a program in a pseudo-terminal, and reading its screen.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
/// ratatui hides the cursor last in each frame.
const END_OF_FRAME: &[u8] = b"\x1b[?25l";

/// A column and a line.
pub type Spot = (u16, u16);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_at_start: String,
    pub output: Vec<u8>,
    /// Something that the program needs, such as a temporary folder.
    pub keep_alive: Option<Box<dyn std::any::Any>>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..Default::default() }
}

impl Pty {
    pub fn spawn(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair = native_pty_system().openpty(size(cols, rows)).unwrap();
        let modes_at_start = format!("{:?}", pair.master.get_termios().unwrap());
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
        Self {
            master: pair.master,
            child,
            keyboard,
            chunks,
            parser,
            modes_at_start,
            output: Vec::new(),
            keep_alive: None,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        let lines = self.screen().rows(0, self.screen().size().1.get());
        lines.map(|line| line.trim_end().to_owned() + "\n").collect()
    }

    /// Whether `text` is on the screen, on one line or wrapped in a column that runs to the edge.
    fn shows(&self, text: &str) -> bool {
        let screen = self.text().replace('│', " ");
        let from_column = |x| {
            let lines = screen
                .lines()
                .map(|line| line.chars().skip(x).collect::<String>().trim().to_owned());
            lines.collect::<Vec<_>>().join(" ")
        };
        (0..self.screen().size().1.get()).any(|x| from_column(x.into()).contains(text))
    }

    fn read_more(&mut self) -> bool {
        let Ok(chunk) = self.chunks.recv_timeout(PATIENCE) else { return false };
        self.parser.process(&chunk);
        self.output.extend(chunk);
        true
    }

    /// Waits for a whole frame, or any output outside the board, for which `condition` holds.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, condition: impl Fn(&Self) -> bool) -> &mut Self {
        // The board draws itself now and then, so silence alone would never end the wait.
        let start = std::time::Instant::now();
        while !(condition(self)
            && (!self.screen().alternate_screen() || self.output.ends_with(END_OF_FRAME)))
        {
            let goes_on = start.elapsed() < 2 * PATIENCE && self.read_more();
            assert!(goes_on, "never saw {what:?} in:\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |pty| pty.shows(text))
    }

    #[track_caller]
    pub fn see_no(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("the end of {text}"), |pty| !pty.shows(text))
    }

    /// Waits until the program has turned the terminal's echo off.
    pub fn wait_for_silent_input(&mut self) -> &mut Self {
        let start = std::time::Instant::now();
        while format!("{:?}", self.master.get_termios().unwrap()) == self.modes_at_start {
            assert!(start.elapsed() < PATIENCE);
            std::thread::yield_now();
        }
        self
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Where `text` last stands on the screen, reading as one reads a page.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> Spot {
        let screen = self.see(text).text();
        let before = &screen[..screen.rfind(text).unwrap()];
        (
            before.rsplit('\n').next().unwrap().chars().count() as u16,
            before.matches('\n').count() as u16,
        )
    }

    /// Sends an SGR mouse report: `button` 0 is left, 2 right, 32 a left drag, 64 and 65 the wheel.
    pub fn mouse(&mut self, button: u8, (x, y): Spot, down: bool) -> &mut Self {
        self.press(&format!("\x1b[<{button};{};{}{}", x + 1, y + 1, if down { 'M' } else { 'm' }))
    }

    pub fn click_at(&mut self, spot: Spot) -> &mut Self {
        self.mouse(0, spot, true).mouse(0, spot, false)
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let spot = self.find(text);
        self.click_at(spot)
    }

    pub fn drag(&mut self, from: Spot, to: Spot) -> &mut Self {
        self.mouse(0, from, true).mouse(32, to, true).mouse(0, to, false)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let pid = self.child.process_id().unwrap();
        let kill =
            std::process::Command::new("sh").args(["-c", &format!("kill -{name} {pid}")]).status();
        assert!(kill.unwrap().success());
        self
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    #[track_caller]
    pub fn ends_tidily(&mut self) -> ExitStatus {
        while self.read_more() {}
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.modes_at_start);
        self.child.wait().unwrap()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
