//! The analysis board, and slow motion.

use super::*;
use crate::games;
use crate::model::{diagram, notation};

fn explore(home: Option<&tempfile::TempDir>, game: Game, moves: &str) -> Rig {
    Rig::start(home, |cx| Explorer::open_with_analyst(testing::history(game, moves), None, cx))
}

fn tree(rig: &Rig) -> String {
    let Some(explorer) = rig.app.screen().downcast::<Explorer>() else { panic!("{}", rig.text()) };
    notation::words(&explorer.record.history).join(" ")
}

#[test]
fn values_come_unasked_and_a_line_can_be_previewed_and_kept() {
    let mut rig = explore(None, TRIS, "4 1");
    rig.hides("W3")
        .think()
        .shows("Proved: ✕ wins in 3")
        .shows("W3")
        .press("e")
        .shows("0 of 5")
        .press("Right Right")
        .shows("2 of 5");
    assert_eq!(tree(rig.press("Esc")), "4 1");
    assert_eq!(tree(rig.press("e Right Enter")).len(), 5);
}

#[test]
fn variations_are_made_walked_promoted_and_deleted_after_a_yes() {
    let mut rig = explore(None, TRIS, "4 0 8");
    assert_eq!(tree(rig.press("u u 1 2")), "4 0 (1 2) 8");
    assert_eq!(tree(rig.press("^")), "4 1 (0 8) 2");
    assert_eq!(tree(rig.press("> d").shows("Delete 2 moves").press("n")), "4 1 (0 8) 2");
    assert_eq!(tree(rig.click("8)").press("d y Home r r d y")), "4 0");
}

#[test]
fn looking_stores_nothing_and_a_saved_tree_is_opened_and_exported() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = explore(Some(&home), SPACCA, "d4 c3");
    rig.press("u").type_move("c4 e5").press("Esc").shows("not saved");
    assert!(!home.path().join("filetto.db").exists());
    rig.press("a Ctrl-S").shows("as number 1").press("Ctrl-E").shows("Exported to");
    assert!(
        std::fs::read_to_string(home.path().join("exports/spacca-1.txt")).unwrap().contains("moves: d4 c3 (c4 e5)")
    );
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    assert_eq!(tree(rig.hides("Continue").open(Extra::PAST_GAMES).shows("analysis").press("Enter")), "d4 c3 (c4 e5)");
}

#[test]
fn the_editor_refuses_the_impossible_and_its_position_can_be_played_on() {
    let mut rig = explore(None, TRIS, "");
    rig.press("i 0 1 2 3 3 4 4 5 5 i").shows("Both sides have already won").press("d 2 2 s s i");
    rig.press("g").shows("Oracle").press("Up Enter").shows("with help").shows("Abacus");
    assert_eq!(diagram::write(rig.session().position()), "xx./oo./...");
}

#[test]
fn analysing_is_help_only_while_the_game_goes_on() {
    let mut rig = Rig::game(TRIS, ["human"; 2], "");
    rig.press("4 a").shows("Analysis").press("Esc").shows("with help");
    let mut rig = Rig::game(TRIS, ["human"; 2], "");
    rig.press("0 3 1 4 2 a").think().shows("✕ has won").press("Esc").hides("with help").play("v a").shows("Analysis");
}

#[test]
fn slow_motion_compares_the_methods_on_the_empty_board() {
    let mut rig = explore(None, TRIS, "");
    rig.press("z Right Right Right Right Right Right Right").think().shows("549,946").shows("18,297").shows("4,237");
    rig.play("Enter").shows("Nodes 1 of 18,297").press("End").shows("18,297 of 18,297").shows("The search is over");
}

#[test]
fn a_cut_is_explained_and_the_search_runs_pauses_and_steps_both_ways() {
    let mut rig = Rig::menu();
    rig.press("Left")
        .open(Extra::SLOW_MOTION)
        .think()
        .play("Enter")
        .shows("MAX ✕")
        .shows("MIN ○")
        .shows("Cuts 0")
        .press("c")
        .shows("Cut!")
        .shows("Cuts 1")
        .shows("  cut  ");
    let at_the_cut = rig.text();
    assert_eq!(rig.press("Left Left Right Right").text(), at_the_cut);
    assert!(rig.press("Home Enter").wait(500).hides("paused").hides("has 3 moves to try").app.alarm().is_some());
    assert!(rig.press("+ + + + +").wait(500).shows("The search is over").app.alarm().is_none());
}

#[test]
fn every_step_of_every_method_has_its_sentence_at_any_size() {
    for (&game, method) in
        games::ALL.iter().flat_map(|game| (0..game.methods().len()).map(move |method| (game, method)))
    {
        let mut rig = Rig::menu();
        rig.app.cx.settings.game = game;
        (0..method).fold(rig.play("z"), |rig, _| rig.press("Down")).play("Enter");
        for (width, height) in [(60, 18), (80, 24), (200, 55)].repeat(40) {
            let text = rig.sized(width, height).text();
            assert!(text.contains("MAX ") || (text.contains("What happens") && text.contains("◂ here")), "{text}");
            rig.press("Right");
            rig.app.cx.notice = None;
        }
    }
}

#[test]
fn a_typed_tree_is_kept_whole_and_its_comments_can_be_read_and_written() {
    let mut rig = Rig::start(None, |cx| Explorer::open_with_analyst(testing::history(SPACCA, "start"), None, cx));
    rig.type_move("1. d4! {centre first} c3 (1... c4 2. e5) 2. e4").shows("d4!… c3 (c4 e5) e4");
    rig.press("u u").shows("centre first").press("c").shows("! centre first");
    rig.send(Event::Paste(" {\x1b[2J}".to_owned()));
    rig.press("Enter").shows("centre first { [2J}");
    let unsaved = rig.app.unsaved_analyses().next().unwrap();
    assert_eq!(unsaved.written_moves().join(" "), "d4! {centre first { [2J\\u007d} c3 (c4 e5) e4");
}
