//! The Spacca lesson: five positions to solve, one for each of the game's words.

use super::challenge::Aim;
use crate::games::{GameKind, History, Shape, notation};

#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    pub title: &'static str,
    pub text: &'static str,
    pub aim: Aim,
    moves: &'static str,
}

pub const STEPS: [Step; 5] = [
    Step {
        title: "Filetto",
        text: "Four stones in a row, a column or a diagonal are a filetto, and win. Complete yours.",
        aim: Aim::WinIn(1),
        moves: "c3 b2 d4 d3 f6 c5",
    },
    Step {
        title: "Block",
        text: "Three crosses need one more cell. A three must be blocked at once: take that cell.",
        aim: Aim::KeepResult,
        moves: "d4 a3 e5 b3 f7 c3",
    },
    Step {
        title: "Occhiello",
        text: "Three in a line with both ends free are an occhiello. Only one end can be blocked. Make one, then win.",
        aim: Aim::WinIn(2),
        moves: "c4 c3 d4 e6",
    },
    Step {
        title: "Angoletto",
        text: "Two open twos that cross, on a row and a column, are an angoletto. Block one, and the other becomes an occhiello. Make one, then win.",
        aim: Aim::WinIn(3),
        moves: "c4 c3 d3 e4 e5 b5",
    },
    Step {
        title: "Ics",
        text: "The same on the two diagonals is an ics, and harder to see. Make one, then win.",
        aim: Aim::WinIn(3),
        moves: "c4 d3 d2 c2 e4 d4",
    },
];

impl Step {
    pub fn history(&self) -> History {
        notation::parse(GameKind::Spacca.start(Shape::SPACCA), self.moves).expect("a test plays every step").frozen()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::challenge::{Ruling, rule};
    use crate::coach::hint;
    use crate::engines::{Engine, Stop};

    #[test]
    fn each_step_is_solved_by_its_own_pattern_and_no_other() {
        for step in &STEPS {
            let (position, mut engine) = (step.history().position(), Engine::default());
            let is_right = |&cell: &_| {
                rule(&mut engine, position, cell, step.aim, &Stop::default()) == Ruling::Right { is_slower: false }
            };
            let deeds: Vec<_> =
                position.legal_moves().iter().filter(is_right).map(|cell| hint::idea(position, cell).deed).collect();
            assert!(!deeds.is_empty(), "{}", step.title);
            assert!(
                deeds.iter().all(|deed| deed.contains(&step.title.to_lowercase()) && !deed.starts_with("stops")),
                "{}: {deeds:?}",
                step.title
            );
        }
    }
}
