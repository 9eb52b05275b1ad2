//! The records: scores, shortest wins and recent form, counted by the database.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rusqlite::Connection;

use super::Database;
use super::database::column;
use super::error::Error;
use super::rows::game_and_seats;
use crate::games;
use crate::model::{Game, Kind, Matchup, Parameters, Record, Start, Status};

/// The user's own come first, and of those the last played. No screen shows as many.
const MOST_SCORES: usize = 1_000;
const BEST_SCORES: usize = 5;
const RECENT_GAMES: u32 = 40;

/// The games that are scored together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    pub game: Game,
    pub board: Parameters,
    pub matchup: Matchup,
    pub assisted: bool,
}

impl Contest {
    fn of(record: &Record) -> Self {
        let setup = record.history.setup();
        Self {
            game: setup.game(),
            board: setup.parameters(),
            matchup: record.seats.matchup(),
            assisted: record.assisted,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub contest: Contest,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    fn empty(contest: Contest) -> Self {
        Self { contest, wins: 0, losses: 0, draws: 0 }
    }

    fn add(&mut self, status: Status, games: u32) {
        match status {
            Status::Won => self.wins += games,
            Status::Lost | Status::Resigned => self.losses += games,
            Status::Drawn => self.draws += games,
            Status::Playing => {}
        }
    }
}

/// The lengths of a person's shortest unassisted wins from one kind of start, the shortest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortest {
    pub game: Game,
    pub board: Parameters,
    pub start: Start,
    pub lengths: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub tallies: Vec<Tally>,
    pub shortest: Vec<Shortest>,
    /// The latest unassisted results against the computer, the oldest first.
    pub form: Vec<Status>,
}

impl Statistics {
    /// The score that a game counts in.
    pub fn tally(&self, record: &Record) -> Tally {
        let contest = Contest::of(record);
        self.tallies.iter().copied().find(|tally| tally.contest == contest).unwrap_or(Tally::empty(contest))
    }

    /// Adds a game that the database does not have.
    pub(super) fn count_unsaved(&mut self, record: &Record) {
        if record.kind == Kind::Game && record.status() != Status::Playing {
            let mut tally = self.tally(record);
            tally.add(record.status(), 1);
            self.tallies.retain(|other| other.contest != tally.contest);
            self.tallies.push(tally);
        }
    }
}

impl Database {
    pub fn statistics(&mut self) -> Result<Statistics, Error> {
        self.read(|connection| {
            let recent =
                "SELECT status FROM games WHERE +kind = 'game' AND status != 'playing' AND NOT assisted AND NOT watched
                          AND NOT (first IN ('human', 'friend') AND second IN ('human', 'friend', '')) ORDER BY id DESC LIMIT ?1";
            let form: Vec<String> = column(connection, recent, RECENT_GAMES)?;
            Ok(Statistics {
                tallies: tallies(connection)?,
                shortest: shortest(connection)?,
                form: form.iter().rev().filter_map(|status| Status::from_code(status)).collect(),
            })
        })
    }
}

/// Games between other people count in no score.
fn tallies(connection: &Connection) -> rusqlite::Result<Vec<Tally>> {
    let mut query = connection.prepare(
        "SELECT game, board, first, second, assisted, status, count(*) AS games, max(id) AS latest FROM games
         WHERE kind = 'game' GROUP BY game, board, first, second, assisted, status",
    )?;
    let mut rows = query.query([])?;
    let mut tallies = BTreeMap::new();
    while let Some(row) = rows.next()? {
        let status = row.get::<_, String>("status").ok().and_then(|status| Status::from_code(&status));
        let (Some((game, board, seats)), Some(status), Ok(assisted)) =
            (game_and_seats(row), status, row.get("assisted"))
        else {
            continue;
        };
        if status == Status::Playing || (seats.is_watched() && seats.unknown().is_some()) {
            continue;
        }
        let contest = Contest { game, board, matchup: seats.matchup(), assisted };
        let key = (seats.is_watched(), game.code, board, contest.matchup.label(), assisted);
        let (latest, tally) = tallies.entry(key).or_insert((0, Tally::empty(contest)));
        *latest = row.get::<_, i64>("latest")?.max(*latest);
        tally.add(status, row.get("games")?);
    }
    let mut tallies: Vec<(i64, Tally)> = tallies.into_values().collect();
    tallies.sort_by_key(|(latest, tally)| (matches!(tally.contest.matchup, Matchup::Watched(_)), Reverse(*latest)));
    Ok(tallies.into_iter().take(MOST_SCORES).map(|(_, tally)| tally).collect())
}

fn shortest(connection: &Connection) -> rusqlite::Result<Vec<Shortest>> {
    let mut query = connection.prepare(
        "SELECT game, board, first, second, start, length, count(*) AS games FROM games
         WHERE kind = 'game' AND game = ?1 AND first = 'human' AND assisted = 0 AND status = 'won'
         GROUP BY board, first, second, assisted, status, start, length",
    )?;
    let mut all: Vec<Shortest> = Vec::new();
    for code in games::codes(|game| game.words.fewest.is_some()) {
        let mut rows = query.query([code])?;
        while let Some(row) = rows.next()? {
            let (Some((game, board, _)), Ok(length)) = (game_and_seats(row), row.get("length")) else { continue };
            let start = row
                .get::<_, String>("start")
                .ok()
                .and_then(|start| Start::from_code(game, &start))
                .unwrap_or(Start::Usual);
            let same = all.pop_if(|last| (last.game, last.board, last.start) == (game, board, start));
            let mut best = same.unwrap_or(Shortest { game, board, start, lengths: Vec::new() });
            let room = BEST_SCORES - best.lengths.len();
            best.lengths.extend(std::iter::repeat_n::<u32>(length, room.min(row.get::<_, u32>("games")? as usize)));
            all.push(best);
        }
    }
    all.sort_by_key(|best| (best.board, best.start == Start::Given, best.start.par()));
    Ok(all)
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::testing::{SPACCA, STARS, TRIS};

    #[test]
    fn assisted_games_are_counted_apart() {
        let folder = tempfile::tempdir().unwrap();
        let mut database = Database::new(folder.path().join("filetto.db"));
        let tris = |moves| Record::example(TRIS, moves, ["human", "script"]);
        let stars = Record::example(STARS, "4 1 0 2 7 6 4 1 8 7 4", ["human"; 2]);
        let helped = |record: &Record| Record { assisted: true, ..record.clone() };
        let games =
            [tris("0 3 1 4 2"), tris("0 3 1 4 8 5"), tris("4"), helped(&tris("0 3 1 4 2")), helped(&stars), stars];
        database.add_examples(games);
        let statistics = database.statistics().unwrap();
        let tris_tallies = statistics.tallies.iter().filter(|tally| tally.contest.game == TRIS);
        let scores: Vec<_> =
            tris_tallies.map(|tally| (tally.contest.assisted, tally.wins, tally.losses, tally.draws)).collect();
        assert_eq!(scores, [(true, 1, 0, 0), (false, 1, 1, 0)]);
        assert_eq!(
            (statistics.shortest[0].lengths.clone(), statistics.form),
            (vec![11], vec![Status::Won, Status::Lost])
        );
    }

    #[test]
    fn each_board_has_its_own_score_with_either_colour() {
        let folder = tempfile::tempdir().unwrap();
        let mut database = Database::new(folder.path().join("filetto.db"));
        let usual = Record::example(SPACCA, "a1 a2 b1 b2 c1 c2 d1", ["human", "casual"]);
        let history = crate::model::History::from_moves(crate::testing::on_board(SPACCA, "7x4"), usual.history.moves());
        let other = Record { history: history.unwrap(), ..usual.clone() };
        let lost = Record { seats: usual.seats.swapped().unwrap(), ..usual.clone() };
        database.add_examples([&usual, &usual, &lost, &other].map(Record::clone));
        let statistics = database.statistics().unwrap();
        assert_eq!(
            [usual, other].map(|game| statistics.tally(&game)).map(|tally| (tally.wins, tally.losses)),
            [(2, 1), (1, 0)]
        );
    }
}
