//! What a manager says with `INFO`.

use std::time::Duration;

use crate::bots::gomocup::NO_CLOCK;
use crate::model::{Engines, History, TimeControl, Turn};
use crate::search::{Limits, Scope};
use crate::serve::Thinker;

/// What the program takes besides its tables.
const OWN_MEGABYTES: i64 = 20;
pub const MOST_MEGABYTES: i64 = 16_384;

/// As the manager gave them, since a mistake in one is not to be answered until a move is due.
#[derive(Default)]
pub struct Info {
    timeout_turn: Option<i64>,
    timeout_match: Option<i64>,
    time_left: Option<i64>,
    time_increment: i64,
    max_memory: i64,
    max_node: i64,
    max_depth: i64,
    pub rule: i64,
    /// The window marks the best move so far.
    pub shows_detail: bool,
}

impl Info {
    pub fn note(&mut self, text: &str, thinker: &mut Thinker) {
        let (key, value) = text.split_once(char::is_whitespace).unwrap_or_default();
        let Ok(value) = value.trim().parse::<i64>() else { return };
        let usual_megabytes = Engines::USUAL_MEGABYTES as i64;
        match key.to_lowercase().as_str() {
            "timeout_turn" => self.timeout_turn = Some(value),
            "timeout_match" => self.timeout_match = Some(value),
            "time_left" => self.time_left = Some(value),
            "time_increment" => self.time_increment = value,
            "max_node" => self.max_node = value,
            "max_depth" => self.max_depth = value,
            "thread_num" => thinker.threads = value.clamp(1, Limits::MAX_THREADS as i64) as usize,
            "rule" => self.rule = value,
            "show_detail" => self.shows_detail = value > 0,
            // In kilobytes.
            "hash_size" => thinker.keep_within((value >> 10).clamp(1, MOST_MEGABYTES) as usize),
            "max_memory" => {
                self.max_memory = value;
                let spare = ((value >> 20) - OWN_MEGABYTES).clamp(1, usual_megabytes);
                thinker.keep_within(if value > 0 { spare } else { usual_megabytes } as usize);
            }
            _ => {}
        }
    }

    /// `share` is of the time that the answer may take.
    pub fn turn(&self, history: History, share: f32, thinker: &Thinker) -> Result<Turn, String> {
        if (1..OWN_MEGABYTES << 20).contains(&self.max_memory) {
            return Err(format!("it needs {OWN_MEGABYTES} MB"));
        }
        let time = |milliseconds: i64| Duration::from_millis(milliseconds.max(0) as u64).min(Limits::MAX_TIME);
        let is_a_clock = |&left: &i64| self.timeout_match != Some(0) && left < NO_CLOCK as i64;
        let left = self.time_left.or(self.timeout_match).filter(is_a_clock).map(time);
        let is_bounded = left.is_some() || self.max_node > 0 || self.max_depth > 0;
        let most = self.timeout_turn.map_or(if is_bounded { Limits::MAX_TIME } else { Limits::USUAL_TIME }, time);
        let mut scope = Scope::BEST_MOVE;
        if self.max_node > 0 {
            scope.most_nodes = self.max_node as u64;
        }
        if self.max_depth > 0 {
            scope.most_depth = self.max_depth as usize;
        }
        Ok(Turn {
            clocks: left.map(|left| (TimeControl { time: left, increment: time(self.time_increment) }, [left; 2])),
            scope,
            ..thinker.turn(history, most.mul_f32(share))
        })
    }
}
