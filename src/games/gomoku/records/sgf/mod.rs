//! The Smart Game Format, FF[4], with its variations, comments and marks.

mod collection;
mod error;
mod info;
mod result;
mod syntax;
mod tree;
mod write;

use error::BadSgf;
use info::Info;
pub use write::write;

use super::common::{hint_at_the_rule, imported, strangers_game};
use crate::model::{BadRecord, Game, Illegal, Imported, Kind, Records, Source};

pub fn recognises(text: &str) -> bool {
    syntax::starts_a_tree(text.trim_start().as_bytes())
}

pub fn read(game: Game, source: Source) -> Records {
    Box::new(collection::games(source).map(move |(line, text)| {
        let bad = |cause: BadSgf| BadRecord::new(line, cause);
        let text = text.map_err(bad)?;
        let info = Info::read(&text).map_err(bad)?;
        let rule = info.rule(source.rule).map_err(bad)?;
        read_one(game, &text, &info, Source { rule, ..source }, line).map_err(|cause| match cause {
            BadSgf::Move(.., Illegal::GameOver) | BadSgf::Contradiction { .. } => {
                BadRecord::new(line, format!("{cause}{}", hint_at_the_rule(rule)))
            }
            cause => bad(cause),
        })
    }))
}

fn read_one(game: Game, text: &str, info: &Info, source: Source, line: usize) -> Result<Imported, BadSgf> {
    let board = info.board(source)?;
    let tree = tree::read(game, text, board.with_rule(source.rule.or(board.rule)), result::is_stated(info))?;
    let (date, details) = info.date_and_details()?;
    let mut record = strangers_game(tree.history, date, details);
    let doubt = result::conclude(&mut record, info, tree.ends_with_a_foul)?;
    if record.outcome().is_none() && record.history.nodes().len() > record.history.moves().len() {
        record.kind = Kind::Analysis;
    }
    Ok(imported(record, source.rule, doubt.map(|doubt| BadRecord::new(line, doubt))))
}
