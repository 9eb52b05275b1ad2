//! Balls and crosses on a chequered board.

use super::{Spacca, USUAL};
use crate::games::lines::Shape;
use crate::games::lines::look::{BALL, CROSS, picture};
use crate::model::look::{Ground, Look, Picture, Scenery, Words};
use crate::model::{Parameters, Setup, Start};

pub const WORDS: Words = Words::new("Spacca", "four in a row", "Four in a row, on any free cell");

pub const SCENERY: Scenery = Scenery::new(Ground::Chequered, &[BALL, CROSS], "..x../xooo./...x.");

impl Look for Spacca {
    /// The shapes have their names with lines of four.
    fn pictures(&self, parameters: Parameters) -> Vec<Picture> {
        if Shape::of(parameters).win_length() != 4 {
            return Vec::new();
        }
        vec![
            picture("four", "the win (filetto)", "...o./..o../.o.../o...."),
            picture("open three", "too late to block (occhiello)", "...../!ooo!/...../....."),
            picture("open two", "one move from that", "...../!oo!./...../....."),
            picture("two twos", "one block is too few (angoletto)", "...../.o.../.oo../....."),
            picture("slanting", "the same (ics)", "...../.o.o./..o../....."),
        ]
    }

    fn about_board(&self, parameters: Parameters) -> String {
        let shape = Shape::of(parameters);
        if shape.series().is_empty() { "no line fits".to_owned() } else { format!("{} in a row", shape.win_length()) }
    }

    fn about_start(&self, setup: Setup) -> (String, &'static str) {
        match setup.start {
            Start::Fair if setup.parameters() == USUAL => ("fair".to_owned(), "a few stones; nobody is ahead"),
            Start::Fair => ("fair".to_owned(), "a proved draw, or no win found"),
            _ if Shape::of(setup.parameters()).series().is_empty() => ("empty".to_owned(), "every game is a draw"),
            _ => ("empty".to_owned(), "it favours the starter"),
        }
    }
}
