//! Big marks in the four lines of a paper game.

use super::Tris;
use crate::games::lines::look::{CROSS, NOUGHT, picture_with};
use crate::model::look::{Ground, Look, Picture, Scenery, Words};
use crate::model::{Parameters, Setup};

pub const WORDS: Words = Words::new("Tris", "tic-tac-toe", "Three in a row: noughts and crosses");

pub const SCENERY: Scenery = Scenery::new(Ground::Ruled, &[CROSS, NOUGHT], "oxo/.x./..x");

impl Look for Tris {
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
