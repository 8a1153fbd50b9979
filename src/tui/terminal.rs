//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::buffer::Buffer;
use ratatui::prelude::CrosstermBackend;

use super::keyboard::control_letter;
use crate::system::signals::{self, Hook};

/// Room for a whole frame, so that it reaches the terminal in one piece.
const FRAME_BYTES: usize = 1 << 18;

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in full-screen mode. Dropping it, a panic, or a signal to stop restores it.
pub struct Terminal {
    screen: ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    _restores_on_signal: Hook,
}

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
        let hook = signals::before_stopping(|| {
            // Stdout stays locked, so that no further frame is drawn.
            std::mem::forget(io::stdout().lock());
            give_back();
        });
        let writer = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
        let terminal = Self {
            screen: ratatui::Terminal::new(CrosstermBackend::new(writer))?,
            _restores_on_signal: hook,
        };
        take().map(|()| terminal)
    }

    pub fn draw(&mut self, bell: bool, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if bell {
            self.screen.backend_mut().write_all(b"\x07")?;
        }
        self.screen.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    /// Offers `text` to the clipboard. Not every terminal takes it, and none says whether it did.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(
            self.screen.backend_mut(),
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
            Event::Key(key) => match control_letter(key) {
                Some('c') => return Ok(None),
                Some('l') => self.forget_screen()?,
                #[cfg(unix)]
                Some('z') => self.suspend()?,
                _ => {}
            },
            Event::Resize(..) => self.forget_screen()?,
            _ => {}
        }
        Ok(Some(event))
    }

    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        give_back();
        // As the terminal itself would: a script that started keypeg must stop too, or its shell waits.
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        take()?;
        self.forget_screen()
    }

    /// Makes the next frame a whole one. ratatui's `clear` would wait for the terminal to report
    /// its cursor.
    fn forget_screen(&mut self) -> io::Result<()> {
        self.screen.swap_buffers();
        execute!(self.screen.backend_mut(), Clear(ClearType::All))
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
    #[cfg(unix)]
    execute!(stdout, event::EnableBracketedPaste)?;
    execute!(stdout, cursor::Hide)
}

fn give_back() {
    let mut stdout = io::stdout().lock();
    if TAKEN.swap(false, Ordering::SeqCst) {
        // The terminal may be gone; each step is still worth trying.
        #[cfg(unix)]
        let _ = execute!(stdout, event::DisableBracketedPaste);
        let _ =
            execute!(stdout, DisableMouseCapture, ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
