//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::event::{KeyCode, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style::ResetColor};
use ratatui::buffer::Buffer;
use ratatui::prelude::CrosstermBackend;
use std::time::Duration;

/// Room for a whole frame, so that it reaches the terminal in one piece.
const FRAME_BYTES: usize = 1 << 18;

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in full-screen mode. Dropping it, a panic, or a signal to stop restores it.
pub struct Terminal(ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>);

impl Terminal {
    pub fn open() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                give_back();
                report(panic);
            }));
        });
        #[cfg(unix)]
        give_back_on_signals()?;
        let writer = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
        let terminal = Self(ratatui::Terminal::new(CrosstermBackend::new(writer))?);
        take().map(|()| terminal)
    }

    pub fn draw(&mut self, bell: bool, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if bell {
            self.0.backend_mut().write_all(b"\x07")?;
        }
        self.0.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    /// Offers `text` to the clipboard. Not every terminal takes it, and none says whether it did.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(
            self.0.backend_mut(),
            crossterm::clipboard::CopyToClipboard::to_clipboard_from(text)
        )
    }

    pub fn has_event_within(&mut self, wait: Duration) -> io::Result<bool> {
        event::poll(wait)
    }

    /// Sleeps until something happens. Ctrl-C gives `None`.
    pub fn next_event(&mut self) -> io::Result<Option<Event>> {
        let event = event::read()?;
        match event {
            Event::Key(key) if key.is_press() && key.modifiers == KeyModifiers::CONTROL => {
                match key.code {
                    KeyCode::Char('c') => return Ok(None),
                    KeyCode::Char('l') => self.forget_screen()?,
                    #[cfg(unix)]
                    KeyCode::Char('z') => self.suspend()?,
                    _ => {}
                }
            }
            Event::Resize(..) => self.forget_screen()?,
            _ => {}
        }
        Ok(Some(event))
    }

    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        give_back();
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        take()?;
        self.forget_screen()
    }

    /// Makes the next frame a whole one. ratatui's `clear` would wait for the terminal to report
    /// its cursor.
    fn forget_screen(&mut self) -> io::Result<()> {
        self.0.swap_buffers();
        execute!(self.0.backend_mut(), Clear(ClearType::All))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn take() -> io::Result<()> {
    // Holding stdout keeps a signal from giving the terminal back half taken.
    let mut stdout = io::stdout().lock();
    TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(stdout, EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
    // A pointer that only passes over should not wake the board, so ask for drags and no more.
    #[cfg(unix)]
    stdout.write_all(b"\x1b[?1003l\x1b[?1002h")?;
    execute!(stdout, cursor::Hide)
}

fn give_back() {
    let mut stdout = io::stdout().lock();
    if TAKEN.swap(false, Ordering::SeqCst) {
        // The terminal may be gone; each step is still worth trying.
        let _ =
            execute!(stdout, DisableMouseCapture, ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// SIGHUP stays fatal: there is no terminal left to restore, and crossterm would spin on it.
#[cfg(unix)]
fn give_back_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _no_more_frames = io::stdout().lock();
            give_back();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
