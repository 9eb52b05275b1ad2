//! The thread that reads and writes files, so that a slow disk never delays the screen.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::Message;
use crate::app::Event;
use crate::store::{Archive, Leftovers, Request};

/// How often what could not be written is tried again.
const RETRY: Duration = Duration::from_secs(3);

pub struct Storage {
    requests: Sender<Request>,
    thread: JoinHandle<Leftovers>,
    is_closing: Arc<AtomicBool>,
}

impl Storage {
    pub fn spawn(mut archive: Archive, replies: Sender<Message>) -> Self {
        let (requests, queue) = mpsc::channel::<Request>();
        let is_closing = Arc::<AtomicBool>::default();
        let nobody_reads = Arc::clone(&is_closing);
        let thread = std::thread::spawn(move || {
            loop {
                let first = queue.recv_timeout(if archive.has_backlog() { RETRY } else { Duration::MAX });
                let is_last = first == Err(RecvTimeoutError::Disconnected);
                let batch = first.into_iter().chain(queue.try_iter()).collect();
                for reply in archive.serve(batch, || !nobody_reads.load(Relaxed)) {
                    let _ = replies.send(Message::App(Event::Stored(reply)));
                }
                if is_last {
                    return archive.close();
                }
            }
        });
        Self { requests, thread, is_closing }
    }

    pub fn send(&self, request: Request) {
        let _ = self.requests.send(request);
    }

    /// Waits until every move is written, or has failed a last time.
    pub fn close(self) -> Leftovers {
        self.is_closing.store(true, Relaxed);
        drop(self.requests);
        let failed =
            |_| Leftovers { warnings: vec!["Saving failed on an internal error.".to_owned()], ..Leftovers::default() };
        self.thread.join().unwrap_or_else(failed)
    }
}
