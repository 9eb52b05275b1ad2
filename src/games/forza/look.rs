//! Red and yellow discs in an upright frame.

use super::threats::Threats;
use super::{Forza, USUAL};
use crate::games::lines::look::picture_with;
use crate::grid::{Cell, Side};
use crate::model::look::{Animation, Form, Ground, Label, Look, Overlay, Picture, Scenery, Sprite, Tint, Words};
use crate::model::{Parameters, Position, Setup, Start};

const RED: Sprite = Sprite { name: "Red", letter: 'o', sign: "●", tint: Tint::Red, form: Form::Disc };
/// It has a hole in the middle, so that the two can be told apart with no colour.
const YELLOW: Sprite = Sprite { name: "Yellow", letter: 'x', sign: "○", tint: Tint::Gold, form: Form::HoledDisc };

pub const OVERLAYS: &[Overlay] = &[
    Overlay {
        title: "Threats",
        key: "! would win there. + makes two threats there. A move marked No lets the other side win.",
        labels: threats,
    },
    Overlay {
        title: "Odd and even",
        key: "Who gets each cell if the columns fill in pairs. ! is a threat that falls to its owner.",
        labels: rows,
    },
];

pub const WORDS: Words =
    Words { verb: "drop", ..Words::new("Forza", "like Connect Four", "Four in a row, and the discs fall") };

pub const SCENERY: Scenery =
    Scenery { animation: Animation::Falling, ..Scenery::new(Ground::Columns, &[RED, YELLOW], "..../..o./.ox./oxxo") };

impl Look for Forza {
    fn pictures(&self, _parameters: Parameters) -> Vec<Picture> {
        let picture = |title, about, rows| picture_with([&RED, &YELLOW], title, about, rows);
        vec![
            picture("four", "the win", "...o./..ox./.oxx./oxxoo"),
            picture("fork", "two threats, one block", "...../...../.xx../!ooo!"),
            picture("stack", "a block opens the next", "...../ooo!./ooo!./xxox."),
            picture("waiting", "to play under it loses", "...../...../ooo!./xxo.x"),
        ]
    }

    fn about_board(&self, _parameters: Parameters) -> String {
        "4 in a row".to_owned()
    }

    fn about_start(&self, setup: Setup) -> (String, &'static str) {
        match (setup.start, setup.parameters() == USUAL) {
            (Start::Fair, true) => ("fair".to_owned(), "a few discs; nobody is ahead"),
            (Start::Fair, false) => ("fair".to_owned(), "a proved draw, or no win found"),
            (_, true) => ("empty".to_owned(), "it favours the starter"),
            (_, false) => ("empty".to_owned(), "no disc is placed"),
        }
    }
}

fn marked(position: Position, cell: Cell, side: Side, mark: &str) -> Label {
    let piece = position.game().piece(side);
    Label::new(cell, format!("{}{mark}", piece.sign), piece.tint)
}

fn threats(position: Position) -> Vec<Label> {
    let seen = Threats::of(position);
    let side = position.to_move();
    let mut labels = Vec::new();
    if position.outcome().is_none() {
        labels.extend(seen.passed().forks().iter().map(|cell| marked(position, cell, !side, "+")));
        labels.extend(seen.forks().iter().map(|cell| marked(position, cell, side, "+")));
    }
    let fatal = seen.under(seen.board.threats(!side)) & seen.playable();
    labels.extend(fatal.iter().map(|cell| Label::new(cell, "No", Tint::Bad)));
    let threats = [!side, side].map(|side| seen.board.threats(side));
    labels.extend(threats[0].iter().map(|cell| marked(position, cell, !side, "!")));
    labels.extend(threats[1].iter().map(|cell| marked(position, cell, side, "!")));
    let both = Side::BOTH.map(|side| position.game().piece(side).sign).concat() + "!";
    labels.extend((threats[0] & threats[1]).iter().map(|cell| Label::new(cell, &both, Tint::Accent)));
    labels
}

fn rows(position: Position) -> Vec<Label> {
    let seen = Threats::of(position);
    let label = |cell| {
        let side = if seen.suits(Side::First, cell) { Side::First } else { Side::Second };
        if seen.board.threats(side).contains(cell) {
            marked(position, cell, side, "!")
        } else {
            Label { tint: Tint::Quiet, ..marked(position, cell, side, "") }
        }
    };
    seen.board.free().iter().map(label).collect()
}
