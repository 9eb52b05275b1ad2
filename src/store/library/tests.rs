use rand::seq::IteratorRandom;
use rusqlite::Connection;

use super::*;
use crate::model::{Detail, Game, History, Kind, Record};
use crate::search::Seed;
use crate::testing::{self, FORZA, GOMOKU, STARS, TRIS};

fn library(records: impl IntoIterator<Item = Record>) -> (tempfile::TempDir, Database) {
    let home = tempfile::tempdir().unwrap();
    let mut database = Database::new(home.path().join("filetto.db"));
    database.add_examples(records);
    (home, database)
}

fn game(game: Game, moves: &str) -> Record {
    Record::example(game, moves, ["human", "human"])
}

/// Each move with its count of games.
fn played(database: &mut Database, game: Game, moves: &str) -> String {
    let position = testing::history(game, moves).position();
    let continuations = database.played(position).unwrap().into_iter();
    let counts = continuations.map(|played| format!("{}×{}", position.move_name(played.mv), played.games.len()));
    counts.collect::<Vec<_>>().join(" ")
}

#[test]
fn turned_mirrored_and_transposed_games_count_with_their_moves_turned_to_fit() {
    let moves = ["h8 h9 i9 j10 g7", "h8 i8 i7 j6 g9", "h8 h9 g9 f10 i7", "i9 j10 h8 h9 g7", "h8 h9 i9 j10 i7"];
    let analysis = Record { kind: Kind::Analysis, ..game(GOMOKU, moves[4]) };
    let (_home, mut database) = library(moves.map(|moves| game(GOMOKU, moves)).into_iter().chain([analysis]));
    assert_eq!(played(&mut database, GOMOKU, "h8 h9 i9 j10"), "g7×4 i7×1");
    assert_eq!(played(&mut database, GOMOKU, "h8 h7 i7 j6"), "g9×4 i9×1");
    assert_eq!(played(&mut database, GOMOKU, "h8"), "h9×4");
    assert_eq!(played(&mut database, GOMOKU, "a1"), "");
    assert!(database.played(testing::on_board(GOMOKU, "15x15 renju").position).unwrap().is_empty());
}

#[test]
fn a_board_with_gravity_is_mirrored_only_sideways() {
    let (_home, mut database) = library(["1 2 3", "7 6 5", "1 2 1"].map(|moves| game(FORZA, moves)));
    assert_eq!(played(&mut database, FORZA, "7 6"), "5×2 7×1");
}

#[test]
fn a_game_that_comes_back_to_a_position_counts_once() {
    let mut history = testing::history(STARS, "");
    let mut seen = Vec::new();
    let rng = &mut Seed(3).rng();
    let is_a_repeat = |seen: &[(Position, Move)], step| seen.contains(&step);
    let (position, mv) = loop {
        let position = history.position();
        let is_open = |&mv: &Move| position.after(mv).outcome().is_none();
        let mv = position.legal_moves().iter().filter(is_open).choose(rng).unwrap();
        history.play(mv).unwrap();
        if is_a_repeat(&seen, (position, mv)) {
            break (position, mv);
        }
        seen.push((position, mv));
    };
    let (_home, mut database) = library([Record { history, ..Record::example(STARS, "", ["human", ""]) }]);
    let is_it = |played: &Continuation| position.representative(played.mv) == position.representative(mv);
    assert_eq!(database.played(position).unwrap().into_iter().find(is_it).unwrap().games, [GameId(1)]);
}

fn random_tris(seed: usize) -> Record {
    let rng = &mut Seed(0).branch(seed).rng();
    let mut history: History = testing::history(TRIS, "");
    while let Some(mv) = history.position().legal_moves().iter().choose(rng) {
        history.play(mv).unwrap();
    }
    let mut record = Record { history, ..game(TRIS, "") };
    record.details.set(Detail::FirstName, &format!("Straße {seed}.")).unwrap();
    record
}

#[test]
fn the_index_agrees_with_the_games_however_they_came_and_went() {
    let mut games: Vec<Record> = (0..700).map(random_tris).collect();
    let (_home, mut database) = library(games.clone());
    let check = |database: &mut Database, games: &[Record]| {
        for position in (0..7).map(|ply| games[5].history.position_after(ply.min(4))) {
            let ply = position.arrangement().taken().len();
            let passes = |game: &&Record| game.history.position_after(ply).up_to_mirrors() == position.up_to_mirrors();
            let draws = games.iter().filter(passes).filter(|game| game.outcome() == Some(Outcome::Draw)).count();
            let played = database.played(position).unwrap();
            assert_eq!(
                played.iter().map(|played| played.games.len()).sum::<usize>(),
                games.iter().filter(passes).count()
            );
            assert_eq!(played.iter().map(|played| played.draws).sum::<usize>(), draws);
        }
        assert_eq!(database.search("STRASSE").unwrap().len(), games.len());
    };
    check(&mut database, &games);
    database.delete(GameId(1)).unwrap();
    games.remove(0);
    check(&mut database, &games);
    games.push(random_tris(700));
    database.save(&games[699], None).unwrap();
    check(&mut database, &games);

    let connection = Connection::open(database.path()).unwrap();
    connection.execute_batch("DELETE FROM game_words; DELETE FROM game_positions").unwrap();
    check(&mut database, &games);
    assert!(not_indexed(&connection).unwrap().is_empty());
    assert_eq!(database.search(" 699.  straße").unwrap(), [GameId(700)]);
}

#[test]
fn a_search_takes_its_words_as_plain_text() {
    let (_home, mut database) = library((0..3).map(random_tris));
    database.set_title(GameId(2), "100% Ada's \"best\"").unwrap();
    for words in ["%", "'S \"BEST", "ada straße"] {
        assert_eq!(database.search(words).unwrap(), [GameId(2)], "{words}");
    }
    for words in ["_", "3", "ada nobody"] {
        assert_eq!(database.search(words).unwrap(), [], "{words}");
    }
}

#[test]
fn a_game_that_has_been_given_a_title_is_not_imported_again() {
    let (_home, mut database) = library([]);
    let mut batch = crate::store::Batch::new().unwrap();
    let game =
        crate::model::Imported { record: game(TRIS, "4"), is_identified: true, is_rule_assumed: false, doubt: None };
    batch.add(&game).unwrap();
    database.add_all(&batch).unwrap();
    database.set_title(GameId(1), "Mine").unwrap();
    assert_eq!(database.add_all(&batch).unwrap().skipped, 1);
}

#[test]
fn the_stored_digests_never_change() {
    assert_eq!(visits::key(testing::history(GOMOKU, "h8 h9 i9").position()).digest, 309_971_665_739_742);
}
