//! The files in which other programs keep games of Gomoku.

mod psq;
mod sgf;
#[cfg(test)]
mod tests;

use super::Gomoku;
use super::notation::offsets;
use super::rules::BOARDS;
use crate::grid::{Move, Size};
use crate::model::{
    BadBoard, BadRecord, Date, Details, Format, Game, History, Illegal, Imported, Kind, Parameters, Record, Records,
    RuleSet, Rules, Seat, Seats, Setup, Source, notation,
};
use crate::search::Seed;

pub const FORMATS: &[Format] = &[
    Format {
        name: "psq",
        recognises: psq::recognises,
        names_encodings: false,
        read: psq::read,
        write: Some(psq::write),
    },
    Format {
        name: "sgf",
        recognises: sgf::recognises,
        names_encodings: true,
        read: sgf::read,
        write: Some(sgf::write),
    },
    Format { name: "openings", recognises: are_openings, names_encodings: false, read: read_openings, write: None },
];

fn setup(parameters: Parameters) -> Setup {
    Setup::usual(Game::new(&Gomoku), parameters)
}

/// The board of a record that gives none.
fn assumed_board(source: Source) -> Result<Parameters, BadBoard> {
    source.size.map_or(Ok(BOARDS.usual()), |size| BOARDS.choose(size.width(), size.height(), None))
}

/// Whoever played a game in another program's file, it counts in none of the user's scores.
fn strangers_game(history: History, date: Date, details: Details) -> Record {
    let seats = Seats::new(history.game(), |_| Seat::Stranger);
    let record = Record::new(history, seats, Seed(0), jiff::Timestamp::UNIX_EPOCH);
    Record { assisted: false, date, details, ..record }.starting(None)
}

/// `rule` is the one that the file or the user has named.
fn imported(record: Record, rule: Option<&RuleSet>, doubt: Option<BadRecord>) -> Imported {
    let is_identified = record.date != Date::Unknown || record.is_named();
    Imported { record, is_identified, is_rule_assumed: rule.is_none(), doubt }
}

/// What to add to a refusal that another rule might not give.
fn hint_at_the_rule(named: Option<&RuleSet>) -> &'static str {
    if named.is_some() { "" } else { ". The file names no rule, so it is read as freestyle; --rule gives another" }
}

fn off_the_board(size: Size) -> Illegal {
    Illegal::OffBoard { range: format!("it is {size}") }
}

/// Other referees let Black play such a move, and lose by it.
fn is_forbidden(history: &History, mv: Move) -> bool {
    history.position().outcome().is_none() && !Gomoku.forbidding(&history.position(), mv).is_empty()
}

fn are_openings(text: &str) -> bool {
    notation::lines(text)
        .find(|line| !line.trim().is_empty())
        .is_some_and(|line| offsets(Size::new(20, 20), line).is_some())
}

/// The Gomocup's lists, with one opening to a line. Each becomes an analysis.
fn read_openings(source: Source) -> Records {
    let read = move |(line, text): (usize, &str)| {
        let board = assumed_board(source).map_err(|cause| BadRecord::new(line, cause))?;
        if offsets(board.size, text).is_none() && are_openings(text) {
            return Err(BadRecord::new(
                line,
                format!("the opening does not fit on {}; --board gives another size", board.size),
            ));
        }
        let history = notation::parse(setup(board.with_rule(source.rule.or(board.rule))), text);
        let record =
            strangers_game(history.map_err(|cause| BadRecord::new(line, cause))?, Date::Unknown, Details::default());
        Ok(imported(Record { kind: Kind::Analysis, ..record }, source.rule, None))
    };
    Box::new((1..).zip(notation::lines(source.text)).filter(|(_, line)| !line.trim().is_empty()).map(read))
}
