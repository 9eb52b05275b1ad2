use super::*;
use crate::keys::Action;

#[test]
fn a_few_keys_start_any_game_against_a_gentle_level() {
    for (keys, game) in [("Enter", SPACCA), ("Left Enter", TRIS), ("Right Enter", FORZA), ("Left Left Enter", STARS)] {
        let mut rig = Rig::menu();
        rig.shows("Shooting Stars").shows("Tris").shows("Spacca").play(keys).shows("How to play");
        assert_eq!(rig.session().record().game(), game);
        assert_eq!(rig.session().record().seats.matchup().label(), if game == STARS { "solo" } else { "beginner" });
    }
}

#[test]
fn the_menu_sets_players_board_and_start() {
    let mut rig = Rig::menu();
    rig.press("1 Right Right Right Right Right Right Right")
        .shows("the program of 1998")
        .press("Down Down Down Down Down Right")
        .shows("nobody is ahead")
        .press("Enter");
    assert_eq!(rig.session().record().seats.matchup().label(), "classic");
    assert!((2..=6).contains(&rig.session().record().history.preset()));
    rig.press("Esc")
        .type_move("9x9/4")
        .shows("at most 64 cells")
        .press("Esc")
        .type_move("6x5")
        .press("Enter")
        .think()
        .shows("Spacca 6×5");
}

#[test]
fn stars_previews_refuses_wins_loses_and_resigns() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::start(Some(&home), game_of(STARS, ["human"; 2], ""));
    rig.think();
    assert_eq!(rig.text().matches("turns on").count(), 4);
    rig.shows("turns off").shows("best possible 11").press("0").shows("no star there").shows("Shots 0");
    rig.press("4 1 0 2 7 6 4 1 8 7 4").shows("You win! A ring in 11 shots.");
    rig.press("n 4 1 3 5 7").shows("the sky is empty").press("n 4 x y").shows("You resigned.").shows("1 won, 2 lost");
}

#[test]
fn facts_wait_to_be_asked_for() {
    Rig::game(STARS, ["human"; 2], "").hides("960").play("f").shows("11 shots, in 960 ways").press("Esc").hides("960");
}

#[test]
fn tris_names_the_step_behind_each_move_and_offers_the_next_level() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::start(Some(&home), game_of(TRIS, ["human", "script"], ""));
    rig.play("4").shows("script for turn 2").play("8 2 6").shows("You win!").shows("1 won").shows("▸ Play Abacus");
    rig.play("Enter 0").shows("rule 5, centre").play("x y s").shows("rule 5, centre");
    assert_eq!(rig.moves(), "4");
}

#[test]
fn a_line_on_the_last_cell_is_announced_as_a_win() {
    Rig::game(TRIS, ["human"; 2], "").press("0 1 3 4 5 2 7 8 6").shows("Player 1 wins!");
}

#[test]
fn keys_typed_moves_pasted_moves_and_clicks_all_play() {
    let mut rig = Rig::game(SPACCA, ["human"; 2], "");
    rig.press("Enter k h Space").type_move("A1").type_move("49").send(Event::Paste("b7\n".into()));
    rig.press("Enter");
    rig.send(Event::Click(rig.target_at(12, 2).unwrap()));
    assert_eq!(rig.moves(), "d4 c3 a1 g7 b7 b1");
    rig.click("undo").click("quit");
    assert_eq!((rig.moves().as_str(), rig.has_quit), ("d4 c3 a1 g7 b7", true));
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let mut rig = Rig::game(SPACCA, ["human"; 2], "d4");
    rig.press("Down Right Enter")
        .shows("that cell is taken")
        .type_move("h9")
        .shows("off the board")
        .type_move("quit")
        .shows("not a cell");
    rig.type_move("a1 a2").shows("one move at a time");
    assert_eq!((rig.moves().as_str(), rig.has_quit), ("d4", false));
}

#[test]
fn the_players_move_shows_first_and_the_figures_stay_after_the_reply() {
    let mut rig = Rig::game(SPACCA, ["human", "classic"], "");
    rig.press("Enter").shows("1. d4").shows("is thinking").press("Left Enter").shows("Wait: it is 1998's turn");
    let mut answers = rig.answers();
    let Some(Event::Answer(ticket, Answer::Done(reply))) = answers.pop() else { panic!() };
    let (_, analysis) = reply.downcast_ref::<crate::model::Reply>().unwrap().clone().unwrap();
    rig.send(Event::Answer(ticket, Answer::Progress(Box::new(analysis))));
    rig.shows("‹◇›").shows("Nodes").shows("Its guess").send(Event::Answer(ticket, Answer::Done(reply)));
    rig.think().shows("Your move").shows("Nodes").hides("‹◇›");
}

#[test]
fn perfect_shows_its_proof() {
    Rig::game(SPACCA, ["human", "perfect"], "d4").think().shows("Proved: you win in 5");
}

#[test]
fn move_now_plays_the_best_so_far() {
    let mut rig = Rig::game(SPACCA, ["human", "classic"], "d4");
    rig.press("m").think().shows("Your move");
    assert_eq!(rig.session().thinking.latest().unwrap().analysis.depth, 1);
}

#[test]
fn an_answer_to_a_position_that_is_gone_is_dropped() {
    let mut rig = Rig::game(TRIS, ["human", "script"], "");
    let late = rig.press("4").answers();
    rig.press("u u 8");
    for answer in late {
        rig.send(answer);
    }
    assert_eq!(rig.moves(), "8");
    assert_eq!(rig.think().moves(), "8 4");
}

#[test]
fn undo_and_redo_take_the_reply_along() {
    let mut rig = Rig::game(TRIS, ["script", "human"], "");
    assert_eq!(rig.think().play("4").moves(), "0 4 8");
    assert_eq!(
        rig.play("u")
            .shows("makes this game unrated")
            .shows("· rated")
            .play("u")
            .shows("Your move")
            .shows("with help")
            .moves(),
        "0"
    );
    assert_eq!(rig.play("u").shows("nothing to undo").play("r").moves(), "0 4 8");
    assert_eq!(rig.play("x y").shows("You resigned").play("u").shows("Your move").moves(), "0 4 8");
}

#[test]
fn a_failed_player_is_reported_and_can_try_again() {
    let mut rig = Rig::game(TRIS, ["human", "script"], "4");
    let (ticket, ..) = rig.job.take().unwrap();
    rig.send(Event::Answer(ticket, Answer::Failed("a fault".into())));
    assert_eq!(rig.shows("The computer failed: a fault").play("m").moves(), "4 0");
}

#[test]
fn two_computers_keep_a_pace_and_can_be_paused_and_stepped() {
    let mut rig = Rig::game(TRIS, ["script", "script"], "");
    assert_eq!(rig.think().wait(900).moves(), "");
    assert_eq!(rig.wait(100).think().moves(), "0");
    assert_eq!(rig.press("p").wait(60_000).shows("paused").moves(), "0");
    assert_eq!(rig.play(".").wait(60_000).moves(), "0 4");
    assert_eq!(rig.press("+ + p").think().wait(150).moves(), "0 4 8 1");
}

#[test]
fn help_and_footer_follow_the_key_map() {
    let mut rig = Rig::game(TRIS, ["human"; 2], "4");
    rig.app.cx.settings.keys.bind(Action::Undo, &[Key::Char('z')]).unwrap();
    rig.shows("z undo").press("?").shows("Three in a row").shows("z undo").shows("x resign").press("Esc");
    assert_eq!(rig.press("u").moves(), "4");
    assert_eq!(rig.press("z").moves(), "");
}

#[test]
fn the_menu_deals_a_sky_of_a_chosen_size_and_par_and_it_is_scored_by_board() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.press("Left Left 1")
        .click("Board")
        .shows("4×4")
        .shows("2-shot")
        .press("Esc")
        .type_move("par 30")
        .shows("from 1 to 12")
        .press("Esc");
    rig.type_move("par 2").play("Enter").shows("Shooting Stars 4×4").shows("best possible 2").shows("Nodes 15");
    while !rig.session().is_over() {
        rig.play_the_best_move();
    }
    rig.shows("A ring in 2 shots").shows("1 won, 0 lost").hides("with help").play("n").shows("best possible 2");
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.shows("Continue: Shooting Stars 4×4").open(Extra::PAST_GAMES).shows("4×4, solo").shows("4x4 2-shot");
}

#[test]
fn a_game_from_a_diagram_is_assisted_and_is_resumed_and_reviewed() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.press("Left").type_move("xxx/ooo/...").shows("Both sides have already won").press("Esc");
    rig.type_move("xo./.x./..o").sized(160, 40).shows("your position").play("Enter").shows("with help").press("6");
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.play("Enter").play_the_best_move().shows("You win!").play("v").shows("Review");
    rig.press("Esc n").shows("with help");
    assert_eq!(crate::model::diagram::write(rig.session().position()), "xo./.x./..o");
}

#[test]
fn the_cursor_starts_on_a_cell_that_can_be_played() {
    assert_eq!(Rig::game(SPACCA, ["human"; 2], "d4").press("Enter").moves(), "d4 c3");
}
