//! The plain-text game format of `export` and `import`.

mod date;
mod entries;
mod mistakes;
mod round;
use crate::model::BadRecord as BadLine;
use mistakes::{BadValue, expected, number};

use crate::model::{Forfeit, Kind, Level, Record, RuleSet, Termination};
#[cfg(test)]
mod tests;

use entries::{Entries, Field};
use jiff::Timestamp;

use crate::games;
use crate::grid::Side;
use crate::model::{Game, Seat, Seats, Setup, Start, diagram, notation};
use crate::search::Seed;
use crate::words::yes_or_no;

pub const FILE_LIMIT: u64 = 16 * 1024 * 1024;
/// Before the name of a player that this program does not have, unless that names its kind.
const OTHER_KIND: &str = "other:";
const MOVES_A_LINE: usize = 20;
const WIDEST_LINE: usize = 100;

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
    let moves: Vec<String> = words.chunks(MOVES_A_LINE).flat_map(|words| folded(&words.join(" "))).collect();
    let seat = |side| record.seats.get(side).map(|seat| seat_text(record.game(), seat));
    let since_format_2 = [
        (Field::Kind, (record.kind != Kind::Game).then(|| record.kind.code().to_owned())),
        (Field::Position, setup.stated_diagram()),
        (Field::Start, record.stated_start().map(Start::code)),
        (Field::Ended, record.termination.map(|how| how.code().to_owned())),
    ];
    // A game is written in the oldest format that holds it, so that as many releases as can be read it.
    let rule = setup.parameters().rule;
    let needs_format_3 = rule.is_some()
        || record.seats.iter().any(|(_, seat)| match seat {
            Seat::Computer(level) => level.textbook().is_some(),
            _ => matches!(seat, Seat::Bot(_) | Seat::Unknown(_)),
        })
        || match record.termination {
            Some(Termination::Forfeit(cause)) => cause != Forfeit::Time,
            Some(Termination::Dead) => !history.position().is_dead(),
            _ => false,
        };
    let is_plain = record.round.is_none()
        && record.seats.iter().all(|(_, seat)| seat != Seat::Friend)
        && since_format_2.iter().all(|(_, value)| value.is_none())
        && words == history.move_names()
        && setup.stated_board().is_none_or(|board| board.win_length.is_some());
    let heading = [
        (Field::Game, Some(setup.game().code().to_owned())),
        (
            Field::Format,
            Some(
                if needs_format_3 {
                    3
                } else if is_plain {
                    1
                } else {
                    2
                }
                .to_string(),
            ),
        ),
        (Field::Board, setup.stated_board().map(|board| board.with_rule(None).to_string())),
        (Field::Rule, rule.map(|rule| rule.name.to_owned())),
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

/// Only comments make a line so long.
fn folded(line: &str) -> Vec<String> {
    let options =
        textwrap::Options::new(WIDEST_LINE).break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    if line.contains('{') {
        textwrap::wrap(line, options).into_iter().map(Into::into).collect()
    } else {
        vec![line.to_owned()]
    }
}

#[cfg(test)]
pub fn read(text: &str, now: Timestamp) -> impl Iterator<Item = Result<Imported, BadLine>> {
    read_under(None, text, now)
}

/// The games of a file, one at a time. The rule and the date are for a game that gives none.
pub fn read_under(
    rule: Option<&'static RuleSet>,
    text: &str,
    now: Timestamp,
) -> impl Iterator<Item = Result<Imported, BadLine>> {
    entries::games(text).map(move |entries| imported(&entries?, rule, now))
}

fn setup(entries: &Entries, game: Game, otherwise: Option<&'static RuleSet>) -> Result<Setup, BadLine> {
    let board = entries.value(Field::Board, |text| Ok(game.boards().read(text)?))?;
    let rule = entries.value(Field::Rule, |text| Ok(game.boards().rule(text)?))?;
    let rule = rule.or(otherwise.filter(|rule| game.boards().rules.contains(rule)));
    let sized = board.unwrap_or(game.boards().usual());
    let usual = Setup::usual(game, sized.with_rule(rule.or(sized.rule)));
    let given = entries.value(Field::Position, |text| match diagram::read(game, usual.parameters(), text)? {
        position if board.is_none_or(|board| board.size == position.size()) => Ok(Setup::given(position)),
        position => Err(BadValue::Size { diagram: position.size(), board: sized.size }),
    })?;
    Ok(given.unwrap_or(usual))
}

fn imported(entries: &Entries, rule: Option<&'static RuleSet>, now: Timestamp) -> Result<Imported, BadLine> {
    entries.value(Field::Format, |text| match number(text)? {
        1..=mistakes::LATEST_FORMAT => Ok(()),
        other => Err(BadValue::Format(other)),
    })?;
    let game =
        entries.value(Field::Game, |code| Ok(games::from_code(code)?))?.expect("a game's entries start with its name");
    let stated = setup(entries, game, rule)?;
    let reading = notation::read_lines(stated, entries.moves().collect());
    let notation::Reading { history, warning } =
        reading.map_err(|bad| BadLine { line: bad.line, cause: bad.to_string() })?;
    // The moves can start with a diagram, which must agree with what the fields say.
    let must_agree =
        |field, agrees: bool| entries.value(field, |_| if agrees { Ok(()) } else { Err(BadValue::AnotherDiagram) });
    must_agree(Field::Board, history.setup().parameters() == stated.parameters())?;
    must_agree(Field::Position, history.setup() == stated)?;

    let seat = |field| Ok(entries.value(field, |code| seat(game, code))?.unwrap_or(Seat::Person));
    let seats = [seat(Field::First)?, if game.is_solitaire() { Seat::Person } else { seat(Field::Second)? }];
    let preset = entries.value(Field::Preset, |text| {
        Some(number(text)?).filter(|&count| count <= history.moves().len()).ok_or(BadValue::Preset)
    })?;
    let start = entries.value(Field::Start, |text| {
        let start =
            Start::from_code(text).ok_or_else(|| expected(text, "empty, fair, swap2 or a par such as \"par 7\""))?;
        Ok(history.setup().starting(start)?.start)
    })?;
    let kind =
        entries.value(Field::Kind, |text| Kind::from_code(text).ok_or_else(|| expected(text, "game or analysis")))?;
    let assisted = entries.value(Field::Assisted, |text| yes_or_no(text).ok_or_else(|| expected(text, "yes or no")))?;
    let date = entries.value(Field::Date, date::read)?;
    let mut record = Record {
        kind: kind.unwrap_or(Kind::Game),
        seats: Seats::new(game, |side| seats[side]),
        seed: Seed(entries.value(Field::Seed, number)?.unwrap_or_default()),
        assisted: assisted.unwrap_or_default(),
        resigned: None,
        termination: None,
        round: round::read(entries)?.filter(|_| !game.is_solitaire()),
        link: None,
        started: date.unwrap_or(now),
        history: history.with_preset(preset.unwrap_or_default()),
    };
    entries.value(Field::Resigned, |text| {
        record.resigned = Some(Side::from_code(text).ok_or_else(|| expected(text, "first or second"))?);
        Ok(record.check_ending()?)
    })?;
    entries.value(Field::Ended, |text| {
        record.termination =
            Some(Termination::from_code(text).ok_or_else(|| expected(text, "dead, agreed, time, illegal or crash"))?);
        Ok(record.check_ending()?)
    })?;
    let doubt = warning
        .zip(entries.moves().find(|line| !line.text.is_empty()))
        .map(|(cause, line)| BadLine { line: line.number, cause });
    Ok(Imported { record: record.starting(start), is_dated: date.is_some(), doubt })
}

/// A plain name has to be one of the game's, so that a slip is caught. One such as `club:ada` need not be known here.
fn seat(game: Game, code: &str) -> Result<Seat, BadValue> {
    match (Seat::from_stored_code(game, code.strip_prefix(OTHER_KIND).unwrap_or(code)), code.split_once(':')) {
        (Seat::Unknown(_), kind) if kind.is_none_or(|(kind, _)| kind.eq_ignore_ascii_case(Level::RIVAL.name)) => {
            Ok(Seat::from_code(game, code)?)
        }
        (seat, _) => Ok(seat),
    }
}

fn seat_text(game: Game, written: Seat) -> String {
    if seat(game, written.code()).is_ok() {
        written.code().to_owned()
    } else {
        format!("{OTHER_KIND}{}", written.code())
    }
}
