//! Move lists as people write them. Every move list that enters the program is read here.

mod comments;
mod fault;
mod names;
mod numbering;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;
mod writing;

pub use comments::{Comments, Line};
pub use fault::{BadMoves, Fault, LINE_LIMIT};
pub use names::{Axes, Coordinates, Notation, Numbers, number};
pub use tokens::looks_like_moves;
pub use tree::Reading;
pub use writing::{Written, to_copy, words, written};

use super::{History, Setup, diagram};

/// Reads a move list, which may start with a diagram of another position than the setup's.
pub fn read(setup: Setup, text: &str) -> Result<Reading, BadMoves> {
    if text.len() > LINE_LIMIT {
        return Err(BadMoves { line: 1, fault: Fault::TooLong });
    }
    let unwrapped = setup.game().notation.unwrap(setup.position.size(), text.trim());
    let (text, doubt) = unwrapped.as_ref().map_or((text, None), |(moves, doubt)| (moves, doubt.clone()));
    let reading = read_lines(setup, stripped(text)?)?;
    Ok(Reading { warning: doubt.or(reading.warning), ..reading })
}

/// Reads a move list that this program wrote, which comments can make any length.
pub fn read_stored(setup: Setup, text: &str) -> Result<History, BadMoves> {
    let lines = stripped(text)?;
    let (preamble, tokens) = tokens::split(&lines);
    tree::play(setup, preamble, &tokens).map(|reading| reading.history)
}

fn stripped(text: &str) -> Result<Vec<Line>, BadMoves> {
    let mut comments = Comments::default();
    let lines: Vec<_> =
        (1..).zip(crate::text::lines(text)).map(|(number, line)| comments.strip(number, line)).collect();
    comments.finish().map(|()| lines)
}

pub fn parse(setup: Setup, text: &str) -> Result<History, BadMoves> {
    read(setup, text).map(|reading| reading.history)
}

/// Reads a move list whose comments have been set apart.
pub fn read_lines(mut setup: Setup, mut lines: Vec<Line>) -> Result<Reading, BadMoves> {
    let game = setup.game();
    let mut doubt = None;
    let mut filled: Vec<&mut Line> = lines.iter_mut().filter(|line| !line.text.is_empty()).collect();
    if let Some((rows, taken)) = diagram::find(game, &filled.iter().map(|line| line.text.as_str()).collect::<Vec<_>>())
    {
        let read = diagram::read_with_doubt(game, setup.parameters(), &rows);
        let (position, warning) =
            read.map_err(|cause| BadMoves { line: filled[0].number, fault: Fault::Diagram(cause) })?;
        (setup, doubt) = (Setup::given(position), warning);
        for (line, length) in filled.iter_mut().zip(taken) {
            **line = line.from(length);
        }
    }
    let (preamble, mut tokens) = tokens::split(&lines);
    let warning = numbering::settle_bare_numbers(&mut tokens, setup.position);
    let warning = numbering::pairs_warning(&lines, setup.position).or(warning);
    if game.notation.runs_together(setup.position.size()) {
        tokens = tokens::one_for_each_sign(tokens, |name| setup.position.parse_move(name).is_ok());
    }
    let reading = tree::play(setup, preamble, &tokens)?;
    Ok(Reading { warning: doubt.or(warning).or(reading.warning), ..reading })
}
