//! Balls and crosses in upright lanes.

use super::threats::Threats;
use super::{Forza, USUAL};
use crate::games::lines::look::{BALL, CROSS, picture};
use crate::grid::{Cell, Side};
use crate::model::look::{Animation, Ground, Label, Look, Overlay, Picture, Scenery, Tint, Words};
use crate::model::{Parameters, Position, Setup, Start};

const OVERLAYS: &[Overlay] = &[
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

impl Look for Forza {
    fn words(&self) -> &'static Words {
        const { &Words { verb: "drop", ..Words::new("Forza", "Four in a row, and the stones fall") } }
    }

    fn scenery(&self) -> &'static Scenery {
        const {
            &Scenery {
                animation: Animation::Falling,
                ..Scenery::new(Ground::Columns, &[BALL, CROSS], "..../..o./.ox./oxxo")
            }
        }
    }

    fn overlays(&self) -> &'static [Overlay] {
        OVERLAYS
    }

    fn pictures(&self, _parameters: Parameters) -> Vec<Picture> {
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
            (Start::Fair, true) => ("fair".to_owned(), "a proved draw: none is ahead"),
            (Start::Fair, false) => ("fair".to_owned(), "a proved draw, or no win found"),
            (_, true) => ("empty".to_owned(), "best play wins for the starter"),
            (_, false) => ("empty".to_owned(), "no stone is placed"),
        }
    }
}

fn marked(position: Position, cell: Cell, side: Side, mark: &str) -> Label {
    let piece = position.game().piece(side);
    Label::new(cell, format!("{}{mark}", piece.sign), piece.tint)
}

fn threats(position: Position) -> Vec<Label> {
    let (seen, side) = (Threats::of(position), position.to_move());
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
