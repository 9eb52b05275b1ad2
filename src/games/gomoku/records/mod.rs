//! The files in which other programs keep games of Gomoku.

mod common;
mod openings;
mod psq;
mod sgf;
#[cfg(test)]
mod tests;

use crate::model::Format;

pub const FORMATS: &[Format] = &[
    Format {
        name: "psq",
        recognises: psq::recognises,
        names_encodings: false,
        read: psq::read,
        write: Some(psq::write),
    },
    Format {
        name: "sgf",
        recognises: sgf::recognises,
        names_encodings: true,
        read: sgf::read,
        write: Some(sgf::write),
    },
    Format {
        name: "openings",
        recognises: openings::recognises,
        names_encodings: false,
        read: openings::read,
        write: None,
    },
];
