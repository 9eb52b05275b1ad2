//! How a sentence on the screen names the two sides: as "you", by a player's name, or by their pieces.

use super::{Game, Position, Record, Seat};
use crate::grid::Side;
use crate::search::{Evaluation, Verdict};

const YOU: &str = "you";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice([String; 2]);

impl Voice {
    /// Where neither side is the reader's.
    pub fn of_pieces(game: Game) -> Self {
        Self(
            Side::BOTH
                .map(|side| game.scenery.pieces.get(side as usize).map_or("", |piece| piece.as_a_player()).to_owned()),
        )
    }

    /// Speaks to one side.
    pub fn to(side: Side) -> Self {
        Self(Side::BOTH.map(|other| if other == side { YOU } else { "your opponent" }.to_owned()))
    }

    pub fn of(record: &Record) -> Self {
        let seats = record.seats;
        let pieces = Self::of_pieces(record.game());
        let voice = Self(Side::BOTH.map(|side| match (record.given_name(side), seats.get(side)) {
            _ if seats.takes_keys(side) && !seats.share_the_keyboard() => YOU.to_owned(),
            (_, Some(seat @ Seat::Computer(_))) => record.game().name_of(seat),
            (Some(name), _) if name != YOU => name,
            (None, Some(seat)) if !seat.takes_keys() && seat != Seat::Stranger => seat.name().to_owned(),
            _ => pieces.0[side].clone(),
        }));
        if voice.0[0] == voice.0[1] { pieces } else { voice }
    }

    pub fn name(&self, side: Side) -> &str {
        &self.0[side]
    }

    /// "you win", or "casual wins".
    pub fn does(&self, side: Side, verb: &str) -> String {
        let name = self.name(side);
        match verb {
            _ if name == YOU => format!("{name} {verb}"),
            "have" => format!("{name} has"),
            "are" => format!("{name} is"),
            _ => format!("{name} {verb}s"),
        }
    }

    /// "your", or "casual's".
    pub fn whose(&self, side: Side) -> String {
        if self.name(side) == YOU { "your".to_owned() } else { format!("{}'s", self.name(side)) }
    }

    /// Such as "you win in 5".
    pub fn verdict(&self, position: Position, verdict: Verdict) -> String {
        match position.winner(verdict).filter(|_| position.game().sides.len() == 2) {
            Some((winner, distance)) if distance.moves == 0 => format!("{} won", self.does(winner, "have")),
            Some((winner, distance)) => {
                format!(
                    "{} {} {}",
                    self.does(winner, "win"),
                    if distance.exact { "in" } else { "within" },
                    distance.moves
                )
            }
            None => position.describe(verdict),
        }
    }

    /// The same for a proof or an estimate.
    pub fn evaluation(&self, position: Position, evaluation: Evaluation) -> String {
        let Evaluation::Estimated(chance) = evaluation else { return self.verdict(position, evaluation.verdict()) };
        let leader = if chance > chance.reversed() { position.to_move() } else { !position.to_move() };
        match chance.percent().max(chance.reversed().percent()) {
            50 => "not proved; the estimate is even".to_owned(),
            percent => format!("not proved; the estimate is {percent}% for {}", self.name(leader)),
        }
    }
}
