//! Hints: the idea behind a good move first, and the move itself only if asked again.

use super::patterns::{self, Pattern, Sighting};
use crate::engines::{Analysis, Verdict, stars};
use crate::games::{Board, Cell, Cells, Game, Position, Sky};
use crate::words::{capitalised, counted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub idea: Idea,
    pub cell: Cell,
    /// The move, what it does, and what is proved of it.
    pub advice: String,
}

/// Why a move is worth making.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idea {
    /// Said before the move is known: "You can make an angoletto."
    pub teaser: String,
    /// Said of the move: "makes an angoletto".
    pub deed: String,
    /// The stones that are meant.
    pub stones: Cells,
}

pub fn from_analysis(position: Position, analysis: &Analysis) -> Option<Hint> {
    let cell = analysis.choice()?;
    let idea = idea(position, cell);
    let proof = match analysis.verdict {
        _ if position.kind().is_solitaire() => String::new(),
        Verdict::Unknown => " Not proved.".to_owned(),
        verdict => format!(" {}, proved.", capitalised(&verdict.describe(position))),
    };
    Some(Hint { advice: format!("Play {}: it {}.{proof}", position.cell_name(cell), idea.deed), idea, cell })
}

pub fn idea(position: Position, cell: Cell) -> Idea {
    match position {
        Position::Stars(sky) => shot_idea(sky, cell),
        Position::Tris(tris) => stone_idea(position, tris.board(), cell),
        Position::Spacca(board) => stone_idea(position, board, cell),
    }
}

fn shot_idea(sky: Sky, cell: Cell) -> Idea {
    let (place, alike) = match cell.index() {
        4 => ("the centre", Cells::of(&[4])),
        0 | 2 | 6 | 8 => ("a corner", Cells::of(&[0, 2, 6, 8])),
        _ => ("a side", Cells::of(&[1, 3, 5, 7])),
    };
    let away = |sky| counted(stars::par(sky).unwrap_or_default().into(), "shot");
    Idea {
        teaser: format!("The ring is {} away. Look at {place}.", away(sky)),
        deed: match sky.shot(cell) {
            Sky::WON => "completes the ring".to_owned(),
            Sky::EMPTY => "empties the sky".to_owned(),
            next => format!("leaves {} to go", away(next)),
        },
        stones: sky.stars() & alike,
    }
}

fn stone_idea(position: Position, board: Board, cell: Cell) -> Idea {
    let (side, game) = (board.to_move(), position.kind());
    let (enemy, name) = (game.side_name(!side), |pattern: Pattern| pattern.name(game, board.shape().line()));
    let making = |Sighting { pattern, stones }| Idea {
        teaser: format!("You can make {}.", name(pattern)),
        deed: format!("makes {}", name(pattern)),
        stones: stones - cell,
    };
    let own = patterns::made_by(board, side, cell);
    let stopped = danger_removed(board, cell);
    let comes_first = |own: Pattern| {
        own.wins_in().is_some() && stopped.is_none_or(|danger| own.wins_in() <= danger.pattern.wins_in())
    };
    match (own, stopped) {
        (Some(own), _) if own.pattern == Pattern::Filetto => making(own),
        (_, Some(Sighting { pattern: Pattern::Filetto, stones })) => Idea {
            teaser: format!(
                "{} threaten {}.",
                capitalised(enemy),
                position.cell_names(board.threats(!side)).join(" and ")
            ),
            deed: format!("blocks the {enemy}"),
            stones,
        },
        (Some(own), _) if comes_first(own.pattern) => making(own),
        (_, Some(Sighting { pattern, stones })) => Idea {
            teaser: format!("{} are about to make {}.", capitalised(enemy), name(pattern)),
            deed: format!("stops {}", name(pattern)),
            stones,
        },
        (Some(own), None) => making(own),
        (None, None) => {
            let count = |side| board.loci(side).filter(|serie| serie.cells.contains(cell)).count();
            Idea {
                teaser: "A quiet move is best: look for a cell where many possible lines cross.".to_owned(),
                deed: format!(
                    "adds to {} and spoils {} for the {enemy}",
                    counted(count(side), "possible line"),
                    count(!side)
                ),
                stones: Cells::NONE,
            }
        }
    }
}

/// The strongest winning pattern that the enemy could make now, if this move spoils it.
fn danger_removed(board: Board, cell: Cell) -> Option<Sighting> {
    let (enemy, after) = (!board.to_move(), board.with(cell));
    let dangers: Vec<(Cell, Sighting)> =
        board.free().iter().filter_map(|at| Some((at, patterns::made_by(board, enemy, at)?))).collect();
    let worst = dangers.iter().map(|(_, danger)| danger.pattern).min().filter(|pattern| pattern.wins_in().is_some())?;
    let is_gone = |at: Cell| at == cell || patterns::made_by(after, enemy, at).is_none_or(|left| left.pattern > worst);
    let (at, danger) = dangers.into_iter().find(|&(at, danger)| danger.pattern == worst && is_gone(at))?;
    Some(Sighting { stones: danger.stones - at, ..danger })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameKind::{self, Spacca, Stars, Tris};
    use crate::games::notation::position;

    fn explain(game: GameKind, moves: &str, cell: &str) -> (String, String) {
        let position = position(game, moves);
        let idea = idea(position, position.parse_cell(cell).unwrap());
        (idea.teaser, position.cell_names(idea.stones).join(" "))
    }

    #[test]
    fn ideas_name_the_pattern_and_light_its_stones() {
        for (game, moves, cell, teaser, stones) in [
            (Spacca, "c4 a1 d3 g7", "d4", "You can make an angoletto.", "d3 c4"),
            (Spacca, "c3 a7 e3 g6", "d4", "You can make an ics.", "c3 e3"),
            (Spacca, "a4 b4 g1 c4 g7 d4", "e4", "Crosses threaten e4.", "b4 c4 d4"),
            (Spacca, "c4 a1 d4", "e4", "Balls are about to make an occhiello.", "c4 d4"),
            (Spacca, "a4 g1 b4 g2 c4 g3", "d4", "You can make a filetto.", "a4 b4 c4"),
            (Tris, "0 1 4 8", "6", "You can make a fork.", "0 4"),
            (Tris, "0 4 1", "2", "Crosses threaten 2.", "0 1"),
            (Stars, "4", "1", "The ring is 10 shots away. Look at a side.", "1 3 5 7"),
        ] {
            assert_eq!(explain(game, moves, cell), (teaser.to_owned(), stones.to_owned()), "{moves}");
        }
    }

    #[test]
    fn a_two_against_the_wall_is_no_danger() {
        assert!(explain(Spacca, "a4 g1 b4", "c4").0.starts_with("A quiet move"));
    }
}
