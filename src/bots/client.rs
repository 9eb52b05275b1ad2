//! What a bot protocol has to do.

use std::time::Duration;

use super::process::{Process, Wait};
use crate::grid::Move;
use crate::model::{Decision, Failure, Position, Turn};
use crate::search::{Analysis, Stop};

/// For starting, and for getting ready for a game. It is charged to no move.
pub(super) const TIME_TO_START: Duration = Duration::from_secs(10);

/// Our side of a protocol.
pub(super) trait Client: Send {
    /// Introduces a new process to the game.
    fn greet(
        &mut self,
        process: &mut Process,
        opening: Position,
        threads: usize,
        wait: &mut Wait,
    ) -> Result<(), Failure>;

    /// Readies it for a turn, before its time runs. Says whether that can be done without a new process.
    fn prepare(&mut self, process: &mut Process, turn: &Turn, stop: &Stop) -> Result<bool, Failure>;

    /// Asks for a decision. If that needs no request, this is it.
    fn ask(&mut self, process: &mut Process, turn: &Turn) -> Option<Decision>;

    fn hear(&mut self, line: &str, turn: &Turn) -> Heard;

    /// What it has said of its search, which leads to its move if that is known.
    fn analysis(&mut self, position: Position, mv: Option<Move>) -> Analysis;

    /// Gives up a request that the bot may not know, if this was one, and says so.
    fn withdraw(&mut self) -> bool {
        false
    }

    /// The most that this turn may take, if it needs a request that the bot may never answer.
    fn time_to_try(&self, _turn: &Turn) -> Option<Duration> {
        None
    }

    fn command_to_hurry(&self) -> &'static str;

    fn command_to_end(&self) -> &'static str;
}

pub(super) enum Heard {
    Chatter,
    Decision(Decision),
    /// The move as it was written, and what is wrong with it.
    Illegal(String, String),
    /// It will give no move, in these words.
    Refusal(String),
    /// It has only proposed a move, and is to be told this.
    Suggestion(Move, String),
    /// It does not know the request.
    Unknown,
}
