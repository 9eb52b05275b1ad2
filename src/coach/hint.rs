//! Hints: the idea behind a good move first, and the move itself only if asked again.

use crate::grid::Move;
use crate::model::coaching::{Idea, Values};
use crate::model::{Engine, Position, Voice};
use crate::search::{Budget, Distance, Evaluation, Seed, Verdict};
use crate::words::capitalised;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub idea: Idea,
    pub mv: Move,
    /// The move, what it does, and what is proved of it.
    pub advice: String,
}

/// Enough for an estimate that takes no time to speak of.
const NODES_TO_ESTIMATE: u64 = 200_000;

/// For a puzzle that asks for a win in so many moves, where the move that the engine likes best might be too slow.
pub fn for_a_win_in(engine: &mut dyn Engine, position: Position, moves: u8, budget: &Budget) -> Option<Hint> {
    let mv = engine.solver()?.win_within(position, moves, budget)?;
    let verdict = Verdict::Win(Distance { moves, exact: moves == 1 });
    let idea = position.game().idea(position, mv, Values { best: verdict, played: verdict });
    let proof = capitalised(&Voice::to(position.to_move()).verdict(position, verdict));
    Some(Hint {
        advice: format!("Play {}: it {}. {proof}, proved.", position.move_in_words(mv), idea.effect),
        idea,
        mv,
    })
}

/// There is none if the game is over.
pub fn find(engine: &mut dyn Engine, position: Position, seed: Seed, budget: &Budget) -> Option<Hint> {
    let analysis = engine.analyse(position, position.game().best_level(), seed, budget);
    let mv = analysis.choice()?;
    let idea = position.game().idea(position, mv, Values { best: analysis.verdict, played: analysis.verdict });
    let voice = Voice::to(position.to_move());
    let proof = match analysis.verdict {
        Verdict::Unknown => {
            let estimate = || {
                engine
                    .estimate(position, &Budget::counting(NODES_TO_ESTIMATE, &budget.stop))
                    .map(|estimate| estimate.chance)
            };
            capitalised(
                &voice.evaluation(position, Evaluation::new(Verdict::Unknown, analysis.chance.or_else(estimate))),
            )
        }
        verdict => format!("{}, proved", capitalised(&voice.verdict(position, verdict))),
    };
    Some(Hint { advice: format!("Play {}: it {}. {proof}.", position.move_in_words(mv), idea.effect), idea, mv })
}

#[cfg(test)]
mod tests {

    use crate::model::Game;
    use crate::search::Stop;
    use crate::testing::{SPACCA, STARS, TRIS, position};

    fn explain(game: Game, moves: &str, mv: &str) -> (String, String) {
        let position = position(game, moves);
        let mv = position.parse_move(mv).unwrap();
        let idea = game.idea(position, mv, game.usual_engine().values(position, mv, 100_000, &Stop::default()));
        (idea.teaser, position.move_names(idea.stones).join(" "))
    }

    #[test]
    fn ideas_name_the_pattern_and_light_its_stones() {
        for (game, moves, mv, teaser, stones) in [
            (SPACCA, "c4 a1 d3 g7", "d4", "You can make two open twos (angoletto).", "d3 c4"),
            (SPACCA, "c3 a7 e3 g6", "d4", "You can make two slanting open twos (ics).", "c3 e3"),
            (SPACCA, "a4 b4 g1 c4 g7 d4", "e4", "Your opponent can win with e4.", "b4 c4 d4"),
            (SPACCA, "c4 a1 d4", "e4", "Your opponent is about to make an open three (occhiello).", "c4 d4"),
            (SPACCA, "a4 g1 b4 g2 c4 g3", "d4", "You can make four in a row (filetto).", "a4 b4 c4"),
            (TRIS, "0 1 4 8", "6", "You can make a fork.", "0 4"),
            (TRIS, "0 4 1", "2", "Your opponent can win with cell 2.", "0 1"),
            (STARS, "4", "1", "The ring is 10 shots away. Look at a side.", "1 3 5 7"),
        ] {
            assert_eq!(explain(game, moves, mv), (teaser.to_owned(), stones.to_owned()), "{moves}");
        }
    }

    #[test]
    fn a_two_against_the_wall_is_no_danger() {
        let (teaser, _) = explain(SPACCA, "a4 g1 b4", "c4");
        assert!(!teaser.contains("about to make"), "{teaser}");
    }
}
