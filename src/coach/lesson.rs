//! A game's lesson: a few positions to solve, one for each of its ideas.

use crate::model::coaching::Exercise;
use crate::model::{Game, History, Setup, notation};

/// A place in a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub game: Game,
    pub index: usize,
}

impl Lesson {
    pub fn first(game: Game) -> Self {
        Self { game, index: 0 }
    }

    pub fn next(self) -> Option<Self> {
        (self.index + 1 < self.game.lesson.len()).then_some(Self { index: self.index + 1, ..self })
    }

    pub fn exercise(self) -> &'static Exercise {
        &self.game.lesson[self.index]
    }

    pub fn history(self) -> History {
        let boards = self.game.boards;
        let text = self.exercise().position;
        let (board, moves) =
            text.split_once(':').map_or((Ok(boards.usual()), text), |(board, moves)| (boards.read(board), moves));
        notation::parse(Setup::usual(self.game, board.expect("a test plays every exercise")), moves)
            .expect("a test plays every exercise")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::challenge::{Ruling, rule};
    use crate::games;
    use crate::model::coaching::Aim;
    use crate::search::{Budget, Distance, Stop, Verdict};
    use crate::testing::STARS;

    #[test]
    fn each_exercise_is_solved_by_its_own_pattern_and_no_other() {
        let lessons = games::ALL
            .iter()
            .filter(|game| !game.lesson.is_empty())
            .flat_map(|&game| std::iter::successors(Some(Lesson::first(game)), |lesson| lesson.next()));
        for lesson in lessons {
            let Exercise { title, aim, .. } = lesson.exercise();
            let position = lesson.history().position();
            let mut engine = lesson.game.usual_engine();
            if let Aim::WinIn(moves) = *aim {
                let verdict = engine.solve(position, &Budget::unlimited()).verdict;
                let exact = moves <= 3 || lesson.game != crate::testing::GOMOKU;
                assert_eq!(verdict, Verdict::Win(Distance { moves, exact }), "{title}");
            }
            let is_right = |&mv: &_| {
                rule(engine.as_mut(), position, mv, *aim, &Stop::default()) == Ruling::Right { is_slower: false }
            };
            let right: Vec<_> = crate::testing::moves_to_try(position).iter().filter(is_right).collect();
            let words = |mv| {
                let idea = lesson.game.idea(position, mv, engine.values(position, mv, 300_000, &Stop::default()));
                if lesson.game == STARS { idea.teaser } else { idea.effect }
            };
            let effects: Vec<_> = right.into_iter().map(words).collect();
            let word = match *title {
                "Forcing three" => "a three that forces".to_owned(),
                "Open two" => "stops an open three".to_owned(),
                "Two at once" | "See it coming" => "two threats at once".to_owned(),
                "Never underneath" => "not under a threat".to_owned(),
                "Odd rows" => "an odd row".to_owned(),
                "No safe move" => "safe move".to_owned(),
                _ => title.to_lowercase(),
            };
            assert!(!effects.is_empty(), "{title}");
            assert!(
                effects
                    .iter()
                    .all(|effect| effect.contains(&word) && effect.starts_with("stops") == (*aim == Aim::Hold)),
                "{title}: {effects:?}"
            );
        }
    }
}
