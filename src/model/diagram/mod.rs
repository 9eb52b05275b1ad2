//! A position in one line: the rows from the top with `/` between them, then perhaps the side to move.

use super::{BadBoard, Game, Impossible, Parameters, Position, Sketch};
use crate::grid::{Cell, Cells, Side};
use crate::words::{counted, quoted};

mod rows;

pub use rows::is_part;
use rows::{VACANT, side_of};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDiagram {
    #[error("a diagram is its rows with / between them, such as {example}")]
    OneRow { example: String },
    #[error("the rows are ragged: row {row} has {}, and row 1 has {width}", counted(*cells, "cell"))]
    Ragged { row: usize, cells: usize, width: usize },
    #[error("the diagram is {width}x{height}, but {limits}")]
    Size { width: usize, height: usize, limits: BadBoard },
    #[error("{sign} in row {row} is not a sign of this game (use . or {letters})")]
    Sign { sign: String, row: usize, letters: String },
    #[error("{word} is not a side to move (use {letters})")]
    Side { word: String, letters: String },
    #[error("{0} follows the end of the diagram")]
    Extra(String),
    #[error(transparent)]
    Impossible(#[from] Impossible),
}

pub fn write(pieces: impl Into<Sketch>) -> String {
    let Sketch { game, parameters, arrangement } = pieces.into();
    let letter = |cell| arrangement.owner(cell).map_or(VACANT, |side| game.piece(side).letter);
    let letters: Vec<char> = parameters.size.cells().iter().map(letter).collect();
    let rows = letters.chunks(parameters.size.width()).map(String::from_iter).collect::<Vec<_>>().join("/");
    if game.turn(parameters, arrangement.pieces, None) == Ok(arrangement.to_move) {
        rows
    } else {
        format!("{rows} {}", game.piece(arrangement.to_move).letter)
    }
}

/// Whether a word is meant as a diagram, and not as a move or a result.
pub fn is_diagram(word: &str) -> bool {
    word.contains('/') && !word.starts_with(|sign: char| sign.is_ascii_digit() && sign != '0')
}

/// The diagram that some lines start with, on one line, and how much it takes of each of them.
pub fn find(game: Game, lines: &[&str]) -> Option<(String, Vec<usize>)> {
    let first = lines.first()?;
    if let Some(end) = end_of_one_line(game, first) {
        return Some((first[..end].to_owned(), vec![end]));
    }
    let (rows, mut taken) = rows::gather(game, lines)?;
    // The side to move can follow the last row, or have a line of its own.
    let place = taken.len() - usize::from(taken.last() != lines.get(taken.len() - 1).map(|line| line.len()).as_ref());
    taken.resize(place + 1, 0);
    let rest = lines.get(place).map_or("", |line| &line[taken[place]..]);
    let side = side_after(game, rest);
    taken[place] += side;
    Some((format!("{rows} {}", &rest[..side]), taken))
}

fn is_separator(sign: char) -> bool {
    sign.is_whitespace() || ",;\"'".contains(sign)
}

fn end_of_one_line(game: Game, text: &str) -> Option<usize> {
    let start = text.len() - text.trim_start_matches(is_separator).len();
    let end = text[start..].find(is_separator).map_or(text.len(), |length| start + length);
    is_diagram(&text[start..end]).then(|| end + side_after(game, &text[end..]))
}

/// How much of a text names the side to move.
fn side_after(game: Game, text: &str) -> usize {
    let word = text.trim_start().split(is_separator).next().unwrap_or_default();
    let is_a_side = word.parse().is_ok_and(|sign| rows::is_a_piece(game, sign));
    if is_a_side { text.len() - text.trim_start().len() + word.len() } else { 0 }
}

pub fn read(game: Game, like: Parameters, text: &str) -> Result<Position, BadDiagram> {
    read_with_doubt(game, like, text).map(|(position, _)| position)
}

/// Reads a diagram as people draw them, and says how, if that was a guess.
pub fn read_with_doubt(game: Game, like: Parameters, text: &str) -> Result<(Position, Option<String>), BadDiagram> {
    let lines: Vec<&str> = crate::text::lines(text).map(str::trim).filter(|line| !line.is_empty()).collect();
    let is_whole =
        |(_, taken): &(String, Vec<usize>)| lines.iter().enumerate().all(|(n, line)| taken.get(n) == Some(&line.len()));
    let text = find(game, &lines).filter(is_whole).map_or_else(|| text.to_owned(), |(rows, _)| rows);
    let text = rows::with_plain_vacancies(text.trim().trim_start_matches(is_separator));
    let colours = game.notation.colours().iter().find(|pair| {
        text.to_lowercase().contains(*pair)
            && text.to_lowercase().chars().all(|sign| pair.contains(&sign) || !rows::is_a_piece(game, sign))
    });
    let Some(&[one, other]) = colours else {
        let position = read_plain(game, like, &text)?;
        let is_guessed = text.split_whitespace().count() == 1 && !game.is_reachable(&position);
        return Ok((position, is_guessed.then(|| unreachable_warning(position))));
    };
    let reading = |order: [char; 2]| {
        let letter = |sign: char| {
            Side::BOTH
                .into_iter()
                .find(|&side| order[side].eq_ignore_ascii_case(&sign))
                .map_or(sign, |side| game.piece(side).letter)
        };
        let position = read_plain(game, like, &text.chars().map(letter).collect::<String>())?;
        let [first, second] =
            Side::BOTH.map(|side| format!("{} as {}", order[side].to_ascii_uppercase(), game.piece(side).name));
        Ok((position, Some(format!("the diagram is read with {first}, who move first, and {second}"))))
    };
    let [likelier, other] = [[one, other], [other, one]].map(reading);
    let merit =
        |reading: &Result<(Position, _), _>| reading.as_ref().ok().map(|(position, _)| game.is_reachable(position));
    if merit(&other) > merit(&likelier) { other } else { likelier }
}

fn unreachable_warning(position: Position) -> String {
    let [mover, other] = [position.to_move(), !position.to_move()].map(|side| position.game().piece(side));
    format!(
        "no game begun by {} leads to this diagram; it is read with {} to move, and a space and {} after it gives the move to {}",
        position.game().piece(Side::First).name,
        mover.name,
        other.letter,
        other.name
    )
}

/// The size follows from the diagram, and the other parameters are those of `like`.
fn read_plain(game: Game, like: Parameters, text: &str) -> Result<Position, BadDiagram> {
    let mut words = text.trim().trim_matches(['"', '\'']).split_whitespace();
    let rows: Vec<&str> = words.next().unwrap_or_default().trim_end_matches('/').split('/').collect();
    let width = rows[0].chars().count();
    let height = rows.len();
    if height == 1 {
        return Err(BadDiagram::OneRow { example: write(game.usual_opening()) });
    }
    if let Some((row, cells)) = (1..).zip(rows.iter().map(|row| row.chars().count())).find(|&(_, cells)| cells != width)
    {
        return Err(BadDiagram::Ragged { row, cells, width });
    }
    let size =
        game.boards.choose(width, height, None).map_err(|limits| BadDiagram::Size { width, height, limits })?.size;

    let letters =
        || game.sides.iter().map(|&side| game.piece(side).letter.to_string()).collect::<Vec<_>>().join(" or ");
    let mut pieces = [Cells::NONE; 2];
    for (index, sign) in rows.concat().chars().enumerate().filter(|&(_, sign)| sign != VACANT) {
        let wrong = || BadDiagram::Sign { sign: quoted(&sign.to_string()), row: index / width + 1, letters: letters() };
        pieces[side_of(game, sign).ok_or_else(wrong)?] |= Cell::new(index);
    }
    let side = |word: &str| {
        let wrong = || BadDiagram::Side { word: quoted(word), letters: letters() };
        word.parse().ok().and_then(|sign| side_of(game, sign)).ok_or_else(wrong)
    };
    let to_move = words.next().map(side).transpose()?;
    if let Some(extra) = words.next() {
        return Err(BadDiagram::Extra(quoted(extra)));
    }
    Ok(Position::arranged(game, Parameters { size, ..like }, pieces, to_move)?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{SPACCA, STARS, TRIS, any_game, position, seeded_cases};

    #[test]
    fn a_diagram_is_the_position_that_moves_would_reach() {
        for (game, text, moves) in
            [(TRIS, "x../.o./...", "0 4"), (TRIS, " X../.../.../ O ", "0"), (STARS, ".*./*.*/.*.", "4")]
        {
            assert_eq!(read(game, game.boards.usual(), text), Ok(position(game, moves)), "{text}");
        }
        let small = read(SPACCA, SPACCA.boards.usual().with_win_length(3), "..../.o../....").unwrap();
        assert_eq!((small.parameters().to_string().as_str(), small.to_move()), ("4x3/3", Side::Second));
        assert_eq!(write(read(TRIS, TRIS.boards.usual(), "x../.o./... o").unwrap()), "x../.o./... o");
    }

    #[test]
    fn an_impossible_diagram_is_refused_with_its_cause() {
        for (game, text, cause) in [
            (TRIS, "x../.o/...", "row 2 has 2 cells"),
            (TRIS, "x../.*./...", "\"*\" in row 2 is not a sign"),
            (STARS, "x../.../...", "(use . or *)"),
            (TRIS, "xxx/ooo/...", "both sides"),
            (TRIS, "xxx/oo./o..", "crosses have already won"),
            (TRIS, "xx./.../...", "who moves"),
            (TRIS, "..../..../....", "only one board"),
            (STARS, "....../....../......", "sides of 3 to 5"),
            (TRIS, ".../.../... y", "not a side to move"),
            (TRIS, ".../.../... x 4", "follows the end"),
            (TRIS, ".........", "with / between"),
        ] {
            let error = read(game, game.boards.usual(), text).unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }

    proptest! {
        #![proptest_config(seeded_cases(256))]

        #[test]
        fn a_written_position_reads_back(game in any_game()) {
            let position = game.position();
            prop_assert_eq!(read(position.game(), position.parameters(), &write(position)), Ok(position));
        }

        #[test]
        fn any_text_gives_a_position_or_a_printable_error(text in "([.ox]{3}/){2}[.ox]{3}( [ox])?|([.]{4}[/\n]){3}[.oxRY]{4}|(?s)([.ox*/ \x1b]|.){0,30}") {
            for &game in crate::games::ALL {
                match read(game, game.boards.usual(), &text) {
                    Ok(position) => prop_assert_eq!(read(game, game.boards.usual(), &write(position)), Ok(position)),
                    Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
                }
            }
        }
    }
}
