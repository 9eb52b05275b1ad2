//! The plain-text game format of `export` and `import`.

mod entries;
mod escapes;
mod mistakes;
mod round;
#[cfg(test)]
mod tests;

use entries::{Entries, Field};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use mistakes::{BadValue, LATEST_FORMAT, expected, number};
use strum::VariantArray;

use crate::games;
use crate::grid::Side;
use crate::model::{
    BadRecord as BadLine, Cause, Date, Detail, Details, Game, Imported, Kind, Level, Outcome, Record, Seat, Seats,
    Setup, Source, Start, StatedEnd, diagram, notation,
};
use crate::search::Seed;
use crate::words::yes_or_no;

pub const FILE_LIMIT: u64 = 16 * 1024 * 1024;
/// Before the name of a player that this program does not have, unless that names its kind.
pub const OTHER_KIND: &str = "other:";
const MOVES_A_LINE: usize = 20;
const WIDEST_LINE: usize = 100;
/// Up to this format, every stalemate was a draw.
const LAST_FORMAT_WITH_DRAWN_STALEMATES: u32 = 3;

pub fn write(record: &Record) -> String {
    let history = &record.history;
    let setup = record.history.setup();
    let end = record.stated_end();
    let words = record.written_moves();
    let moves: Vec<String> = words.chunks(MOVES_A_LINE).flat_map(|words| folded(&words.join(" "))).collect();
    let seat = |side| record.seats.get(side).map(|seat| seat_text(record.game(), seat));
    let mut fields = vec![
        (Field::Game, Some(setup.game().code.to_owned())),
        (Field::Format, Some(LATEST_FORMAT.to_string())),
        (Field::Board, setup.stated_board().map(|board| board.with_rule(None).to_string())),
        (Field::Rule, setup.parameters().rule.map(|rule| rule.name.to_owned())),
        (Field::Kind, (record.kind != Kind::Game).then(|| record.kind.code().to_owned())),
        (Field::Position, setup.stated_diagram()),
        (Field::Start, record.stated_start().map(Start::code)),
        (Field::Ended, end.cause.map(|cause| cause.code().to_owned())),
    ];
    fields.extend(record.round.iter().flat_map(round::write));
    fields.extend([(Field::First, seat(Side::First)), (Field::Second, seat(Side::Second))]);
    fields.extend(record.details.iter().map(|(detail, text)| (Field::Detail(detail), Some(escapes::write(text)))));
    fields.extend([
        (Field::Date, Some(record.date.text())),
        (Field::Seed, Some(record.seed.0.to_string())),
        (Field::Preset, (history.preset() > 0).then(|| history.preset().to_string())),
        (Field::Assisted, record.assisted.then(|| "yes".to_owned())),
        (Field::Resigned, end.resigned.map(|side| side.code().to_owned())),
        (Field::Winner, end.result.and_then(Outcome::winner_code).map(str::to_owned)),
        (Field::Moves, Some(if moves.is_empty() { "start".to_owned() } else { moves.join("\n  ") })),
    ]);
    fields.into_iter().filter_map(|(field, value)| Some(format!("{field}: {}\n", value?))).collect()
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

/// The games of a file, one at a time. One of the user's own that gives no date is taken to be from `now`.
pub fn read(source: Source, now: Timestamp) -> impl Iterator<Item = Result<Imported, BadLine>> {
    entries::games(source.text).map(move |entries| imported(&entries?, source, now))
}

fn setup(entries: &Entries, game: Game, source: Source) -> Result<Setup, BadLine> {
    let boards = game.boards;
    let board = entries.value(Field::Board, |text| Ok(boards.read(text)?))?;
    let rule = entries.value(Field::Rule, |text| Ok(boards.rule(text)?))?;
    let rule = rule.or(source.rule.filter(|rule| boards.rules.contains(rule)));
    let told = source.size.and_then(|size| boards.choose(size.width(), size.height(), None).ok());
    let sized = board.or(told).unwrap_or(boards.usual());
    let usual = Setup::usual(game, sized.with_rule(rule.or(sized.rule)));
    let given = entries.value(Field::Position, |text| match diagram::read(game, usual.parameters(), text)? {
        position if board.is_none_or(|board| board.size == position.size()) => Ok(Setup::given(position)),
        position => Err(BadValue::Size { diagram: position.size(), board: sized.size }),
    })?;
    Ok(given.unwrap_or(usual))
}

fn imported(entries: &Entries, source: Source, now: Timestamp) -> Result<Imported, BadLine> {
    let format = entries.value(Field::Format, |text| match number(text)? {
        format @ 1..=LATEST_FORMAT => Ok(format),
        other => Err(BadValue::Format(other)),
    })?;
    let game =
        entries.value(Field::Game, |code| Ok(games::from_code(code)?))?.expect("a game's entries start with its name");
    let stated = setup(entries, game, source)?;
    let reading = notation::read_lines(stated, entries.moves().collect());
    let notation::Reading { history, warning } = reading.map_err(|bad| BadLine::new(bad.line, bad.to_string()))?;
    // The moves can start with a diagram, which must agree with what the fields say.
    let must_agree =
        |field, agrees: bool| entries.value(field, |_| if agrees { Ok(()) } else { Err(BadValue::AnotherDiagram) });
    must_agree(Field::Board, history.setup().parameters() == stated.parameters())?;
    must_agree(Field::Position, history.setup() == stated)?;

    let seat = |field| Ok(entries.value(field, |code| seat(game, code))?.unwrap_or(Seat::Person));
    let seats = [seat(Field::First)?, if game.sides.len() == 1 { Seat::Person } else { seat(Field::Second)? }];
    let preset = entries.value(Field::Preset, |text| {
        Some(number(text)?).filter(|&count| count <= history.moves().len()).ok_or(BadValue::Preset)
    })?;
    let start = entries.value(Field::Start, |text| {
        let start = Start::from_code(game, text)
            .ok_or_else(|| expected(text, "empty, fair, an opening rule or a par such as \"par 7\""))?;
        Ok(history.setup().starting(start)?.start)
    })?;
    let kind =
        entries.value(Field::Kind, |text| Kind::from_code(text).ok_or_else(|| expected(text, "game or analysis")))?;
    let assisted = entries.value(Field::Assisted, |text| yes_or_no(text).ok_or_else(|| expected(text, "yes or no")))?;
    let seats = Seats::new(game, |side| seats[side]);
    let is_a_strangers = seats.iter().any(|(_, seat)| seat == Seat::Stranger);
    let stated_date = entries.value(Field::Date, |text| Ok(Date::read(text)?))?;
    let date = match stated_date {
        // The user's own games are kept with a time.
        Some(day @ Date::Day(midnight)) if !is_a_strangers => {
            TimeZone::system().to_timestamp(midnight.into()).map_or(day, Date::Moment)
        }
        Some(date) => date,
        None if is_a_strangers => Date::Unknown,
        None => Date::Moment(now),
    };
    let mut record = Record {
        kind: kind.unwrap_or(Kind::Game),
        seats,
        seed: Seed(entries.value(Field::Seed, number)?.unwrap_or_default()),
        assisted: assisted.unwrap_or_default(),
        termination: None,
        round: round::read(entries)?.filter(|_| game.sides.len() == 2),
        link: None,
        date,
        details: details(entries)?,
        history: history.with_preset(preset.unwrap_or_default()),
    };
    let is_an_old_draw = format.is_some_and(|format| format <= LAST_FORMAT_WITH_DRAWN_STALEMATES)
        && record.history.position().is_stalemate();
    end(entries, &mut record, is_an_old_draw)?;

    let doubt = warning
        .zip(entries.moves().find(|line| !line.text.is_empty()))
        .map(|(cause, line)| BadLine::new(line.number, cause));
    let board_names_the_rule =
        entries.value(Field::Board, |text| Ok(text.ends_with(char::is_alphabetic)))? == Some(true);
    let has_a_rule = source.rule.is_some() || board_names_the_rule || entries.value(Field::Rule, |_| Ok(()))?.is_some();
    Ok(Imported {
        is_identified: if date == Date::Unknown { record.is_named() } else { stated_date.is_some() },
        is_rule_assumed: !game.boards.rules.is_empty() && !has_a_rule,
        record: record.starting(start),
        doubt,
    })
}

fn details(entries: &Entries) -> Result<Details, BadLine> {
    let mut details = Details::default();
    for &detail in Detail::VARIANTS {
        entries.value(Field::Detail(detail), |text| Ok(details.set(detail, &escapes::read(text))?))?;
    }
    Ok(details)
}

/// Takes in one field after another, so that a contradiction is reported on its own line.
fn end(entries: &Entries, record: &mut Record, is_an_old_draw: bool) -> Result<(), BadLine> {
    let mut end = StatedEnd { result: is_an_old_draw.then_some(Outcome::Draw), ..StatedEnd::default() };
    record.termination = end.termination(record.history.position());
    entries.value(Field::Resigned, |text| {
        end.resigned = Some(Side::from_code(text).ok_or_else(|| expected(text, "first or second"))?);
        Ok(record.end_as(end)?)
    })?;
    entries.value(Field::Ended, |text| {
        let wanted = "dead, agreed, time, illegal, crash or forfeit";
        end.cause = Some(Cause::from_code(text).ok_or_else(|| expected(text, wanted))?);
        Ok(record.end_as(end)?)
    })?;
    entries.value(Field::Winner, |text| {
        end.result = Some(Outcome::from_winner_code(text).ok_or_else(|| expected(text, "first, second or draw"))?);
        Ok(record.end_as(end)?)
    })?;
    Ok(())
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
