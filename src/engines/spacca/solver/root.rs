//! From yes-or-no searches to a verdict: first the result, then the distance.

use super::bounded::Width;
use super::estimate::Outlook;
use super::grid::Grid;
use super::node::{Node, Sight};
use super::proof::Goal;
use super::rounds::{Rounds, with_line};
use crate::engines::watch::Stopped;
use crate::engines::{Distance, Score, Verdict};
use crate::games::{Board, Cell, Cells, Game};

/// The two proofs take turns, and each turn is longer than the last, up to a limit that keeps the panel fresh.
const FIRST_TURN: u64 = 12;
const LONGEST_TURN: u64 = 40_000;
/// The narrow search is so much cheaper that it can run this many moves ahead of the full one.
const NARROW_LEAD: u8 = 2;
const NARROW_ROOT_MOVES: usize = 8;

/// The solver at work on one position, and what it has proved so far.
pub struct Root<'a> {
    rounds: Rounds<'a>,
    board: Board,
    node: Node,
    verdict: Verdict,
    /// A move that achieves the verdict, or that is proved not to lose.
    choice: Option<Cell>,
    /// The moves still in the running, the most promising first. Empty until it is needed.
    order: Vec<Cell>,
}

impl<'a> Root<'a> {
    pub(super) fn new(rounds: Rounds<'a>, board: Board) -> Self {
        let verdict = Verdict::of_finished(crate::games::Position::Spacca(board)).unwrap_or_default();
        Self { rounds, board, node: Node::of(&board), verdict, choice: None, order: Vec::new() }
    }

    /// Turns to the position after a move, with the same table and watch.
    pub fn after(&mut self, cell: Cell) -> Root<'_> {
        let Rounds { grid, watch, .. } = self.rounds;
        Root::new(Rounds { grid, watch, table: self.rounds.table, deepest: 0 }, self.board.with(cell))
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    pub fn choice(&self) -> Option<Cell> {
        self.choice
    }

    pub fn deepest(&self) -> usize {
        self.rounds.deepest
    }

    /// Each free cell with its promise for the mover. This is a guess.
    pub fn promise(&self) -> impl Iterator<Item = (Cell, u8)> + use<> {
        let outlook = self.outlook();
        self.board.free().iter().map(move |cell| (cell, outlook.heat(cell)))
    }

    /// A guess at who stands better, from the loci that each side has started.
    pub fn estimate(&self) -> Score {
        let [mine, theirs] = self.outlook().potential;
        Score::estimate((240.0 * (mine - theirs) / (mine + theirs + 1.0)) as i32, self.board.to_move())
    }

    fn outlook(&self) -> Outlook {
        fn outlook<const K: usize>(grid: &Grid, node: Node) -> Outlook {
            Outlook::of::<K>(grid, &Sight::of::<K>(node, grid), Goal::Win)
        }
        with_line!(self.rounds.grid, outlook, self.rounds.grid, self.node)
    }

    /// Sets the order in which moves are tried, which decides among equal ones.
    pub fn prefer(&mut self, order: impl IntoIterator<Item = Cell>) {
        let mut seen = Cells::NONE;
        let symmetric =
            self.board.size().mirrors().skip(1).any(|mirror| mirror.cells(self.board.taken()) == self.board.taken());
        let mut is_new = |cell: &Cell| {
            let kind = if symmetric { self.board.representative(*cell) } else { *cell };
            let new = !seen.contains(kind);
            seen |= kind;
            new
        };
        self.order = order.into_iter().filter(&mut is_new).collect();
    }

    /// The moves that could still be best, one of each set of mirror images.
    pub fn contenders(&mut self) -> &[Cell] {
        if self.order.is_empty() {
            let mut moves: Vec<_> = self.promise().collect();
            moves.sort_by_key(|&(_, heat)| std::cmp::Reverse(heat));
            self.prefer(moves.into_iter().map(|(cell, _)| cell));
        }
        &self.order
    }

    /// Proves the result. After each turn of the two proofs, `go_on` says whether to take another.
    pub fn prove(&mut self, mut go_on: impl FnMut(&Self) -> bool) -> Result<Verdict, Stopped> {
        let mut open = vec![Goal::Win, Goal::Hold];
        let mut visits = FIRST_TURN;
        while !self.verdict.is_proved() {
            for goal in open.clone() {
                let Some(proof) = self.rounds.try_to_settle(self.node, goal, visits)? else { continue };
                open.retain(|&other| other != goal);
                let distance = Distance { moves: proof.moves, exact: proof.moves == 1 };
                self.verdict = match (goal, proof.succeeds()) {
                    (Goal::Win, true) => Verdict::Win(distance),
                    (Goal::Hold, false) => Verdict::Loss(distance),
                    _ if open.is_empty() => Verdict::Draw,
                    _ => Verdict::Unknown,
                };
                if goal == Goal::Hold || proof.succeeds() {
                    // A proof names no move when all are alike.
                    self.choice = proof.best.or(self.board.free().first());
                }
                if self.verdict.is_proved() {
                    return Ok(self.verdict);
                }
            }
            if !go_on(self) {
                break;
            }
            visits = (visits * 3 / 2).min(LONGEST_TURN);
        }
        Ok(self.verdict)
    }

    /// Proves the result, unless that takes more than about so many nodes.
    pub fn prove_within(&mut self, nodes: u64) -> Result<Verdict, Stopped> {
        let limit = self.rounds.watch.nodes().saturating_add(nodes);
        self.prove(|root| root.rounds.watch.nodes() < limit)
    }

    /// Whether the mover can force a win, if about so many visits are enough to tell.
    pub fn can_win(&mut self, visits: u64) -> Result<Option<bool>, Stopped> {
        self.reaches(Goal::Win, visits)
    }

    /// Whether the mover can avoid losing, if about so many visits are enough to tell.
    pub fn can_hold(&mut self, visits: u64) -> Result<Option<bool>, Stopped> {
        self.reaches(Goal::Hold, visits)
    }

    fn reaches(&mut self, goal: Goal, visits: u64) -> Result<Option<bool>, Stopped> {
        Ok(match self.verdict {
            Verdict::Unknown => self.rounds.try_to_settle(self.node, goal, visits)?.map(|proof| proof.succeeds()),
            Verdict::Draw => Some(goal == Goal::Hold),
            Verdict::Win(_) => Some(true),
            Verdict::Loss(_) => Some(false),
        })
    }

    /// Whether the mover can force a win within so many moves.
    pub fn wins_within(&mut self, moves: u8) -> Result<bool, Stopped> {
        Ok(self.board.outcome().is_none() && self.rounds.wins_within(self.node, moves, Width::Full)?)
    }

    /// Whether a move wins within so many moves, itself included.
    pub fn move_wins_within(&mut self, cell: Cell, moves: u8) -> Result<bool, Stopped> {
        let at_once = self.board.threats(self.board.to_move()).contains(cell);
        Ok(moves >= 1 && (at_once || self.rounds.first_winning(self.node, &[cell], moves, Width::Full)?.is_some()))
    }

    /// Makes the distance of a proved win or loss exact. `on_depth` is told each number of moves that was searched.
    pub fn shorten(&mut self, on_depth: impl FnMut(&Self, u8)) -> Result<Verdict, Stopped> {
        self.deepen(u8::MAX, on_depth)
    }

    /// Makes the distance exact if it is at most so many moves.
    pub fn shorten_up_to(&mut self, moves: u8) -> Result<Verdict, Stopped> {
        self.deepen(moves, |_, _| {})
    }

    fn deepen(&mut self, most_moves: u8, mut on_depth: impl FnMut(&Self, u8)) -> Result<Verdict, Stopped> {
        let mut moves = if matches!(self.verdict, Verdict::Win(_)) { 2 } else { 1 };
        while let Some(bound) = self.verdict.distance().filter(|distance| !distance.exact && moves <= most_moves) {
            if moves >= bound.moves || self.ends_within(moves, Width::Full)? {
                self.set_distance(Distance::exactly(moves.min(bound.moves)));
            } else if moves + NARROW_LEAD < bound.moves.min(most_moves.saturating_add(1))
                && self.ends_within(moves + NARROW_LEAD, Width::Narrow)?
            {
                self.set_distance(Distance::at_most(moves + NARROW_LEAD));
            }
            on_depth(self, moves);
            moves += 1;
        }
        Ok(self.verdict)
    }

    fn set_distance(&mut self, distance: Distance) {
        self.verdict =
            if matches!(self.verdict, Verdict::Win(_)) { Verdict::Win(distance) } else { Verdict::Loss(distance) };
    }

    /// Whether the winner is found to need no more than so many moves. Keeps the choice in step.
    fn ends_within(&mut self, moves: u8, width: Width) -> Result<bool, Stopped> {
        let count = self.contenders().len();
        if let Verdict::Win(_) = self.verdict {
            let tried = if width == Width::Narrow { count.min(NARROW_ROOT_MOVES) } else { count };
            let found = self.rounds.first_winning(self.node, &self.order[..tried], moves, width)?;
            self.choice = found.map(|place| self.order[place]).or(self.choice);
            return Ok(found.is_some());
        }
        let survivor = self.rounds.first_surviving(self.node, &self.order, moves, width)?;
        if let (Some(place), Width::Full) = (survivor, width) {
            self.order.drain(..place);
            self.choice = Some(self.order[0]);
        }
        Ok(survivor.is_none())
    }

    /// Changes the choice to the first preferred move that is easily seen to win as fast.
    pub fn vary_the_win(&mut self) -> Result<(), Stopped> {
        if let Verdict::Win(Distance { moves: moves @ 2.., .. }) = self.verdict {
            self.ends_within(moves, Width::Narrow)?;
        }
        Ok(())
    }

    /// The play that follows a move: the best of both sides if the distance is exact, else the proof's own moves.
    pub fn line_from(&mut self, first: Cell) -> Vec<Cell> {
        let verdict = match self.verdict {
            Verdict::Win(distance) => Verdict::Loss(Distance { moves: distance.moves - 1, ..distance }),
            Verdict::Loss(distance) => Verdict::Win(distance),
            other => other,
        };
        let mut next = self.after(first);
        let mut line = vec![first];
        if next.board.outcome().is_none() {
            next.verdict = verdict;
            line.extend(next.reply().map(|reply| next.line_from(reply)).unwrap_or_default());
        }
        line
    }

    /// A move that fits a verdict known from the position before.
    fn reply(&mut self) -> Option<Cell> {
        let side = self.board.to_move();
        if let Some(cell) = self.board.threats(side).first().or(self.board.threats(!side).first()) {
            return Some(cell);
        }
        let goals: &[Goal] = match self.verdict {
            Verdict::Win(Distance { moves, exact: true }) => {
                let found =
                    self.ends_within(moves, Width::Narrow).ok()? || self.ends_within(moves, Width::Full).ok()?;
                return self.choice.filter(|_| found);
            }
            Verdict::Loss(Distance { moves, exact: true }) => {
                self.ends_within(moves - 1, Width::Full).ok()?;
                return self.choice;
            }
            Verdict::Win(_) => &[Goal::Win],
            Verdict::Loss(_) | Verdict::Draw => &[Goal::Hold],
            Verdict::Unknown => &[Goal::Hold, Goal::Win],
        };
        let proof = goals.iter().find_map(|&goal| self.rounds.known(self.node, goal))?;
        proof.best.filter(|_| proof.is_settled() || !self.verdict.is_proved())
    }

    /// The move that the search so far likes best, proved or not.
    pub fn favourite(&self) -> Cell {
        let searched = || self.rounds.known(self.node, Goal::Hold).and_then(|proof| proof.best);
        let hottest = || self.outlook().hottest(self.board.free()).expect("the game is not over");
        let side = self.board.to_move();
        let urgent = || self.board.threats(side).first().or(self.board.threats(!side).first());
        self.choice.or_else(urgent).or_else(searched).unwrap_or_else(hottest)
    }
}
