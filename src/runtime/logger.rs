//! Sends the log to the log pane, and to a file if one is asked for.
//!
//! `tui_logger::init_logger` is not used, since it starts a thread that wakes a hundred times a second.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use log::{LevelFilter, Log, Metadata, Record};

/// How many lines the pane keeps.
const PANE_LINES: usize = 2000;

struct Logger {
    file: Option<File>,
    to_pane: bool,
}

pub fn install(path: Option<&Path>, to_pane: bool) -> io::Result<()> {
    let file = path.map(|path| File::options().create(true).append(true).open(path)).transpose()?;
    if to_pane {
        tui_logger::set_buffer_depth(PANE_LINES);
        tui_logger::set_default_level(LevelFilter::Debug);
    }
    log::set_max_level(LevelFilter::Debug);
    log::set_boxed_logger(Box::new(Logger { file, to_pane })).map_err(io::Error::other)
}

impl Log for Logger {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        if self.to_pane {
            tui_logger::Drain::new().log(record);
        }
        if let Some(mut file) = self.file.as_ref() {
            let line = format!("{:.3} {:<5} {}", jiff::Timestamp::now(), record.level(), record.args());
            // A log that cannot be written must not stop the game.
            let _ = file.write_all((line.replace(|sign| !crate::words::is_harmless(sign), " ") + "\n").as_bytes());
        }
    }

    fn flush(&self) {}
}
