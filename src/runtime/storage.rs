//! The thread that reads and writes files, so that a slow disk never delays the screen.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::Message;
use crate::app::Event;
use crate::store::{Archive, Hurry, Leftovers, Reply, Request};

/// How often what could not be written is tried again.
const RETRY: Duration = Duration::from_secs(3);

pub struct Storage {
    requests: Sender<Request>,
    thread: JoinHandle<Leftovers>,
    is_closing: Arc<AtomicBool>,
    hurry: Hurry,
}

impl Storage {
    pub fn spawn(mut archive: Archive, replies: Sender<Message>) -> Self {
        let (requests, queue) = mpsc::channel::<Request>();
        let is_closing = Arc::<AtomicBool>::default();
        let nobody_reads = Arc::clone(&is_closing);
        let hurry = archive.hurry();
        let thread = std::thread::spawn(move || {
            let is_listening = || !nobody_reads.load(Relaxed);
            let pass_on = |answers: Vec<Reply>| {
                for reply in answers {
                    let _ = replies.send(Message::App(Event::Stored(reply)));
                }
            };
            loop {
                let first = queue.recv_timeout(rest(&archive));
                let is_last = first == Err(RecvTimeoutError::Disconnected);
                archive.hurry().set(false);
                let batch = first.into_iter().chain(queue.try_iter()).collect();
                pass_on(archive.serve(batch, is_listening));
                if is_last {
                    return archive.close();
                }
                if is_listening() {
                    pass_on(archive.verify());
                }
            }
        });
        Self { requests, thread, is_closing, hurry }
    }

    pub fn send(&self, request: Request) {
        let _ = self.requests.send(request);
        self.hurry.set(true);
    }

    /// Waits until every move is written, or has failed a last time.
    pub fn close(self) -> Leftovers {
        self.is_closing.store(true, Relaxed);
        self.hurry.set(true);
        drop(self.requests);
        let failed =
            |_| Leftovers { warnings: vec!["Saving failed on an internal error.".to_owned()], ..Leftovers::default() };
        self.thread.join().unwrap_or_else(failed)
    }
}

/// How long to wait for a request before going on with what is left to do.
fn rest(archive: &Archive) -> Duration {
    if archive.has_reading_to_do() {
        Duration::ZERO
    } else if archive.has_backlog() {
        RETRY
    } else {
        Duration::MAX
    }
}
