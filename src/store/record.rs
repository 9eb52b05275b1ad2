//! A game as it is kept: its moves, and who played them how.

use jiff::Timestamp;

use crate::coach::rating;
use crate::grid::Side;
use crate::model::{Game, History, Matchup, Outcome, Round, Seat, Seats, Start, notation};
use crate::net::Link;
use crate::search::Seed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub kind: Kind,
    pub history: History,
    pub seats: Seats,
    pub seed: Seed,
    /// Played with help, or from a position that the player gave.
    pub assisted: bool,
    pub resigned: Option<Side>,
    pub termination: Option<Termination>,
    pub started: Timestamp,
    /// Its place in a match.
    pub round: Option<Round>,
    /// The way to the friend that it is played with.
    pub link: Option<Link>,
}

/// How a game ended with moves left, if nobody resigned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    /// A draw, since nobody could win any more.
    Dead,
    /// A draw that the players agreed on.
    Agreed,
    /// The side to move ran out of time.
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Game,
    /// A position with its variations, which counts in no score.
    Analysis,
}

/// How a game stands for [`Seats::own_side`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
    Drawn,
    Resigned,
}

impl Termination {
    /// Its name in files, in JSON and on the link.
    pub fn code(self) -> &'static str {
        match self {
            Self::Dead => "dead",
            Self::Agreed => "agreed",
            Self::Time => "time",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        [Self::Dead, Self::Agreed, Self::Time].into_iter().find(|how| how.code().eq_ignore_ascii_case(code))
    }
}

impl Kind {
    /// Its name in files and in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Analysis => "analysis",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        [Self::Game, Self::Analysis].into_iter().find(|kind| kind.code().eq_ignore_ascii_case(code))
    }
}

impl Status {
    /// Its name in the database and in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
            Self::Resigned => "resigned",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        [Self::Playing, Self::Won, Self::Lost, Self::Drawn, Self::Resigned]
            .into_iter()
            .find(|status| status.code() == code)
    }
}

impl Record {
    /// A game that is about to be played. Moves that are there already, and are no dealt start, were a help.
    pub fn new(history: History, seats: Seats, seed: Seed, started: Timestamp) -> Self {
        let assisted = history.setup().start == Start::Given || !history.played().is_empty();
        Self {
            kind: Kind::Game,
            history,
            seats,
            seed,
            assisted,
            resigned: None,
            termination: None,
            started,
            round: None,
            link: None,
        }
    }

    pub fn game(&self) -> Game {
        self.history.game()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.history.position();
        let lost_by = |side| self.game().opponent(side).map_or(Outcome::Failed, Outcome::Won);
        let terminated = |how| if how == Termination::Time { lost_by(position.to_move()) } else { Outcome::Draw };
        position.outcome().or(self.resigned.map(lost_by)).or(self.termination.map(terminated))
    }

    /// Whether there is more to play: of this game, or of its match.
    pub fn is_open(&self) -> bool {
        self.outcome().is_none() || self.round.as_ref().is_some_and(|round| !round.is_last())
    }

    /// Who played: their names in a match, and otherwise their seats.
    pub fn players(&self) -> String {
        self.round.as_ref().map_or_else(
            || self.seats.codes().join(" v "),
            |Round { names: [first, second], .. }| format!("{first} v {second}"),
        )
    }

    pub fn status(&self) -> Status {
        match self.outcome() {
            None => Status::Playing,
            Some(Outcome::Draw) => Status::Drawn,
            Some(Outcome::Won(side)) if side == self.seats.own_side() => Status::Won,
            Some(_) if self.resigned.is_some() => Status::Resigned,
            Some(_) => Status::Lost,
        }
    }

    /// The opponent's rating, if the game counts towards the player's.
    pub fn rated_against(&self) -> Option<i32> {
        let Matchup::Played(Some(Seat::Computer(level))) = self.seats.matchup() else { return None };
        let counts = self.kind == Kind::Game && !self.assisted && self.history.position().is_on_the_usual_board();
        rating::calibrated(self.game(), level.name).filter(|_| counts)
    }

    /// The tree of moves as it is stored. Moves that a player has taken back are no part of their game.
    pub(super) fn written_moves(&self) -> Vec<String> {
        let mut history = self.history.clone();
        history.end_here();
        notation::words(&history)
    }

    /// How the start was chosen, going by the position and the preset moves alone.
    fn implied_start(&self) -> Start {
        let setup = self.history.setup();
        if setup.position != setup.position.opening() {
            Start::Given
        } else if self.history.preset() > 0 && setup.starting(Start::Fair).is_ok() {
            Start::Fair
        } else {
            Start::Usual
        }
    }

    /// The start, unless it goes without saying.
    pub(super) fn stated_start(&self) -> Option<Start> {
        Some(self.history.setup().start).filter(|&start| start != self.implied_start())
    }

    /// Takes in what [`Self::stated_start`] gave. Only a random start can excuse a diagram.
    pub(super) fn starting(self, stated: Option<Start>) -> Self {
        let implied = self.implied_start();
        let start = stated.filter(|start| implied != Start::Given || matches!(start, Start::Par(_))).unwrap_or(implied);
        Self { assisted: self.assisted || start == Start::Given, history: self.history.with_start(start), ..self }
    }
}

#[cfg(test)]
impl Record {
    pub fn example(game: Game, moves: &str, seats: [&str; 2]) -> Self {
        let (history, seats) = (crate::testing::history(game, moves), crate::testing::seats(game, seats));
        Self { assisted: false, ..Self::new(history, seats, Seed(u64::MAX), Timestamp::UNIX_EPOCH) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{STARS, TRIS};

    #[test]
    fn a_variation_does_not_take_the_place_of_a_move_that_was_undone() {
        let mut record = Record::example(TRIS, "4 (8) 0 (1 2)", ["human"; 2]);
        record.history.undo();
        assert_eq!(record.written_moves(), ["4", "(8)"]);
    }

    #[test]
    fn results_are_told_from_the_humans_side() {
        let summary = |record: Record| {
            (record.status(), record.outcome().and_then(Outcome::winner_code), record.seats.matchup().label())
        };
        let first_wins = |players| Record::example(TRIS, "0 3 1 4 2", players);
        assert_eq!(summary(first_wins(["human", "rules"])), (Status::Won, Some("first"), "rules".into()));
        assert_eq!(summary(first_wins(["rules", "human"])), (Status::Lost, Some("first"), "rules".into()));
        assert_eq!(summary(Record::example(STARS, "4 1 3 5 7", ["human"; 2])), (Status::Lost, None, "solo".into()));
        let resigned = Record { resigned: Some(Side::Second), ..Record::example(TRIS, "4", ["rules", "human"]) };
        assert_eq!(summary(resigned), (Status::Resigned, Some("first"), "rules".into()));
    }
}
