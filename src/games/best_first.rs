//! A player who searches as people do: a few lines, some of them deep, with oversights.
//!
//! It follows the model of van Opheusden and others (Nature 618, 2023). The player judges moves by the patterns that they
//! make and spoil, forgets all but the most appealing, and again and again looks one move further along the line that
//! now seems best. Some patterns are overlooked for the whole turn, so what it believes may be wrong, and nothing is proved.

use std::ops::Range;

use rand::RngExt;

use crate::grid::{Move, Side};
use crate::search::{Budget, Reason, Rng, Score, StageKind};

/// The appeal of blocking a line that would win, and that of completing one. Other moves have up to about 20.
pub const BLOCK: f32 = 1_000.0;
pub const WIN: f32 = 100_000.0;
/// Moves that appeal so much less than the best are not looked into.
const PRUNING_MARGIN: f32 = 3.0;
const RESERVE: usize = 4;
/// With habits and noise, a block still appeals more than this, and a win more than that.
const LEAST_BLOCK: f32 = BLOCK / 20.0;
const LEAST_WIN: f32 = WIN / 2.0;
/// However urgent a move is, it changes the position by no more than this.
const GREATEST_GAIN: f32 = 15.0;
/// Each move along a line counts for this much of the one before, unless it wins.
const DISCOUNT: f32 = 0.15;
/// How many times it notes where it stands, for the panel.
const STAGES: usize = 12;

#[derive(Clone, Copy)]
pub struct Mind {
    /// The chance that it does not see a line.
    pub oversight: f64,
    /// How much a move's appeal wavers.
    pub noise: f32,
    /// How many times it looks one move further.
    pub steps: usize,
    pub habit: Habit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Habit {
    None,
    /// It plays next to its own pieces.
    Huddles,
    LovesTheCentre,
    /// It builds along rows, and overlooks diagonals most.
    ThinksSideways,
    /// It leaves gaps between its pieces.
    Leaps,
    /// It would rather block a line than build one.
    Defends,
}

impl Mind {
    pub const fn new(oversight: f64, noise: f32, steps: usize) -> Self {
        Self { oversight, noise, steps, habit: Habit::None }
    }

    pub const fn with(self, habit: Habit) -> Self {
        Self { habit, ..self }
    }

    /// Whether it sees one line, on this turn.
    pub fn sees(self, is_diagonal: bool, rng: &mut Rng) -> bool {
        // A power below 1 raises the chance of missing a diagonal, and its inverse lowers that of missing a straight line.
        let bias = if self.habit == Habit::ThinksSideways { 0.4 } else { 0.8 };
        !rng.random_bool(self.oversight.powf(if is_diagonal { bias } else { 1.0 / bias }))
    }

    /// How much more than others it cares for a line of its own.
    pub fn liking(self, is_a_row: bool) -> f32 {
        match self.habit {
            Habit::ThinksSideways if is_a_row => 1.7,
            Habit::Defends => 0.6,
            _ => 1.0,
        }
    }

    fn appeal(self, glance: &Glance, rng: &mut Rng) -> f32 {
        let centre = if self.habit == Habit::LovesTheCentre { 4.0 + 6.0 * self.noise } else { 4.0 };
        let company = match self.habit {
            Habit::Huddles => 1.0 + self.noise / 2.0,
            Habit::Leaps => -self.noise,
            _ => 1.0,
        };
        // Even a whim stays where the action is.
        let is_near = glance.touches_its_own || glance.touches_the_others;
        let noise = self.noise * (rng.random::<f32>() - rng.random::<f32>() + f32::from(is_near));
        glance.patterns + centre / (1.0 + glance.from_the_centre) + company * f32::from(glance.touches_its_own) + noise
    }
}

/// What a player sees in a move.
pub struct Glance {
    pub mv: Move,
    /// The worth of the lines that it builds and blocks.
    pub patterns: f32,
    /// In cells.
    pub from_the_centre: f32,
    /// It is next to a piece of the mover's, and to one of the other side's.
    pub touches_its_own: bool,
    pub touches_the_others: bool,
}

/// A game's patterns, as one player sees them on one turn.
pub trait Eye {
    /// The moves that can follow a line of play. At the start of the line there is at least one.
    fn glance(&mut self, line: &[Move]) -> Vec<Glance>;
}

struct Node {
    mv: Move,
    /// For the player who is thinking: what the line to here has gained, or once it has children, the best of theirs.
    value: f32,
    is_won: bool,
    children: Range<usize>,
}

struct Tree(Vec<Node>);

/// 1 for the plies of the player who is thinking, and −1 for the other's.
fn sign(ply: usize) -> f32 {
    if ply.is_multiple_of(2) { 1.0 } else { -1.0 }
}

impl Tree {
    fn best_child(&self, node: usize, ply: usize) -> Option<usize> {
        let worth = |child: &usize| sign(ply) * self.0[*child].value;
        self.0[node].children.clone().max_by(|one, other| worth(one).total_cmp(&worth(other)))
    }

    /// From the root, the best move at each turn.
    fn principal_variation(&self) -> Vec<usize> {
        let mut path = vec![0];
        while let Some(child) = self.best_child(path[path.len() - 1], path.len() - 1) {
            path.push(child);
        }
        path
    }

    fn moves(&self, path: &[usize]) -> Vec<Move> {
        path[1..].iter().map(|&node| self.0[node].mv).collect()
    }

    /// Gives the end of a path the most appealing of these moves, and backs their values up by minimax.
    fn expand(&mut self, path: &[usize], moves: &[(Move, f32)]) {
        let ply = path.len() - 1;
        let leaf = path[ply];
        let best = moves.iter().map(|&(_, appeal)| appeal).fold(f32::MIN, f32::max);
        let first_child = self.0.len();
        // For its own move it keeps a few in reserve, in case the favourite turns out to lose.
        let rivals = |appeal: f32| moves.iter().filter(|&&(_, other)| other > appeal).count();
        let is_kept = |appeal: f32| {
            appeal >= best - PRUNING_MARGIN || (ply == 0 && best < LEAST_BLOCK && rivals(appeal) < RESERVE)
        };
        for &(mv, appeal) in moves.iter().filter(|&&(_, appeal)| is_kept(appeal)) {
            let is_won = appeal > LEAST_WIN;
            // Urgency is capped, but still tells two urgent moves apart.
            let gain = (appeal.min(GREATEST_GAIN) + appeal - best) * DISCOUNT.powi(ply as i32);
            let value = if is_won { sign(ply) * (WIN - ply as f32) } else { self.0[leaf].value + sign(ply) * gain };
            self.0.push(Node { mv, value, is_won, children: 0..0 });
        }
        self.0[leaf].children = first_child..self.0.len();
        for (ply, &node) in path.iter().enumerate().rev() {
            let best = self.best_child(node, ply).expect("every node on the path has children");
            self.0[node].value = self.0[best].value;
        }
    }
}

/// `lead` is how the position looks to the player before any search, as a score.
pub fn think(mind: Mind, eye: &mut impl Eye, side: Side, lead: i32, budget: &Budget, rng: &mut Rng) {
    let mut tree = Tree(vec![Node { mv: Move::new(0), value: 0.0, is_won: false, children: 0..0 }]);
    let mut path = vec![0];
    for step in 1..=mind.steps {
        let line = tree.moves(&path);
        let moves: Vec<(Move, f32)> =
            eye.glance(&line).iter().map(|glance| (glance.mv, mind.appeal(glance, rng))).collect();
        if moves.is_empty() {
            break;
        }
        tree.expand(&path, &moves);
        for &(mv, _) in &moves {
            budget.spent.credit(line.first().copied().unwrap_or(mv), 1);
        }
        let is_stopped = budget.spend(moves.len() as u64).is_err();
        let depth = path.len();
        path = tree.principal_variation();
        let sees_the_end = tree.0[path[path.len() - 1]].is_won;
        budget.note(|analysis| {
            analysis.pv = tree.moves(&path);
            analysis.reason = Reason::Noticed;
            analysis.depth = analysis.depth.max(depth);
            analysis.score = Some(Score::estimate(if sees_the_end { tree.0[0].value as i32 } else { lead }, side));
            analysis.finish_stage(StageKind::Lines(step.next_multiple_of(mind.steps.div_ceil(STAGES))));
        });
        if is_stopped || sees_the_end {
            break;
        }
    }
}
