//! A bot's process, as lines to send and to wait for. Whatever it writes takes bounded memory, and never blocks us.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::lifeline::Tethered;
use crate::model::{Failure, Forfeit};
use crate::search::Stop;
use crate::text;
use crate::words::is_harmless;

/// In bytes. A longer line is dropped.
const LONGEST_LINE: usize = 4096;
const LINES_IN_A_QUEUE: usize = 256;
const LAST_LINES: usize = 8;
const LONGEST_SHOWN: usize = 300;
/// For each request. The rest of a flood is not logged.
const MOST_LOGGED: usize = 200;
const POLL: Duration = Duration::from_millis(10);
/// A poll that takes longer shows that we were suspended, which is no fault of the bot's.
const LONGEST_POLL: Duration = Duration::from_millis(200);
/// For the last words of a bot that has crashed.
const TIME_TO_DRAIN: Duration = Duration::from_millis(100);
/// After its last command, as the Gomocup allows.
pub const TIME_TO_END: Duration = Duration::from_secs(1);

pub struct Process {
    tethered: Tethered,
    /// Dropping it closes the bot's standard input.
    input: Option<SyncSender<String>>,
    output: Receiver<String>,
    errors: JoinHandle<()>,
    transcript: Arc<Mutex<Transcript>>,
}

struct Transcript {
    name: String,
    logged: usize,
    /// Of its standard output, and of its standard error.
    last_lines: [VecDeque<String>; 2],
}

impl Transcript {
    fn log(&mut self, sign: char, line: &str) {
        self.logged += 1;
        match self.logged {
            ..MOST_LOGGED => log::debug!("{} {sign} {line}", self.name),
            MOST_LOGGED => log::debug!("{} says more than the log takes", self.name),
            _ => {}
        }
    }

    fn note(&mut self, is_an_error: bool, line: &str) {
        let line: String = line.chars().take(LONGEST_SHOWN).collect();
        self.log(if is_an_error { '!' } else { '<' }, &line);
        let lines = &mut self.last_lines[usize::from(is_an_error)];
        lines.push_back(line);
        lines.drain(..lines.len().saturating_sub(LAST_LINES));
    }
}

/// The time that a bot has for an answer.
pub struct Wait<'a> {
    pub limit: Duration,
    pub spent: Duration,
    pub stop: &'a Stop,
    looked_at: Instant,
}

impl<'a> Wait<'a> {
    pub fn new(limit: Duration, stop: &'a Stop) -> Self {
        Self { limit, spent: Duration::ZERO, stop, looked_at: Instant::now() }
    }

    fn charge(&mut self) {
        let passed = std::mem::replace(&mut self.looked_at, Instant::now()).elapsed();
        self.spent += if passed > LONGEST_POLL { POLL } else { passed };
    }
}

impl Process {
    pub fn spawn(name: &str, command: &[String]) -> io::Result<Self> {
        let mut program = Command::new(&command[0]);
        program.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut tethered = Tethered::spawn(&mut program)?;
        let child = &mut tethered.child;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else { unreachable!("all three are piped") };
        let transcript =
            Arc::new(Mutex::new(Transcript { name: name.to_owned(), logged: 0, last_lines: Default::default() }));
        let (input, to_write) = mpsc::sync_channel::<String>(LINES_IN_A_QUEUE);
        let (heard, output) = mpsc::sync_channel(LINES_IN_A_QUEUE);
        thread::Builder::new().spawn(move || {
            for text in to_write {
                if stdin.write_all(text.as_bytes()).is_err() {
                    break;
                }
            }
        })?;
        listen(stdout, transcript.clone(), Some(heard))?;
        let errors = listen(stderr, transcript.clone(), None)?;
        Ok(Self { tethered, input: Some(input), output, errors, transcript })
    }

    /// Begins a request. What the bot has said before it is no answer.
    pub fn ask(&mut self, text: &str) {
        self.discard_output();
        self.transcript.lock().expect("no thread panics").logged = 0;
        self.tell(text);
    }

    fn discard_output(&self) {
        for _line in self.output.try_iter().take(LINES_IN_A_QUEUE) {}
    }

    /// A bot that does not read its input runs out of time, so a text that finds no room can be dropped.
    pub fn tell(&mut self, text: &str) {
        let mut transcript = self.transcript.lock().expect("no thread panics");
        for line in text.lines() {
            transcript.log('>', line);
        }
        if let Some(input) = &self.input {
            let _ = input.try_send(text.to_owned());
        }
    }

    /// The next line, or none if a moment has passed without one. `wanted` is what the bot owes, such as "move".
    pub fn poll(&mut self, wait: &mut Wait, wanted: &str) -> Result<Option<String>, Failure> {
        let heard = self.output.recv_timeout(POLL.min(wait.limit.saturating_sub(wait.spent)));
        wait.charge();
        match heard {
            _ if wait.stop.is_cancelled() => Err(Failure::new(Forfeit::Time, "was stopped")),
            Err(RecvTimeoutError::Disconnected) => Err(self.crash()),
            _ if wait.spent >= wait.limit => {
                Err(self.failure(Forfeit::Time, format!("gave no {wanted} within {} ms", wait.limit.as_millis())))
            }
            Ok(line) => Ok(Some(line)),
            // Something that it started may hold its output open.
            Err(RecvTimeoutError::Timeout) if self.has_ended() => {
                self.output.recv_timeout(TIME_TO_DRAIN).map(Some).map_err(|_| self.crash())
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
        }
    }

    /// Waits for the first line of which `read` makes something.
    pub fn expect<T>(
        &mut self,
        wait: &mut Wait,
        wanted: &str,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Failure> {
        loop {
            if let Some(answer) = self.poll(wait, wanted)?.and_then(|line| read(line.trim())) {
                return Ok(answer);
            }
        }
    }

    /// Its standard error says more than its output, if there is any.
    pub fn failure(&self, cause: Forfeit, what: String) -> Failure {
        let [said, errors] = &self.transcript.lock().expect("no thread panics").last_lines;
        Failure { cause, what, last_lines: if errors.is_empty() { said } else { errors }.iter().cloned().collect() }
    }

    /// Gives it a moment to end by itself, after its last command.
    pub fn dismiss(&mut self, farewell: &str) {
        self.tell(farewell);
        self.input = None;
        self.linger(TIME_TO_END, Self::has_ended);
    }

    fn crash(&mut self) -> Failure {
        self.linger(TIME_TO_DRAIN, |process| process.has_ended() && process.errors.is_finished());
        let status = self.tethered.status();
        self.failure(
            Forfeit::Crash,
            status.map_or("closed its output".to_owned(), |status| format!("ended with {status}")),
        )
    }

    fn has_ended(&mut self) -> bool {
        self.tethered.status().is_some()
    }

    fn linger(&mut self, patience: Duration, is_done: impl Fn(&mut Self) -> bool) {
        let since = Instant::now();
        while !is_done(self) && since.elapsed() < patience {
            // A bot that says much as it ends must not wait for us to read it.
            self.discard_output();
            thread::sleep(Duration::from_micros(200));
        }
    }
}

/// With no channel to pass the lines to, the stream is standard error.
fn listen(
    stream: impl Read + Send + 'static,
    transcript: Arc<Mutex<Transcript>>,
    heard: Option<SyncSender<String>>,
) -> io::Result<JoinHandle<()>> {
    let take = move |_, line: Option<&str>| {
        let Some(line) = line.filter(|line| !line.trim().is_empty()) else { return Ok(()) };
        let line: String = line.chars().map(|sign| if is_harmless(sign) { sign } else { ' ' }).collect();
        transcript.lock().expect("no thread panics").note(heard.is_none(), &line);
        heard.as_ref().map_or(Ok(()), |heard| heard.send(line).map_err(io::Error::other))
    };
    thread::Builder::new().spawn(|| drop(text::for_each_line(BufReader::new(stream), LONGEST_LINE, usize::MAX, take)))
}
