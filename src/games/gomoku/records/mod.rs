//! The files in which other programs keep games of Gomoku.

mod common;
mod openings;
mod psq;
mod renlib;
mod sgf;
#[cfg(test)]
mod tests;

use crate::model::Format;

pub const FORMATS: &[Format] = &[
    Format {
        name: "psq",
        recognises: psq::recognises,
        decodes_its_text: false,
        is_one_tree: false,
        read: psq::read,
        write: Some(psq::write),
    },
    Format {
        name: "sgf",
        recognises: sgf::recognises,
        decodes_its_text: true,
        is_one_tree: false,
        read: sgf::read,
        write: Some(sgf::write),
    },
    Format {
        name: "lib",
        recognises: renlib::recognises,
        decodes_its_text: true,
        is_one_tree: true,
        read: renlib::read,
        write: None,
    },
    Format {
        name: "openings",
        recognises: openings::recognises,
        decodes_its_text: false,
        is_one_tree: false,
        read: openings::read,
        write: None,
    },
];
