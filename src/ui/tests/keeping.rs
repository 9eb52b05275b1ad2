use super::*;

#[test]
fn the_menu_continues_a_game_against_the_same_opponent() {
    let home = tempfile::tempdir().unwrap();
    Rig::start(Some(&home), game_of(TRIS, ["human", "script"], "")).play("4").press("8");
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    assert_eq!(
        rig.shows("Continue: Tris, you against Clockwork").shows("Enter continue").play("Enter").moves(),
        "4 0 8 1"
    );
    rig.play("2 6").shows("You win!").press("Esc").hides("Continue");
}

#[test]
fn a_game_is_kept_after_esc_even_with_no_storage() {
    assert_eq!(Rig::game(TRIS, ["human"; 2], "").press("4 0 Esc").shows("Continue").press("Enter").moves(), "4 0");
}

#[test]
fn the_score_lasts_and_records_delete_only_after_a_yes() {
    let home = tempfile::tempdir().unwrap();
    for wins in ["1 won", "2 won"] {
        Rig::start(Some(&home), game_of(TRIS, ["human", "script"], "")).play("4 8 2 6").shows(wins);
    }
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.open(Extra::PAST_GAMES).shows("2 tris   Clockwork").play("Enter").shows("Review").press("Esc");
    rig.press("d n").shows("2 tris").press("d").shows("Delete game 2?").press("y").hides("2 tris").shows("1 tris");
    rig.press("D y").shows("None yet");
}

#[test]
fn settings_and_the_last_players_are_remembered() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.sized(80, 40).press("Left 1 Right Esc").click("Settings").press("Right").click("Undo").press("z");
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.press("Enter").shows("Clockwork").shows("z undo");
    assert_eq!(rig.app.cx.settings.theme, crate::store::ThemeName::Light);
    assert!(
        !std::fs::read_to_string(home.path().join("config.toml")).unwrap().contains("time"),
        "overrides are not saved"
    );
}

#[test]
fn a_win_moves_the_player_up_the_ladder_and_a_wide_window_shows_its_board_in_the_records() {
    let home = tempfile::tempdir().unwrap();
    let rung = |rig: &Rig, name| rig.rows().iter().position(|row| row.contains(name)).unwrap();
    let progress = || {
        let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
        rig.app.cx.settings.game = TRIS;
        rig.open(Extra::RATINGS).shows("You on the ladder");
        rig
    };
    assert!(rung(&progress(), "▸ you") > rung(&progress(), "Clockwork 1"));
    for _ in 0..3 {
        Rig::start(Some(&home), game_of(TRIS, ["human", "script"], "")).play("4 8 2 6");
    }
    assert!(rung(&progress(), "▸ you") < rung(&progress(), "Clockwork 1"));
    progress()
        .press("Esc")
        .open(Extra::PAST_GAMES)
        .hides("after 7 moves")
        .sized(200, 55)
        .shows("Game 3, after 7 moves");
}

#[test]
fn the_settings_name_every_action_in_full() {
    Rig::menu().sized(80, 55).click("Settings").shows("Previous variation").shows("Turning point");
}

#[test]
fn taking_a_key_from_another_action_says_so() {
    let mut rig = Rig::menu();
    rig.sized(80, 40).click("Settings").click("Hint").press("y").shows("was for \"why\", which now has no key");
    rig.click("Undo").press("k").shows("was for \"up\", which now has only Up");
}

#[test]
fn a_result_never_shows_the_rating_of_the_game_before() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::start(Some(&home), game_of(TRIS, ["human", "script"], ""));
    let earlier = rig.play("4 x y").shows("Rating").app.cx.progress.clone().unwrap();
    // The next game is not stored, so the store still has only the first.
    rig.archive = None;
    rig.play("n 4 x y").send(Event::Stored(Reply::Progress(earlier)));
    rig.shows("Rematch").hides("Rating");
}
