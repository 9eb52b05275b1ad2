//! The plain-text game format of `export` and `import`.

mod date;
mod entries;
mod round;
#[cfg(test)]
mod tests;

use entries::{Entries, Field};
use jiff::Timestamp;

use super::{Kind, Record, Termination};
use crate::games;
use crate::grid::Side;
use crate::model::{Game, Seat, Seats, Setup, Start, diagram, notation};
use crate::search::Seed;
use crate::words::{quoted, yes_or_no};

pub const FILE_LIMIT: u64 = 16 * 1024 * 1024;
const LATEST_FORMAT: u32 = 2;
const MOVES_A_LINE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadLine {
    line: usize,
    cause: String,
}

/// A game as a file gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub record: Record,
    /// Only a date tells a game from another with the same moves.
    pub is_dated: bool,
    /// How its moves were read, if they could have been meant another way.
    pub doubt: Option<BadLine>,
}

#[cfg(test)]
impl Imported {
    pub fn undated(record: Record) -> Self {
        Self { record, is_dated: false, doubt: None }
    }
}

pub fn write(record: &Record) -> String {
    let (history, setup) = (&record.history, record.history.setup());
    let words = record.written_moves();
    let moves: Vec<String> = words.chunks(MOVES_A_LINE).map(|words| words.join(" ")).collect();
    let seat = |side| record.seats.get(side).map(|seat| seat.code().to_owned());
    let since_format_2 = [
        (Field::Kind, (record.kind != Kind::Game).then(|| record.kind.code().to_owned())),
        (Field::Position, setup.stated_diagram()),
        (Field::Start, record.stated_start().map(Start::code)),
        (Field::Ended, record.termination.map(|how| how.code().to_owned())),
    ];
    // A game that needs nothing new is written as format 1, which every release reads.
    let is_plain = record.round.is_none()
        && record.seats.iter().all(|(_, seat)| seat != Seat::Friend)
        && since_format_2.iter().all(|(_, value)| value.is_none())
        && words.len() == history.moves().len()
        && setup.stated_board().is_none_or(|board| board.line.is_some());
    let heading = [
        (Field::Game, Some(setup.game().code().to_owned())),
        (Field::Format, Some(if is_plain { 1 } else { LATEST_FORMAT }.to_string())),
        (Field::Board, setup.stated_board().map(|board| board.to_string())),
    ];
    let rest = [
        (Field::First, seat(Side::First)),
        (Field::Second, seat(Side::Second)),
        (Field::Date, Some(record.started.to_string())),
        (Field::Seed, Some(record.seed.0.to_string())),
        (Field::Preset, (history.preset() > 0).then(|| history.preset().to_string())),
        (Field::Assisted, record.assisted.then(|| "yes".to_owned())),
        (Field::Resigned, record.resigned.map(|side| side.code().to_owned())),
        (Field::Moves, Some(if moves.is_empty() { "start".to_owned() } else { moves.join("\n  ") })),
    ];
    let fields =
        heading.into_iter().chain(since_format_2).chain(record.round.iter().flat_map(round::write)).chain(rest);
    fields.filter_map(|(field, value)| Some(format!("{field}: {}\n", value?))).collect()
}

/// The games of a file, one at a time. A game with no date is dated `now`.
pub fn read(text: &str, now: Timestamp) -> impl Iterator<Item = Result<Imported, BadLine>> + Clone {
    entries::games(text).map(move |entries| imported(&entries?, now))
}

fn setup(entries: &Entries, game: Game) -> Result<Setup, BadLine> {
    let board = entries.value(Field::Board, |text| game.boards().read(text))?;
    let usual = Setup::usual(game, board.unwrap_or(game.boards().usual()));
    let given = entries.value(Field::Position, |text| match diagram::read(game, usual.parameters().line, text)? {
        position if board.is_none_or(|board| board == position.parameters()) => Ok(Setup::given(position)),
        position => Err(format!("the diagram is {}, but the board is {}", position.size(), usual.parameters().size)),
    })?;
    Ok(given.unwrap_or(usual))
}

fn imported(entries: &Entries, now: Timestamp) -> Result<Imported, BadLine> {
    entries.value(Field::Format, |text| match number(text)? {
        1..=LATEST_FORMAT => Ok(()),
        other => Err(format!("this version of Filetto reads formats 1 to {LATEST_FORMAT}, not {other}")),
    })?;
    let game = entries.value(Field::Game, games::from_code)?.expect("a game's entries start with its name");
    let stated = setup(entries, game)?;
    let reading = notation::read_lines(stated, entries.moves());
    let notation::Reading { history, warning } =
        reading.map_err(|bad| BadLine { line: bad.line, cause: bad.to_string() })?;
    // The moves can start with a diagram, which must agree with what the fields say.
    let must_agree = |field, agrees: bool| {
        entries.value(field, |_| {
            agrees.then_some(()).ok_or_else(|| "the moves start with a diagram that differs".to_owned())
        })
    };
    must_agree(Field::Board, history.setup().parameters() == stated.parameters())?;
    must_agree(Field::Position, history.setup() == stated)?;
    let side = |text: &str| match Side::from_code(text).ok_or_else(|| expected(text, "first or second"))? {
        _ if history.position().outcome().is_some() => Err("the game is already over".to_owned()),
        side if game.sides().contains(&side) => Ok(side),
        _ => Err(format!("{} has no second player", game.code())),
    };
    let seat = |field| Ok(entries.value(field, |code| Seat::from_stored_code(game, code))?.unwrap_or(Seat::Person));
    let seats = [seat(Field::First)?, if game.is_solitaire() { Seat::Person } else { seat(Field::Second)? }];
    let preset = entries.value(Field::Preset, |text| match number(text)? {
        count if count <= history.moves().len() => Ok(count),
        _ => Err("there are not that many moves".to_owned()),
    })?;
    let start = entries.value(Field::Start, |text| {
        let start = Start::from_code(text).ok_or_else(|| expected(text, "empty, fair or a par such as \"par 7\""))?;
        history.setup().starting(start).map(|_| start)
    })?;
    let kind =
        entries.value(Field::Kind, |text| Kind::from_code(text).ok_or_else(|| expected(text, "game or analysis")))?;
    let assisted = entries.value(Field::Assisted, |text| yes_or_no(text).ok_or_else(|| expected(text, "yes or no")))?;
    let resigned = entries.value(Field::Resigned, side)?;
    let termination = entries.value(Field::Ended, |text| match Termination::from_code(text) {
        None => Err(expected(text, "dead, agreed or time")),
        _ if history.position().outcome().is_some() => Err("the moves already end the game".to_owned()),
        _ if resigned.is_some() => Err("the game is also said to be resigned".to_owned()),
        Some(Termination::Dead) if !game.is_dead(history.position()) => Err("the game can still be won".to_owned()),
        Some(Termination::Agreed) if game.is_solitaire() => Err(format!("{} has nobody to agree with", game.code())),
        Some(how) => Ok(how),
    })?;
    let date = entries.value(Field::Date, date::read)?;
    let record = Record {
        kind: kind.unwrap_or(Kind::Game),
        seats: Seats::new(game, |side| seats[side]),
        seed: Seed(entries.value(Field::Seed, number)?.unwrap_or_default()),
        assisted: assisted.unwrap_or_default(),
        resigned,
        termination,
        round: round::read(entries)?.filter(|_| !game.is_solitaire()),
        link: None,
        started: date.unwrap_or(now),
        history: history.with_preset(preset.unwrap_or_default()),
    };
    let doubt = warning.zip(entries.moves().next()).map(|(cause, (line, _))| BadLine { line, cause });
    Ok(Imported { record: record.starting(start), is_dated: date.is_some(), doubt })
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| expected(text, "a whole number"))
}

fn expected(text: &str, wanted: &str) -> String {
    format!("expected {wanted}, not {}", quoted(text))
}
