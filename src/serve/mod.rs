//! Filetto as a bot, for another program that speaks UGI or the Gomocup protocol.

mod gomocup;
mod thinker;
mod ugi;
mod worth;

use std::io::{self, Write};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, mpsc};
use std::time::Instant;

pub use gomocup::Gomocup;
pub use thinker::Thinker;
pub use ugi::Ugi;

use crate::search::Stop;
use crate::text;
use crate::words::is_harmless;

/// In bytes.
const LONGEST_LINE: usize = 64 << 10;
const LINES_IN_A_QUEUE: usize = 1024;

/// A line from the other program.
pub struct Command {
    pub text: String,
    /// Its time runs from here.
    pub came_at: Instant,
    /// A later line can raise it.
    pub stop: Stop,
}

/// What a line means to a search, which has to be known before the lines ahead of it are done with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    None,
    Search {
        is_endless: bool,
    },
    Stop,
    /// During a search it gets this answer at once.
    Ping(&'static str),
    Quit,
}

pub trait Server {
    /// What comes before the cause, in the answer to a bad line.
    const ERROR: &str;

    fn urgency(line: &str) -> Urgency;

    fn obey(&mut self, command: &Command) -> Result<(), Box<dyn std::error::Error>>;
}

/// With nobody left to hear it, the program ends, since a search could go on for hours.
fn say(line: impl std::fmt::Display) {
    let line: String = line.to_string().chars().filter(|&sign| is_harmless(sign)).collect();
    if io::stdout().write_all((line + "\n").as_bytes()).is_err() {
        std::process::exit(0);
    }
}

/// Serves standard input until it ends, or says to quit.
pub fn run<S: Server>(mut server: S) -> io::Result<()> {
    let (sender, commands) = mpsc::sync_channel(LINES_IN_A_QUEUE);
    let searches = Arc::new(AtomicUsize::new(0));
    let open_searches = searches.clone();
    std::thread::Builder::new().spawn(move || {
        let mut stop = Stop::default();
        let mut has_no_end = false;
        let _ = text::for_each_line(io::stdin().lock(), LONGEST_LINE, usize::MAX, |_, line| {
            let urgency = line.map_or(Urgency::None, S::urgency);
            match urgency {
                Urgency::Ping(answer) if open_searches.load(SeqCst) > 0 => {
                    say(answer);
                    return Ok(());
                }
                Urgency::Stop | Urgency::Quit => {
                    std::mem::take(&mut stop).raise();
                    has_no_end = false;
                }
                Urgency::Search { is_endless } => {
                    open_searches.fetch_add(1, SeqCst);
                    has_no_end |= is_endless;
                }
                Urgency::Ping(_) | Urgency::None => {}
            }
            let command =
                line.map(|line| Command { text: line.trim().to_owned(), came_at: Instant::now(), stop: stop.clone() });
            sender.send((urgency, command)).map_err(io::Error::other)
        });
        if has_no_end {
            stop.raise();
        }
    })?;
    for (urgency, command) in commands.iter().take_while(|(urgency, _)| *urgency != Urgency::Quit) {
        let result = match command {
            None => Err("the line is longer than 64 KiB".into()),
            Some(command) if command.text.is_empty() => Ok(()),
            Some(command) => server.obey(&command),
        };
        if let Err(cause) = result {
            say(format_args!("{} {cause}", S::ERROR));
        }
        searches.fetch_sub(usize::from(matches!(urgency, Urgency::Search { .. })), SeqCst);
    }
    Ok(())
}
