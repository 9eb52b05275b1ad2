//! The Forza lesson: a position to solve for each of the game's ideas.

use crate::model::coaching::{Aim, Exercise};

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        title: "Four in a row",
        text: "A disc falls to the foot of its column. Four in a row, a column or a diagonal win. Complete yours.",
        aim: Aim::WinIn(1),
        position: "4556676771",
    },
    Exercise {
        title: "Block",
        text: "Your opponent needs one more cell, and a disc can fall there now. Look along the diagonals, and take it.",
        aim: Aim::KeepResult,
        position: "5555434443",
    },
    Exercise {
        title: "Two at once",
        text: "Three in a row with both ends open are two threats, and only one can be blocked. Make them, then win.",
        aim: Aim::WinIn(2),
        position: "4455",
    },
    Exercise {
        title: "See it coming",
        text: "Your opponent is one move from two threats at once. Stop that while you can.",
        aim: Aim::Hold,
        position: "555554444443",
    },
    Exercise {
        title: "Never underneath",
        text: "A threat can wait high up. Whoever plays right under it lets it be played. Find the move that is safe.",
        aim: Aim::KeepResult,
        position: "444443333435565555311661116616",
    },
    Exercise {
        title: "Stack",
        text: "Put one threat right above another. The block of the lower then opens the upper. Make a stack, then win.",
        aim: Aim::WinIn(2),
        position: "444444323333",
    },
    Exercise {
        title: "Forcing three",
        text: "A three leaves one reply, so you choose where their disc falls. Force the one that lifts you to a stack.",
        aim: Aim::WinIn(3),
        position: "444432242334",
    },
    Exercise {
        title: "Odd rows",
        text: "If the columns fill in pairs, the first player gets rows 1, 3 and 5. So make a threat on an odd row.",
        aim: Aim::KeepResult,
        position: "4444455554325333335227",
    },
    Exercise {
        title: "Even rows",
        text: "The second player gets rows 2, 4 and 6 by answering on top of each disc. Find the move after which that wins.",
        aim: Aim::KeepResult,
        position: "55434445544",
    },
    Exercise {
        title: "No safe move",
        text: "Nobody may pass. Keep your threats and use up the safe moves, until your opponent must play under one.",
        aim: Aim::WinIn(4),
        position: "44443243333423262226667677",
    },
];
