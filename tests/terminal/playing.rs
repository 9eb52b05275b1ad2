use super::*;

#[test]
fn the_menu_opens_the_easiest_sky_and_that_of_1976_is_played_to_its_results() {
    let home = home();
    let mut pty = open(home.path(), &[]);
    pty.expect("Shooting Stars").send("\x1b[D\x1b[D\r").expect("best possible 2").send("q").expect_clean_exit();
    let mut pty = open(home.path(), &["play", "stars"]);
    pty.expect("best possible 11").send("41027641874").expect("A ring in 11 shots");
    pty.send("q").expect_clean_exit();
}

#[test]
fn tris_is_played_to_its_results() {
    let home = home();
    let mut pty = open(home.path(), TRIS);
    pty.expect("Your move")
        .send("4")
        .expect_turn("1. 4 0")
        .send("8")
        .expect_turn("2. 8 1")
        .send("2")
        .expect_turn("3. 2 5");
    pty.send("6").expect("You win!").expect("Rematch").send("\x03").expect_clean_exit();
}

#[test]
fn spacca_is_played_to_its_results_by_key_and_mouse() {
    let home = home();
    let mut pty = open(home.path(), &["play", "spacca", "--second", "perfect", "--moves", "c4 a1 d4 g1"]);
    pty.expect("Your move").send(":e4\r").expect("Proved: you win in 1").expect("Your move");
    assert!(pty.read_until(|pty| ["e4 b4", "e4 f4"].iter().any(|turn| pty.parser.screen().contents().contains(turn))));
    let free_end = if pty.parser.screen().contents().contains("e4 b4") { 37 } else { 13 };
    pty.send(&format!("\x1b[<0;{free_end};12M")).expect("You win!").send("q").expect_clean_exit();
}

#[test]
fn keys_work_and_figures_move_while_the_computer_thinks() {
    let home = home();
    let mut pty = open(home.path(), ENDLESS);
    pty.expect("Your move").send("\r").expect("1. e5").expect("is thinking").expect("Nodes").expect("◇");
    let first = pty.parser.screen().contents();
    assert!(pty.read_until(|pty| pty.parser.screen().contents() != first));
    pty.send("?").expect("Rules and keys").send("?m").expect("Your move").send(":a1\r").expect("2. a1");
    pty.send("q").expect_clean_exit();
}

#[test]
fn a_long_burst_of_keys_is_read_to_its_end() {
    let home = home();
    open(home.path(), TRIS).expect("Your move").send(&format!("{}4", "hl".repeat(1500))).expect_turn("1. 4 0");
}

#[test]
fn a_popup_comes_back_from_tiny_and_huge_windows() {
    let home = home();
    let mut pty = open(home.path(), TRIS);
    pty.expect("Your move").send("4").expect_turn("1. 4 0").send("?").expect("Rules and keys");
    let sizes = [
        (9, 9, "small"),
        (7, 2, "too"),
        (1, 1, "t"),
        (0, 0, "Rules and keys"),
        (60_000, 60_000, "Rules and keys"),
        (100, 30, "Rules and keys"),
    ];
    for (cols, rows, text) in sizes {
        pty.parser = pty::screen(cols.clamp(100, 1000), rows.clamp(30, 300));
        pty.master.resize(portable_pty::PtySize { cols, rows, ..Default::default() }).unwrap();
        pty.expect(text);
    }
    pty.send("?").expect_turn("1. 4 0").send("q").expect_clean_exit();
}

#[test]
fn the_log_pane_filters_and_scrolls_and_the_file_keeps_it() {
    let home = home();
    let file = home.path().join("log.txt");
    // Here classic proves its loss at depth 5, however slow the machine.
    let game = ["play", "spacca", "--second", "classic", "--time", "60000", "--moves", "d4 c3 e5 c5"];
    let arguments = [&game[..], &["--log-file", file.to_str().unwrap()]].concat();
    let mut pty = Pty::spawn(command(FILETTO, home.path(), &arguments), 80, 18);
    let lacks = |text: &'static str| move |pty: &Pty| !pty.parser.screen().contents().contains(text);
    pty.expect("Your move").send("L").expect("I new game").send(":c4\r").expect("D depth 5").expect("by classic");
    assert!(pty.read_until(lacks("I new game")));
    pty.send("\x1b[5~").expect("I new game").send("\t").expect("info and up").expect("I 5. c4 by human");
    assert!(pty.read_until(lacks("D depth")));
    pty.send("q").expect_clean_exit();
    let log = std::fs::read_to_string(file).unwrap();
    assert!(log.contains("5. c4 by human") && log.contains("depth 1"), "{log}");
}
