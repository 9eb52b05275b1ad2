//! Takes over the terminal, and always gives it back.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste, EnableFocusChange,
    EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::graphics::{Gallery, KITTY_DELETE_ALL, Protocol, QUESTIONS};
use super::{abilities, painter, platform};
use crate::ui::{ColorDepth, Display, Frame, Hotspots};

/// Between these a terminal shows no change, so text and pixels appear together.
const BEGIN_UPDATE: &str = "\x1b[?2026h";
const END_UPDATE: &str = "\x1b[?2026l";

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_KITTY_IMAGES: AtomicBool = AtomicBool::new(false);

pub struct Tty {
    /// What is on the screen.
    shown: Buffer,
    gallery: Gallery,
    /// The protocol and the size of a character that the gallery goes by.
    graphics: Option<(Protocol, Size)>,
    depth: ColorDepth,
    has_mouse: bool,
}

impl Tty {
    pub fn open() -> io::Result<Self> {
        restore_on_panic();
        let mut tty = Self {
            shown: Buffer::default(),
            gallery: Gallery::default(),
            graphics: None,
            depth: abilities::color_depth(),
            has_mouse: false,
        };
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
        let _ = execute!(io::stdout(), EnableFocusChange, EnableBracketedPaste);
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

    /// By the sequence OSC 52, which works over ssh too.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), style::Print(format_args!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text))))
    }

    /// The answers come in as input. A terminal that does not know a question may print it, so the screen is wiped after.
    pub fn ask_about_pictures(&mut self) -> io::Result<()> {
        self.shown = Buffer::default();
        execute!(io::stdout(), style::Print(QUESTIONS))
    }

    /// Whether the window is another size than when it was last drawn.
    pub fn is_resized(&self) -> bool {
        !self.shown.area.is_empty() && self.shown.area.as_size() != abilities::size()
    }

    pub fn draw(
        &mut self,
        graphics: Option<(Protocol, Size)>,
        paint: impl FnOnce(&mut Buffer, Display) -> Frame,
    ) -> io::Result<Hotspots> {
        let area = Rect::from((Position::ORIGIN, abilities::size()));
        let mut out = String::new();
        if self.shown.area != area || self.graphics != graphics {
            out = format!("{}{}{}", kitty_cleanup(), cursor::Hide, Clear(ClearType::All));
            self.shown = Buffer::empty(area);
            self.gallery = Gallery::default();
            self.graphics = graphics;
        }
        let mut next = Buffer::empty(area);
        let frame =
            paint(&mut next, Display { depth: self.depth, character: graphics.map(|(_, character)| character) });
        out += &painter::changes(&self.shown, &next);
        if let Some((protocol, _)) = graphics {
            HAS_KITTY_IMAGES.store(protocol == Protocol::Kitty, Relaxed);
            out += &self.gallery.changes(protocol, &next, &frame.pictures);
            if !out.is_empty() {
                out = format!("{BEGIN_UPDATE}{out}{END_UPDATE}");
            }
        }
        self.shown = next;
        // In one piece, so that no half of a frame is ever seen.
        io::stdout().write_all(out.as_bytes())?;
        io::stdout().flush()?;
        Ok(frame.hotspots)
    }
}

/// Wiping the screen does not free kitty's images.
fn kitty_cleanup() -> &'static str {
    if HAS_KITTY_IMAGES.swap(false, Relaxed) { KITTY_DELETE_ALL } else { "" }
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore();
    }
}

/// Undoes all that was set. Errors are ignored, since the terminal may be gone.
fn restore() {
    if IS_TAKEN.swap(false, Relaxed) {
        let _ = execute!(io::stdout(), style::Print(kitty_cleanup()));
        let _ = execute!(io::stdout(), DisableFocusChange, DisableBracketedPaste);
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
