//! A bad network on loopback: it delays the stream, splits it into crumbs, and can cut it without a word.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

const CRUMB: usize = 23;

pub struct Relay {
    pub address: String,
    state: Arc<State>,
}

#[derive(Default)]
struct State {
    is_cut: AtomicBool,
    is_closed: AtomicBool,
}

impl Relay {
    pub fn to(host: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self { address: listener.local_addr().unwrap().to_string(), state: Arc::default() };
        let host = host.to_owned();
        let state = Arc::clone(&relay.state);
        std::thread::spawn(move || {
            for near in listener.incoming().flatten().take_while(|_| !state.is_closed.load(Relaxed)) {
                let Ok(far) = TcpStream::connect(&host) else { continue };
                for [from, to] in [[&near, &far], [&far, &near]] {
                    let from = from.try_clone().unwrap();
                    let to = to.try_clone().unwrap();
                    let state = Arc::clone(&state);
                    std::thread::spawn(move || carry(from, to, &state));
                }
            }
        });
        relay
    }

    /// While it is cut, bytes vanish and no connection is told.
    pub fn cut(&self, is_cut: bool) {
        self.state.is_cut.store(is_cut, Relaxed);
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.state.is_closed.store(true, Relaxed);
        let _ = TcpStream::connect(&self.address);
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, state: &State) {
    let mut crumb = [0; CRUMB];
    let mut has_a_hole = false;
    let _ = to.set_nodelay(true);
    while let Ok(count @ 1..) = from.read(&mut crumb) {
        std::thread::sleep(Duration::from_millis(1));
        // TCP never delivers what follows a hole.
        has_a_hole |= state.is_cut.load(Relaxed);
        if !has_a_hole && to.write_all(&crumb[..count]).is_err() {
            break;
        }
    }
    if !state.is_cut.load(Relaxed) {
        let _ = to.shutdown(Shutdown::Both);
    }
}
