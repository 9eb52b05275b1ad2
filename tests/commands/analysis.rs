//! Commands that search a position: `analyze`, `why`, `review`, `trace`, `facts` and `match`.

use super::*;

#[test]
fn analyze_gives_results_distances_and_scores() {
    for (position, expected) in [
        ("spacca start --no-book --time 60000", json!(["win", 6, true, 120])),
        ("spacca d4 --time 60000", json!(["loss", 5, true, 120])),
        ("spacca --board 4x4 --line 4", json!(["draw", null, false, 0])),
        ("spacca --board 8x8 --line 5 --time 1", json!(["unknown", null, false, 0])),
        ("tris 0 3 1 4 2", json!(["loss", 0, true, 120])),
        ("tris 0 1 3 4 8 --player perfect", json!(["win", 1, true, -120])),
        ("tris 4 --player rules", json!(["unknown", null, false, 0])),
        ("tris --position x../.o./... 1", json!(["draw", null, false, 0])),
        ("tris xx./oo./... o", json!(["win", 1, true, -120])),
        ("spacca --position ...../.oo../x...x --line 4", json!(["win", 2, true, 120])),
        ("stars --board 4x4", json!(["loss", null, false, -120])),
        ("stars --board 5x5 --time 60000", json!(["win", 29, true, 120])),
        ("stars", json!(["win", 11, true, 120])),
        ("stars 4 1 3 5 7", json!(["loss", null, false, -120])),
    ] {
        let answer = &Filetto::new().json(&format!("analyze {position}"))[0];
        assert_eq!(fields(answer, "result distance exact score"), expected, "{position}");
        assert_eq!(answer["proved_ms"].is_null(), answer["result"] == "unknown");
        assert_eq!(fields(answer, "move moves line reason depth nodes ms")[0], answer["line"][0]);
    }
    assert!(Filetto::new().text("analyze spacca c4 a1 d4 g1").contains("Balls win in 2, proved"));
}

#[test]
fn facts_come_as_text_and_as_json() {
    let filetto = Filetto::new();
    assert!(
        filetto.text("facts stars").contains("11 shots, in 960 ways") && filetto.text("facts tris").contains("255,168")
    );
    assert_eq!(fields(&filetto.json("facts tris")[0], "positions games"), json!([5478, 255_168]));
    let small = &filetto.json("facts spacca --board 4x3 --line 3")[0];
    assert_eq!((&small["result"], small["openings"].as_array().unwrap().len()), (&json!("win"), 12));
}

#[test]
fn a_seed_repeats_a_match_whose_games_differ() {
    let play = || Filetto::new().json("match spacca --first casual --second beginner --games 4 --start fair --seed 7");
    let games = play();
    assert_eq!((games.len(), &games), (4, &play()));
    assert_ne!(games[0]["moves"], games[1]["moves"]);
    assert_eq!(Filetto::new().json("match tris --first rules --second perfect --games 1")[0]["winner"], "draw");
}

#[test]
fn review_judges_each_move() {
    let moves = Filetto::new().json("review tris 4 0 8 1 2 5 6");
    assert_eq!(fields(&moves[0], "move verdict better"), json!(["4", "best", null]));
    assert_eq!(fields(&moves[3], "move verdict better"), json!(["1", "blunder", "2"]));
}

#[test]
fn trace_gives_the_textbook_counts_and_says_when_it_did_not_finish() {
    let filetto = Filetto::new();
    let run = |line: &str| filetto.json(&format!("trace {line}")).remove(0);
    let names = "method value move nodes leaves finished";
    assert_eq!(
        fields(&run("tris --method minimax --time 60000"), names),
        json!(["minimax", 0, "0", 549_946, 255_168, true])
    );
    assert_eq!(fields(&run("tris --method alphabeta"), names), json!(["alphabeta", 0, "0", 18_297, 7_330, true]));
    assert_eq!(
        fields(&run("spacca --method minimax --depth 2"), "nodes leaves cutoffs"),
        json!([1 + 49 + 2_352, 2_352, 0])
    );
    assert_eq!(fields(&run("spacca c4 a1 d4 --method prover"), "value leaves")[1], json!(null));
    assert_eq!(fields(&run("spacca --method minimax --depth 9 --time 20"), "value finished"), json!([null, false]));
    assert!(filetto.feed("trace spacca --depth 20 --time 20", b"").err.contains("did not finish"));
}

#[test]
fn analyze_and_match_count_their_nodes() {
    let filetto = Filetto::new();
    let answer = &filetto.json("analyze spacca d4 --player casual")[0];
    assert_eq!(
        (fields(answer, "depth nodes"), answer["candidates"].as_array().unwrap().len()),
        (json!([13, 1052]), 48)
    );
    let game = &filetto.json("match spacca --first casual --second beginner --games 1 --start fair --seed 7")[0];
    assert!(
        fields(game, "preset first_nodes second_nodes")
            .as_array()
            .unwrap()
            .iter()
            .all(|count| count.as_u64() >= Some(2))
    );
}

#[test]
fn a_doubtful_list_is_read_with_a_warning_and_a_board_without_fair_starts_says_so() {
    let run = Filetto::new().feed("analyze spacca 4,5 3,2 --json --time 1", b"");
    assert!(run.status == 0 && run.err.contains("read as two moves, d1 and e1"), "{}", run.err);
    assert!(Filetto::new().feed("fair-starts --board 7x7 --line 3", b"").err.contains("no fair start was found"));
}

#[test]
fn why_gives_the_line_and_every_defence_once() {
    let why = &Filetto::new().json("why spacca c2 d2 e1 d3 d1 f1 c4 c3 b3")[0];
    assert_eq!(fields(&why["line"][0], "move forced"), json!(["a4", true]));
    assert_eq!(why["result"], "loss");
    let groups = why["defences"].as_array().unwrap();
    assert_eq!(groups[0]["distance"], why["distance"]);
    assert_eq!(fields(&groups[1], "answer distance"), json!(["a4", 1]));
    assert_eq!(groups.iter().map(|group| group["moves"].as_array().unwrap().len()).sum::<usize>(), 40);
}

#[test]
fn forza_takes_columns_either_way_and_says_when_it_used_its_book() {
    let filetto = Filetto::new();
    let answer = |line: &str| fields(&filetto.json(&format!("analyze forza {line}"))[0], "result distance move book");
    assert_eq!(answer("start"), json!(["win", 21, "4", true]));
    assert_eq!(answer("4453"), answer("4 4 5 3"));
    assert_eq!(answer("start --no-book --time 20")[0], "unknown");
    assert_eq!(answer("444444323333"), json!(["win", 2, "6", false]));
    let positions = &filetto.json("facts forza")[0]["positions"];
    assert_eq!(positions, &json!([1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]));

    assert_eq!(filetto.feed("import -", b"game: forza\nmoves: 4455 667\n").status, 0);
    assert_eq!(fields(&filetto.json("history")[0], "game winner"), json!(["forza", "first"]));
    assert_eq!(filetto.feed("import -", b"4455\ngame: forza\nmoves: 4\n").status, 2);
}

#[test]
fn a_tree_has_a_line_for_each_node_and_shows_what_was_cut() {
    let filetto = Filetto::new();
    let text = filetto.text("trace tris --tree text");
    let dot = filetto.text("trace tris --tree dot --depth 2");
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(
        (lines.len(), lines[0], lines[2]),
        (18_297, "start\tmax alpha=-inf beta=inf value=0", "0 1\tmax alpha=-inf beta=inf value=120")
    );
    assert_eq!(json!(text.matches("cut=").count()), filetto.json("trace tris")[0]["cutoffs"]);
    assert_eq!((dot.matches("->").count(), dot.matches("dashed").count()), (81, 56));
}
