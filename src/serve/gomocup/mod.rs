//! Filetto as an engine of the Gomocup, with the commands that analysis windows add.

mod blocks;
mod info;
mod listings;
mod openings;
mod state;
mod yixin;

pub use state::Gomocup;
use state::{Listing, Outcome};

use super::{Command, Server, Urgency, say};
use crate::bots::gomocup::numbers;
use crate::words::quoted;

fn split(line: &str) -> (String, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word.to_uppercase(), rest.trim())
}

impl Server for Gomocup {
    const ERROR: &str = "ERROR";

    fn urgency(line: &str) -> Urgency {
        match split(line).0.as_str() {
            "YXSTOP" | "STOP" => Urgency::Stop,
            "END" => Urgency::Quit,
            _ => Urgency::None,
        }
    }

    fn obey(&mut self, command: &Command) -> Outcome {
        let (word, rest) = split(&command.text);
        if std::mem::take(&mut self.expects_a_file_name) {
            return Ok(());
        }
        if let Some((listing, words)) = self.listing.take() {
            let text = if Self::urgency(&command.text) == Urgency::None { &command.text } else { "" };
            return self.read_on(listing, words, text, command);
        }
        match word.as_str() {
            "START" | "RECTSTART" => {
                let size = self.read_size(rest)?;
                self.is_for_yixin = word == "START" && numbers(rest).is_none();
                self.start(size);
            }
            "RESTART" => self.start(self.size()?),
            "INFO" => {
                self.info.note(rest, &mut self.thinker);
                self.warm_up();
            }
            "BEGIN" => self.play(1, command)?,
            "TURN" => {
                self.parameters()?;
                self.place(self.read_cell(rest)?)?;
                self.play(1, command)?;
            }
            "BOARD" => self.begin(Listing::Play, rest, command)?,
            "SWAP2BOARD" => self.begin(Listing::Swap2, rest, command)?,
            "TAKEBACK" => {
                let cell = self.read_cell(rest)?;
                let place = self.stones.iter().position(|stone| stone.0 == cell).ok_or("there is no stone there")?;
                self.to_move = self.stones.remove(place).1;
                say("OK");
            }
            "PLAY" => {
                let cell = self.read_cell(rest)?;
                self.place(cell)?;
                say(self.write_cell(cell)?);
            }
            "STOP" => {}
            "ABOUT" => say(concat!(
                "name=\"Filetto\", version=\"",
                env!("CARGO_PKG_VERSION"),
                "\", author=\"",
                env!("CARGO_PKG_AUTHORS"),
                "\""
            )),
            _ if self.obey_yixin(&word, rest, command)? => {}
            _ => say(format_args!("UNKNOWN command {}", quoted(&word))),
        }
        Ok(())
    }
}
