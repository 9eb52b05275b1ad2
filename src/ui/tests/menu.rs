use super::*;
use crate::app::Group;
use crate::games;

#[test]
fn in_every_window_each_game_and_entry_is_in_view_and_digits_open_everything() {
    let mut rig = Rig::menu();
    for (width, height) in [(60, 18), (80, 24), (100, 30), (120, 36), (132, 43), (200, 55), (70, 60)] {
        rig.sized(width, height).shows("you against Snail");
        for game in games::ALL {
            let _ = rig.shows(game.words.title);
        }
        for (digit, group) in (1..).zip(Group::ALL) {
            let _ = rig.shows(&format!("{digit} {}", group.name)).shows(group.about);
        }
    }
    for (digit, group) in (1..).zip(Group::ALL) {
        for (second, extra) in (1..).zip(group.extras).filter(|(_, extra)| extra.name != "Mistakes") {
            let mut rig = Rig::menu();
            if rig.sized(60, 18).press(&digit.to_string()).is_at_menu() && rig.app.popup.is_none() {
                rig.shows((extra.name, extra.about).1).press(&second.to_string());
            }
            assert!(!rig.is_at_menu() || rig.app.popup.is_some(), "{extra:?}");
        }
    }
}

#[test]
fn a_ladder_that_is_too_long_for_its_box_scrolls_under_the_chosen_rungs_card() {
    let mut rig = Rig::menu();
    rig.sized(80, 23).press("Right Right").shows(" ↓ more ");
    for rung in crate::testing::GOMOKU.ladder {
        rig.shows(&format!("▸{}", rung.name()));
        // In the card, in the list, and beside Play.
        assert_eq!(rig.text().matches(rung.name()).count(), 3, "{}", rig.text());
        rig.press("+");
    }
    rig.shows(" ↑ more ");
}

#[test]
fn watching_seats_computers_in_every_game_and_leaves_the_chosen_players_alone() {
    for &game in games::ALL {
        let mut rig = Rig::menu();
        rig.app.cx.settings.game = game;
        assert!(rig.play("4 1").session().record().seats.is_watched());
        assert_eq!(rig.app.cx.settings.seats(game), Settings::default().seats(game));
    }
}

#[test]
fn the_preview_is_of_the_chosen_board() {
    let mut rig = Rig::menu();
    rig.app.cx.settings.theme = crate::store::ThemeName::Mono;
    let ink = |rig: &Rig| rig.text().matches(['▀', '▄', '█']).count();
    let before = ink(rig.sized(120, 36).type_move("..../.o../..x./....").shows("4×4"));
    assert!(ink(rig.type_move("x.o./.o../..x./....")) > before, "{}", rig.text());
}

#[test]
fn the_help_draws_the_shapes_and_stars_shows_its_goal_before_the_first_shot() {
    Rig::menu().press("?").shows("open three").shows("! ● ● ● !");
    for (width, height) in [(60, 18), (80, 24)] {
        Rig::menu().sized(width, height).play("Left Left Enter").shows("goal").shows("★ ◦ ★  ").shows("+ ★ +");
    }
}

#[test]
fn one_form_sets_the_opponent_the_clock_and_the_games_and_the_menu_remembers_them() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.sized(60, 18)
        .press("1 Right")
        .shows("Moth")
        .shows("is drawn to the middle")
        .press("Down Down Down Right Down Down Down Right Down Right");
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    let record = rig.shows("Moth against you, 0:30 each").press("Enter").session().record();
    let terms = record.round.as_ref().unwrap().terms;
    assert_eq!((record.seats.codes(), terms.games, terms.clock), (vec!["rival:2", "human"], 2, "30s".parse().ok()));
}

#[test]
fn a_strong_player_says_so_once_and_meets_a_fitting_rung_in_every_game() {
    let home = tempfile::tempdir().unwrap();
    Rig::start(Some(&home), |_| Transition::Stay).press("1 Down Right Right").shows("  1998  ");
    for keys in ["Enter", "Right Enter"] {
        let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
        let session = rig.press(keys).shows("· rated").shows("you, rated ~1900").session();
        assert!(session.rated_opponent().unwrap().abs_diff(1900) < 120);
        assert_eq!(rig.app.cx.progress_in(SPACCA).games.results, 0);
    }
}

#[test]
fn the_first_key_that_would_unrate_a_game_only_says_so() {
    for key in ["t", "y", "o", "u", "e", "a", "f"] {
        let mut rig = Rig::menu();
        assert!(
            !rig.play("Enter Enter").press(key).shows("makes this game unrated").session().record().assisted,
            "{key}"
        );
        rig.play(key).hides("makes this game unrated");
        assert!(rig.app.cx.unfinished.as_ref().unwrap().1.assisted, "{key}");
    }
}
