//! A game as it is kept: its moves, and who played them how.

use jiff::Timestamp;
use strum::{Display, EnumString};

use crate::engines::{Player, Seed};
use crate::games::{GameKind, History, Outcome, Shape, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub history: History,
    pub players: [Player; 2],
    pub seed: Seed,
    /// Played with hints, overlays or undo.
    pub assisted: bool,
    pub resigned: Option<Side>,
    pub started: Timestamp,
}

/// How a game stands for [`Record::own_side`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Lost,
    Drawn,
    Resigned,
}

impl Record {
    pub fn new(history: History, players: [Player; 2], seed: Seed, started: Timestamp) -> Self {
        Self { history, players, seed, assisted: false, resigned: None, started }
    }

    pub fn game(&self) -> GameKind {
        self.history.position().kind()
    }

    /// The shape of the board, if the game has a choice of them.
    pub fn shape(&self) -> Option<Shape> {
        self.history.position().board().map(|board| board.shape()).filter(|_| self.game() == GameKind::Spacca)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.history.position().outcome().or(self.resigned.map(|side| Outcome::Won(!side)))
    }

    /// `first`, `second` or `draw`. Nobody wins a lost solitaire.
    pub fn winner(&self) -> Option<String> {
        let nobody = |outcome: &Outcome| self.game().is_solitaire() && *outcome == Outcome::Won(Side::Second);
        self.outcome().filter(|outcome| !nobody(outcome)).map(Outcome::winner_name)
    }

    pub fn has_human(&self) -> bool {
        self.game().sides().iter().any(|&side| self.players[side] == Player::Human)
    }

    /// The side that results are told from: the human's against a computer, and otherwise the first.
    pub fn own_side(&self) -> Side {
        let human_is_second = self.players[Side::First] != Player::Human && self.has_human();
        if human_is_second { Side::Second } else { Side::First }
    }

    /// The name that scores are kept under: the other player, `solo`, or both names if no human played.
    pub fn opponent(&self) -> String {
        let [first, second] = self.players;
        match (self.has_human(), self.game().is_solitaire()) {
            (true, true) => "solo".to_owned(),
            (true, false) => self.players[!self.own_side()].to_string(),
            (false, true) => first.to_string(),
            (false, false) => format!("{first} v {second}"),
        }
    }

    pub fn status(&self) -> Status {
        match self.outcome() {
            None => Status::Playing,
            Some(Outcome::Draw) => Status::Drawn,
            Some(Outcome::Won(side)) if side == self.own_side() => Status::Won,
            Some(Outcome::Won(_)) if self.resigned.is_some() => Status::Resigned,
            Some(Outcome::Won(_)) => Status::Lost,
        }
    }
}

#[cfg(test)]
impl Record {
    pub fn example(game: GameKind, moves: &str, players: [&str; 2]) -> Self {
        let history = crate::games::notation::history(game, moves);
        Self::new(history, players.map(|name| name.parse().unwrap()), Seed(u64::MAX), Timestamp::UNIX_EPOCH)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_are_told_from_the_humans_side() {
        let summary = |record: Record| (record.status(), record.winner(), record.opponent());
        let first_wins = |players| Record::example(GameKind::Tris, "0 3 1 4 2", players);
        assert_eq!(summary(first_wins(["human", "rules"])), (Status::Won, Some("first".into()), "rules".into()));
        assert_eq!(summary(first_wins(["rules", "human"])), (Status::Lost, Some("first".into()), "rules".into()));
        assert_eq!(
            summary(Record::example(GameKind::Stars, "4 1 3 5 7", ["human"; 2])),
            (Status::Lost, None, "solo".into())
        );
        let resigned =
            Record { resigned: Some(Side::Second), ..Record::example(GameKind::Tris, "4", ["rules", "human"]) };
        assert_eq!(summary(resigned), (Status::Resigned, Some("first".into()), "rules".into()));
    }
}
