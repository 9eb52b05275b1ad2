//! The Spacca lesson: a position to solve for each of the game's words and ideas.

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
        title: "Open two",
        text: "Two crosses with room at both ends are an open two: one move from an occhiello. Stop it, from the side that serves you best.",
        aim: Aim::Hold,
        position: "e4 d4 d3 c2 c5 e5",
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
    Exercise {
        title: "Forcing three",
        text: "A three with one free cell leaves one reply, so you place a stone for free. Make the three whose stone sets up an occhiello, then win.",
        aim: Aim::WinIn(3),
        position: "d4 e4 d3 d5 c6 c4 e6 f6",
    },
    Exercise {
        title: "Chain",
        text: "In a chain every move is a threat, and the other side never gets a turn of its own. Force two replies, then make an occhiello and win.",
        aim: Aim::WinIn(4),
        position: "c4 d5 e4 d4 d3 e2 c5 c2 d2 c6 d7 c3",
    },
];
