//! Which rungs have been beaten. That follows from the stored games, and the table keeps it for games that are deleted.

use rusqlite::{Connection, params};

use super::database::now;
use super::rows::game_and_seats;
use crate::coach::ladder::Climb;
use crate::model::{Game, Record, Start, Status};

pub(super) fn climb(connection: &Connection, game: Game) -> rusqlite::Result<Climb> {
    let mut climb = Climb::default();
    let mut query = connection.prepare(
        "SELECT DISTINCT game, board, first, second, assisted, status, start FROM games
         WHERE kind = 'game' AND game = ?1 AND 'human' IN (first, second) AND status != 'playing'",
    )?;
    let mut rows = query.query([game.code])?;
    while let Some(row) = rows.next()? {
        climb.has_played = true;
        let status = row.get::<_, String>("status").ok().and_then(|status| Status::from_code(&status));
        let start = row.get::<_, String>("start").ok().and_then(|start| Start::from_code(game, &start));
        if let (Some((_, board, seats)), Some(status), Ok(false)) = (game_and_seats(row), status, row.get("assisted")) {
            climb.beaten.extend(Climb::rung_beaten(game, board, start.unwrap_or(Start::Usual), seats, status));
        }
    }
    let mut query = connection.prepare("SELECT rung FROM ladder_rungs WHERE game = ?1")?;
    for name in query.query_map([game.code], |row| row.get::<_, String>(0))?.flatten() {
        climb.has_played = true;
        climb.beaten.extend(game.ladder.iter().position(|rung| rung.name() == name));
    }
    Ok(climb)
}

/// For a game that is about to be deleted.
pub(super) fn keep_what_it_beat(connection: &Connection, record: &Record) -> rusqlite::Result<()> {
    if let Some(place) = Climb::rung_beaten_in(record) {
        let sql = "INSERT OR IGNORE INTO ladder_rungs (game, rung, beaten) VALUES (?, ?, ?)";
        connection.execute(sql, params![record.game().code, record.game().ladder[place].name(), now()])?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::model::Record;
    use crate::store::Database;
    use crate::testing::{SPACCA, TRIS};

    #[test]
    fn a_win_marks_the_rung_at_or_below_its_level_and_outlives_the_game() {
        let folder = tempfile::tempdir().unwrap();
        let mut database = Database::new(folder.path().join("filetto.db"));
        let win = |level| Record::example(SPACCA, "a1 a2 b1 b2 c1 c2 d1", ["human", level]);
        let first = database.save(&win("beginner"), None).unwrap();
        let draw = Record::example(TRIS, "4 0 8 2 1 7 6 3 5", ["human", "rules"]);
        database.add_examples([win("rival:5"), Record { assisted: true, ..win("expert") }, win("random"), draw]);
        database.delete(first.id).unwrap();
        let progress = database.progress().unwrap();
        assert_eq!(progress.of(SPACCA).climb.beaten, [0, 2].into());
        assert_eq!(progress.of(TRIS).climb.beaten, [2].into());
    }
}
