//! Questions about all the stored games: which have some words, and what was played from a position.

mod index;
#[cfg(test)]
mod tests;
mod visits;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

pub(super) use index::{Block, Entry};
use rusqlite::Connection;
use visits::{Key, Visit};

use super::database::Database;
use super::error::Error;
use super::rows::GameId;
use crate::grid::{Mirror, Move};
use crate::model::{Outcome, Position};

/// The block that games are being played in is never indexed for long, and reading one is quick.
const MOST_BLOCKS_TO_READ: usize = 1;
/// How long indexing may lock other windows out.
const LONGEST_WRITE: Duration = Duration::from_millis(300);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    All,
    /// The games whose title, names or details hold each of these words.
    Words(String),
    /// The games that made a move from a position.
    Through(Box<Position>, Move),
}

impl Selection {
    pub fn of_words(words: &str) -> Self {
        if words.trim().is_empty() { Self::All } else { Self::Words(words.to_owned()) }
    }
}

/// A move that stored games made from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub mv: Move,
    /// The oldest first.
    pub games: Vec<GameId>,
    /// For each side. A game with no result is in neither these nor the draws.
    pub wins: [usize; 2],
    pub draws: usize,
}

impl Database {
    /// The oldest first. There is no list of [`Selection::All`].
    pub(super) fn find(&mut self, selection: &Selection) -> Result<Option<Vec<GameId>>, Error> {
        Ok(match selection {
            Selection::All => None,
            Selection::Words(words) => Some(self.search(words)?),
            Selection::Through(position, mv) => {
                let continuation = self.played(**position)?.into_iter().find(|played| played.mv == *mv);
                Some(continuation.map(|played| played.games).unwrap_or_default())
            }
        })
    }

    /// The games that have each of some words, in any letter case, the oldest first.
    pub fn search(&mut self, words: &str) -> Result<Vec<GameId>, Error> {
        let folded = index::folded(words);
        let words: Vec<&str> = folded.split_whitespace().collect();
        self.in_every_block(|block, connection| block.games_with(connection, &words))
    }

    /// The commonest first. Moves that a symmetry of the position makes alike count as one.
    pub fn played(&mut self, position: Position) -> Result<Vec<Continuation>, Error> {
        let key = visits::key(position);
        let visits = self.in_every_block(|block, connection| block.visits_to(connection, key.digest))?;
        Ok(continuations(position, key, visits))
    }

    fn in_every_block<T>(
        &mut self,
        ask: impl Fn(Block, &Connection) -> rusqlite::Result<Vec<T>>,
    ) -> Result<Vec<T>, Error> {
        // A file that cannot be written still answers, more slowly.
        if let Err(Error::GaveWay) = self.catch_up() {
            return Err(Error::GaveWay);
        }
        self.read(|connection| {
            let mut found = Vec::new();
            for block in Block::all(connection)? {
                found.extend(ask(block, connection)?);
            }
            Ok(found)
        })
    }

    /// Indexes the games that were stored before there was an index, or have changed since.
    fn catch_up(&mut self) -> Result<(), Error> {
        if self.read(|connection| Ok(not_indexed(connection)?))?.len() <= MOST_BLOCKS_TO_READ {
            return Ok(());
        }
        let hurry = self.hurry();
        loop {
            let is_done = self.write(|connection| {
                let started = Instant::now();
                for block in not_indexed(connection)? {
                    block.index(connection, |_| None)?;
                    if hurry.is_urgent() || started.elapsed() > LONGEST_WRITE {
                        return Ok(false);
                    }
                }
                Ok(true)
            })?;
            if is_done {
                return Ok(());
            }
            if hurry.is_urgent() {
                return Err(Error::GaveWay);
            }
        }
    }
}

fn not_indexed(connection: &Connection) -> rusqlite::Result<Vec<Block>> {
    let mut blocks = Vec::new();
    for block in Block::all(connection)? {
        if !block.is_indexed(connection)? {
            blocks.push(block);
        }
    }
    Ok(blocks)
}

fn continuations(position: Position, key: Key, visits: Vec<(GameId, Visit)>) -> Vec<Continuation> {
    let mut by_move: BTreeMap<Move, Continuation> = BTreeMap::new();
    // Of moves that are alike, the one that is shown is the one that was played most.
    let mut times_played: HashMap<Move, usize> = HashMap::new();
    let mut fitted = HashMap::new();
    for (game, visit) in visits {
        let fit = || fit(position, key, visit).map(|mv| (mv, position.representative(mv)));
        let Some((mv, like)) = *fitted.entry((visit.from.mirror, visit.mv)).or_insert_with(fit) else { continue };
        let continuation =
            by_move.entry(like).or_insert(Continuation { mv, games: Vec::new(), wins: [0; 2], draws: 0 });
        // In some games a position can come round again.
        if continuation.games.last() == Some(&game) {
            continue;
        }
        continuation.games.push(game);
        match visit.outcome {
            Some(Outcome::Won(side)) => continuation.wins[side] += 1,
            Some(Outcome::Draw) => continuation.draws += 1,
            Some(Outcome::Failed) | None => {}
        }
        *times_played.entry(mv).or_default() += 1;
        if times_played[&mv] > times_played[&continuation.mv] {
            continuation.mv = mv;
        }
    }
    let mut continuations: Vec<Continuation> = by_move.into_values().collect();
    continuations.sort_by_key(|played| Reverse(played.games.len()));
    continuations
}

/// A game's move, turned to fit a position. There is none if it is not legal there, which only a false match can cause.
fn fit(position: Position, key: Key, visit: Visit) -> Option<Move> {
    let mirrors: Vec<Mirror> = position.mirrors().collect();
    let cells = position.size().cells();
    let mv = match position.cell_of(visit.mv) {
        Some(played) if cells.contains(played) => {
            let image = mirrors.get(visit.from.mirror)?.cell(played);
            position.move_at(cells.iter().find(|&cell| mirrors[key.mirror].cell(cell) == image)?)
        }
        _ => visit.mv,
    };
    position.legal_moves().contains(mv).then_some(mv)
}
