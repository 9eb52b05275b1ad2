//! Piskvork's format: a heading, a line for each move, and then lines that vary.

use std::fmt::Write;

use super::super::rules::BOARDS;
use super::{FOUL, is_forbidden, record, setup};
use crate::grid::{Move, Side};
use crate::model::{BadRecord, History, Illegal, Outcome, Record, Records, RuleSet, Unwritable, notation};
use crate::words::{capitalised, quoted};

const HEADING: &str = "piskvorky";
/// No game has more, with the lines that follow its moves.
const MOST_LINES: usize = 450;

fn is_a_heading(line: &str) -> bool {
    line.get(..HEADING.len()).is_some_and(|word| word.eq_ignore_ascii_case(HEADING))
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let tidy = notation::lines(text)
        .map(|line| line.trim_matches(|sign: char| sign.is_whitespace() || "\u{feff}\u{1a}".contains(sign)));
    (1..).zip(tidy).filter(|(_, line)| !line.is_empty())
}

pub fn recognises(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| is_a_heading(line))
}

pub fn read<'a>(text: &'a str, rule: Option<&'static RuleSet>, now: jiff::Timestamp) -> Records<'a> {
    let mut lines = lines(text).peekable();
    Box::new(std::iter::from_fn(move || {
        let heading = lines.next()?;
        let rest: Vec<_> =
            std::iter::from_fn(|| lines.next_if(|(_, line)| !is_a_heading(line))).take(MOST_LINES + 1).collect();
        Some(game(heading, &rest, rule, now).map(|record| (record, false)))
    }))
}

/// The column and the row of a move's line, from 1. The time that it took follows them.
fn coordinates(line: &str) -> Option<[usize; 2]> {
    let mut fields = line.split(',').map(str::trim);
    Some([notation::number(fields.next()?)?, notation::number(fields.next()?)?])
}

fn game(
    (first_line, heading): (usize, &str),
    lines: &[(usize, &str)],
    rule: Option<&'static RuleSet>,
    now: jiff::Timestamp,
) -> Result<Record, BadRecord> {
    if lines.len() > MOST_LINES {
        return Err(BadRecord::new(first_line, "the game has more lines than any board has points"));
    }
    let size = heading.get(HEADING.len()..).unwrap_or_default().split(',').next().unwrap_or_default();
    let board = BOARDS.read(size).map_err(|cause| BadRecord::new(first_line, cause))?;
    let (moves, rest) = lines.split_at(lines.iter().take_while(|(_, line)| coordinates(line).is_some()).count());
    let fields = |line: &str| line.split(',').count();
    let fields_of_a_move = moves.first().map_or(3, |(_, line)| fields(line));
    if rest.iter().any(|(_, line)| coordinates(line).is_some() && [3, fields_of_a_move].contains(&fields(line))) {
        return Err(BadRecord::new(rest[0].0, format!("{} is not a move, though moves follow it", quoted(rest[0].1))));
    }
    let named = rest
        .iter()
        .find_map(|&(line, text)| Some(league(text)?.map_err(|cause| BadRecord::new(line, cause))))
        .transpose()?;
    let (mut history, mut termination) = (History::new(setup(board.with_rule(named.or(rule).or(board.rule)))), None);
    for (place, &(line, text)) in (1..).zip(moves) {
        let cell =
            coordinates(text).and_then(|[column, row]| board.size.at(column.checked_sub(1)?, row.checked_sub(1)?));
        let played = match cell.map(Move::from) {
            Some(mv) if place == moves.len() && is_forbidden(&history, mv) => {
                termination = Some(FOUL);
                break;
            }
            Some(mv) => history.play(mv),
            None => Err(Illegal::OffBoard { range: format!("it is {}", board.size) }),
        };
        played.map_err(|reason| BadRecord::new(line, format!("move {place} ({}): {reason}", quoted(text))))?;
    }
    let name = |side: Side| {
        rest.get(side as usize)
            .map(|&(_, name)| name)
            .filter(|name| name.split(',').next().is_none_or(|first| first.parse::<i32>().is_err()))
    };
    Ok(Record { termination, ..record(history, Side::BOTH.map(name), now) })
}

/// The rule in a line such as `2,Freestyle15_1`, if it names one.
fn league(line: &str) -> Option<Result<&'static RuleSet, crate::model::BadBoard>> {
    let (_, name) = line.split_once(',').filter(|(status, _)| status.parse::<i32>().is_ok())?;
    let name = name.trim().split(|sign: char| !sign.is_alphabetic()).next()?;
    Some(BOARDS.rule(name)).filter(|rule| rule.is_ok() || name.eq_ignore_ascii_case("caro"))
}

pub fn write(record: &Record) -> Result<String, Unwritable> {
    let (history, parameters) = (&record.history, record.history.setup().parameters());
    if history.setup().stated_diagram().is_some() {
        return Err(Unwritable("psq cannot hold a game that starts from a diagram"));
    }
    let mut text = format!("Piskvorky {}, 11:11, 0\n", parameters.size);
    for mv in history.moves() {
        let (column, row) = parameters.size.column_and_row(mv.cell());
        let _ = writeln!(text, "{},{},0", column + 1, row + 1);
    }
    let winner = if let Some(Outcome::Won(side)) = record.outcome() { side as usize + 1 } else { 0 };
    let [black, white] = Side::BOTH.map(|side| record.name_of(side));
    Ok(format!("{text}{black}\n{white}\n-1\n{winner},{}\n", capitalised(parameters.rule.map_or("", |rule| rule.name))))
}
