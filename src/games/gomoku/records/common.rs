//! What the readers of all the formats need.

use crate::games::gomoku::rules::BOARDS;
use crate::grid::{Move, Size};
use crate::model::{
    BadBoard, BadRecord, Date, Details, History, Illegal, Imported, Parameters, Position, Record, RuleSet, Seat, Seats,
    Source,
};
use crate::search::Seed;

/// The board of a record that gives none.
pub fn assumed_board(source: Source) -> Result<Parameters, BadBoard> {
    source.size.map_or(Ok(BOARDS.usual()), |size| BOARDS.choose(size.width(), size.height(), None))
}

/// Whoever played a game in another program's file, it counts in none of the user's scores.
pub fn strangers_game(history: History, date: Date, details: Details) -> Record {
    let seats = Seats::new(history.game(), |_| Seat::Stranger);
    let record = Record::new(history, seats, Seed(0), jiff::Timestamp::UNIX_EPOCH);
    Record { assisted: false, date, details, ..record }.starting(None)
}

/// `rule` is the one that the file or the user has named.
pub fn imported(record: Record, rule: Option<&RuleSet>, doubt: Option<BadRecord>) -> Imported {
    let is_identified = record.date != Date::Unknown || record.is_named();
    Imported { record, is_identified, is_rule_assumed: rule.is_none(), doubt }
}

/// What to add to a refusal that another rule might not give.
pub fn hint_at_the_rule(named: Option<&RuleSet>) -> &'static str {
    if named.is_some() { "" } else { ". The file names no rule, so it is read as freestyle; --rule gives another" }
}

pub fn off_the_board(size: Size) -> Illegal {
    Illegal::OffBoard { range: format!("it is {size}") }
}

/// Other referees let Black play such a move, and lose by it.
pub fn is_forbidden(position: Position, mv: Move) -> bool {
    position.outcome().is_none() && !position.game().forbidding(&position, mv).is_empty()
}
