//! How the player is getting on: ratings, streaks, best scores, and the mistakes that wait.

use rusqlite::Connection;

use super::database::{Database, now};
use super::error::Error;
use super::puzzles_table::{self, Streaks};
use super::ratings_table::{Curve, Subject, append, curve, latest_and_best};
use crate::coach::ladder::Climb;
use crate::coach::lesson::Lesson;
use crate::coach::rating::{Experience, Rating};
use crate::games;
use crate::model::{Game, Position};

/// The player's progress in one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameProgress {
    pub games: Curve,
    pub puzzles: Curve,
    pub climb: Climb,
    pub best_rush: u32,
    /// The exercise with which the lesson goes on.
    pub lesson: usize,
    pub mistakes: u32,
    pub next_mistakes: Vec<Position>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub streaks: Streaks,
    by_game: Vec<(Game, GameProgress)>,
}

impl Progress {
    pub fn of(&self, game: Game) -> GameProgress {
        self.by_game
            .iter()
            .find(|(other, _)| *other == game)
            .map(|(_, of_the_game)| of_the_game.clone())
            .unwrap_or_default()
    }
}

impl Database {
    pub fn progress(&mut self) -> Result<Progress, Error> {
        self.read(|connection| {
            let by_game = games::ALL.iter().map(|&game| Ok((game, of_the_game(connection, game)?)));
            Ok(Progress {
                streaks: puzzles_table::streaks(connection)?,
                by_game: by_game.collect::<Result<_, Error>>()?,
            })
        })
    }

    pub fn note_rush(&mut self, game: Game, score: u32) -> Result<(), Error> {
        self.write(|connection| append(connection, game, Subject::Rush, score.into(), None, now()))
    }

    pub fn note_experience(&mut self, game: Game, said: Experience) -> Result<(), Error> {
        let Rating(rating) = said.rating();
        self.write(|connection| append(connection, game, Subject::Start, rating.rating, Some(rating), now()))
    }

    pub fn note_lesson(&mut self, next: Lesson) -> Result<(), Error> {
        self.write(|connection| append(connection, next.game, Subject::Lesson, next.index as f64, None, now()))
    }
}

fn of_the_game(connection: &Connection, game: Game) -> Result<GameProgress, Error> {
    let (mistakes, next_mistakes) = puzzles_table::mistakes(connection, game)?;
    let lesson = latest_and_best(connection, game, Subject::Lesson)?.0 as usize;
    Ok(GameProgress {
        games: curve(connection, game, Subject::Games)?,
        puzzles: curve(connection, game, Subject::Puzzles)?,
        climb: super::ladder_table::climb(connection, game)?,
        best_rush: latest_and_best(connection, game, Subject::Rush)?.1,
        lesson: if lesson < game.lesson.len() { lesson } else { 0 },
        mistakes,
        next_mistakes,
    })
}
