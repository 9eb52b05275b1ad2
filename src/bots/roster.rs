//! The bots that the user has named, in the settings or on the command line. Nothing else can name a command.

use std::path::Path;
use std::str::FromStr;

use super::Protocol;
use crate::model::{Failure, Game, Seat, Seats};
use crate::words::quoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bot {
    pub seat: Seat,
    /// The program, and then its arguments.
    pub command: Vec<String>,
    pub protocol: Protocol,
    /// Why it did not start when it was tried. It then forfeits at once, and is not waited for again.
    pub cannot_start: Option<Failure>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBot {
    #[error("a bot is given as NAME=COMMAND")]
    Form,
    #[error("a bot's name has up to 44 letters, digits and the signs - _ . +, unlike {0}")]
    Name(String),
    #[error("the command is empty, or has a quote that is not closed")]
    Command,
    #[error("there is no bot called {0}; name it with --bot {0}=COMMAND, or under [bots.{0}] in config.toml")]
    Unknown(String),
    #[error("{0} speaks a protocol that has no {1:?}")]
    WrongGame(String, Game),
}

impl Bot {
    pub fn new(name: &str, command: &str, protocol: Option<Protocol>) -> Result<Self, BadBot> {
        let seat = Seat::bot(name.trim()).ok_or_else(|| BadBot::Name(quoted(name)))?;
        let at_home = |word: String| match word.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((path, home)) => home.join(path).to_string_lossy().into_owned(),
            None => word,
        };
        let command: Vec<String> = shlex::split(command).into_iter().flatten().map(at_home).collect();
        let program = command.first().ok_or(BadBot::Command)?;
        Ok(Self {
            seat,
            protocol: protocol.unwrap_or(Protocol::of_program(Path::new(program))),
            command,
            cannot_start: None,
        })
    }

    fn plays(&self, game: Game) -> bool {
        self.protocol.can_play(game)
    }

    fn is_called(&self, seat: Seat) -> bool {
        self.seat.code().eq_ignore_ascii_case(seat.code())
    }
}

impl FromStr for Bot {
    type Err = BadBot;

    fn from_str(text: &str) -> Result<Self, BadBot> {
        let (name, command) = text.split_once('=').ok_or(BadBot::Form)?;
        Self::new(name, command, None)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster(Vec<Bot>);

impl Roster {
    /// It takes the place of any with its name.
    pub fn add(&mut self, bot: Bot) {
        self.0.retain(|other| !other.is_called(bot.seat));
        self.0.push(bot);
    }

    pub fn find(&self, game: Game, seat: Seat) -> Result<&Bot, BadBot> {
        let bot =
            self.0.iter().find(|bot| bot.is_called(seat)).ok_or_else(|| BadBot::Unknown(seat.name().to_owned()))?;
        if bot.plays(game) { Ok(bot) } else { Err(BadBot::WrongGame(seat.name().to_owned(), game)) }
    }

    /// Everyone whom the menu offers for a game.
    pub fn seats(&self, game: Game) -> Vec<Seat> {
        Seat::all(game).into_iter().chain(self.0.iter().filter(|bot| bot.plays(game)).map(|bot| bot.seat)).collect()
    }

    /// A seat that nobody here can take, so that the game cannot go on.
    pub fn missing(&self, game: Game, seats: Seats) -> Option<Seat> {
        let is_missing = |seat: &Seat| seat.is_bot() && self.find(game, *seat).is_err();
        seats.iter().map(|(_, seat)| seat).find(is_missing).or(seats.unknown())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_split_as_a_shell_would_and_nothing_in_it_is_run() {
        let bot: Bot = "ada=python3 'my bot.py' a\\ b $(date) ;".parse().unwrap();
        assert_eq!((bot.seat.code(), bot.protocol), ("bot:ada", Protocol::Ugi));
        assert_eq!(bot.command, ["python3", "my bot.py", "a b", "$(date)", ";"]);
        assert_eq!("r=engines/pbrain-r".parse::<Bot>().unwrap().protocol, Protocol::Gomocup);
        for (text, cause) in [("ada", BadBot::Form), ("ada=", BadBot::Command), ("ada='x", BadBot::Command)] {
            assert_eq!(text.parse::<Bot>(), Err(cause));
        }
        assert!(matches!("a\x1b[2J=x".parse::<Bot>(), Err(BadBot::Name(_))));
    }
}
