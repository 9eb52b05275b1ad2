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
