use std::fs;

use super::*;

#[test]
fn training_goes_on_from_its_folder_and_is_tested_against_other_weights() {
    let filetto = Filetto::new();
    let train = |more: &str| filetto.text(&format!("train gomoku --games 4 --nodes 20 --tests 1 --threads 1 {more}"));
    assert!(train("--untrained --tables").starts_with("seed 1 round 1: fitted to 4 games"));

    let folder = filetto.0.path().join("training");
    fs::copy(folder.join("weights.bin"), filetto.0.path().join("tables.bin")).unwrap();
    let second = train("--rounds 2 --against tables.bin");
    assert!(second.starts_with("seed 1 round 2: fitted to 8 games"), "{second}");
    assert!(second.contains("% of 2 games against tables.bin"), "{second}");
    assert!(filetto.feed("train gomoku --against none.bin", b"").err.contains("none.bin"));
}

#[test]
fn the_same_commands_make_the_same_file_however_the_games_are_shared_out() {
    let filetto = Filetto::new();
    let read = |path: &str| fs::read(filetto.0.path().join(path)).unwrap();
    let train = |more: &str| filetto.text(&format!("train gomoku --games 6 --nodes 30 --tests 0 {more}"));
    train("--folder at-once --threads 2");

    assert!(train("--folder apart --threads 1 --passes 0").starts_with("seed 1 round 1: played 6 games"));
    assert!(read("apart/weights.bin") != read("at-once/weights.bin"));
    fs::remove_file(filetto.0.path().join("apart/rounds.log")).unwrap();
    train("--folder apart --threads 2");
    assert_eq!(read("apart/1-1.games"), read("at-once/1-1.games"));
    assert!(read("apart/weights.bin") == read("at-once/weights.bin"));
}

#[test]
fn other_weights_play_with_no_rebuild_and_a_bad_file_is_named() {
    let filetto = Filetto::new();
    filetto.text("train gomoku --untrained --games 2 --nodes 20 --tests 0 --threads 1");
    let chance = |more: &str| {
        filetto.json(&format!("analyze gomoku h8 i9 k6 --nodes 2000 --threads 1 {more}"))[0]["chance"].clone()
    };
    assert_ne!(chance("--weights training/weights.bin"), chance(""));

    let mut weights = fs::read(filetto.0.path().join("training/weights.bin")).unwrap();
    weights[1000] ^= 1;
    for (bytes, cause) in
        [(&weights[..], "damaged"), (&weights[..99], "cut short"), (b"hello", "not a file of weights")]
    {
        fs::write(filetto.0.path().join("bad.bin"), bytes).unwrap();
        for command in ["analyze gomoku h8", "ugi gomoku", "gomocup"] {
            let run = filetto.feed(&format!("{command} --weights bad.bin"), b"");
            assert!(run.status == 2 && run.err.contains("bad.bin") && run.err.contains(cause), "{}", run.err);
        }
    }
    assert!(filetto.feed("analyze tris --weights training/weights.bin", b"").err.contains("has no network"));
}

#[test]
fn tuning_goes_on_from_its_folder() {
    let filetto = Filetto::new();
    let tune = |games| {
        let out = filetto.text(&format!("train gomoku --tune --games {games} --nodes 20 --tests 1 --threads 1"));
        assert!(out.contains("% of 2 games against the built-in numbers"), "{out}");
        fs::read_to_string(filetto.0.path().join("training/tuning.txt")).unwrap()
    };
    let first = tune(32);
    assert!(first.starts_with("32 games\n") && first.contains("futility"));
    assert_eq!(tune(32), first);
    assert!(tune(64).starts_with("64 games\n"));
}
