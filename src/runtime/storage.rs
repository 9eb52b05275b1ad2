//! The thread that reads and writes files, so that a slow disk never delays the screen.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use super::Message;
use crate::app::Event;
use crate::store::{Archive, Request};

pub struct Storage {
    requests: Sender<Request>,
    thread: JoinHandle<()>,
    is_closing: Arc<AtomicBool>,
}

impl Storage {
    pub fn spawn(mut archive: Archive, replies: Sender<Message>) -> Self {
        let ((requests, queue), is_closing) = (mpsc::channel::<Request>(), Arc::<AtomicBool>::default());
        let nobody_reads = Arc::clone(&is_closing);
        let thread = std::thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                let batch = without_outdated(std::iter::once(first).chain(queue.try_iter()).collect());
                for request in batch.into_iter().filter(|request| !(request.is_read() && nobody_reads.load(Relaxed))) {
                    for reply in archive.serve(request) {
                        let _ = replies.send(Message::App(Event::Stored(reply)));
                    }
                }
            }
            archive.close();
        });
        Self { requests, thread, is_closing }
    }

    pub fn send(&self, request: Request) {
        let _ = self.requests.send(request);
    }

    /// Waits until every move is written.
    pub fn close(self) {
        self.is_closing.store(true, Relaxed);
        drop(self.requests);
        let _ = self.thread.join();
    }
}

/// When moves come faster than the disk takes them, only the latest state of a game needs writing.
fn without_outdated(mut requests: Vec<Request>) -> Vec<Request> {
    requests.reverse();
    requests
        .dedup_by(|earlier, later| matches!((earlier, later), (Request::Save(a, _), Request::Save(b, _)) if a == b));
    requests.reverse();
    requests
}
