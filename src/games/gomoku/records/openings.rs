//! The Gomocup's lists of openings.

use super::common::{assumed_board, imported, strangers_game};
use crate::games::gomoku::notation::offsets;
use crate::grid::Size;
use crate::model::{BadRecord, Date, Details, Game, Kind, Record, Records, Setup, Source, notation};

pub fn recognises(text: &str) -> bool {
    crate::text::lines(text)
        .find(|line| !line.trim().is_empty())
        .is_some_and(|line| offsets(Size::new(20, 20), line).is_some())
}

/// Each line becomes an analysis.
pub fn read(game: Game, source: Source) -> Records {
    let read = move |(line, text): (usize, &str)| {
        let board = assumed_board(source).map_err(|cause| BadRecord::new(line, cause))?;
        if offsets(board.size, text).is_none() && recognises(text) {
            return Err(BadRecord::new(
                line,
                format!("the opening does not fit on {}; --board gives another size", board.size),
            ));
        }
        let history = notation::parse(Setup::usual(game, board.with_rule(source.rule.or(board.rule))), text);
        let record =
            strangers_game(history.map_err(|cause| BadRecord::new(line, cause))?, Date::Unknown, Details::default());
        Ok(imported(Record { kind: Kind::Analysis, ..record }, source.rule, None))
    };
    Box::new((1..).zip(crate::text::lines(source.text)).filter(|(_, line)| !line.trim().is_empty()).map(read))
}
