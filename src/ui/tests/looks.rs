use ratatui::style::Color;
use strum::VariantArray;

use super::*;
use crate::games;
use crate::grid::Cell;
use crate::store::ThemeName;

/// Every screen and popup, in a busy state.
fn every_screen() -> Vec<Rig> {
    let after = |mut rig: Rig, keys: &str| {
        rig.play(keys).wait(2000);
        rig
    };
    let board =
        |shape: &str| Rig::start(None, |cx| start::game(cx, testing::on_board(SPACCA, shape), Seats::usual(SPACCA)));
    let won = || Rig::game(SPACCA, ["human"; 2], "c3 a1 d4 a2 e5 a3 f6");
    let menu = [
        "Down",
        "?",
        "Left f",
        ": 9",
        "Up Enter",
        "Up Left Enter",
        "Up Left Enter Up Enter",
        "Up Left Left Enter D",
        "L",
    ];
    let games = [
        after(Rig::game(SPACCA, ["human", "perfect"], "d4 c3"), "Left Enter t t o L"),
        after(Rig::game(STARS, ["human"; 2], "4"), "Up t o o"),
        after(Rig::game(TRIS, ["human", "rules"], ""), "0 t ?"),
        after(board("10x6/6"), "Enter o o"),
        after(board("6x10/5"), "Enter : x"),
        after(won(), "Down"),
        after(won(), "v"),
    ];
    menu.into_iter().map(|keys| after(Rig::menu(), keys)).chain(games).collect()
}

#[test]
fn every_screen_survives_every_size_and_loses_nothing() {
    for mut rig in every_screen() {
        let before = rig.text();
        let sizes = [
            (0, 0),
            (1, 1),
            (7, 2),
            (9, 9),
            (0, 40),
            (59, 18),
            (60, 17),
            (60, 18),
            (79, 23),
            (60, 200),
            (300, 18),
            (120, 36),
            (400, 120),
        ];
        for (width, height) in sizes {
            rig.window = Rect::new(0, 0, width, height);
            let is_refused = rig.text().split_whitespace().any(|word| word.starts_with("small"));
            assert_eq!(is_refused, width >= 7 && (width < 60 || height < 18), "{}", rig.text());
        }
        rig.window = Rect::new(0, 0, 80, 24);
        assert_eq!(rig.text(), before);
    }
}

#[test]
fn every_cell_of_every_board_can_be_clicked_in_the_smallest_window() {
    let shapes = ["10x6/4", "6x10/4", "8x8/5", "3x3/3"].map(|shape| testing::on_board(SPACCA, shape));
    for opening in shapes
        .into_iter()
        .chain(games::ALL.iter().map(|&game| testing::usual(game)))
        .chain([testing::on_board(STARS, "5x5")])
    {
        let mut rig = Rig::start(None, |cx| start::game(cx, opening, testing::seats(opening.game(), ["human"; 2])));
        rig.window = Rect::new(0, 0, 60, 18);
        let hotspots = rig.frame().1;
        let is_reachable =
            |cell: Cell| rig.window.positions().any(|at| hotspots.at(at.x, at.y) == Some(Target::Cell(cell)));
        assert!(opening.position.size().cells().iter().all(is_reachable), "{}", rig.text());
    }
}

#[test]
fn ascii_and_colour_limits_hold_on_every_screen() {
    for mut rig in every_screen() {
        let mut colors = |theme, depth| {
            (rig.app.cx.settings.theme, rig.depth) = (theme, depth);
            rig.frame().0.content.iter().flat_map(|cell| [cell.fg, cell.bg]).collect::<Vec<_>>()
        };
        assert!(colors(ThemeName::Mono, ColorDepth::True).iter().all(|&color| color == Color::Reset));
        for &theme in ThemeName::VARIANTS {
            assert!(!colors(theme, ColorDepth::Indexed).iter().any(|color| matches!(color, Color::Rgb(..))));
            assert!(
                !colors(theme, ColorDepth::Sixteen)
                    .iter()
                    .any(|color| matches!(color, Color::Rgb(..) | Color::Indexed(_)))
            );
        }
        let questions = rig.text().matches('?').count();
        rig.app.cx.settings.ascii = true;
        assert!(rig.text().is_ascii() && rig.text().matches('?').count() == questions, "{}", rig.text());
    }
}

#[test]
fn themes_with_colours_of_their_own_paint_the_whole_background() {
    for mut rig in every_screen() {
        for theme in [ThemeName::Dark, ThemeName::Light, ThemeName::Colorblind] {
            rig.app.cx.settings.theme = theme;
            assert!(rig.frame().0.content.iter().all(|cell| cell.bg != Color::Reset && cell.fg != Color::Reset));
        }
    }
}

#[test]
fn the_cursor_last_move_and_winning_line_need_no_colour() {
    let mut rig = Rig::game(SPACCA, ["human"; 2], "c3 a1 d4 a2 e5 a3");
    rig.app.cx.settings.theme = ThemeName::Mono;
    rig.shows("┏").shows("•").type_move("f6");
    assert_eq!(rig.text().matches('*').count(), 16);
}

#[test]
fn animations_move_then_rest_and_can_be_turned_off() {
    let mut rig = Rig::game(STARS, ["human"; 2], "");
    rig.press("4").wait(100).shows("✦");
    assert!(rig.app.alarm().is_some());
    assert!(rig.wait(1000).hides("✦").app.alarm().is_none());
    rig.app.cx.settings.animation = false;
    assert!(rig.press("1").wait(100).hides("✦").app.alarm().is_none());
}
