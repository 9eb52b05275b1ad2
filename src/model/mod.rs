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
mod level;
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
mod textbook_levels;
mod training;
mod voice;

pub use annotation::{Annotation, Mark};
pub use clock::{BadClock, TimeControl};
pub use engine::{Engine, Engines, Refutation, Solver};
pub use format::{BadRecord, Format, Records, Unwritable};
pub use game::Game;
pub use history::History;
pub use level::Level;
pub use matches::{BadRound, MatchId, Name, Points, Round, Terms};
pub use parameters::{BadBoard, Boards, Parameters, RuleSet};
pub use player::{Failure, Forfeit, Player, Turn};
pub use players::{Benchmark, BookWriter, Fitter, Fitting, Players};
pub use position::{Arrangement, Ending, Impossible, Outcome, Position, Sketch};
pub use record::{Contradiction, Kind, Record, Status, Termination};
pub use rules::{Illegal, Rules};
pub use seat::{BadSeat, Matchup, Seat, Seats};
pub use setup::{BadStart, NODES_FOR_A_DEAL, NoStart, Setup, Start};
pub use training::{BadTraining, Form, Practice, Trainer};
pub use voice::Voice;
