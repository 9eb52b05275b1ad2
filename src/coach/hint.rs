//! Hints: the idea behind a good move first, and the move itself only if asked again.

use crate::grid::Cell;
use crate::model::Position;
use crate::model::coaching::{Idea, Values};
use crate::search::{Analysis, Verdict};
use crate::words::capitalised;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub idea: Idea,
    pub cell: Cell,
    /// The move, what it does, and what is proved of it.
    pub advice: String,
}

pub fn from_analysis(position: Position, analysis: &Analysis) -> Option<Hint> {
    let cell = analysis.choice()?;
    let idea = position.game().idea(position, cell, Values { best: analysis.verdict, played: analysis.verdict });
    let proof = match analysis.verdict {
        Verdict::Unknown => capitalised(&position.unproved(analysis.score)),
        verdict => format!("{}, proved", capitalised(&position.describe(verdict))),
    };
    Some(Hint { advice: format!("Play {}: it {}. {proof}.", position.cell_in_words(cell), idea.deed), idea, cell })
}

#[cfg(test)]
mod tests {

    use crate::model::Game;
    use crate::search::Stop;
    use crate::testing::{SPACCA, STARS, TRIS, position};

    fn explain(game: Game, moves: &str, cell: &str) -> (String, String) {
        let position = position(game, moves);
        let cell = position.parse_cell(cell).unwrap();
        let idea = game.idea(position, cell, game.usual_engine().values(position, cell, 100_000, &Stop::default()));
        (idea.teaser, position.cell_names(idea.stones).join(" "))
    }

    #[test]
    fn ideas_name_the_pattern_and_light_its_stones() {
        for (game, moves, cell, teaser, stones) in [
            (SPACCA, "c4 a1 d3 g7", "d4", "You can make an angoletto.", "d3 c4"),
            (SPACCA, "c3 a7 e3 g6", "d4", "You can make an ics.", "c3 e3"),
            (SPACCA, "a4 b4 g1 c4 g7 d4", "e4", "Crosses threaten e4.", "b4 c4 d4"),
            (SPACCA, "c4 a1 d4", "e4", "Balls are about to make an occhiello.", "c4 d4"),
            (SPACCA, "a4 g1 b4 g2 c4 g3", "d4", "You can make a filetto.", "a4 b4 c4"),
            (TRIS, "0 1 4 8", "6", "You can make a fork.", "0 4"),
            (TRIS, "0 4 1", "2", "Crosses threaten 2.", "0 1"),
            (STARS, "4", "1", "The ring is 10 shots away. Look at a side.", "1 3 5 7"),
        ] {
            assert_eq!(explain(game, moves, cell), (teaser.to_owned(), stones.to_owned()), "{moves}");
        }
    }

    #[test]
    fn a_two_against_the_wall_is_no_danger() {
        let (teaser, _) = explain(SPACCA, "a4 g1 b4", "c4");
        assert!(!teaser.contains("about to make"), "{teaser}");
    }
}
