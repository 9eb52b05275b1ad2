//! The Gomoku lesson: a position to solve for each of the game's ideas.

use crate::model::coaching::{Aim, Exercise};

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        title: "Five",
        text: "Stones go on the points, and five in a row, a column or a diagonal win. Complete yours.",
        aim: Aim::WinIn(1),
        position: "h8 g8 i8 h9 j8 i9 k8 j10",
    },
    Exercise {
        title: "A four",
        text: "White needs one more stone for five. A four leaves you no choice: block it.",
        aim: Aim::Hold,
        position: "h8 g7 i8 g8 j9 g9 g6 g10",
    },
    Exercise {
        title: "Open four",
        text: "Four in a row with both ends free cannot be blocked. Make one, then win.",
        aim: Aim::WinIn(2),
        position: "h8 h9 i8 i10 j8 i7",
    },
    Exercise {
        title: "Open three",
        text: "Three with both ends free become an open four next move. White has such a three, so block it now.",
        aim: Aim::Hold,
        position: "h8 i9 i8 j9 j6 k9",
    },
    Exercise {
        title: "Two threes",
        text: "One open three gets blocked, but two at once do not. Find where your lines cross, then win.",
        aim: Aim::WinIn(3),
        position: "h8 h7 i8 k10 j9 g10 j10 l7",
    },
    Exercise {
        title: "A four and an open three",
        text: "White has an open three, so only a four is quick enough. Make one that brings a three with it.",
        aim: Aim::WinIn(3),
        position: "h8 g8 i8 h7 j8 i6 k9 j9 k10 l10",
    },
    Exercise {
        title: "Forcing",
        text: "Each four gives you another move for free. Win by fours alone, each one preparing the next.",
        aim: Aim::WinIn(4),
        position: "g8 f7 f9 h7 g7 g6 e8 i8 f5 h6 g10 d7 h5 i6 j6 i5 i7 e6 f6 g9 h8 i9 d8 f8",
    },
    Exercise {
        title: "Forbidden",
        text: "In Renju, Black may not make two open threes, two fours, or six. That rules out j8. You are White: make a four that only j8 could block.",
        aim: Aim::WinIn(2),
        position: "15x15 renju: h8 k7 i8 l6 j9 m5 j10 g10 n4",
    },
];
