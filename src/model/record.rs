//! A game as it is kept: its moves, and who played them how.

use jiff::Timestamp;

use super::{Forfeit, Game, History, Outcome, Round, Seats, Start, notation};
use crate::grid::Side;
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
    /// The way to the friend that it is played with, as a text that only the link reads.
    pub link: Option<String>,
}

/// How a game ended with moves left, if nobody resigned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    /// A draw, since nobody could win any more. That includes a side that has no time left.
    Dead,
    /// A draw that the players agreed on.
    Agreed,
    /// The side to move loses.
    Forfeit(Forfeit),
}

/// Why a game cannot have ended as it is said to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Contradiction {
    #[error("the game is already over")]
    ResignedWhenOver,
    #[error("{0:?} has no second player")]
    NoSuchSide(Game),
    #[error("the moves already end the game")]
    EndedWhenOver,
    #[error("the game is also said to be resigned")]
    EndedAndResigned,
    #[error("the game can still be won")]
    NotDead,
    #[error("{0:?} has nobody to agree with")]
    AgreedAlone(Game),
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
            Self::Forfeit(Forfeit::Time) => "time",
            Self::Forfeit(Forfeit::IllegalMove) => "illegal",
            Self::Forfeit(Forfeit::Crash) => "crash",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        let forfeits = [Forfeit::Time, Forfeit::IllegalMove, Forfeit::Crash].map(Self::Forfeit);
        [Self::Dead, Self::Agreed].into_iter().chain(forfeits).find(|how| how.code().eq_ignore_ascii_case(code))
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
        let terminated = |how| match how {
            Termination::Forfeit(_) => lost_by(position.to_move()),
            Termination::Dead | Termination::Agreed => Outcome::Draw,
        };
        position.outcome().or(self.resigned.map(lost_by)).or(self.termination.map(terminated))
    }

    /// Checks the ending of a game that comes from a file or from a friend.
    pub fn check_ending(&self) -> Result<(), Contradiction> {
        let (game, position) = (self.game(), self.history.position());
        match (self.resigned, self.termination) {
            (Some(_), _) if position.outcome().is_some() => Err(Contradiction::ResignedWhenOver),
            (Some(side), _) if !game.sides().contains(&side) => Err(Contradiction::NoSuchSide(game)),
            (_, Some(_)) if position.outcome().is_some() => Err(Contradiction::EndedWhenOver),
            (Some(_), Some(_)) => Err(Contradiction::EndedAndResigned),
            (_, Some(Termination::Dead)) if !position.is_dead() && !self.is_drawn_on_time() => {
                Err(Contradiction::NotDead)
            }
            (_, Some(Termination::Agreed)) if game.is_solitaire() => Err(Contradiction::AgreedAlone(game)),
            _ => Ok(()),
        }
    }

    /// Whether the side to move has run out of time, against one that could never win.
    pub fn is_drawn_on_time(&self) -> bool {
        let position = self.history.position();
        let is_out = |round: &Round| round.terms.clock.is_some() && round.time_left[position.to_move()].is_zero();
        self.round.as_ref().is_some_and(is_out) && !self.game().can_win(&position, !position.to_move())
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

    /// A player's name in a match, and otherwise their seat's.
    pub fn name_of(&self, side: Side) -> String {
        let seat = || self.seats.get(side).as_ref().map_or("", super::Seat::code).to_owned();
        self.round.as_ref().map_or_else(seat, |round| round.names[side].to_string())
    }

    /// Gives each player the other's side, with their own points and time.
    pub fn exchange_the_sides(&mut self) {
        self.seats = self.seats.swapped().unwrap_or(self.seats);
        if let Some(round) = &mut self.round {
            round.names.reverse();
            round.points_before.reverse();
            round.time_left.reverse();
        }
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

    /// The tree of moves as it is stored. Moves that a player has taken back are no part of their game.
    pub fn written_moves(&self) -> Vec<String> {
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
    pub fn stated_start(&self) -> Option<Start> {
        Some(self.history.setup().start).filter(|&start| start != self.implied_start())
    }

    /// Takes in what [`Self::stated_start`] gave. Only a random start can excuse a diagram.
    pub fn starting(self, stated: Option<Start>) -> Self {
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
