//! The files in which other programs keep games of Gomoku.

mod psq;
mod sgf;
#[cfg(test)]
mod tests;

use super::Gomoku;
use super::notation::offsets;
use super::rules::BOARDS;
use crate::grid::{Move, Side};
use crate::model::{
    BadRecord, Forfeit, Format, Game, History, Kind, Parameters, Record, Records, RuleSet, Rules, Seat, Seats, Setup,
    Termination, notation,
};
use crate::search::Seed;

pub const FORMATS: &[Format] = &[
    Format { name: "psq", recognises: psq::recognises, encoding: |_| None, read: psq::read, write: Some(psq::write) },
    Format {
        name: "sgf",
        recognises: sgf::recognises,
        encoding: sgf::encoding,
        read: sgf::read,
        write: Some(sgf::write),
    },
    Format { name: "openings", recognises: are_openings, encoding: |_| None, read: read_openings, write: None },
];

fn setup(parameters: Parameters) -> Setup {
    Setup::usual(Game::new(&Gomoku), parameters)
}

/// A player with no name is taken to be the user.
fn record(history: History, names: [Option<&str>; 2], now: jiff::Timestamp) -> Record {
    let seat = |side: Side| {
        names[side]
            .filter(|name| !name.trim().is_empty())
            .map_or(Seat::Person, |name| Seat::from_stored_code(history.game(), name))
    };
    let seats = Seats::new(history.game(), seat);
    Record { assisted: false, ..Record::new(history, seats, Seed(0), now) }.starting(None)
}

/// Other referees let Black play a forbidden move, and lose by it.
const FOUL: Termination = Termination::Forfeit(Forfeit::IllegalMove);

fn is_forbidden(history: &History, mv: Move) -> bool {
    history.position().outcome().is_none() && !Gomoku.forbidding(&history.position(), mv).is_empty()
}

fn are_openings(text: &str) -> bool {
    notation::lines(text)
        .find(|line| !line.trim().is_empty())
        .is_some_and(|line| offsets(crate::grid::Size::new(20, 20), line).is_some())
}

/// The Gomocup's lists, with one opening to a line. Each becomes an analysis.
fn read_openings<'a>(text: &'a str, rule: Option<&'static RuleSet>, now: jiff::Timestamp) -> Records<'a> {
    let setup = setup(BOARDS.usual().with_rule(rule.or(BOARDS.usual().rule)));
    let read = move |(line, text): (usize, &str)| {
        let history = notation::parse(setup, text).map_err(|cause| BadRecord::new(line, cause))?;
        Ok((Record { kind: Kind::Analysis, ..record(history, [None; 2], now) }, false))
    };
    Box::new((1..).zip(notation::lines(text)).filter(|(_, line)| !line.trim().is_empty()).map(read))
}
