//! The search behind both protocols, and its care for the time.

use std::sync::Mutex;
use std::time::Duration;

use super::Command;
use crate::grid::Move;
use crate::model::{Engines, History, Level, Player, Position, Setup, Turn};
use crate::search::{Analysis, Limits, Seed, Stop, Verdict};

/// What is kept back for the pipes and the system: so much, and a share of the time, up to a limit.
const LEAST_MARGIN: Duration = Duration::from_millis(6);
const MARGIN_SHARE: u32 = 20;
const MOST_MARGIN: Duration = Duration::from_millis(60);
/// The score at which the odds are e to one.
const POINTS_OF_A_LOG_ODD: f64 = 200.0;

pub struct Thinker {
    pub level: Level,
    pub threads: usize,
    megabytes: usize,
    engines: Engines,
    /// The board for which the tables are set up.
    warm: Option<Position>,
    seed: Seed,
}

impl Thinker {
    pub fn new(level: Level, threads: usize) -> Self {
        Self {
            level,
            threads,
            megabytes: Engines::USUAL_MEGABYTES,
            engines: Engines::default(),
            warm: None,
            seed: Seed(rand::random()),
        }
    }

    pub fn keep_within(&mut self, megabytes: usize) {
        if std::mem::replace(&mut self.megabytes, megabytes) != megabytes {
            (self.engines, self.warm) = (Engines::within(megabytes), None);
        }
    }

    pub fn begin_a_game(&mut self) {
        self.engines.forget();
        self.seed = Seed(rand::random());
    }

    /// Sets up the tables while no time is running.
    pub fn warm_up(&mut self, opening: Position) {
        if self.warm.replace(opening) != Some(opening) {
            let turn =
                Turn { most_nodes: Some(1), ..self.turn(History::new(Setup::given(opening)), Limits::USUAL_TIME) };
            let _ = self.engines.player(self.level).play(&turn, &Stop::default(), &|_| {});
        }
    }

    pub fn turn(&self, history: History, time: Duration) -> Turn {
        Turn::new(history, Limits { time, threads: self.threads, repeatable: false }, self.seed)
    }

    /// The times count from when the command came. `tell` gets each new depth or choice, and the search as it ended.
    pub fn think(&mut self, mut turn: Turn, command: &Command, tell: impl Fn(&Analysis) + Sync) -> Option<Move> {
        let usable = |time: Duration| {
            time.saturating_sub(command.came_at.elapsed() + MOST_MARGIN.min(LEAST_MARGIN + time / MARGIN_SHARE))
        };
        turn.limits.time = usable(turn.limits.time.min(Limits::MAX_TIME));
        turn.clocks = turn.clocks.map(|(control, left)| (control, left.map(usable)));
        let told = Mutex::new(None);

        let (mv, analysis) = self
            .engines
            .player(self.level)
            .play(&turn, &command.stop, &|analysis| {
                let news = analysis.choice().map(|choice| (analysis.depth, choice));
                if std::mem::replace(&mut *told.lock().expect("no thread panics"), news) != news {
                    tell(analysis);
                }
            })
            .ok()?;
        tell(&analysis);
        Some(mv)
    }
}

/// For the side to move. Only a proof is told as a win.
pub enum Worth {
    Points(i32),
    /// The winner's moves, below zero if that is the other side.
    WinIn(i32),
}

/// The best lines with their worth, the best first.
pub fn lines(position: Position, analysis: &Analysis) -> Vec<(Option<Worth>, &[Move])> {
    let worth = |verdict, chance: Option<crate::search::Chance>| match verdict {
        Verdict::Win(distance) => Some(Worth::WinIn(distance.moves.into())),
        Verdict::Loss(distance) => Some(Worth::WinIn(-i32::from(distance.moves))),
        Verdict::Draw => Some(Worth::Points(0)),
        Verdict::Unknown => {
            let odds =
                chance.map(|chance| (POINTS_OF_A_LOG_ODD * (chance.value() / chance.reversed().value()).ln()) as i32);
            odds.or(analysis.score.map(|score| score.value() * position.to_move().sign())).map(Worth::Points)
        }
    };
    let others = analysis
        .leaders
        .iter()
        .skip(1)
        .map(|leader| (worth(leader.evaluation.verdict(), leader.evaluation.chance()), &leader.pv[..]));
    std::iter::once((worth(analysis.verdict, analysis.chance), &analysis.pv[..])).chain(others).collect()
}
