//! A game of training, and the line of text in which it is kept.

use std::fmt;

use super::super::board::{Point, Points, Rule};
use super::super::search::Value;
use crate::grid::{Side, Size};

/// The most moves of one position that get a value.
pub const LINES_TO_LEARN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub rule: Rule,
    pub size: Size,
    pub winner: Option<Side>,
    pub plies: Vec<Ply>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    pub played: Point,
    /// For the mover. The opening's moves have none.
    pub value: Option<Value>,
    /// The next best moves.
    pub alternatives: Vec<Alternative>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alternative {
    pub point: Point,
    pub value: Value,
    pub reply: Option<Point>,
}

/// A point as SGF writes it.
struct Letters(Point);

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", Size::column_letter(self.0.column()), Size::column_letter(self.0.row()))
    }
}

/// Such as `renju 15 first hh ii gj:35,gi:12:hj gg:-20`. Each alternative follows a comma, with its value and reply.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.rule, self.size.width(), self.winner.map_or("draw", Side::code))?;
        for ply in &self.plies {
            write!(f, " {}", Letters(ply.played))?;
            if let Some(value) = ply.value {
                write!(f, ":{value}")?;
            }
            for alternative in &ply.alternatives {
                write!(f, ",{}:{}", Letters(alternative.point), alternative.value)?;
                if let Some(reply) = alternative.reply {
                    write!(f, ":{}", Letters(reply))?;
                }
            }
        }
        Ok(())
    }
}

impl Game {
    pub fn from_line(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let rule = words.next()?.parse().ok()?;
        let side = words.next()?.parse().ok().filter(|side| (5..=20).contains(side))?;
        let size = Size::new(side, side);
        let winner = match words.next()? {
            "draw" => None,
            code => Some(Side::from_code(code)?),
        };
        let mut free = Points::whole(size);
        let mut plies = Vec::new();
        for word in words {
            let ply = read_ply(word, free)?;
            free.toggle(ply.played);
            plies.push(ply);
        }
        Some(Self { rule, size, winner, plies })
    }
}

fn read_ply(word: &str, free: Points) -> Option<Ply> {
    let mut moves = word.split(',');
    let first = moves.next()?;
    let (played, value) = match first.split_once(':') {
        Some((played, value)) => (played, Some(read_value(value)?)),
        None => (first, None),
    };
    let mut ply = Ply { played: read_point(played, free)?, value, alternatives: Vec::new() };
    for text in moves {
        let new = read_alternative(text, free)?;
        if new.point == ply.played || ply.alternatives.iter().any(|other| other.point == new.point) {
            return None;
        }
        ply.alternatives.push(new);
    }
    Some(ply)
}

fn read_alternative(text: &str, mut free: Points) -> Option<Alternative> {
    let mut fields = text.splitn(3, ':');
    let point = read_point(fields.next()?, free)?;
    let value = read_value(fields.next()?)?;
    free.toggle(point);
    let reply = match fields.next() {
        Some(letters) => Some(read_point(letters, free)?),
        None => None,
    };
    Some(Alternative { point, value, reply })
}

fn read_value(text: &str) -> Option<Value> {
    text.parse::<i16>().ok().map(Value::from)
}

fn read_point(letters: &str, free: Points) -> Option<Point> {
    let &[column @ b'a'..=b't', row @ b'a'..=b't'] = letters.as_bytes() else { return None };
    Some(Point::at((column - b'a').into(), (row - b'a').into())).filter(|&point| free.contains(point))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_read_as_it_was_written_and_a_taken_point_is_refused() {
        for line in ["renju 15 first hh ii gj:35,gi:12:hj,aa:-29990 gg:-20", "freestyle 20 draw tt:0"] {
            assert_eq!(Game::from_line(line).unwrap().to_string(), line);
        }
        for moves in ["hh hh", "hh ii:1,hh:0", "hh ii:1,gg:0:gg", "pp", "hh:99999", "hh:1,gg", "hh:1,hh:1"] {
            assert_eq!(Game::from_line(&format!("renju 15 first {moves}")), None, "{moves}");
        }
    }
}
