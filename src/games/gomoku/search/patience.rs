//! Time management: the search goes on for longer while its best move keeps changing, or its value drops.

use super::super::board::Point;
use super::tuning::Tuning;
use super::value::Value;

/// How much of the doubt is left after each depth.
const FADING: f32 = 0.6;

pub struct Patience {
    tuning: Tuning,
    best: Point,
    value: Value,
    doubt: f32,
}

impl Patience {
    pub fn new(tuning: Tuning, best: Point, value: Value) -> Self {
        Self { tuning, best, value, doubt: 0.0 }
    }

    /// The multiple of a move's usual time after which no depth is begun.
    pub fn after_a_depth(&mut self, best: Point, value: Value) -> f32 {
        let change = f32::from(best != self.best);
        let alarm = ((self.value - value) as f32 / self.tuning.alarming_drop).clamp(0.0, 1.0);
        self.doubt = FADING * self.doubt + change.max(alarm);
        self.best = best;
        self.value = value;
        self.tuning.least_patience + self.tuning.patience_in_doubt * self.doubt
    }
}

#[cfg(test)]
mod tests {
    use super::super::tuning::TUNING;
    use super::*;

    #[test]
    fn each_change_of_mind_buys_more_time_and_so_does_a_falling_value() {
        let after = |depths: [(usize, Value); 4]| {
            let mut patience = Patience::new(TUNING, Point::at(0, 0), 0);
            depths.map(|(column, value)| patience.after_a_depth(Point::at(column, 0), value))[3]
        };
        let steady = after([(0, 0); 4]);
        let changed_early = after([(1, 0); 4]);
        let changed_late = after([(0, 0), (0, 0), (0, 0), (1, 0)]);
        let wavering = after([(1, 0), (0, 0), (1, 0), (0, 0)]);
        assert!(steady < changed_early && changed_early < changed_late && changed_late < wavering);
        assert!(steady < 1.0 && wavering > 1.5);
        assert!(after([(0, 0), (0, 0), (0, 0), (0, -100)]) > steady);
    }
}
