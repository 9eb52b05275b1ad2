//! The Smart Game Format, FF[4], with its variations, comments and marks.

mod collection;
mod info;
mod result;
mod syntax;
mod tree;
mod write;

use info::Info;
pub use write::write;

use super::{hint_at_the_rule, imported, strangers_game};
use crate::model::{BadBoard, BadRecord, Illegal, Imported, Impossible, Kind, LongDetail, Records, Source};

const LONGEST_COMMENT: usize = 10_000;

#[derive(Debug, thiserror::Error)]
enum BadSgf {
    #[error("its text is not {0}; --encoding names another, such as gbk, shift_jis or windows-1252")]
    Encoding(&'static str),
    #[error("this is not well-formed SGF: {0}")]
    Syntax(String),
    #[error("it has more than {0} {1}")]
    TooLarge(usize, &'static str),
    #[error("it is a record of {0}, not of Gomoku, which is GM[4]")]
    OtherGame(String),
    #[error("{0} cannot be read")]
    Invalid(String),
    #[error(transparent)]
    Board(#[from] BadBoard),
    #[error(transparent)]
    Detail(#[from] LongDetail),
    #[error(transparent)]
    Impossible(#[from] Impossible),
    #[error("move {0} ({1}): {2}")]
    Move(usize, String, Illegal),
    #[error("stones can be set up only before the first move or variation")]
    LateSetup,
    #[error("a node has two moves")]
    TwoMoves,
    #[error("the result is {written}, but on the board {board}")]
    Contradiction { written: String, board: String },
}

pub fn recognises(text: &str) -> bool {
    syntax::starts_a_tree(text.trim_start().as_bytes())
}

pub fn read(source: Source) -> Records {
    Box::new(collection::games(source).map(move |(line, text)| {
        let bad = |cause: BadSgf| BadRecord::new(line, cause);
        let text = text.map_err(bad)?;
        let info = Info::read(&text).map_err(bad)?;
        let rule = info.rule(source.rule).map_err(bad)?;
        game(&text, &info, Source { rule, ..source }, line).map_err(|cause| match cause {
            BadSgf::Move(.., Illegal::GameOver) | BadSgf::Contradiction { .. } => {
                BadRecord::new(line, format!("{cause}{}", hint_at_the_rule(rule)))
            }
            cause => bad(cause),
        })
    }))
}

fn game(text: &str, info: &Info, source: Source, line: usize) -> Result<Imported, BadSgf> {
    let board = info.board(source)?;
    let tree = tree::read(text, board.with_rule(source.rule.or(board.rule)))?;
    let (date, details) = info.date_and_details()?;
    let mut record = strangers_game(tree.history, date, details);
    let doubt = result::conclude(&mut record, info, tree.end)?;
    if record.outcome().is_none() && record.history.nodes().len() > record.history.moves().len() {
        record.kind = Kind::Analysis;
    }
    Ok(imported(record, source.rule, doubt.map(|doubt| BadRecord::new(line, doubt))))
}
