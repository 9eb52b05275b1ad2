//! Big marks in the four lines of a paper game.

use super::Tris;
use crate::games::lines::look::{CROSS, NOUGHT, OVERLAYS, VALUES_KEY, picture_with};
use crate::grid::Cell;
use crate::model::look::{Animation, Ground, Look, Overlay, Picture, Scenery, Words, digit_keys};
use crate::model::{Parameters, Position, Setup};

impl Look for Tris {
    fn words(&self) -> &'static Words {
        &Words {
            title: "Tris",
            card: "Three in a row: noughts and crosses",
            seats: &["First", "Second"],
            turn: "move",
            verb: "play",
            again: "Rematch",
            pictures: "Shapes to know",
            values_key: VALUES_KEY,
            fewest: None,
        }
    }

    fn scenery(&self) -> &'static Scenery {
        &Scenery {
            ground: Ground::Ruled,
            pieces: &[CROSS, NOUGHT],
            vacancy: None,
            animation: Animation::Landing,
            example: "oxo/.x./..x",
        }
    }

    fn overlays(&self) -> &'static [Overlay] {
        OVERLAYS
    }

    fn cell_keys(&self, position: Position) -> Vec<(char, Cell)> {
        digit_keys(position)
    }

    fn pictures(&self, _parameters: Parameters) -> Vec<Picture> {
        vec![
            picture_with(&NOUGHT, "three", "the win", "xo./.xo/..x"),
            picture_with(&NOUGHT, "fork", "two threats, one block", "xo!/!x./x.o"),
        ]
    }

    fn about_board(&self, _parameters: Parameters) -> String {
        "3 in a row".to_owned()
    }

    fn about_start(&self, _setup: Setup) -> (String, &'static str) {
        ("empty".to_owned(), "best play draws")
    }
}
