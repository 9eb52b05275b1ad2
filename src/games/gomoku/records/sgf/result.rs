//! A game's `RE`, held against its board.

use super::error::BadSgf;
use super::info::{Info, OWN_CAUSE};
use crate::grid::Side;
use crate::model::{Cause, Detail, Forfeit, Outcome, Record, StatedEnd, Termination};
use crate::words::quoted;

/// Words in c-gomoku-cli's account of the end.
const FORFEITS: [(&str, Forfeit); 4] = [
    ("time forfeit", Forfeit::Time),
    ("illegal move", Forfeit::IllegalMove),
    ("forbidden move", Forfeit::IllegalMove),
    ("crash", Forfeit::Crash),
];

/// The outcome, and what follows the `+`.
fn read(written: &str) -> Option<(Outcome, String)> {
    let text = written.to_uppercase().replace(' ', "");
    let (winner, how) = text.split_once('+').unwrap_or((&text, ""));
    let outcome = match winner {
        "B" | "BLACK" | "黑胜" | "黑勝" => Outcome::Won(Side::First),
        "W" | "WHITE" | "白胜" | "白勝" => Outcome::Won(Side::Second),
        "0" | "DRAW" | "JIGO" | "和棋" => Outcome::Draw,
        _ => return None,
    };
    Some((outcome, how.to_owned()))
}

pub fn is_stated(info: &Info) -> bool {
    info.text("RE").is_some_and(|written| read(&written).is_some())
}

/// As the specification has it.
pub fn write(record: &Record) -> Option<String> {
    let Outcome::Won(winner) = record.outcome()? else { return Some("0".to_owned()) };
    let how = match record.termination {
        Some(Termination::Resigned(_)) => "R",
        Some(Termination::Forfeit(_, Forfeit::Time)) => "T",
        Some(Termination::Forfeit(..)) => "F",
        _ => "",
    };
    Some(format!("{}+{how}", ["B", "W"][winner]))
}

/// Gives the record the end that its file states. Returns a warning if that is odd, though possible.
pub fn conclude(record: &mut Record, info: &Info, ends_with_a_foul: bool) -> Result<Option<String>, BadSgf> {
    let position = record.history.position();
    let written = info.text("RE").unwrap_or_default();
    if ends_with_a_foul {
        record.termination = Some(Termination::Forfeit(position.to_move(), Forfeit::IllegalMove));
    }
    let Some((outcome, how)) = read(&written) else {
        record.details.set(Detail::WrittenResult, &written)?;
        return Ok(None);
    };
    let account = &info.termination;
    match record.outcome() {
        Some(shown) if shown == outcome => {}
        Some(_) if position.is_stalemate() => record.termination = Some(Termination::Declared(outcome)),
        Some(shown) => {
            return Err(BadSgf::Contradiction { written: quoted(&written), board: in_words(shown, ends_with_a_foul) });
        }
        None => {
            let own_cause = info.text(OWN_CAUSE).and_then(|cause| Cause::from_code(&cause));
            if record.end_as(stated(outcome, &how, own_cause, account)).is_err() {
                record.termination = Some(Termination::Declared(outcome));
            }
            record.details.set(Detail::WrittenCause, account)?;
        }
    }
    let is_said_by_the_record = ["", "R", "RESIGN", "T", "TIME", "F", "FORFEIT"].contains(&how.as_str())
        && write(record)
            .and_then(|ours| read(&ours))
            .is_some_and(|(_, ours)| how.is_empty() || how.get(..1) == Some(&ours));
    if !is_said_by_the_record {
        record.details.set(Detail::WrittenResult, &written)?;
    }
    let is_odd = record.termination == Some(Termination::Forfeit(!position.to_move(), Forfeit::Time));
    Ok(is_odd
        .then(|| format!("the result {} is kept, though the side that lost on time was not to move", quoted(&written))))
}

fn stated(outcome: Outcome, how: &str, own_cause: Option<Cause>, account: &str) -> StatedEnd {
    let mut end = StatedEnd { resigned: None, cause: own_cause, result: Some(outcome) };
    let Outcome::Won(winner) = outcome else { return end };
    let forfeit = match how {
        "T" | "TIME" => Some(Forfeit::Time),
        "F" | "FORFEIT" => Some(Forfeit::Unstated),
        _ => FORFEITS.iter().find(|(words, _)| account.contains(words)).map(|&(_, forfeit)| forfeit),
    };
    end.cause = own_cause.or(forfeit.map(Cause::Forfeit));
    end.resigned = matches!(how, "R" | "RESIGN").then_some(!winner);
    end
}

fn in_words(outcome: Outcome, is_by_a_foul: bool) -> String {
    match outcome {
        _ if is_by_a_foul => "Black has made a forbidden move".to_owned(),
        Outcome::Won(side) => format!("{} has five or more in a row", ["Black", "White"][side]),
        Outcome::Draw | Outcome::Failed => "it is a draw".to_owned(),
    }
}
