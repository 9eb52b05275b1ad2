//! The index of the games' words and positions, in blocks of 256 games.
//!
//! A row for each position would make an import many times slower, so a block's visits are packed into a few rows.
//! A block leaves the index when one of its games changes. Until it is indexed again, it is read game by game.

use std::fmt::Write;

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::visits::{Visit, visits};
use crate::grid::Side;
use crate::model::{Details, Kind, Record};
use crate::store::rows::{self, GameId};

const GAMES_IN_A_BLOCK: i64 = 256;
/// A block's visits are shared out among so many rows, by their digests.
const BUCKETS: usize = 64;
/// A visit, and then its game's place in the block.
const VISIT_BYTES: usize = 9;

/// What the index holds of one game.
pub struct Entry {
    pub words: String,
    pub visits: Vec<u8>,
}

impl Entry {
    pub fn of(record: &Record) -> Self {
        let names: Vec<String> = Side::BOTH.into_iter().filter_map(|side| record.given_name(side)).collect();
        Self {
            words: words(&record.details, &names),
            visits: visits(record).into_iter().flat_map(Visit::to_bytes).collect(),
        }
    }

    fn in_a_row(row: &Row) -> Option<Self> {
        match rows::kind(row)? {
            Kind::Game => Some(Self::of(&rows::record(row)?)),
            // Its tree can be large, and adds nothing.
            Kind::Analysis => Some(Self { words: words(&rows::details(row), &[]), visits: Vec::new() }),
        }
    }
}

fn words(details: &Details, names: &[String]) -> String {
    let texts: Vec<&str> = details.iter().map(|(_, text)| text).chain(names.iter().map(String::as_str)).collect();
    folded(&texts.join(" "))
}

/// In capitals, where ß meets SS, and the two small sigmas meet.
pub fn folded(text: &str) -> String {
    text.to_uppercase()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Block(i64);

/// The index of one block.
struct Contents {
    /// A line for each game that has any: its id, a tab, and its words.
    words: String,
    buckets: [Vec<u8>; BUCKETS],
}

impl Block {
    pub fn of(id: GameId) -> Self {
        Self(id.0 / GAMES_IN_A_BLOCK)
    }

    /// Those that have any game, the oldest first.
    pub fn all(connection: &Connection) -> rusqlite::Result<Vec<Self>> {
        let mut next_game = connection.prepare("SELECT min(id) FROM games WHERE id > ?1")?;
        let mut blocks = Vec::new();
        let mut last = 0;
        while let Some(id) = next_game.query_row([last], |row| row.get::<_, Option<i64>>(0))?.filter(|&id| id > last) {
            let block = Self::of(GameId(id));
            last = block.game(u8::MAX).0;
            blocks.push(block);
        }
        Ok(blocks)
    }

    fn game(self, place: u8) -> GameId {
        GameId(self.0 * GAMES_IN_A_BLOCK + i64::from(place))
    }

    fn row_of(self, bucket: usize) -> i64 {
        self.0 * BUCKETS as i64 + bucket as i64
    }

    pub fn is_indexed(self, connection: &Connection) -> rusqlite::Result<bool> {
        connection.prepare_cached("SELECT 1 FROM game_words WHERE block = ?1")?.exists([self.0])
    }

    /// For a block in which a game has been added, changed or deleted.
    pub fn forget(self, connection: &Connection) -> rusqlite::Result<()> {
        connection.execute("DELETE FROM game_words WHERE block = ?1", [self.0]).map(drop)
    }

    /// `at_hand` gives the entries that need not be worked out from the rows.
    fn read_the_games(
        self,
        connection: &Connection,
        mut at_hand: impl FnMut(GameId) -> Option<Entry>,
    ) -> rusqlite::Result<Contents> {
        let mut contents = Contents { words: String::new(), buckets: std::array::from_fn(|_| Vec::new()) };
        let mut query = connection.prepare_cached("SELECT * FROM games WHERE id BETWEEN ?1 AND ?2 ORDER BY id")?;
        let mut games = query.query([self.game(0).0, self.game(u8::MAX).0])?;
        while let Some(row) = games.next()? {
            let id = GameId(row.get(0)?);
            let Some(entry) = at_hand(id).or_else(|| Entry::in_a_row(row)) else {
                continue;
            };
            if !entry.words.is_empty() {
                let _ = writeln!(contents.words, "{id}\t{}", entry.words);
            }
            for &visit in entry.visits.as_chunks().0 {
                let bucket = &mut contents.buckets[bucket_of(Visit::from_bytes(visit).from.digest)];
                bucket.extend(visit);
                bucket.push((id.0 % GAMES_IN_A_BLOCK) as u8);
            }
        }
        Ok(contents)
    }

    pub fn index(self, connection: &Connection, at_hand: impl FnMut(GameId) -> Option<Entry>) -> rusqlite::Result<()> {
        let Contents { words, buckets } = self.read_the_games(connection, at_hand)?;
        let mut put = connection.prepare_cached("REPLACE INTO game_positions (id, moves) VALUES (?1, ?2)")?;
        for (bucket, moves) in buckets.iter().enumerate() {
            put.execute(params![self.row_of(bucket), moves])?;
        }
        connection.execute("REPLACE INTO game_words (block, words) VALUES (?1, ?2)", params![self.0, words])?;
        Ok(())
    }

    /// The games that have every one of some words, which are [`folded`].
    pub fn games_with(self, connection: &Connection, words: &[&str]) -> rusqlite::Result<Vec<GameId>> {
        let mut query = connection.prepare_cached("SELECT words FROM game_words WHERE block = ?1")?;
        let lines: String = match query.query_row([self.0], |row| row.get(0)).optional()? {
            Some(lines) => lines,
            None => self.read_the_games(connection, |_| None)?.words,
        };
        let games = lines.lines().filter_map(|line| line.split_once('\t'));
        let found = games.filter(|(_, text)| words.iter().all(|word| text.contains(word)));
        Ok(found.filter_map(|(id, _)| id.parse().ok()).map(GameId).collect())
    }

    pub fn visits_to(self, connection: &Connection, digest: u64) -> rusqlite::Result<Vec<(GameId, Visit)>> {
        let bucket = bucket_of(digest);
        let bytes: Vec<u8> = if self.is_indexed(connection)? {
            let mut query = connection.prepare_cached("SELECT moves FROM game_positions WHERE id = ?1")?;
            query.query_row([self.row_of(bucket)], |row| row.get(0)).optional()?.unwrap_or_default()
        } else {
            std::mem::take(&mut self.read_the_games(connection, |_| None)?.buckets[bucket])
        };
        let visits = bytes.as_chunks::<VISIT_BYTES>().0.iter();
        let visits = visits.map(|&[visit @ .., place]| (self.game(place), Visit::from_bytes(visit)));
        Ok(visits.filter(|(_, visit)| visit.from.digest == digest).collect())
    }
}

fn bucket_of(digest: u64) -> usize {
    digest as usize % BUCKETS
}
