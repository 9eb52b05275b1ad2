//! Move lists as people write them. Every move list that enters the program is read here.

mod comments;
mod fault;
mod names;
mod numbering;
#[cfg(test)]
mod tests;
mod tokens;
mod writing;

pub use comments::{Comments, Line};
use fault::DEEPEST_VARIATION;
pub use fault::{BadMoves, Fault, LINE_LIMIT};
pub use names::{Axes, Coordinates, Notation, Numbers, number};
use numbering::Numbering;
pub use tokens::looks_like_moves;
use tokens::{Kind, Token};
pub use writing::{Written, words, written};

use super::{Annotation, History, Setup, diagram};
use crate::words::quoted;

pub struct Reading {
    /// At the end of its main line.
    pub history: History,
    /// How the list was read, if it could have been meant another way.
    pub warning: Option<String>,
}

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
    play(setup, preamble, &tokens).map(|reading| reading.history)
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
    let reading = play(setup, preamble, &tokens)?;
    Ok(Reading { warning: doubt.or(warning).or(reading.warning), ..reading })
}

fn play(setup: Setup, preamble: Annotation, tokens: &[Token]) -> Result<Reading, BadMoves> {
    let mut warning = None;
    let mut history = History::new(setup);
    let mut numbering = Numbering::new(setup);
    *history.annotation_mut() = preamble;
    // What is said after a bracket or a move number waits for the move.
    let mut waiting = Annotation::default();
    // Where each open variation goes back to.
    let mut forks = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let bad = |fault| BadMoves { line: token.line, fault };
        let next = tokens.get(index + 1);
        match token.kind {
            Kind::Move if history.nodes().is_empty() && token.text.eq_ignore_ascii_case("start") => {}
            Kind::Move => {
                let place = history.moves().len() + 1;
                let known = history.nodes().len();
                let played = history.position().parse_move(token.text).and_then(|mv| history.branch(mv));
                played.map_err(|reason| bad(Fault::Move { place, text: quoted(token.text), reason }))?;
                // It would merge with that move, and its sequel could become the main line.
                if history.nodes().len() == known {
                    return Err(bad(Fault::Repeated(quoted(token.text))));
                }
            }
            Kind::Number(value) => {
                warning = warning.or(numbering.check(value, token, next, history.moves().len()).map_err(bad)?);
            }
            Kind::Open if forks.len() == DEEPEST_VARIATION => return Err(bad(Fault::TooDeep)),
            Kind::Open => {
                forks.push((history.current(), numbering, token.line));
                history.undo().ok_or(Fault::StrayVariation).map_err(bad)?;
            }
            Kind::Close => {
                let (node, before, _) = forks.pop().expect("only a bracket that was opened is a token");
                history.go_to(node);
                numbering = before;
            }
            Kind::Result(result) => {
                if result.is_some() && result != history.position().outcome() {
                    warning.get_or_insert_with(|| {
                        format!("the result {} is ignored, as the moves do not end that way", quoted(token.text))
                    });
                }
                if let Some(next) = next.filter(|next| next.kind != Kind::Close) {
                    return Err(BadMoves { line: next.line, fault: Fault::AfterResult(quoted(next.text)) });
                }
            }
        }
        waiting.merge(&token.annotation);
        if !matches!(token.kind, Kind::Open | Kind::Number(_)) {
            history.annotation_mut().merge(&std::mem::take(&mut waiting));
        }
    }
    forks
        .last()
        .map_or(Ok(Reading { history, warning }), |&(.., line)| Err(BadMoves { line, fault: Fault::Unclosed('(') }))
}
