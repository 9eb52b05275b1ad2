//! Standard output for a command that can take long: a line of progress beside it, and a clean stop on Ctrl-C.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;
use std::{fmt, thread};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::runtime;
use crate::search::{Analysis, Stop};
use crate::words::grouped;

/// A command that is done sooner shows no progress.
const QUIET_START: Duration = Duration::from_millis(400);
/// After Ctrl-C, a command has so long to print what it has.
const TIME_TO_WIND_UP: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Console {
    /// On standard error, if that is a terminal.
    progress: ProgressBar,
    /// Ctrl-C raises it.
    pub stop: Stop,
}

impl Console {
    pub fn run(command: impl FnOnce(&mut Self) -> anyhow::Result<()>) -> anyhow::Result<()> {
        let style = ProgressStyle::with_template("{msg}")?;
        let mut console = Self { progress: ProgressBar::hidden().with_style(style), stop: Stop::default() };
        let interrupted = console.clone();
        let progress = console.progress.clone();
        // Where there can be no more threads, the command still works, and Ctrl-C still ends it.
        let _ = runtime::on_interrupt(move || {
            interrupted.stop.raise();
            thread::sleep(TIME_TO_WIND_UP);
            interrupted.finish();
        });
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(QUIET_START);
            progress.set_draw_target(ProgressDrawTarget::stderr());
            progress.tick();
        });
        let result = command(&mut console);
        console.finish();
        result
    }

    /// Says what the command is doing. With no news the line is empty, as it must be while the user types.
    pub fn tell(&self, news: impl Into<String>) {
        self.progress.set_message(news.into());
    }

    pub fn tell_of(&self, Analysis { counts, depth, verdict, .. }: &Analysis) {
        let stage = if verdict.is_proved() { "result proved" } else { "searching" };
        let seconds = counts.elapsed.as_secs();
        let nodes = grouped(counts.nodes);
        self.tell(format!("{stage}: {seconds} s, {nodes} nodes, depth {depth}; Ctrl-C stops"));
    }

    /// A pipe can hold a write up for ever, and Ctrl-C could not then get at the line of progress.
    pub fn clear_of_the_progress<T>(&self, write: impl FnOnce() -> T) -> T {
        if io::stdout().is_terminal() { self.progress.suspend(write) } else { write() }
    }

    fn finish(&self) {
        self.progress.finish_and_clear();
        if self.stop.is_raised() {
            runtime::end_as_interrupted();
        }
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.clear_of_the_progress(|| io::stdout().write(bytes))
    }

    /// All at once, so that the line of progress never comes in the middle.
    fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        self.clear_of_the_progress(|| io::stdout().write_fmt(text))
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
