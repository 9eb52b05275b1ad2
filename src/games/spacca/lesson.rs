//! The Spacca lesson: five positions to solve, one for each of the game's words.

use crate::model::coaching::{Aim, Exercise};

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        title: "Filetto",
        text: "Four stones in a row, a column or a diagonal are a filetto, and win. Complete yours.",
        aim: Aim::WinIn(1),
        position: "c3 b2 d4 d3 f6 c5",
    },
    Exercise {
        title: "Block",
        text: "Three crosses need one more cell. A three must be blocked at once: take that cell.",
        aim: Aim::KeepResult,
        position: "d4 a3 e5 b3 f7 c3",
    },
    Exercise {
        title: "Occhiello",
        text: "Three in a line with both ends free are an occhiello. Only one end can be blocked. Make one, then win.",
        aim: Aim::WinIn(2),
        position: "c4 c3 d4 e6",
    },
    Exercise {
        title: "Angoletto",
        text: "Two open twos that cross, on a row and a column, are an angoletto. Block one, and the other becomes an occhiello. Make one, then win.",
        aim: Aim::WinIn(3),
        position: "c4 c3 d3 e4 e5 b5",
    },
    Exercise {
        title: "Ics",
        text: "The same on the two diagonals is an ics, and harder to see. Make one, then win.",
        aim: Aim::WinIn(3),
        position: "c4 d3 d2 c2 e4 d4",
    },
];
