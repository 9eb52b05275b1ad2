//! The live panel.

use super::*;

/// The cells that the screen names, apart from the cursor's.
fn named_cells(rig: &Rig) -> Vec<String> {
    let text = rig.rows().into_iter().filter(|row| !row.contains("Your move")).collect::<Vec<_>>().join(" ");
    let is_cell = |word: &&str| {
        word.len() == 2 && word.starts_with(char::is_alphabetic) && rig.session().position().parse_move(word).is_ok()
    };
    text.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(is_cell).map(str::to_owned).collect()
}

#[test]
fn the_first_game_from_the_menu_shows_real_figures_and_help_explains_them() {
    let mut rig = Rig::menu();
    rig.play("Enter Enter").shows("Snail's thinking").shows("Its guess");
    let search = rig.session().thinking.latest().unwrap().analysis.clone();
    assert!(search.depth > 2);
    rig.shows(&format!("Depth {} ", search.depth));
    rig.press("? PageDown PageDown").shows("Positions looked at");
}

#[test]
fn no_move_but_the_computers_own_is_named_until_that_is_asked_for_as_help() {
    let mut rig = Rig::game(SPACCA, ["human", "perfect"], "");
    rig.sized(200, 55).play("Enter").shows("Proved: you win in 5").hides("Expects");
    assert!(named_cells(&rig).iter().all(|cell| rig.moves().contains(cell)), "{}", rig.text());
    rig.press("e").hides("Expects").press("e").shows("· with help").shows("Expects");
    assert!(named_cells(&rig).len() > 12);
    rig.app.cx.settings.theme = crate::store::ThemeName::Mono;
    rig.shows("●1").shows("✕2").shows("●9").press("e").hides("●1");
}

#[test]
fn the_distance_is_that_of_the_board_and_the_score_stands_by_the_leader() {
    let mut rig = Rig::game(SPACCA, ["perfect", "human"], "");
    rig.think().shows("Proved: Oracle wins in 5").shows("● █");
    rig.type_move("a1").hides("wins in").think().shows("wins in");
}

#[test]
fn between_two_computers_the_pause_replays_the_search() {
    let mut rig = Rig::game(SPACCA, ["perfect", "perfect"], "");
    rig.sized(120, 44).think().shows("slowed").hides("How to play");
    let nodes = |rig: &Rig| rig.rows().into_iter().find(|row| row.contains("│ Nodes ")).unwrap();
    let early = nodes(&rig);
    assert!(rig.app.alarm() < Some(Duration::from_millis(500)));
    assert_ne!(nodes(rig.wait(800).hides("slowed").shows("Expects")), early);
    rig.wait(200).think().wait(1000).think().shows("Nodes for each step").shows("Who was ahead");
    assert!(rig.press("p").wait(1000).app.alarm().is_none());
}
