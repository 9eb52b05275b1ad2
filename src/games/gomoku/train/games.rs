//! Games between two sets of weights, or one and itself, and the text in which they are kept.

use std::fmt;

use jiff::Timestamp;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::super::board::{Board, ForcedMove, Point, Rule, Threat};
use super::super::levels::MASTER;
use super::super::network::Network;
use super::super::rules::move_of;
use super::super::search::{self, DECIDED, Request, Table, Value, Variation};
use crate::games::gomoku::search::tuning::Tuning;
use crate::grid::{Side, Size};
use crate::model::{self, Decision, History, Record, Reply, Seat, Seats, Setup, Turn};
use crate::search::{Analysis, Budget, Limits, Rng, Seed};
use crate::tournament::{Duel, Duellists};

/// A game that lasts longer is mostly filling in, and counts as a draw.
const LONGEST_GAME: usize = 150;
/// A game ends once so many searches in a row have seen the same side win.
const MOVES_TO_ADJUDICATE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub rule: Rule,
    pub size: Size,
    pub winner: Option<Side>,
    /// Each with the mover's value of the position before it. The opening's have none.
    pub moves: Vec<(Point, Option<Value>)>,
}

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
        let glance = judge.network.value(&judge.network.sum(&board), board.to_move()).0 * search::LOG_ODD;
        last = points;
        if glance.abs() < 2.0 * margin as f32 && judge.best_line(&board).value.abs() <= margin {
            break;
        }
    }
    last
}

/// Plays on from an opening. `ask` gives the side to move's best line.
pub fn play(
    gomoku: model::Game,
    rule: Rule,
    size: Size,
    opening: &[Point],
    ask: impl FnMut(&Board) -> Variation,
) -> Game {
    let game = Game { rule, size, winner: None, moves: opening.iter().map(|&point| (point, None)).collect() };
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

impl<Ask: FnMut(&Board) -> Variation> Duellists for Recorder<Ask> {
    fn decide(&mut self, side: Side, turn: &Turn) -> Reply {
        let Variation { value, moves } = (self.ask)(&self.board);
        let leader = (value.abs() >= DECIDED).then_some(if value > 0 { side } else { !side });
        self.agreeing = if leader.is_some() && leader == self.game.winner { self.agreeing + 1 } else { 1 };
        self.is_decided = self.agreeing == MOVES_TO_ADJUDICATE;
        self.game.winner = leader;
        self.game.moves.push((moves[0], Some(value)));
        self.board.play(moves[0]);
        Ok((Decision::Move(move_of(&turn.history.position(), moves[0])), Analysis::default()))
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

/// One line, such as `renju 15 first hh ii gj:35 gg:-20`. The letters are SGF's.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.rule, self.size.width(), self.winner.map_or("draw", Side::code))?;
        for (point, value) in &self.moves {
            write!(f, " {}{}", Size::column_letter(point.column()), Size::column_letter(point.row()))?;
            value.map_or(Ok(()), |value| write!(f, ":{value}"))?;
        }
        Ok(())
    }
}

impl Game {
    pub fn from_line(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let rule = words.next()?.parse().ok()?;
        let side = words.next()?.parse().ok().filter(|side| (5..=20).contains(side))?;
        let winner =
            words.next().filter(|&word| word == "draw" || Side::from_code(word).is_some()).map(Side::from_code)?;
        let mut free = super::super::board::Points::whole(Size::new(side, side));
        let read = |word: &str| {
            let (letters, value) = word.split_once(':').map_or((word, None), |(letters, value)| (letters, Some(value)));
            let &[column @ b'a'..=b't', row @ b'a'..=b't'] = letters.as_bytes() else { return None };
            let point =
                Some(Point::at((column - b'a').into(), (row - b'a').into())).filter(|&point| free.contains(point))?;
            free.toggle(point);
            Some((point, value.map(str::parse).transpose().ok()?))
        };
        Some(Self { rule, size: Size::new(side, side), winner, moves: words.map(read).collect::<Option<_>>()? })
    }
}
