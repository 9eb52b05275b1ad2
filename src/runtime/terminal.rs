//! Takes over the terminal, and always gives it back.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{abilities, painter, platform};
use crate::ui::ColorDepth;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Tty {
    /// What is on the screen.
    shown: Buffer,
    depth: ColorDepth,
    has_mouse: bool,
}

impl Tty {
    pub fn open() -> io::Result<Self> {
        restore_on_panic();
        let mut tty = Self { shown: Buffer::default(), depth: abilities::color_depth(), has_mouse: false };
        tty.reclaim()?;
        Ok(tty)
    }

    /// Sets the terminal up, again if need be, and has the next frame drawn in full.
    pub fn reclaim(&mut self) -> io::Result<()> {
        // A shell may have changed the modes while the process was stopped, unknown to crossterm.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        if !IS_TAKEN.swap(true, Relaxed) {
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        // Old Windows consoles have no bracketed paste, and do without.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        self.shown = Buffer::default();
        self.has_mouse = false;
        Ok(())
    }

    pub fn suspend(&mut self) {
        restore();
        platform::suspend();
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer, ColorDepth)) -> io::Result<()> {
        let area = Rect::from((Position::ORIGIN, abilities::size()));
        if self.shown.area != area {
            execute!(io::stdout(), cursor::Hide, Clear(ClearType::All))?;
            self.shown = Buffer::empty(area);
        }
        let mut next = Buffer::empty(area);
        paint(&mut next, self.depth);
        // In one piece, so that no half of a frame is ever seen.
        let changes = painter::changes(&self.shown, &next);
        self.shown = next;
        io::stdout().write_all(changes.as_bytes()).and_then(|()| io::stdout().flush())
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore();
    }
}

/// Undoes all that was set. Errors are ignored, since the terminal may be gone.
fn restore() {
    if IS_TAKEN.swap(false, Relaxed) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// A panic on the main thread ends the program, and its message needs the terminal back.
/// One on another thread does not, and goes to the log.
fn restore_on_panic() {
    let main = std::thread::current().id();
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if std::thread::current().id() == main {
            restore();
            usual_hook(panic);
        } else {
            log::error!("{}", panic.to_string().replace('\n', " "));
        }
    }));
}
