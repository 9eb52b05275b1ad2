//! Fair play, and the reasons to come back.

use super::*;
use crate::model::{Setup, Start};

fn home() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

fn fair_game(opponent: &'static str) -> impl FnOnce(&mut Context) -> Transition {
    let setup = Setup::given(SPACCA.usual_opening()).starting(Start::Fair).unwrap();
    move |cx| start::game(cx, setup, testing::seats(SPACCA, ["human", opponent]))
}

#[test]
fn a_game_in_which_no_line_can_be_filled_is_a_draw_and_stays_one() {
    let home = home();
    let mut rig = Rig::start(Some(&home), game_of(TRIS, ["human"; 2], "0 4 8 1 7 6 2"));
    rig.press("5").shows("neither side can win").press("Esc").hides("Continue");
    Rig::start(Some(&home), |_| Transition::Stay).hides("Continue").open(Extra::PAST_GAMES).shows("drawn");
}

#[test]
fn a_fair_start_tells_how_sharp_it_is_and_comes_again_from_the_other_side() {
    let mut rig = Rig::start(None, fair_game("beginner"));
    let start = rig.think().shows("moves, 42 lose").session().posed();
    rig.play("x y").play("s");
    assert_eq!((rig.session().posed(), rig.session().record().seats.codes()), (start, vec!["beginner", "human"]));
    rig.play("x y").hides("Same start");
}

#[test]
fn the_smallest_window_keeps_the_chosen_result_in_view() {
    let mut rig = Rig::start(None, fair_game("beginner"));
    rig.sized(60, 18).think().play("t x y").hides("start for");
    for _ in 0..8 {
        rig.press("Down").shows("▸");
    }
}

#[test]
fn the_rival_follows_the_rating_from_game_to_game() {
    let home = home();
    let mut rig = Rig::start(Some(&home), fair_game("rival"));
    rig.think().shows("rival:3");
    let first_move = rig.session().position().legal_moves().first().unwrap();
    let name = rig.session().position().move_name(first_move);
    rig.type_move(&name).think().play("x y").shows("Rating").play("n").shows("rival:1");
    Rig::start(Some(&home), |_| Transition::Stay).shows("rating").open(Extra::RATINGS).shows("after 1 game");
}

#[test]
fn a_new_game_does_not_erase_a_loss() {
    let home = home();
    let mut rig = Rig::start(Some(&home), game_of(TRIS, ["human", "perfect"], ""));
    rig.play("1 n").shows("Resign this game").play("y").press("Esc").open(Extra::PAST_GAMES).shows("resigned");
}

#[test]
fn the_facts_give_a_solution_only_as_help() {
    Rig::game(STARS, ["human"; 2], "").play("f").shows("4 1 0 2").press("Esc").shows("with help");
    Rig::menu().play("Left Left f").shows("11 shots").hides("4 1 0 2");
}

#[test]
fn a_blunder_comes_back_until_it_is_solved_unaided() {
    let home = home();
    let mut rig = Rig::start(Some(&home), game_of(TRIS, ["script", "human"], "4 0 8 1 2 5 6"));
    rig.think().shows("1 mistake to retry, in Puzzles").press("Esc Left").shows("1 mistake to retry");
    rig.open(Extra::MISTAKES).play("3 Enter 6").shows("It comes back").press("Esc").shows("1 mistake to retry");
    rig.open(Extra::MISTAKES).play("6").shows("keeps the result").press("Esc").hides("to retry");
}

#[test]
fn a_rush_counts_down_and_then_counts_puzzles_until_its_time_is_up() {
    let home = home();
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.open(Extra::RUSH).shows("Get ready").wait(3_000).think().shows("♥♥♥");
    while !rig.text().contains("Solved 2,") {
        rig.play_the_best_move();
    }
    rig.play("n").wait(1).think().shows("♥♥♡").wait(180_000).shows("You solved 2.").shows("You missed puzzle 3");
    Rig::start(Some(&home), |_| Transition::Stay).open(Extra::RATINGS).shows("Best rush: 2");
}

#[test]
fn a_rush_ends_with_its_last_life() {
    let mut rig = Rig::menu();
    rig.open(Extra::RUSH).wait(3_000).think();
    for _ in 0..3 {
        rig.press("n").wait(1).think();
    }
    rig.shows("No lives are left").shows("Try the ones you missed");
}

#[test]
fn a_loss_that_is_taken_back_or_has_no_move_in_it_costs_nothing() {
    let home = home();
    let rated = |rig: &mut Rig| rig.app.cx.progress_in(testing::FORZA).games.results;
    let mut rig = Rig::start(Some(&home), game_of(testing::FORZA, ["human", "beginner"], ""));
    assert_eq!(rated(rig.press("x").shows("Resign this game?").play("y")), 0);
    assert_eq!(rated(rig.play("n 4 x y")), 1);
    assert_eq!(rated(rig.play("u u")), 0);
}

#[test]
fn a_lesson_goes_on_where_it_was_left() {
    let home = home();
    Rig::start(Some(&home), |_| Transition::Stay).click("Learn ").shows("1 of").play_the_best_move().shows("Solved!");
    Rig::start(Some(&home), |_| Transition::Stay).click("Learn ").shows("2 of");
}

#[test]
fn the_date_is_the_wall_clocks_after_a_sleep() {
    let mut rig = Rig::menu();
    let before = rig.app.cx.today();
    rig.app.cx.set_the_date(Timestamp::UNIX_EPOCH + Duration::from_secs(86_400), rig.now);
    assert_eq!(rig.wait(1).app.cx.today(), before.tomorrow().unwrap());
}
