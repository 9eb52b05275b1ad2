//! Proves wins by threats, against every defence. What it does not prove may still be a win.

mod guided;
mod proof_numbers;
mod question;
mod table;

use proof_numbers::Search;
pub use question::{Means, Question, SHORT_WIN};
use table::Table;
pub use table::Win;

use super::board::{Board, ForcedMove, Point, stone_key};
use crate::search::{Budget, Meter, Stopped};

pub struct Prover {
    table: Table,
}

/// The prover at work, with so many nodes of its own within a budget.
pub struct Proving<'a>(Search<'a>);

impl Prover {
    pub fn new(bytes: usize) -> Self {
        Self { table: Table::new(bytes) }
    }

    pub fn forget(&mut self) {
        self.table.clear();
    }

    pub fn at<'a>(&'a mut self, board: &Board, nodes: u64, budget: &'a Budget) -> Proving<'a> {
        let attacker = board.to_move();
        let board = board.clone();
        Proving(Search {
            board,
            attacker,
            table: &mut self.table,
            meter: Meter::new(budget),
            nodes_left: nodes,
            likeness: None,
        })
    }
}

impl Proving<'_> {
    /// Gives it so many nodes from here on.
    pub fn with_nodes(&mut self, nodes: u64) -> &mut Self {
        self.0.nodes_left = nodes;
        self
    }

    /// A win for the side to move.
    pub fn win(&mut self, question: Question) -> Result<Option<Win>, Stopped> {
        self.0.attacker = self.0.board.to_move();
        self.0.ask(question)
    }

    /// The win that the other side would have, were it to move.
    pub fn threat(&mut self, question: Question) -> Result<Option<Win>, Stopped> {
        self.0.board.pass();
        let threat = self.win(question);
        self.0.board.pass();
        threat
    }

    pub fn wins_at_once(&mut self, point: Point) -> bool {
        self.0.board.wins_at_once(point)
    }

    /// Does something after a move that does not end the game.
    pub fn after<T>(&mut self, point: Point, work: impl FnOnce(&mut Self) -> T) -> T {
        self.0.board.play(point);
        let result = work(self);
        self.0.board.undo();
        result
    }

    /// A win for the other side, if it has just made a threat of its means.
    pub fn loss_to_a_threat(&mut self, question: Question) -> Result<Option<Win>, Stopped> {
        self.0.attacker = !self.0.board.to_move();
        self.0.ask(question)
    }

    /// A win for the other side, whatever its last move was. Each legal move is tried.
    pub fn loss(&mut self, question: Question) -> Result<Option<Win>, Stopped> {
        let loss = self.loss_to_a_threat(question)?;
        if loss.is_some() || self.0.board.forced_move() != ForcedMove::None {
            return Ok(loss);
        }
        let Some(threat) = self.threat(question)? else { return Ok(None) };
        let mut longest: Option<Win> = None;
        for point in self.legal_moves_from(threat.best) {
            let Some(win) = self.refutation(point, question)? else { return Ok(None) };
            longest = longest.filter(|longest| longest.moves >= win.moves).or(Some(Win { best: point, ..win }));
        }
        Ok(longest.map(|win| self.keep(win, !self.0.board.to_move())))
    }

    /// The nearest to a point come first. They are the likeliest to hold, and one that does ends the work.
    pub fn legal_moves_from(&mut self, centre: Point) -> Vec<Point> {
        let mut moves: Vec<Point> = self.0.board.allowed(self.0.board.free()).iter().collect();
        moves.sort_by_key(|point| point.distance(centre));
        moves
    }

    /// Stores a win that has been put together from others.
    fn keep(&mut self, win: Win, winner: crate::grid::Side) -> Win {
        self.0.attacker = winner;
        self.0.table.put(
            self.0.key(self.0.board.key()),
            Question::ANY_WIN,
            table::Numbers::PROVED,
            Some(win),
            u16::MAX.into(),
        );
        win
    }

    /// The other side's win after a move. What would have won after a pass is tried first.
    pub fn refutation(&mut self, point: Point, question: Question) -> Result<Option<Win>, Stopped> {
        self.0.likeness = Some(stone_key(point, self.0.board.to_move()));
        let win = self.after(point, |proving| proving.win(question));
        self.0.likeness = None;
        win
    }

    /// Looks for a shorter win, with so many nodes for each question. Says whether threats can win no sooner.
    pub fn shorten(&mut self, mut win: Win, is_the_movers: bool, nodes: u64) -> (Win, bool) {
        let ask =
            |proving: &mut Self, question| if is_the_movers { proving.win(question) } else { proving.loss(question) };
        // A short win is found far sooner from below than by cutting a long one down.
        let mut ruled_out = 0;
        for moves in 1..win.moves.min(SHORT_WIN + 1) {
            for means in [Means::Threes, Means::Threats] {
                match ask(self.with_nodes(nodes), Question::by(means).within(moves)) {
                    Ok(Some(shorter)) => return (shorter, shorter.moves == ruled_out + 1),
                    Ok(None) if means == Means::Threats => ruled_out = moves,
                    Ok(None) | Err(Stopped) => {}
                }
            }
        }
        self.with_nodes(nodes);
        while win.moves > SHORT_WIN + 1 {
            match ask(self, Question::ANY_WIN.within(win.moves - 1)) {
                Ok(Some(shorter)) => win = shorter,
                answer => return (win, answer.is_ok()),
            }
        }
        (win, win.moves == ruled_out + 1)
    }

    /// The play of a proof, from a move of either side on, as far as a few more nodes can follow it.
    pub fn line(&mut self, first: Point, is_the_winners: bool) -> Vec<Point> {
        const NODES_FOR_A_MOVE: u64 = 2_000;
        let mut line = Vec::new();
        let mut next = Some(first);
        let mut is_the_winners = is_the_winners;
        while let Some(point) = next {
            let is_the_last = self.0.board.wins_at_once(point);
            line.push(point);
            self.0.board.play(point);
            is_the_winners = !is_the_winners;
            self.with_nodes(NODES_FOR_A_MOVE);
            next = match self.0.board.forced_move() {
                _ if is_the_last => None,
                ForcedMove::Win(five) => Some(five),
                _ if is_the_winners => self.win(Question::ANY_WIN).ok().flatten().map(|win| win.best),
                _ => self.loss(Question::ANY_WIN).ok().flatten().map(|loss| loss.best),
            };
        }
        for _ in &line {
            self.0.board.undo();
        }
        line
    }
}
