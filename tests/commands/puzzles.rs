//! Puzzles as JSON.

use super::*;

#[test]
fn a_puzzle_is_what_analyze_says_it_is() {
    let filetto = Filetto::new();
    let puzzle = &filetto.json("puzzle spacca --distance 4 --seed 1")[0];
    let moves: Vec<_> = puzzle["moves"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect();
    let answer = &filetto.json(&format!("analyze spacca --time 60000 {}", moves.join(" ")))[0];
    assert_eq!(fields(answer, "result distance"), json!(["win", puzzle["distance"]]));
    assert!(puzzle["solutions"].as_array().unwrap().contains(&answer["move"]));
}

#[test]
fn the_daily_puzzle_is_that_of_the_players_own_day() {
    let filetto = Filetto::new();
    let seed = |zone| {
        let output = Command::new(env!("CARGO_BIN_EXE_filetto"))
            .args(["puzzle", "tris", "--daily", "--json"])
            .env("TZ", zone)
            .env("FILETTO_HOME", filetto.0.path())
            .output();
        objects(&String::from_utf8(output.unwrap().stdout).unwrap())[0]["seed"].as_u64()
    };
    // These two are always at least a day apart.
    assert!(seed("WEST12") < seed("EAST-14"));
}

#[test]
fn a_puzzle_has_the_motif_that_was_asked_for_and_a_rating() {
    let filetto = Filetto::new();
    for motif in ["occhiello", "angoletto", "ics", "chain", "quiet", "defend"] {
        let puzzle = &filetto.json(&format!("puzzle spacca --motif {motif} --seed 3"))[0];
        assert!(puzzle["motif"] == motif && puzzle["rating"].as_i64() > Some(900), "{puzzle}");
    }
    assert!(filetto.feed("puzzle tris --motif ics --json", b"").err.contains("choose from fork"));
}
