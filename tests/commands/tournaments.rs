//! `tournament`, and what `match` has for measuring.

use super::*;

#[test]
fn a_seeded_tournament_is_the_same_at_any_concurrency_and_can_be_stored() {
    let filetto = Filetto::new();
    let line = "tournament tris random perfect alphabeta:2 --games 6 --seed 1";
    let lines = filetto.json(&format!("{line} --concurrency 1 --save"));
    assert_eq!(lines[..18], filetto.json(&format!("{line} --concurrency 3"))[..18]);
    assert_eq!((lines.len(), filetto.json("history").len()), (19, 18));
    let standings = lines[18]["standings"].as_array().unwrap();
    assert_eq!(
        [&standings[0], &standings[2]].map(|row| fields(row, "player games")),
        [json!(["perfect", 12]), json!(["random", 12])]
    );
    assert_eq!(standings.iter().map(|row| row["points"].as_f64().unwrap()).sum::<f64>(), 18.0);
}

#[test]
fn minimax_and_alphabeta_play_alike_at_unlike_cost() {
    let [plain, cut] = ["minimax", "alphabeta"].map(|name| {
        Filetto::new().json(&format!("match forza --first {name}:3 --second random --games 1 --seed 1")).remove(0)
    });
    assert_eq!(plain["moves"], cut["moves"]);
    assert!(plain["first_nodes"].as_u64() > cut["first_nodes"].as_u64());
}

#[test]
fn each_opening_is_played_from_both_sides_and_a_bad_one_is_named() {
    let filetto = Filetto::new();
    let line = "match tris --first random --second rules --games 4 --openings - --json";
    let games = objects(&filetto.feed(line, "\u{feff}# two\r\n4 0\r\n\r\n8 # a corner\r\n".as_bytes()).out);
    let starts: Vec<_> = games.iter().map(|game| json!([game["first"], game["moves"][0], game["preset"]])).collect();
    assert_eq!(json!(starts), json!([["random", "4", 2], ["rules", "4", 2], ["random", "8", 1], ["rules", "8", 1]]));
    for (file, cause) in [("4\n4 4", "line 2"), ("0 3 1 4 2", "already over"), ("", "no opening")] {
        let run = filetto.feed(line, file.as_bytes());
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_sequential_test_stops_when_it_knows() {
    for (players, verdict) in
        [("--first rules --second random", "H1 accepted"), ("--first random --second rules", "H0 accepted")]
    {
        assert!(Filetto::new().text(&format!("match tris {players} --sprt 0,50 --seed 1")).contains(verdict));
    }
}

#[test]
fn two_games_played_over_and_over_decide_nothing() {
    let said = Filetto::new().text("match forza --first alphabeta:2 --second alphabeta:3 --sprt 0,50 --seed 1");
    assert!(said.contains("undecided; they only repeat"), "{said}");
}

#[cfg(unix)]
#[test]
fn a_folder_enters_each_program_and_the_standings_stay_text_in_a_spreadsheet() {
    use std::os::unix::fs::PermissionsExt;

    let filetto = Filetto::new();
    let class = filetto.0.path().join("class");
    std::fs::create_dir(&class).unwrap();
    let plays = format!("#!/bin/sh\nexec '{}' ugi tris", env!("CARGO_BIN_EXE_filetto"));
    for (name, text) in [("=Zoë 1", plays.as_str()), ("007", "#!/bin/sh\nexit 1"), ("notes.txt", "")] {
        std::fs::write(class.join(name), text).unwrap();
        std::fs::set_permissions(class.join(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let run = filetto.feed("tournament tris --bots class --games 2 --csv table.csv --json", b"");
    let lines = objects(&run.out);
    let rows: Vec<Value> =
        lines[2]["standings"].as_array().unwrap().iter().map(|row| fields(row, "player points forfeits")).collect();
    assert_eq!(json!(rows), json!([["bot:_Zoë_1", 2.0, 0], ["bot:007", 0.0, 2]]));
    let table = std::fs::read_to_string(filetto.0.path().join("table.csv")).unwrap();
    assert!(table.contains("forfeits,mean_ms\n1,bot:_Zoë_1,2,2.0,") && table.contains("\n2,bot:007,2,0.0,"), "{table}");
}
