//! The thread that reads and writes files, so that a slow disk never delays the screen.

use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use super::Message;
use crate::app::Event;
use crate::store::{Archive, Request};

pub struct Storage(Option<(Sender<Request>, JoinHandle<()>)>);

impl Storage {
    pub fn spawn(mut archive: Archive, replies: Sender<Message>) -> Self {
        let (sender, requests) = mpsc::channel::<Request>();
        let thread = std::thread::spawn(move || {
            while let Ok(first) = requests.recv() {
                for request in without_outdated(std::iter::once(first).chain(requests.try_iter()).collect()) {
                    for reply in archive.serve(request) {
                        let _ = replies.send(Message::App(Event::Stored(reply)));
                    }
                }
            }
        });
        Self(Some((sender, thread)))
    }

    pub fn send(&self, request: Request) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(request);
        }
    }
}

/// Waits until every move is written.
impl Drop for Storage {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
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
