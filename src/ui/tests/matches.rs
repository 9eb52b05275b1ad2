//! Matches at one keyboard, and against a computer.

use super::*;
use crate::app::modes::matches::MatchPlan;
use crate::grid::Side;
use crate::model::{Name, Seat, Seats, Start, Terms};

pub fn plan(game: Game, opponent: Seat, games: u32, clock: &str) -> MatchPlan {
    MatchPlan {
        setup: testing::usual(game),
        seats: Seats::new(game, |side| [Seat::Person, opponent][side]),
        names: ["Ada", "Bo"].map(|name| Some(Name::sanitized(name))),
        terms: Terms { games, clock: clock.parse().ok() },
    }
}

fn local(home: Option<&tempfile::TempDir>, plan: MatchPlan) -> Rig {
    Rig::start(home, |cx| plan.begin_as_a_match(cx))
}

#[test]
fn the_score_follows_the_person_and_the_match_goes_on_after_a_break() {
    let home = tempfile::tempdir().unwrap();
    local(Some(&home), plan(TRIS, Seat::Person, 3, "")).press("0 3 1 4 2").shows("Ada wins!").shows("Ada leads 1–0");
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.shows("Ada v Bo, game 2 of 3")
        .press("Enter Enter")
        .shows("✕ Bo to move")
        .press("0 3 1 4 2")
        .shows("Level at 1–1");
    rig.press("n 4 b")
        .shows("Bo offers a draw")
        .press("y")
        .shows("The match is drawn, 1.5–1.5")
        .press("Esc")
        .hides("Continue");
}

#[test]
fn each_fair_start_is_played_from_both_sides() {
    let fair = testing::usual(SPACCA).starting(Start::Fair).unwrap();
    let mut rig = local(None, MatchPlan { setup: fair, ..plan(SPACCA, Seat::Person, 4, "") });
    let starts = [(); 4].map(|()| (rig.moves(), rig.press("x y Enter").is_at_menu()).0);
    assert!(starts[0] == starts[1] && starts[1] != starts[2] && starts[2] == starts[3], "{starts:?}");
}

#[test]
fn the_clock_starts_with_the_first_move_adds_its_increment_and_ends_the_game() {
    let mut rig = local(None, plan(TRIS, Seat::Person, 1, "10s+2"));
    rig.wait(60_000).press("4").wait(3_000).shows("0:07").press("0").shows("0:09").shows("0:10");
    rig.wait(9_999).hides("out of time").wait(1).shows("Ada ran out of time. Bo wins!");
}

#[test]
fn help_is_off_and_a_take_back_needs_consent() {
    let mut rig = local(None, plan(TRIS, Seat::Person, 1, ""));
    for key in &["t", "o", "a", "y", "f"] {
        let _ = rig.press(key).shows("off until the game ends");
    }
    assert_eq!(rig.press("4 0 u").shows("Bo asks to take back").press("n").moves(), "4 0");
    assert_eq!(rig.press("u y").moves(), "4");
    assert_eq!(rig.press("u 1 y").moves(), "4 1");
}

#[test]
fn a_computer_takes_a_draw_only_if_it_cannot_win() {
    let mut rig = local(None, plan(TRIS, Seat::Computer(TRIS.best_level()), 2, "1+0"));
    rig.play("4 b").shows("A draw is agreed").play("n").shows("game 2 of 2");
    let free = rig.session().position().legal_moves();
    let edge =
        ["1", "3"].into_iter().find(|&edge| free.contains(rig.session().position().parse_move(edge).unwrap())).unwrap();
    assert_eq!(rig.play(edge).play("u u").session().record().history.moves().len(), 1);
    local(None, plan(SPACCA, Seat::Computer(SPACCA.best_level()), 1, ""))
        .type_move("a1")
        .think()
        .play("b")
        .shows("plays on");
}

#[test]
fn passing_over_the_far_friend_changes_nothing_else() {
    let mut rig = Rig::menu();
    rig.open(Extra::SET_UP)
        .click("First move")
        .press("Up Up Up Left Left")
        .shows("another terminal")
        .press("Right Right Enter");
    assert_eq!(rig.session().record().seats.codes(), ["beginner", "human"]);
}

#[test]
fn a_match_is_set_up_from_the_menu() {
    let mut rig = Rig::menu();
    rig.open(Extra::SET_UP).click("Clock").press("Down Right Right Down Enter A d a Enter Enter");
    rig.shows("game 1 of 4")
        .shows("Ada")
        .shows("0:30")
        .press("n")
        .shows("end the match")
        .press("y")
        .shows("Ada resigned")
        .shows("Another match");
    assert!(rig.press("Esc").is_at_menu());
}

#[test]
fn a_take_back_puts_both_clocks_back() {
    let mut rig = local(None, plan(TRIS, Seat::Person, 1, "30s+10"));
    rig.press("4");
    for _ in 0..3 {
        rig.wait(1_000).press("0").shows("0:39").wait(2_000).press("u y").hides("0:28").hides("0:39");
    }
    assert_eq!(Side::BOTH.map(|side| rig.session().referee.time_left(side).as_secs()), [30, 30]);
}

#[test]
fn the_clocks_are_kept_as_they_stand_on_quitting() {
    let home = tempfile::tempdir().unwrap();
    local(Some(&home), plan(TRIS, Seat::Person, 1, "30s")).press("4").wait(3_000).press("q");
    Rig::start(Some(&home), |_| Transition::Stay).press("Enter").shows("0:27");
}

#[test]
fn a_flag_against_a_side_with_no_line_left_is_a_draw() {
    local(None, plan(TRIS, Seat::Person, 1, "30s"))
        .press("4 0 8 2 1 7 3 6")
        .wait(30_000)
        .shows("ran out of time")
        .shows("A draw");
}

#[test]
fn a_computer_judges_an_offer_on_the_board_as_it_stands() {
    let fair = testing::usual(SPACCA).starting(Start::Fair).unwrap();
    let mut rig = local(None, MatchPlan { setup: fair, ..plan(SPACCA, Seat::Computer(SPACCA.best_level()), 2, "") });
    rig.think().play_the_best_move().type_move("a1").play("b").shows("plays on");
}
