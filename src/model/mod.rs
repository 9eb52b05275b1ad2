//! What a game is, whichever game it is: positions, setups, seats and the tree of moves, how they are written,
//! and the traits that a game implements.

mod clock;
pub mod coaching;
pub mod diagram;
pub mod duel;
mod engine;
mod game;
mod history;
pub mod look;
mod matches;
mod methods;
pub mod notation;
mod parameters;
mod players;
mod position;
mod rules;
mod seat;
mod setup;

pub use clock::TimeControl;
pub use engine::{Engine, Engines, NODES_FOR_A_DEAL, Refutation};
pub use game::Game;
pub use history::History;
pub use matches::{MatchId, Name, Points, Round, Terms};
pub use parameters::{Boards, Parameters};
pub use players::{Benchmark, BookWriter, Fitter, Fitting, Players};
pub use position::{Arrangement, Ending, Outcome, Position};
pub use rules::{CellNames, Illegal, Rules};
pub use seat::{Level, Matchup, Seat, Seats};
pub use setup::{Setup, Start};
