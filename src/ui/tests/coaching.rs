use super::*;
use crate::coach::puzzle;

#[test]
fn a_hint_gives_the_idea_and_then_the_move() {
    let mut rig = Rig::game(SPACCA, ["human"; 2], "c4 c3 d3 e4 e5 b5");
    rig.play("t").shows("You can make two open twos").shows("(angoletto)").hides("d5").shows("with help");
    rig.play("t").shows("Play d5").shows("here").press("Enter").hides("angoletto");
    assert!(rig.moves().ends_with("d5"));
    Rig::game(STARS, ["human"; 2], "").press("t t").think().shows("Play cell 4");
}

#[test]
fn overlays_show_threats_loci_and_values_as_they_are_proved() {
    let mut rig = Rig::game(SPACCA, ["human"; 2], "c4 a1 d4 g1");
    rig.press("o").shows("●+").press("o").shows("Possible lines").shows(" 13 ").press("o");
    let first_report = rig.answers().remove(0);
    rig.send(first_report);
    rig.hides("W2");
    assert_eq!(
        rig.rows().iter().take(22).map(|row| row.chars().take(46).filter(|&sign| sign == '?').count()).sum::<usize>(),
        45
    );
    let mut rig = Rig::game(TRIS, ["human"; 2], "4");
    assert_eq!(rig.play("o o o").text().matches("L3").count(), 4);
}

#[test]
fn review_singles_out_the_losing_move_and_lets_it_be_tried_again() {
    let mut rig = Rig::game(TRIS, ["human"; 2], "4 0 8 1 2 5 6");
    rig.play("v")
        .shows("The turning point")
        .shows("losing move")
        .shows("This leaves cell 2, which blocks")
        .shows("then wins in 2 moves");
    rig.play("Enter")
        .hides("Better")
        .play("3")
        .shows("That loses to cell")
        .play("Enter 6")
        .shows("Right: that keeps the result.");
    rig.play("Enter")
        .shows("The turning point")
        .press("Right Right Enter")
        .shows("already lost")
        .press("Esc")
        .shows("Rematch");
}

/// Plays whatever the coach suggests until the challenge is over.
fn solve_with_hints(rig: &mut Rig) {
    while !rig.session().is_over() {
        rig.play("t t Enter");
    }
}

#[test]
fn the_lesson_can_be_played_through() {
    for (keys, game) in [("Up Down", SPACCA), ("Right", FORZA)] {
        let mut rig = Rig::menu();
        rig.press(keys).click("Learn");
        for step in game.lesson {
            solve_with_hints(rig.shows(step.title));
            rig.shows("Solved!").play("Enter");
        }
        rig.shows("Snail");
    }
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_keeps_a_streak() {
    let home = tempfile::tempdir().unwrap();
    let request = puzzle::Request { distance: 3, ..puzzle::Request::new(SPACCA.usual_opening(), Seed(5)) };
    let mut rig = Rig::start(Some(&home), |_cx| crate::app::modes::puzzle::open(request));
    rig.think().shows("Win in 3 moves.").type_move("a7").think().shows("That loses to c3.").press("Enter");
    assert!(rig.session().record().history.played().is_empty());
    solve_with_hints(&mut rig);
    assert_eq!(rig.shows("Solved!").shows("Streak 0").hides("Expects").session().record().history.played().len(), 5);

    rig.play("Enter");
    while !rig.session().is_over() {
        rig.play_the_best_move();
    }
    rig.shows("Streak 1");
}

#[test]
fn why_steps_through_the_win_and_plays_out_each_defence() {
    let mut rig = Rig::game(SPACCA, ["human"; 2], "c2 d2 e1 d3 d1 f1 c4 c3");
    rig.play("y").shows("● wins in 3").shows("makes a three that").shows("is forced");
    rig.press("Right").shows("●!").press("Right").hides("●!");
    rig.press("Left").play("y").shows("After b3").shows("Every defence").shows("A a4");
    rig.play("Down Enter").shows("● wins in 1").shows("a4 makes four in a row");
    rig.press("Esc Esc Esc").shows("with help");
}

#[test]
fn a_wrong_try_is_played_out() {
    let request = puzzle::Request { distance: 3, ..puzzle::Request::new(SPACCA.usual_opening(), Seed(5)) };
    let mut rig = Rig::start(None, |_cx| crate::app::modes::puzzle::open(request));
    rig.think().type_move("a7").think().play("y").shows("After a7").shows("Best play");
}

#[test]
fn learn_teaches_the_selected_game() {
    for (keys, game) in [("Left", TRIS), ("Left Left", STARS)] {
        assert_eq!(Rig::menu().press(keys).click("Learn").session().record().game(), game);
    }
}

#[test]
fn a_narrow_why_draws_only_the_shapes_that_it_names() {
    let mut rig = Rig::game(SPACCA, ["human"; 2], "c4 c3 d3 e4 e5 b5");
    rig.sized(80, 34)
        .play("y")
        .shows("makes two open twos")
        .shows("! ● ● ● !")
        .hides("slanting")
        .sized(200, 55)
        .shows("slanting");
}
