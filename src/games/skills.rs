//! A game's levels and its twenty rivals, each with the skill that it plays by.

use crate::model::Level;

pub const CASUAL: Level = Level::new("casual", "sees threats, but never plans");
pub const PERFECT: Level = Level::new("perfect", "works out the best move");

pub struct Skills<Skill, const NAMED: usize> {
    /// The weakest first.
    pub levels: [Level; NAMED],
    pub skills: [Skill; NAMED],
    /// After a change, `filetto calibrate` shows whether the steps are still even, and rates them anew.
    pub steps: [Skill; Level::STEPS.len()],
}

impl<Skill: Copy, const NAMED: usize> Skills<Skill, NAMED> {
    /// A level that is not among them plays as the strongest.
    pub fn skill(&self, level: Level) -> Skill {
        match level.step() {
            Some(step) => self.steps[step],
            None => self.skills[self.levels.iter().position(|&named| named == level).unwrap_or(NAMED - 1)],
        }
    }
}
