use proptest::prelude::*;

use super::*;
use crate::model::Game;
use crate::testing::{SPACCA, STARS, TRIS, any_game, history, seeded_cases, usual};

fn error(game: Game, text: &str) -> String {
    parse(usual(game), text).unwrap_err().to_string()
}

#[test]
fn spellings_of_one_list_agree() {
    let spellings =
        ["D4, C3", "d4;c3", "1. d4 c3", "1.d4 1...c3", "1) d4 c3.", "25 17", "start d4\tc3", "\"d4\",\"c3\""];
    let remarks = ["d4c3", "1. d4! c3?", "d4!?c3 *", "d4 {the #1: centre\n} c3", "d4-c3", "['d4', 'c3']", "1)d4 2)c3"];
    let files = ["\u{feff}# mine\r\n\r\nd4 # centre\r\nc3\r\n", "d4\u{a0}c3", "d4 # centre\rc3\r", "25,17"];
    for text in spellings.into_iter().chain(remarks).chain(files) {
        let reading = read(usual(SPACCA), text).unwrap();
        assert_eq!((reading.history.move_names().join(" ").as_str(), reading.warning), ("d4 c3", None), "{text}");
    }
    for text in ["1. 4 0 2. 8", "1. 4 2. 0 3. 8", "b2 a1 c3", "4 0 2. 8", "4 1... 0 2. 8"] {
        assert_eq!(history(TRIS, text).move_names(), ["4", "0", "8"]);
    }
}

#[test]
fn a_bare_number_is_a_cell_unless_it_counts_the_moves_and_a_doubt_is_named() {
    for (text, moves, warning) in [
        ("1 d4 c3 2 e4 c4", "d4 c3 e4 c4", None),
        ("1 d4\n2 c3\n3 e4", "d4 c3 e4", None),
        ("1 25 17 2", "a1 d4 c3 b1", None),
        ("1 d4 c3", "d4 c3", Some("\"1\" is read as a move number")),
        ("1 d4 17 e4", "a1 d4 c3 e4", Some("\"1\" is read as the cell a1")),
        ("d4 c3 2 e4", "d4 c3 b1 e4", Some("\"2\" is read as the cell b1")),
        ("1 25 17 2 26 24 3 9", "a1 d4 c3 b1 e4 c4 c1 b2", Some("\"1\" is read as the cell a1")),
        ("1. d4 c3 3. e4", "d4 c3 e4", Some("\"3.\" reads as a move number, but move 2")),
        ("d4 c3 1-0", "d4 c3", Some("the result \"1-0\" is ignored")),
        ("a1 a2 b1 b2 c1 c2 d1 1-0", "a1 a2 b1 b2 c1 c2 d1", None),
        ("[4,5],[3,2]", "d1 e1 c1 b1", Some("\"4,5\" is read as two moves")),
        ("4,5 3,2", "d1 e1 c1 b1", Some("\"4,5\" is read as two moves, d1 and e1")),
    ] {
        let reading = read(usual(SPACCA), text).unwrap();
        assert_eq!(reading.history.move_names().join(" "), moves);
        assert_eq!(reading.warning.as_ref().map(|given| &given[..warning.map_or(9, str::len)]), warning, "{text}");
    }
}

#[test]
fn a_bad_move_is_named_with_its_place_and_reason() {
    for (game, text, message) in [
        (SPACCA, "d4 D4", "move 2 (\"D4\"): that cell is taken"),
        (SPACCA, "h1", "move 1 (\"h1\"): that is off the board (cells are a1 to g7, or 1 to 49)"),
        (SPACCA, "0", "off the board"),
        (SPACCA, "-5", "not a cell"),
        (SPACCA, "d99999999999999999999999", "off the board"),
        (SPACCA, "é4", "not a cell"),
        (SPACCA, "1 d4 c3 3 e4 c4", "\"3\" reads as a move number, but move 2 comes here"),
        (SPACCA, "d4 1-0 c3", "\"c3\" follows the result"),
        (SPACCA, "d4 {c3", "a { is opened and never closed"),
        (SPACCA, "d4 (c3", "a ( is opened and never closed"),
        (SPACCA, "d4 c3 (c3 e5) e4", "starts with \"c3\" repeats a move"),
        (TRIS, "4 (8 (4 0) 1) 2", "repeats a move"),
        (SPACCA, "(4,5)", "has to follow the move"),
        (TRIS, "9", "off the board (cells are 0 to 8)"),
        (TRIS, "0 3 1 4 2 5", "move 6 (\"5\"): the game is already over"),
        (TRIS, "4.0", "not a cell"),
        (TRIS, "4. 0. 8", "\"4.\" reads as a move number"),
        (TRIS, "4. 0 8", "\"4.\" reads as a move number, but move 1 comes here"),
        (TRIS, "4 0 8.", "\"8.\" reads as a move number"),
        (STARS, "4 4", "no star there"),
    ] {
        assert!(error(game, text).contains(message), "{text}: {}", error(game, text));
    }
    assert!(error(TRIS, &" ".repeat(LINE_LIMIT + 1)).contains("64 KiB"));
}

#[test]
fn variations_and_diagrams_are_read() {
    let tree = history(TRIS, "4 0 (1 2 (0) 6) (3) 8");
    assert_eq!((tree.move_names().join(" "), words(&tree).join(" ")), ("4 0 8".into(), "4 0 (1 2 (0) 6) (3) 8".into()));
    assert_eq!(history(TRIS, "\"x../.o./... o\",8"), history(TRIS, "x../.o./... o 8"));
    let given = history(TRIS, "x../.o./... o 8");
    assert_eq!(
        (given.setup().start, diagram::write(given.position())),
        (crate::model::Start::Given, "x../.o./..o x".into())
    );
}

#[test]
fn marks_and_comments_stay_with_their_moves() {
    for (text, written) in [
        ("1. d4! {centre first} c3? (1... c4 {safer})", "d4! {centre first} c3? (c4 {safer})"),
        ("{a trap} d4!?c3 ?? e4!!! # mine\n# the file's", "{a trap} d4!? c3?? e4!! {mine}"),
        ("d4 {one\n  two} {three} c3 ({or} c4) {four} 1-0 {five}", "d4 {one two three} c3 {four five} (c4 {or})"),
        ("d4 {\\u007d\x1b[2J\u{202e}}", "d4 {\\u007d [2J}"),
    ] {
        assert_eq!(words(&history(SPACCA, text)).join(" "), written);
        assert_eq!(history(SPACCA, written), history(SPACCA, text));
    }
}

#[test]
fn forza_is_read_as_people_write_it() {
    let grid = [".......", ".......", ".......", ".......", "...Y...", "..YRR.."];
    let discs = grid.join("\n").replace('.', "⚪").replace('R', "🔴").replace('Y', "🟡");
    let framed =
        grid.map(|row| format!("|{}|\r\n", row.replace('R', "O").replace('Y', "X"))).concat() + "+-------+\n 1234567";
    let colours = Some("the diagram is read with");
    for (text, warning) in [
        ("d d e c", None),
        ("DDEC", None),
        ("1. d1 d2 2. e1 c1", None),
        ("https://connect4.example/en/?pos=4453", None),
        ("4453 -2", Some("taken for a score")),
        ("4453 10", Some("taken for a score")),
        ("4453 3", Some("taken for a score")),
        (&grid.join("/"), colours),
        (&grid.join("\n"), colours),
        (&grid.join(" "), colours),
        (&discs, colours),
        (&framed, None),
    ] {
        let reading = read(usual(crate::testing::FORZA), text).unwrap();
        assert_eq!(reading.history.position(), history(crate::testing::FORZA, "4453").position(), "{text}");
        assert_eq!(
            reading.warning.map(|given| warning.is_some_and(|part| given.contains(part))),
            warning.map(|_| true),
            "{text}"
        );
    }
    assert!(error(crate::testing::FORZA, "d1 d1").contains("row 1 is at the bottom"));
}

#[test]
fn a_grid_that_the_first_side_cannot_have_begun_is_a_doubt_or_the_other_colours() {
    let reading = |text| read(usual(crate::testing::FORZA), text).unwrap().warning;
    assert!(reading("......./......./o....../o....../o....../x.xx...").unwrap().contains("no game begun by Red"));
    assert_eq!(reading("......./......./o....../o....../o....../x.xx... x"), None);
    assert!(reading("......./......./......./......./R....../Y......").unwrap().contains("Y as Red"));
}

proptest! {
    #![proptest_config(seeded_cases(512))]

    #[test]
    fn any_text_gives_a_game_or_a_printable_error(text in "([a-g][1-7][ ()]{0,2}){0,8}|(?s)([a-h1-9 ,.#(){}!\x1b\n-]|.){0,30}") {
        match parse(usual(SPACCA), &text) {
            Ok(game) => prop_assert_eq!(history(SPACCA, &words(&game).join(" ")).nodes().to_vec(), game.nodes()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn a_written_game_reads_back(game in any_game(), separator in "[ ,;\t]{1,3}|\r\n|\r|! | \\{a note\\} ") {
        let text = game.move_names().join(&separator).to_uppercase();
        prop_assert_eq!(parse(game.setup(), &text).map(|read| read.truncated(game.moves().len())), Ok(game));
    }

    #[test]
    fn numbering_a_game_changes_nothing(game in any_game(), each in 1..=2usize, mark in "\\.|\\)") {
        let names = game.move_names();
        let turns = (1..).zip(names.chunks(each)).map(|(turn, moves)| format!("{turn}{mark} {}\n", moves.join(" ")));
        prop_assert_eq!(parse(game.setup(), &turns.collect::<String>()), Ok(game));
    }
}
