//! The cabinet: the ladder, the results, the pace of thinking, and games that play themselves.

use super::*;
use crate::games;

/// Snail's replies are fixed, so that the player's d1 wins.
const ALMOST_WON: &str = "a1 a2 b1 b2 c1 g7";

#[test]
fn a_win_leads_to_the_next_rung_and_is_marked_in_the_menu() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::start(Some(&home), game_of(TRIS, ["human", "script"], ""));
    rig.play("4 8 2 6").shows("could").shows("Rating 900 →").shows("[Clockwork ✓]").shows("▸ Play Abacus");
    assert_eq!(rig.play("Enter").session().record().seats.codes(), ["human", "rules"]);
    Rig::start(Some(&home), |_| Transition::Stay).press("Left").shows("1 of 4 beaten").shows("you against Abacus");
}

#[test]
fn the_results_list_at_most_four_choices_in_every_game_and_window() {
    for &game in games::ALL {
        let mut rig = Rig::menu();
        rig.app.cx.settings.game = game;
        rig.play("Enter").play("x y");
        let results = rig.app.screen().downcast::<Results>().unwrap();
        let labels: Vec<String> = results.listed().iter().map(|choice| choice.label.clone()).collect();
        assert!((2..=4).contains(&labels.len()), "{game:?}");
        for (width, height) in [(60, 18), (80, 24), (200, 55)] {
            for label in &labels {
                rig.sized(width, height).shows("resigned").shows(label);
            }
        }
    }
}

#[test]
fn a_key_skips_the_show_and_chooses_nothing() {
    let mut rig = Rig::game(SPACCA, ["human", "beginner"], ALMOST_WON);
    rig.sees_the_show_out = false;
    assert!(rig.type_move("d1").hides("Rematch").is_playing_out());
    rig.press("Enter").shows("Snail did not block your threat at d1.").shows("Rematch");
}

#[test]
fn the_pace_delays_a_reply_but_does_not_change_it() {
    let reply_after = |keys: &str, has_a_pace: bool| {
        let mut rig = Rig::game(SPACCA, ["human", "beginner"], "");
        rig.app.cx.settings.pace = has_a_pace;
        for answer in rig.press("Enter").answers() {
            rig.send(answer);
        }
        let began = rig.press(keys).now;
        (rig.think().moves(), rig.now - began)
    };
    let [paced, hurried, unpaced] = [reply_after("Left", true), reply_after("m", true), reply_after("Left", false)];
    assert_eq!([&paced.0, &hurried.0], [&unpaced.0; 2]);
    assert!((700..=1500).contains(&paced.1.as_millis()), "{paced:?}");
    assert!(hurried.1.is_zero() && unpaced.1 < paced.1 / 2);
}

#[test]
fn the_opponents_opinion_costs_no_rating_and_one_key_hides_it() {
    let mut rig = Rig::menu();
    rig.play("Enter Enter").shows("Its guess").shows("· rated").press("i").hides("Its guess").shows("· rated");
}

#[test]
fn the_rules_go_after_the_first_game() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::start(Some(&home), game_of(TRIS, ["human", "script"], ""));
    rig.shows("How to play").play("4 8 2 6 n").hides("How to play").hides("Shapes to know");
    rig.press("?").shows("Three in a row");
}

fn watch_to_the_end(rig: &mut Rig) -> &mut Rig {
    while !rig.session().is_over() {
        rig.think().wait(1000);
    }
    rig
}

#[test]
fn watching_goes_on_and_stores_only_the_game_that_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::start(Some(&home), game_of(TRIS, ["script", "script"], ""));
    assert_eq!(watch_to_the_end(&mut rig).shows("Another game").wait(10_000).moves(), "");
    watch_to_the_end(&mut rig).click("Keep this game").press("Esc");
    rig.open(Extra::PAST_GAMES).shows("1 tris").hides("2 tris");
}

#[test]
fn the_menu_left_alone_plays_until_a_key_a_loss_of_focus_or_a_few_minutes() {
    let mut rig = Rig::menu();
    assert!(rig.wait(45_000).shows("demo").shows("Press any key").press("Enter").is_at_menu());
    rig.wait(45_000).shows("demo").send(Event::Focus(false));
    assert!(rig.wait(45_000).is_at_menu());
    rig.send(Event::Focus(true));
    rig.press("Right Left").wait(45_000).shows("demo");
    for _ in 0..240 {
        rig.think().wait(1000);
    }
    assert!(rig.is_at_menu() && rig.app.alarm().is_none() && rig.app.cx.unfinished.is_none());
}
