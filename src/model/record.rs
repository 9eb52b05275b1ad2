//! A game as it is kept: its moves, and who played them how.

use jiff::Timestamp;

use super::{
    Cause, Contradiction, Date, Detail, Details, Game, History, Outcome, Round, Seat, Seats, Start, StatedEnd,
    Termination, notation,
};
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
    pub termination: Option<Termination>,
    pub date: Date,
    pub details: Details,
    /// Its place in a match.
    pub round: Option<Round>,
    /// The way to the friend that it is played with, as a text that only the link reads.
    pub link: Option<String>,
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
            termination: None,
            date: Date::Moment(started),
            details: Details::default(),
            round: None,
            link: None,
        }
    }

    pub fn game(&self) -> Game {
        self.history.game()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match (self.history.position().outcome(), self.termination) {
            // Referees differ on a stalemate, so there the record has the last word.
            (_, Some(Termination::Declared(outcome))) => Some(outcome),
            (Some(outcome), _) => Some(outcome),
            (None, termination) => termination.map(|how| how.outcome(self.game())),
        }
    }

    pub fn resigned(&self) -> Option<Side> {
        self.stated_end().resigned
    }

    pub fn cause(&self) -> Option<Cause> {
        self.termination.and_then(Termination::cause)
    }

    pub fn stated_end(&self) -> StatedEnd {
        self.termination.map(|how| StatedEnd::of(how, self.history.position())).unwrap_or_default()
    }

    /// Takes in the end that a file or a friend states, and checks it.
    pub fn end_as(&mut self, stated: StatedEnd) -> Result<(), Contradiction> {
        let game = self.game();
        let position = self.history.position();
        let is_over = position.outcome().is_some();
        self.termination = stated.termination(position);
        match self.termination {
            None => Ok(()),
            Some(Termination::Resigned(_)) if is_over => Err(Contradiction::ResignedWhenOver),
            Some(Termination::Resigned(_)) if stated.cause.is_some() => Err(Contradiction::EndedAndResigned),
            Some(Termination::Declared(_)) if position.is_stalemate() => Ok(()),
            Some(Termination::Declared(_)) if is_over => Err(Contradiction::AnotherResult),
            Some(_) if is_over => Err(Contradiction::EndedWhenOver),
            Some(Termination::Resigned(Side::Second) | Termination::Declared(_)) if game.sides.len() == 1 => {
                Err(Contradiction::NoSuchSide(game))
            }
            Some(Termination::Agreed) if game.sides.len() == 1 => Err(Contradiction::AgreedAlone(game)),
            Some(Termination::Dead) if !position.is_dead() && !self.is_drawn_on_time() => Err(Contradiction::NotDead),
            Some(_) if stated.result.is_some() && stated.result != self.outcome() => Err(Contradiction::AnotherResult),
            Some(_) => Ok(()),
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

    /// Such as "Ada v expert".
    pub fn players(&self) -> String {
        let names: Vec<String> = self.game().sides.iter().map(|&side| self.name_of(side)).collect();
        names.join(" v ")
    }

    /// The name that a record or a match gives to a player.
    pub fn given_name(&self, side: Side) -> Option<String> {
        let in_the_match = || self.round.as_ref().map(|round| round.names[side].to_string());
        self.details.get(Detail::name_of(side)).map(str::to_owned).or_else(in_the_match)
    }

    pub fn is_named(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.given_name(side).is_some())
    }

    /// A player's given name, and otherwise their seat's.
    pub fn name_of(&self, side: Side) -> String {
        self.given_name(side).unwrap_or_else(|| match self.seats.get(side) {
            Some(Seat::Stranger) | None => "?".to_owned(),
            Some(seat) => seat.code().to_owned(),
        })
    }

    /// Whether one side, and only one, is the user's.
    pub fn has_an_own_side(&self) -> bool {
        !self.seats.is_watched() && !self.seats.share_the_keyboard()
    }

    /// How it stands for the user or, if they have no side of their own, which side won.
    pub fn result_in_words(&self) -> String {
        match self.outcome() {
            Some(Outcome::Won(side)) if !self.has_an_own_side() && self.game().sides.len() == 2 => {
                format!("{} won", self.game().piece(side).as_a_player())
            }
            None if self.seats.unknown().is_some() => "no result".to_owned(),
            _ => self.status().code().to_owned(),
        }
    }

    /// Gives each player the other's side, with their own points and time.
    pub fn swap_sides(&mut self) {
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
            Some(_) if self.resigned().is_some() => Status::Resigned,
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
        let history = crate::testing::history(game, moves);
        let seats = crate::testing::seats(game, seats);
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
        let resigned = Record {
            termination: Some(Termination::Resigned(Side::Second)),
            ..Record::example(TRIS, "4", ["rules", "human"])
        };
        assert_eq!(summary(resigned), (Status::Resigned, Some("first"), "rules".into()));
    }
}
