//! The fields that give a game's place in a match.

use std::time::Duration;

use super::entries::{Entries, Field};
use super::mistakes::{BadValue, expected, number};
use super::{BadLine, escapes};
use crate::model::{MatchId, Name, Points, Round, Terms, TimeControl};

pub fn write(round: &Round) -> [(Field, Option<String>); 6] {
    let clock = round.terms.clock;
    let seconds = |left: Duration| (left.as_millis() as f64 / 1000.0).to_string();
    [
        (Field::Match, Some(round.id.0.to_string())),
        (Field::Round, Some(format!("{} of {}", round.number, round.terms.games))),
        (Field::Names, Some(round.names.each_ref().map(|name| escapes::write_in_a_pair(&name.to_string())).join(", "))),
        (Field::Score, Some(round.points_before.map(|points| points.to_string()).join(", "))),
        (Field::Clock, clock.map(|clock| clock.to_string())),
        (Field::Left, clock.map(|_| round.time_left.map(seconds).join(", "))),
    ]
}

fn name(text: &str) -> Result<Name, BadValue> {
    Ok(escapes::read(text).parse()?)
}

/// A value for each side.
fn pair<T>(text: &str, wanted: &str, read: impl Fn(&str) -> Result<T, BadValue>) -> Result<[T; 2], BadValue> {
    let (first, second) =
        text.split_once(',').ok_or_else(|| expected(text, &format!("two {wanted} with a comma between")))?;
    Ok([read(first.trim())?, read(second.trim())?])
}

/// A game with names or a clock, and no more, is a match of one game.
pub fn read(entries: &Entries) -> Result<Option<Round>, BadLine> {
    let points =
        |text: &str| text.parse().ok().and_then(Points::new).ok_or_else(|| expected(text, "points such as 1.5"));
    let seconds = |text: &str| {
        let milliseconds = text
            .parse::<f64>()
            .ok()
            .filter(|seconds| (0.0..Round::MOST_TIME_LEFT.as_secs_f64()).contains(seconds))
            .map(|seconds| (seconds * 1e3).round());
        milliseconds.map(|count| Duration::from_millis(count as u64)).ok_or_else(|| expected(text, "seconds"))
    };
    let place = entries.value(Field::Round, |text| {
        let (number, games) = text
            .to_lowercase()
            .split_once("of")
            .map(|(number, games)| (Terms::read_games(number), Terms::read_games(games)))
            .ok_or_else(|| expected(text, "a game's place, such as \"2 of 4\""))?;
        Some((number?, games?)).filter(|(number, games)| number <= games).ok_or(BadValue::Place)
    })?;
    let names = entries.value(Field::Names, |text| pair(text, "names", name))?;
    let clock = entries.value(Field::Clock, |text| Ok(text.parse::<TimeControl>()?))?;
    let id = entries.value(Field::Match, number)?;
    let score = entries.value(Field::Score, |text| pair(text, "scores", points))?;
    let left = entries.value(Field::Left, |text| pair(text, "times", seconds))?;
    if place.is_none() && names.is_none() && clock.is_none() {
        return Ok(None);
    }
    let (number, games) = place.unwrap_or((1, 1));
    let names = names.unwrap_or_else(|| ["First", "Second"].map(Name::sanitized));
    let id = id.map_or_else(|| id_from(&names, games), MatchId);
    let first = Round::first(id, Terms { games, clock }, names);
    Ok(Some(Round {
        number,
        points_before: score.unwrap_or_default(),
        time_left: left.unwrap_or(first.time_left),
        ..first
    }))
}

/// Games that give no `match` belong together if they have the same two players, in either order, and the same length.
fn id_from(names: &[Name; 2], games: u32) -> MatchId {
    let digest = |name: &Name| name.to_string().bytes().fold(games, |sum, byte| sum.wrapping_mul(31) ^ u32::from(byte));
    MatchId(digest(&names[0]).wrapping_add(digest(&names[1])))
}
