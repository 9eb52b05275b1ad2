//! One TCP connection, as messages.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use super::Command;
use super::protocol::Message;

/// In bytes. The state of a game of 400 moves takes less than half of it.
pub const LONGEST_LINE: u64 = 8 * 1024;
const PING_EVERY: Duration = Duration::from_secs(1);
/// A connection that sends no whole message for this long is given up.
pub const LONGEST_SILENCE: Duration = Duration::from_millis(3500);
/// After each line the reader rests, so that a flood waits in the sender's buffers and not in our memory.
const REST: Duration = Duration::from_millis(1);
/// How often a link's thread looks at the time, and for new connections.
pub const TICK: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WireId(u64);

/// What wakes a link's thread.
pub enum Signal {
    Do(Command),
    Close,
    /// There is no message if the line makes no sense.
    Line(WireId, Option<Message>),
    Ended(WireId),
    Dialled(io::Result<TcpStream>),
}

pub struct Wire {
    pub id: WireId,
    stream: TcpStream,
    heard_at: Instant,
    sent_at: Instant,
}

impl Wire {
    /// What comes in is passed to `signals`, by a thread that ends with the wire.
    pub fn new(stream: TcpStream, signals: &Sender<Signal>) -> io::Result<Self> {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let id = WireId(COUNT.fetch_add(1, Relaxed));
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(10 * TICK))?;
        let reading = stream.try_clone()?;
        let signals = signals.clone();
        std::thread::Builder::new().spawn(move || {
            read_lines(reading, |message| signals.send(Signal::Line(id, message)).is_ok());
            let _ = signals.send(Signal::Ended(id));
        })?;
        Ok(Self { id, stream, heard_at: Instant::now(), sent_at: Instant::now() })
    }

    /// A connection that does not take it is ended, which its reader then reports.
    pub fn send(&mut self, message: &Message) {
        let line = serde_json::to_string(message).expect("every message has a JSON form") + "\n";
        self.sent_at = Instant::now();
        if self.stream.write_all(line.as_bytes()).is_err() {
            let _ = self.stream.shutdown(Shutdown::Both);
        }
    }

    pub fn note_a_message(&mut self) {
        self.heard_at = Instant::now();
    }

    pub fn is_silent(&self) -> bool {
        self.heard_at.elapsed() > LONGEST_SILENCE
    }

    pub fn ping_if_due(&mut self) {
        if self.sent_at.elapsed() >= PING_EVERY {
            self.send(&Message::Ping);
        }
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        let _ = self.stream.shutdown(Shutdown::Both);
    }
}

/// Ends with the connection, at a line that is too long, or when `take` wants no more.
fn read_lines(stream: TcpStream, mut take: impl FnMut(Option<Message>) -> bool) {
    let mut reader = BufReader::new(stream);
    let mut line = Vec::new();
    while reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok()
        && line.ends_with(b"\n")
        && take(serde_json::from_slice(&line).ok())
    {
        line.clear();
        std::thread::sleep(REST);
    }
}
