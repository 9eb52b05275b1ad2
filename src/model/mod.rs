//! What a game is, whichever game it is: positions, setups, seats and the tree of moves, how they are written,
//! and the traits that a game implements.

mod annotation;
mod clock;
pub mod coaching;
pub mod diagram;
mod engine;
mod format;
mod game;
mod history;
pub mod look;
mod lookahead;
mod matches;
mod methods;
pub mod notation;
mod parameters;
mod player;
mod players;
mod position;
mod record;
mod rules;
mod seat;
mod setup;
pub mod swap2;
mod training;

pub use annotation::{Annotation, Mark};
pub use clock::{BadClock, TimeControl};
pub use engine::{Engine, Engines, Refutation, Solver};
pub use format::{BadRecord, Format, Records, Unwritable};
pub use game::Game;
pub use history::History;
pub use matches::{BadRound, MatchId, Name, Points, Round, Terms};
pub use parameters::{BadBoard, Boards, Parameters, RuleSet};
pub use player::{Forfeit, Player, Turn};
pub use players::{Benchmark, BookWriter, Fitter, Fitting, Players};
pub use position::{Arrangement, Ending, Impossible, Outcome, Position, Sketch};
pub use record::{Contradiction, Kind, Record, Status, Termination};
pub use rules::{Illegal, Rules};
pub use seat::{BadSeat, Level, Matchup, Seat, Seats};
pub use setup::{BadStart, NODES_FOR_A_DEAL, NoStart, Setup, Start};
pub use training::{BadTraining, Practice, Trainer};
