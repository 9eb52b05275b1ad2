use strum::VariantArray;

use super::*;
use crate::app::Extra;
use crate::games;

#[test]
fn in_every_window_each_extra_is_in_view_and_one_key_opens_it() {
    for &extra in Extra::VARIANTS.iter().filter(|&&extra| !matches!(extra, Extra::Mistakes | Extra::Tournament)) {
        let mut rig = Rig::menu();
        let key = extra.key(&rig.app.cx.settings.keys).unwrap().to_string();
        for (width, height) in [(60, 18), (80, 24), (100, 30), (120, 36), (132, 43), (200, 55), (70, 60)] {
            rig.sized(width, height).shows(&format!("{key} {}", extra.words().0)).shows("See it think").shows("Forza");
        }
        assert!(!rig.press(&key).is_at_menu() || rig.app.popup.is_some(), "{extra:?}");
    }
}

#[test]
fn watching_seats_computers_in_every_game_and_leaves_the_chosen_players_alone() {
    for &game in games::ALL {
        let mut rig = Rig::menu();
        rig.app.cx.settings.game = game;
        assert!(rig.press("1").session().record().seats.is_watched());
        assert_eq!(rig.app.cx.settings.seats(game), Seats::usual(game));
    }
}

#[test]
fn the_preview_is_of_the_chosen_board() {
    let mut rig = Rig::menu();
    rig.app.cx.settings.theme = crate::store::ThemeName::Mono;
    rig.type_move("..../.o../..x./....").shows("4x4/4");
    let vacant: usize = rig.rows().iter().map(|row| row.chars().take(34).filter(|&sign| sign == '·').count()).sum();
    assert_eq!(vacant, 14);
    rig.sized(60, 18).shows("●").shows("✕");
}

#[test]
fn the_help_draws_the_shapes_and_stars_shows_its_goal_before_the_first_shot() {
    Rig::menu().press("?").shows("occhiello").shows("! ● ● ● !");
    for (width, height) in [(60, 18), (80, 24)] {
        Rig::menu().sized(width, height).play("Left Left Enter").shows("goal").shows("★ ◦ ★  ").shows("+ ★ +");
    }
}
