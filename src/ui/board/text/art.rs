//! Pieces that are drawn by hand, where a cell is too small for their outline, or only ASCII may be sent.

use crate::model::look::Form;

type Rows = &'static [&'static str];

pub fn in_blocks(form: Form, height: u16) -> Option<Rows> {
    let rows: Rows = match (form, height) {
        (Form::Ball | Form::Disc, 2) => &["▗▇▇▖", "▝🮅🮅▘"],
        (Form::HoledDisc, 2) => &["▗▛▜▖", "▝🮅🮅▘"],
        (Form::Nought, 2) => &["╭─╮", "╰─╯"],
        (Form::Cross, 2) => &["╲╱", "╱╲"],
        (Form::Cross, 3) => &["▝▚▖▗▞▘", " ▗▞▚▖ ", "▝▘  ▝▘"],
        (Form::Star, 2 | 3) => &["★"],
        (Form::Star, 4) => &["   ▄   ", "▄▄▟█▙▄▄", " ▜███▛ ", " ▛▘ ▝▜ "],
        (Form::BlackHole, 2..=4) => &["○"],
        (Form::BlackHole, 5..=7) => &["▗▞▀▚▖", "█   █", "▝▚▄▞▘"],
        _ => return None,
    };
    Some(rows)
}

pub fn in_ascii(form: Form, height: u16) -> Option<Rows> {
    let rows: Rows = match (form, height) {
        (Form::Ball | Form::Disc, 2) => &["OO", "OO"],
        (Form::Ball | Form::Disc, 3) => &[".OO.", "OOOO", "'OO'"],
        (Form::HoledDisc, 2) => &["XX", "XX"],
        (Form::HoledDisc, 3) => &[".XX.", "XXXX", "'XX'"],
        (Form::Nought, 2) => &["O"],
        (Form::Nought, 3) => &[" __ ", r"/  \", r"\__/"],
        (Form::Nought, 4 | 5) => &[" .--. ", r"/    \", r"\    /", " '--' "],
        (Form::Cross, 2 | 3) => &[r"\/", r"/\"],
        (Form::Cross, 4 | 5) => &[r"\  /", r" \/ ", r" /\ ", r"/  \"],
        (Form::Star, 2 | 3) => &["*"],
        (Form::Star, 4..=6) => &[r"__/\__", r"\****/", r"/_/\_\"],
        (Form::Star, 7..=9) => {
            &[r"    /\    ", r"___/**\___", r"\********/", r" \******/ ", r" /*_/\_*\ ", r"/-'    '-\"]
        }
        (Form::BlackHole, 2 | 3) => &["o"],
        (Form::BlackHole, 4..=6) => &["()"],
        (Form::BlackHole, 7..=9) => &[" .--. ", "(    )", " '--' "],
        _ => return None,
    };
    Some(rows)
}

/// What fills a large piece in ASCII.
pub fn filling(form: Form) -> &'static str {
    match form {
        Form::Ball | Form::Disc | Form::Nought => "O",
        Form::HoledDisc | Form::Cross => "X",
        Form::Star => "*",
        Form::BlackHole => ":",
    }
}
