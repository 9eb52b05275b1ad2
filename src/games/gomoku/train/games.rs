//! Games between two sets of weights, or one and itself.

use jiff::Timestamp;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::super::board::{Board, ForcedMove, Point, Rule, Threat};
use super::super::levels::MASTER;
use super::super::network::Network;
use super::super::rules::move_of;
use super::super::search::{self, DECIDED, Request, Table, Value, Variation};
use super::record::{Alternative, Game, LINES_TO_LEARN, Ply};
use crate::games::gomoku::search::tuning::Tuning;
use crate::grid::{Side, Size};
use crate::model::{self, Decision, History, Record, Reply, Seat, Seats, Setup, Turn};
use crate::search::{Analysis, Budget, Limits, Rng, Seed};
use crate::tournament::{Duel, Duellists};

/// A game that lasts longer is mostly filling in, and counts as a draw.
const LONGEST_GAME: usize = 150;
/// A game ends once so many searches in a row have seen the same side win.
const MOVES_TO_ADJUDICATE: usize = 3;

/// A player: a network with its own table.
pub struct Contestant<'a> {
    pub network: &'a Network,
    pub table: &'a mut Table,
    pub tuning: Tuning,
    pub nodes: u64,
}

impl Contestant<'_> {
    pub fn best_line(&mut self, board: &Board) -> Variation {
        let request = Request { most_nodes: self.nodes, tuning: self.tuning, ..Request::MOVE };
        search::run(board, self.network, self.table, request, &Budget::unlimited(), &|_| {}).lines.swap_remove(0)
    }

    /// Only a whole depth ranks several moves, so it finishes the one in which its nodes run out, within reason.
    pub fn best_lines(&mut self, board: &Board) -> Vec<Variation> {
        // Several lines at every ply would leave time for too few games.
        let lines = if board.stones().is_multiple_of(3) { LINES_TO_LEARN } else { 1 };
        let enough_nodes = self.nodes.saturating_mul(lines as u64 + 1) / 3;
        let request = Request {
            lines,
            enough_nodes,
            most_nodes: enough_nodes.saturating_mul(8),
            tuning: self.tuning,
            ..Request::MOVE
        };
        search::run(board, self.network, self.table, request, &Budget::unlimited(), &|_| {}).lines
    }
}

/// A few stones, scattered round a point anywhere on the board.
pub fn scatter(rule: Rule, size: Size, stones: usize, rng: &mut Rng) -> (Board, Vec<Point>) {
    let mut board = Board::new(rule, size);
    // The mean of two keeps most openings away from the walls.
    let mut middle = |length: usize| (rng.random_range(0..length) + rng.random_range(0..=length)) / 2;
    let centre = Point::at(middle(size.width()), middle(size.height()));
    let reach = rng.random_range(2..=5);
    let mut points = Vec::new();
    for _ in 0..stones {
        let side = board.to_move();
        let quiet = board.allowed(board.free()) - board.making_at_least(side, Threat::Four);
        let Some(point) = quiet.iter().filter(|point| point.distance(centre) <= reach).choose(rng) else { break };
        board.play(point);
        points.push(point);
    }
    (board, points)
}

/// An opening that a contestant finds within `margin` of even, or the last that it tries.
pub fn opening(rule: Rule, size: Size, margin: Value, judge: &mut Contestant, rng: &mut Rng) -> Vec<Point> {
    const TRIES: usize = 30;
    let stones = rng.random_range(2..=9);
    let mut last = Vec::new();
    for _ in 0..TRIES {
        let (board, points) = scatter(rule, size, stones, rng);
        let glance = judge.network.judge(&judge.network.sums(&board), board.to_move()).log_odds() * search::LOG_ODD;
        last = points;
        if glance.abs() < 2.0 * margin as f32 && judge.best_line(&board).value.abs() <= margin {
            break;
        }
    }
    last
}

/// Plays on from an opening. `ask` gives the side to move's best lines, the best first.
pub fn play(
    gomoku: model::Game,
    rule: Rule,
    size: Size,
    opening: &[Point],
    ask: impl FnMut(&Board) -> Vec<Variation>,
) -> Game {
    let plies = opening.iter().map(|&played| Ply { played, value: None, alternatives: Vec::new() }).collect();
    let game = Game { rule, size, winner: None, plies };
    let mut recorder = Recorder { ask, board: Board::new(rule, size), game, agreeing: 0, is_decided: false };
    let parameters = gomoku.boards.read(&format!("{size} {rule}")).expect("training plays the game's own boards");
    let mut history = History::new(Setup::usual(gomoku, parameters));
    for &point in opening {
        recorder.board.play(point);
        history.play(move_of(&history.position(), point)).expect("an opening has only quiet moves");
    }
    let seats = Seats::new(history.game(), |_| Seat::Computer(MASTER));
    let record = Record::new(history, seats, Seed(0), Timestamp::UNIX_EPOCH);
    Duel::new(record, Limits::one_thread(Limits::MAX_TIME)).play_out(&mut recorder);
    if !recorder.is_decided {
        recorder.game.winner = None;
    }
    recorder.game
}

/// Asks for each move, and writes it down with its value.
struct Recorder<Ask> {
    ask: Ask,
    board: Board,
    /// Until the game is decided, its winner is the side that the last search saw win.
    game: Game,
    /// How many searches in a row have seen that.
    agreeing: usize,
    is_decided: bool,
}

impl<Ask: FnMut(&Board) -> Vec<Variation>> Duellists for Recorder<Ask> {
    fn decide(&mut self, side: Side, turn: &Turn) -> Reply {
        let lines = (self.ask)(&self.board);
        let played = lines[0].moves[0];
        let value = lines[0].value;
        let leader = (value.abs() >= DECIDED).then_some(if value > 0 { side } else { !side });
        self.agreeing = if leader.is_some() && leader == self.game.winner { self.agreeing + 1 } else { 1 };
        self.is_decided = self.agreeing == MOVES_TO_ADJUDICATE;
        self.game.winner = leader;
        let alternative = |line: &Variation| Alternative {
            point: line.moves[0],
            value: line.value,
            reply: line.moves.get(1).copied(),
        };
        let alternatives = lines[1..].iter().map(alternative).collect();
        self.game.plies.push(Ply { played, value: Some(value), alternatives });
        self.board.play(played);
        Ok((Decision::Move(move_of(&turn.history.position(), played)), Analysis::default()))
    }

    fn is_adjudicated(&mut self) -> bool {
        if self.is_decided || self.board.stones() >= LONGEST_GAME {
            return true;
        }
        if let ForcedMove::Win(_) = self.board.forced_move() {
            self.game.winner = Some(self.board.to_move());
            self.is_decided = true;
        }
        self.is_decided
    }
}
