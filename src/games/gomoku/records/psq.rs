//! Piskvork's format: a heading, a line for each move, and then lines that vary.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::super::rules::BOARDS;
use super::common::{hint_at_the_rule, imported, is_forbidden, off_the_board, strangers_game};
use crate::grid::{Move, Side};
use crate::model::{
    BadBoard, BadRecord, Cause, Date, Detail, Details, Forfeit, Game, History, Illegal, Imported, LongDetail, Outcome,
    Record, Records, RuleSet, Setup, Source, StatedEnd, Termination, Unwritable, notation,
};
use crate::words::{capitalised, quoted};

const HEADING: &str = "piskvorky";
/// No game has more, with the lines that follow its moves.
const MOST_LINES: usize = 450;

/// Piskvork's status for a game that was lost on time.
const TIMED_OUT: i32 = 15;
/// The shortest opening that the Gomocup's judge deals.
const SHORTEST_OPENING: usize = 3;
const NO_NAME: &str = "?";
/// The format has no place for a cause, a date or an event, so Filetto adds a last line. Other readers stop before it.
const OWN_LINE: &str = "Filetto ";

type NumberedLine<'a> = (usize, &'a str);

fn is_a_heading(line: &str) -> bool {
    line.get(..HEADING.len()).is_some_and(|word| word.eq_ignore_ascii_case(HEADING))
}

fn lines(text: &str) -> impl Iterator<Item = NumberedLine<'_>> {
    let tidy = crate::text::lines(text)
        .map(|line| line.trim_matches(|sign: char| sign.is_whitespace() || "\u{feff}\u{1a}".contains(sign)));
    (1..).zip(tidy).filter(|(_, line)| !line.is_empty())
}

pub fn recognises(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| is_a_heading(line))
}

pub fn read(game: Game, source: Source) -> Records {
    let mut lines = lines(source.text).peekable();
    Box::new(std::iter::from_fn(move || {
        let heading = lines.next()?;
        let rest: Vec<_> =
            std::iter::from_fn(|| lines.next_if(|(_, line)| !is_a_heading(line))).take(MOST_LINES + 1).collect();
        Some(read_one(game, heading, &rest, source.rule))
    }))
}

/// The column and the row of a move's line, from 1. The time that it took follows them.
fn coordinates(line: &str) -> Option<[usize; 2]> {
    let mut fields = line.split(',').map(str::trim);
    Some([notation::number(fields.next()?)?, notation::number(fields.next()?)?])
}

fn is_timed(line: &str) -> bool {
    line.split(',').nth(2).is_some_and(|time| time.trim() != "0")
}

/// The lines after the moves.
#[derive(Default)]
struct Footer<'a> {
    names: Vec<&'a str>,
    status: Option<i32>,
    /// The judge's last line, such as `2,Freestyle15_1`: the winner, or 0 for a draw, and the league.
    verdict: Option<(NumberedLine<'a>, i32, &'a str)>,
    own: Own,
}

/// What [`OWN_LINE`] holds, as JSON.
#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Own {
    winner: Option<String>,
    resigned: Option<Side>,
    ended: Option<String>,
    date: Option<String>,
    details: BTreeMap<String, String>,
}

impl<'a> Footer<'a> {
    fn read(lines: &[NumberedLine<'a>]) -> Self {
        let mut footer = Self::default();
        for &(line, text) in lines {
            let verdict = text.split_once(',').and_then(|(number, league)| Some((number.parse().ok()?, league.trim())));
            if let Some(own) = text.strip_prefix(OWN_LINE).and_then(|json| serde_json::from_str(json).ok()) {
                footer.own = own;
            } else if let Some((number, league)) = verdict {
                footer.verdict = Some(((line, text), number, league));
            } else if let Ok(status) = text.parse() {
                footer.status.get_or_insert(status);
            } else if footer.status.is_none() {
                footer.names.push(text);
            }
        }
        footer
    }

    /// A league such as `Freestyle15_1` starts with its rule.
    fn rule(&self) -> Option<Result<&'static RuleSet, BadBoard>> {
        let name = self.verdict?.2.split(|sign: char| !sign.is_alphabetic()).next()?;
        Some(BOARDS.rule(name)).filter(|rule| rule.is_ok() || name.eq_ignore_ascii_case("caro"))
    }

    fn details(&self, first_player: Side) -> Result<Details, LongDetail> {
        let mut details = Details::default();
        for (&name, side) in self.names.iter().zip([first_player, !first_player]).filter(|(name, _)| **name != NO_NAME)
        {
            details.set(Detail::name_of(side), name)?;
        }
        if let Some((_, _, league)) = self.verdict.filter(|(_, _, league)| BOARDS.rule(league).is_err()) {
            details.set(Detail::Event, league)?;
        }
        for (name, text) in &self.own.details {
            name.parse().ok().map(|detail| details.set(detail, text)).transpose()?;
        }
        Ok(details)
    }

    /// How the game ended, if the board does not say.
    fn end(&self, moves: &[NumberedLine], to_move: Side) -> StatedEnd {
        let mut end = StatedEnd {
            resigned: self.own.resigned,
            cause: self.own.ended.as_deref().and_then(Cause::from_code),
            result: self.own.winner.as_deref().and_then(Outcome::from_winner_code),
        };
        if end != StatedEnd::default() {
            return end;
        }
        let opening = moves.iter().take_while(|(_, line)| !is_timed(line)).count();
        let was_played = opening < moves.len();
        match self.verdict.map(|(_, number, _)| number) {
            // The judge counts from whoever moved first after the opening, whose length is not written. But a game
            // that it stops early is always lost by the side to move: by a foul, which it leaves out, or on time.
            Some(1 | 2) if was_played && opening >= SHORTEST_OPENING => end.result = Some(Outcome::Won(!to_move)),
            Some(1) => end.result = Some(Outcome::Won(Side::First)),
            Some(2) => end.result = Some(Outcome::Won(Side::Second)),
            Some(0) if was_played => end.result = Some(Outcome::Draw),
            _ if self.status == Some(TIMED_OUT) => end.cause = Some(Cause::Forfeit(Forfeit::Time)),
            _ => {}
        }
        end
    }
}

fn read_one(
    game: Game,
    (first_line, heading): NumberedLine,
    lines: &[NumberedLine],
    given: Option<&'static RuleSet>,
) -> Result<Imported, BadRecord> {
    if lines.len() > MOST_LINES {
        return Err(BadRecord::new(first_line, "the game has more lines than any board has points"));
    }
    let heading: Vec<&str> = heading.get(HEADING.len()..).unwrap_or_default().split(',').map(str::trim).collect();
    let board = BOARDS.read(heading[0]).map_err(|cause| BadRecord::new(first_line, cause))?;
    let (moves, rest) = lines.split_at(lines.iter().take_while(|(_, line)| coordinates(line).is_some()).count());
    let fields = |line: &str| line.split(',').count();
    let fields_of_a_move = moves.first().map_or(3, |(_, line)| fields(line));
    if rest.iter().any(|(_, line)| coordinates(line).is_some() && [3, fields_of_a_move].contains(&fields(line))) {
        return Err(BadRecord::new(rest[0].0, format!("{} is not a move, though moves follow it", quoted(rest[0].1))));
    }
    let footer = Footer::read(rest);
    let last_line = footer.verdict.map_or(first_line, |((line, _), ..)| line);
    let rule = footer.rule().transpose().map_err(|cause| BadRecord::new(last_line, cause))?.or(given);

    let mut history = History::new(Setup::usual(game, board.with_rule(rule.or(board.rule))));
    let has_a_foul = play(moves, &mut history, rule)?;
    let position = history.position();
    // Piskvork's third number says which of its two players began.
    let first_player = if heading.get(2) == Some(&"1") { Side::Second } else { Side::First };
    let details = footer.details(first_player).map_err(|cause| BadRecord::new(first_line, cause))?;
    let date = footer.own.date.as_deref().and_then(|date| Date::read(date).ok()).unwrap_or(Date::Unknown);
    let mut record = strangers_game(history, date, details);
    if has_a_foul {
        record.termination = Some(Termination::Forfeit(position.to_move(), Forfeit::IllegalMove));
    } else if position.outcome().is_none() || footer.own.winner.is_some() {
        record.end_as(footer.end(moves, position.to_move())).map_err(|cause| BadRecord::new(last_line, cause))?;
    }
    Ok(imported(record, rule, None))
}

/// Says whether the last move is a forbidden or a taken point, which loses the game.
fn play(moves: &[NumberedLine], history: &mut History, rule: Option<&RuleSet>) -> Result<bool, BadRecord> {
    let size = history.position().size();
    for (place, &(line, text)) in (1..).zip(moves) {
        let cell = coordinates(text).and_then(|[column, row]| size.at(column.checked_sub(1)?, row.checked_sub(1)?));
        let position = history.position();
        let is_a_foul = |mv: Move| {
            position.outcome().is_none() && !position.free().contains(mv.cell()) || is_forbidden(position, mv)
        };
        let played = match cell.map(Move::from) {
            Some(mv) if place == moves.len() && is_a_foul(mv) => return Ok(true),
            Some(mv) => history.play(mv),
            None => Err(off_the_board(size)),
        };
        if let Err(reason) = played {
            let hint = if reason == Illegal::GameOver { hint_at_the_rule(rule) } else { "" };
            return Err(BadRecord::new(line, format!("move {place} ({}): {reason}{hint}", quoted(text))));
        }
    }
    Ok(false)
}

pub fn write(record: &Record) -> Result<String, Unwritable> {
    let history = &record.history;
    let parameters = record.history.setup().parameters();
    if history.setup().stated_diagram().is_some() {
        return Err(Unwritable("psq cannot hold a game that starts from a diagram"));
    }
    let mut text = format!("Piskvorky {}, 11:11, 0\n", parameters.size);
    for mv in history.moves() {
        let (column, row) = parameters.size.column_and_row(mv.cell());
        let _ = writeln!(text, "{},{},0", column + 1, row + 1);
    }
    for side in Side::BOTH {
        // Such a name would be read as another kind of line. The last line has it.
        let name = record.name_of(side);
        let is_misread = is_a_heading(&name)
            || name.starts_with(OWN_LINE)
            || name.split(',').next().is_some_and(|start| start.trim().parse::<i128>().is_ok());
        let _ = writeln!(text, "{}", if is_misread { NO_NAME } else { &name });
    }
    let winner = if let Some(Outcome::Won(side)) = record.outcome() { side as usize + 1 } else { 0 };
    let _ = writeln!(text, "-1\n{winner},{}", capitalised(parameters.rule.map_or("", |rule| rule.name)));
    let end = record.stated_end();
    let mut details =
        record.details.iter().map(|(detail, text)| (detail.to_string(), text.to_owned())).collect::<BTreeMap<_, _>>();
    for side in Side::BOTH {
        details.extend(record.given_name(side).map(|name| (Detail::name_of(side).to_string(), name)));
    }
    let own = Own {
        winner: end.result.and_then(Outcome::winner_code).map(str::to_owned),
        resigned: end.resigned,
        ended: end.cause.map(|cause| cause.code().to_owned()),
        date: record.date.code(),
        details,
    };
    Ok(format!("{text}{OWN_LINE}{}\n", serde_json::json!(own)))
}
