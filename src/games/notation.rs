//! Move lists as people write them. Every move list that enters the program is read here.

use super::{History, Position};

/// The longest line of moves that is read, in bytes.
pub const LINE_LIMIT: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMoves {
    #[error("move {place} ({text}): {reason}")]
    Move { place: usize, text: String, reason: super::Illegal },
    #[error("{0} reads as a move number, but no move follows it")]
    DanglingNumber(String),
    #[error("it is longer than the limit of 64 KiB")]
    TooLong,
    #[error("its lines end in CR alone; save it with LF or CRLF line ends")]
    BareCarriageReturn,
}

pub fn parse(start: Position, text: &str) -> Result<History, BadMoves> {
    let mut history = History::new(start);
    extend(&mut history, text)?;
    Ok(history)
}

/// Plays the moves in `text`, up to the first bad one.
pub fn extend(history: &mut History, text: &str) -> Result<(), BadMoves> {
    if text.len() > LINE_LIMIT {
        return Err(BadMoves::TooLong);
    }
    let separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"');
    let words = text.lines().flat_map(|line| content(line).split(separator)).filter(|word| !word.is_empty());
    let mut dangling = None;
    for word in words {
        let name = without_move_number(word);
        if name.is_empty() {
            // "4. 0. 8." must not quietly read as an empty game.
            if dangling.is_some() {
                break;
            }
            dangling = Some(word);
            continue;
        }
        dangling = None;
        if history.moves().is_empty() && name.eq_ignore_ascii_case("start") {
            continue;
        }
        let place = history.moves().len() + 1;
        let played = history.position().parse_cell(name.trim_end_matches('.')).and_then(|cell| history.play(cell));
        played.map_err(|reason| BadMoves::Move { place, text: quoted(name), reason })?;
    }
    dangling.map_or(Ok(()), |word| Err(BadMoves::DanglingNumber(quoted(word))))
}

/// What one line of a file says, which may be nothing.
pub fn line_content(line: &str) -> Result<&str, BadMoves> {
    if line.len() > LINE_LIMIT {
        Err(BadMoves::TooLong)
    } else if line.trim_end().contains('\r') {
        // Read as spaces, these would quietly run several lines into one.
        Err(BadMoves::BareCarriageReturn)
    } else {
        Ok(content(line))
    }
}

/// A line without its byte-order mark, its comment and its outer spaces.
pub fn content(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim_start_matches('\u{feff}').trim()
}

/// Strips the `1.` of `1.d4`, and likewise `1...` and `1)`.
fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = rest.trim_start_matches(['.', ')']);
    // "4.0" is a spreadsheet's 4 as likely as a numbered 0, so it is left whole, to be refused.
    let numbered = rest.len() < word.len() && name.len() < rest.len() && number(name).is_none();
    if numbered { name } else { word }
}

/// Reads plain digits. A number too big to hold is still a number, and off every board.
pub(super) fn number(text: &str) -> Option<usize> {
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())).then(|| text.parse().unwrap_or(usize::MAX))
}

/// A user's word, made short and safe to show: no control character reaches the terminal.
pub fn quoted(word: &str) -> String {
    const SHOWN: usize = 24;
    let shown: String = word.chars().take(SHOWN).collect();
    format!("\"{}{}\"", shown.escape_debug(), if shown.len() < word.len() { "..." } else { "" })
}

#[cfg(test)]
pub use fixtures::*;

#[cfg(test)]
mod fixtures {
    use crate::games::{Board, GameKind, History, Position, Shape};

    pub fn history(game: GameKind, moves: &str) -> History {
        super::parse(game.start(Shape::SPACCA), moves).unwrap()
    }

    pub fn position(game: GameKind, moves: &str) -> Position {
        history(game, moves).position()
    }

    pub fn spacca(moves: &str) -> Board {
        position(GameKind::Spacca, moves).board().unwrap()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::{GameKind, Shape};
    use crate::testing::{any_game, seeded_cases};

    fn error(game: GameKind, text: &str) -> String {
        parse(game.start(Shape::SPACCA), text).unwrap_err().to_string()
    }

    #[test]
    fn spellings_of_one_list_agree() {
        let spellings =
            ["D4, C3", "d4;c3", "1. d4 c3", "1.d4 1...c3", "1) d4 c3.", "25 17", "start d4\tc3", "\"d4\",\"c3\""];
        for text in spellings.into_iter().chain(["\u{feff}# mine\r\n\r\nd4 # centre\r\nc3\r\n", "d4\u{a0}c3"]) {
            assert_eq!(history(GameKind::Spacca, text).move_names(), ["d4", "c3"], "{text}");
        }
        assert_eq!(history(GameKind::Tris, "1. 4 0 2. 8").move_names(), ["4", "0", "8"]);
    }

    #[test]
    fn a_bad_move_is_named_with_its_place_and_reason() {
        for (game, text, message) in [
            (GameKind::Spacca, "d4 D4", "move 2 (\"D4\"): that cell is taken"),
            (GameKind::Spacca, "h1", "move 1 (\"h1\"): that is off the board (cells are a1 to g7, or 1 to 49)"),
            (GameKind::Spacca, "0", "off the board"),
            (GameKind::Spacca, "d99999999999999999999999", "off the board"),
            (GameKind::Spacca, "é4", "not a cell"),
            (GameKind::Tris, "9", "off the board (cells are 0 to 8)"),
            (GameKind::Tris, "0 3 1 4 2 5", "move 6 (\"5\"): the game is already over"),
            (GameKind::Tris, "4.0", "not a cell"),
            (GameKind::Tris, "4. 0. 8", "\"4.\" reads as a move number"),
            (GameKind::Tris, "4 0 8.", "\"8.\" reads as a move number"),
            (GameKind::Stars, "4 4", "no star there"),
        ] {
            assert!(error(game, text).contains(message), "{text}: {}", error(game, text));
        }
        assert!(error(GameKind::Tris, &" ".repeat(LINE_LIMIT + 1)).contains("64 KiB"));
    }

    proptest! {
        #![proptest_config(seeded_cases(256))]

        #[test]
        fn any_text_gives_a_game_or_a_printable_error(text in "(?s)([a-h1-9 ,.#\x1b\n]|.){0,30}") {
            match parse(GameKind::Spacca.start(Shape::SPACCA), &text) {
                Ok(game) => prop_assert_eq!(history(GameKind::Spacca, &game.move_names().join(" ")), game),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }

        #[test]
        fn a_written_game_reads_back(game in any_game(), separator in "[ ,;\t]{1,3}|\r\n") {
            let text = game.move_names().join(&separator).to_uppercase();
            prop_assert_eq!(parse(game.position_after(0), &text), Ok(game));
        }
    }
}
