//! Reads a Unix terminal.

use std::sync::mpsc::Sender;
use std::time::Duration;

use super::sequences::Decoder;
use crate::runtime::{Message, platform};

/// Reading from the background would stop the job, so it looks this often whether it is back.
const BACKGROUND_NAP: Duration = Duration::from_millis(50);

/// The thread is never joined. It ends the program when the terminal is gone, which no signal need tell.
pub fn spawn(sender: Sender<Message>) {
    std::thread::spawn(move || {
        let mut decoder = Decoder::new(crate::runtime::abilities::is_multiplexed());
        let mut bytes = [0; 4096];
        loop {
            let inputs = match platform::wait_for_input(decoder.patience()) {
                false => decoder.time_out(),
                true if platform::is_in_background() => {
                    std::thread::sleep(BACKGROUND_NAP);
                    continue;
                }
                true => match platform::read_input(&mut bytes) {
                    Some(count) => decoder.feed(&bytes[..count]),
                    None => break,
                },
            };
            for input in inputs {
                drop(sender.send(Message::Input(input)));
            }
        }
        let _ = sender.send(Message::Quit);
    });
}
