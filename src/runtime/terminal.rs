//! Takes over the terminal, and always gives it back.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::platform;
use crate::ui::ColorDepth;

/// A terminal can claim to be 65,535 cells each way. Past this, the rest stays blank.
const LARGEST: Size = Size::new(1000, 300);
/// Big enough for a whole frame, so that it arrives in one piece.
const OUTPUT_BUFFER: usize = 1 << 17;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

fn variable(name: &str) -> String {
    std::env::var_os(name).unwrap_or_default().to_string_lossy().into_owned()
}

pub fn check_usable() -> Result<(), &'static str> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        Err("the arcade needs a terminal for its input and its output; for scripts, see `filetto --help`")
    } else if variable("TERM") == "dumb" {
        Err("the arcade needs a terminal that can move the cursor, and TERM is \"dumb\"")
    } else {
        Ok(())
    }
}

pub fn wants_no_color() -> bool {
    !variable("NO_COLOR").is_empty()
}

fn color_depth() -> ColorDepth {
    match style::available_color_count() {
        u16::MAX => ColorDepth::True,
        count if count >= 256 || variable("TERM").contains("256") => ColorDepth::Indexed,
        _ => ColorDepth::Sixteen,
    }
}

pub struct Tty {
    /// Never dropped: its drop prints to a terminal that may be gone, and would panic.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    depth: ColorDepth,
    area: Rect,
    has_mouse: bool,
}

impl Tty {
    pub fn open() -> io::Result<Self> {
        restore_on_panic();
        // Under NO_COLOR crossterm turns every change of colour into a reset of bold and reverse too.
        // The mono theme sets no colours, which is the same wish without the side effect.
        style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout()));
        let terminal = Terminal::with_options(backend, TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) })?;
        let mut tty =
            Self { terminal: ManuallyDrop::new(terminal), depth: color_depth(), area: Rect::ZERO, has_mouse: false };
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
        self.area = Rect::ZERO;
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
        let (width, height) = terminal::size().unwrap_or_default();
        let area = Rect::new(0, 0, width.min(LARGEST.width), height.min(LARGEST.height));
        if std::mem::replace(&mut self.area, area) != area {
            // `Terminal::clear` would ask where the cursor is, and the input thread would take the answer.
            execute!(io::stdout(), Clear(ClearType::All))?;
            self.terminal.resize(area)?;
        }
        self.terminal.draw(|frame| paint(frame.buffer_mut(), self.depth)).map(drop)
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
    let (main, usual_hook) = (std::thread::current().id(), std::panic::take_hook());
    std::panic::set_hook(Box::new(move |panic| {
        if std::thread::current().id() == main {
            restore();
            usual_hook(panic);
        } else {
            log::error!("{}", panic.to_string().replace('\n', " "));
        }
    }));
}
