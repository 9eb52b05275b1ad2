//! The search behind both protocols, and its care for the time.

use std::sync::Mutex;
use std::time::Duration;

use super::Command;
use crate::model::{Engines, History, Level, Player, Position, Setup, Turn};
use crate::search::{Analysis, Limits, Scope, Seed, Stop};

/// What is kept back for the pipes and the system: so much, and a share of the time, up to a limit.
const LEAST_MARGIN: Duration = Duration::from_millis(6);
const MARGIN_SHARE: u32 = 20;
const MOST_MARGIN: Duration = Duration::from_millis(60);

pub struct Thinker {
    pub level: Level,
    pub threads: usize,
    megabytes: usize,
    engines: Engines,
    /// The board for which the tables are set up.
    warm: Option<Position>,
    seed: Seed,
}

fn usable(time: Duration, command: &Command) -> Duration {
    time.saturating_sub(command.came_at.elapsed() + MOST_MARGIN.min(LEAST_MARGIN + time / MARGIN_SHARE))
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
            let turn = Turn {
                scope: Scope::of_nodes(1),
                ..self.turn(History::new(Setup::given(opening)), Limits::USUAL_TIME)
            };
            let _ = self.engines.player(self.level).play(&turn, &Stop::default(), &|_| {});
        }
    }

    pub fn turn(&self, history: History, time: Duration) -> Turn {
        Turn::new(history, Limits { time, threads: self.threads, repeatable: false }, self.seed)
    }

    /// The times count from when the command came. `tell` gets each new depth or choice, and the search as it ended.
    pub fn think(&mut self, mut turn: Turn, command: &Command, tell: impl Fn(&Analysis) + Sync) -> Option<Analysis> {
        turn.limits.time = usable(turn.limits.time.min(Limits::MAX_TIME), command);
        turn.clocks = turn.clocks.map(|(control, left)| (control, left.map(|left| usable(left, command))));
        let told = Mutex::new(None);
        // Only the whole engine can leave moves out.
        let level = if turn.scope.excluded.is_empty() { self.level } else { turn.history.game().best_level() };
        let (_, analysis) = self
            .engines
            .player(level)
            .play(&turn, &command.stop, &|analysis| {
                let news = analysis.choice().map(|choice| (analysis.depth, choice));
                if std::mem::replace(&mut *told.lock().expect("no thread panics"), news) != news {
                    tell(analysis);
                }
            })
            .ok()?;
        tell(&analysis);
        Some(analysis)
    }
}
