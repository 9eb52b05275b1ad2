//! Big marks in the four lines of a paper game.

use super::Tris;
use crate::games::lines::look::{CROSS, NOUGHT, OVERLAYS, picture_with};
use crate::model::look::{Ground, Look, Overlay, Picture, Scenery, Words};
use crate::model::{Parameters, Setup};

impl Look for Tris {
    fn words(&self) -> &'static Words {
        const { &Words::new("Tris", "tic-tac-toe", "Three in a row: noughts and crosses") }
    }

    fn scenery(&self) -> &'static Scenery {
        const { &Scenery::new(Ground::Ruled, &[CROSS, NOUGHT], "oxo/.x./..x") }
    }

    fn overlays(&self) -> &'static [Overlay] {
        OVERLAYS
    }

    fn pictures(&self, _parameters: Parameters) -> Vec<Picture> {
        vec![
            picture_with([&NOUGHT, &CROSS], "three", "the win", "xo./.xo/..x"),
            picture_with([&NOUGHT, &CROSS], "fork", "two threats, one block", "xo!/!x./x.o"),
        ]
    }

    fn about_board(&self, _parameters: Parameters) -> String {
        "3 in a row".to_owned()
    }

    fn about_start(&self, _setup: Setup) -> (String, &'static str) {
        ("empty".to_owned(), "best play draws")
    }
}
