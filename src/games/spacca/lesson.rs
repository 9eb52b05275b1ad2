//! The Spacca lesson: a position to solve for each of the game's words and ideas.

use crate::model::coaching::{Aim, Exercise};

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        title: "Four in a row",
        text: "Four stones in a row, a column or a diagonal (a filetto) win. Complete yours.",
        aim: Aim::WinIn(1),
        position: "c3 b2 d4 d3 f6 c5",
    },
    Exercise {
        title: "Block",
        text: "Your opponent needs one more cell. A three must be blocked at once: take that cell.",
        aim: Aim::KeepResult,
        position: "d4 a3 e5 b3 f7 c3",
    },
    Exercise {
        title: "Open three",
        text: "Three in a line with both ends free are an open three (occhiello). Only one end can be blocked. Make one, then win.",
        aim: Aim::WinIn(2),
        position: "c4 c3 d4 e6",
    },
    Exercise {
        title: "Open two",
        text: "Two stones with room at both ends are an open two: one move from an open three. Stop your opponent's, from the side that serves you best.",
        aim: Aim::Hold,
        position: "e4 d4 d3 c2 c5 e5",
    },
    Exercise {
        title: "Two open twos",
        text: "Two open twos that cross (an angoletto) cannot both be blocked. Make them, then win.",
        aim: Aim::WinIn(3),
        position: "c4 c3 d3 e4 e5 b5",
    },
    Exercise {
        title: "Slanting",
        text: "The same on the two diagonals (an ics) is harder to see. Make it, then win.",
        aim: Aim::WinIn(3),
        position: "c4 d3 d2 c2 e4 d4",
    },
    Exercise {
        title: "Forcing three",
        text: "A three with one free cell leaves one reply, so you place a stone for free. Make the three whose stone sets up an open three, then win.",
        aim: Aim::WinIn(3),
        position: "d4 e4 d3 d5 c6 c4 e6 f6",
    },
    Exercise {
        title: "Chain",
        text: "In a chain every move is a threat, and the other side never gets a turn of its own. Force two replies, then make an open three and win.",
        aim: Aim::WinIn(4),
        position: "c4 d5 e4 d4 d3 e2 c5 c2 d2 c6 d7 c3",
    },
];
