//! What the coach says of Gomoku.

use super::board::Rule;
use super::prover::{Means, Question};
use super::rules::rule_of;
use super::{Gomoku, idea, opening_names};
use crate::grid::Move;
use crate::model::coaching::{Aim, Coach, Idea, Values};
use crate::model::{History, Parameters, Position, Refutation};
use crate::search::Verdict;

impl Coach for Gomoku {
    fn goal(&self, parameters: Parameters) -> Option<String> {
        let winning = match rule_of(parameters) {
            Rule::Freestyle => "The first with five or more in a line wins.",
            Rule::Standard => "The first with exactly five in a line wins.",
            Rule::Renju => "Five in a line win. Black may not make two open threes, two fours, or six.",
        };
        Some(format!("Take turns to put a stone on any free point. {winning}"))
    }

    fn opening_name(&self, history: &History) -> Option<&'static str> {
        opening_names::of(history)
    }

    fn task(&self, _position: Position, distance: u8, moves: &str) -> String {
        match Question::for_a_puzzle(distance).means {
            Means::Threats | Means::HiddenThreats => format!("Win in {moves}, each with a threat."),
            Means::Fours | Means::Threes => format!("Win in {moves}, with fours and open threes."),
        }
    }

    fn why_wrong(&self, position: Position, mv: Move, aim: Aim, refutation: Refutation) -> String {
        match (aim, refutation.verdict) {
            (Aim::WinIn(moves), Verdict::Unknown) if Question::for_a_puzzle(moves).means != Means::Threats => {
                let reply = refutation.reply.map(|reply| format!(" and the reply {}", position.move_name(reply)));
                format!("After that{}, fours and threes do not win in time.", reply.unwrap_or_default())
            }
            _ => refutation.in_words(position, mv, aim),
        }
    }

    fn idea(&self, position: Position, mv: Move, values: Values) -> Idea {
        idea::of(position, mv, values)
    }
}
