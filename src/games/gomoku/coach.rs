//! What the coach says of Gomoku.

use super::board::Rule;
use super::rules::rule_of;
use super::{Gomoku, idea};
use crate::grid::Move;
use crate::model::coaching::{Coach, Idea, Values};
use crate::model::{Parameters, Position};

impl Coach for Gomoku {
    fn goal(&self, parameters: Parameters) -> Option<String> {
        let winning = match rule_of(parameters) {
            Rule::Freestyle => "The first with five or more in a line wins.",
            Rule::Standard => "The first with exactly five in a line wins.",
            Rule::Renju => "Five in a line win. Black may not make two open threes, two fours, or six.",
        };
        Some(format!("Take turns to put a stone on any free point. {winning}"))
    }

    fn task(&self, _position: Position, moves: &str) -> String {
        format!("Win in {moves}, each with a threat.")
    }

    fn idea(&self, position: Position, mv: Move, values: Values) -> Idea {
        idea::of(position, mv, values)
    }
}
