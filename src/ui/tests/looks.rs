use ratatui::style::Color;
use strum::VariantArray;

use super::*;
use crate::games;
use crate::grid::{Cell, Cells};
use crate::store::ThemeName;
use crate::ui::contrast;
use crate::ui::theme::Theme;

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
        "7",
        "7 Up Enter",
        "6 2 D",
        "6 1",
        "1",
        "1 Right Right",
        "3",
        "4 2",
        "Right Right a",
        "Up Left",
        "L",
        "Left a 4 0 u 1",
        "Left a 4 e Right",
        "Left a i 4",
        "Left a g",
        "z",
        "z Enter c",
        "z Up Up Enter Right Right",
    ];
    let games = [
        after(Rig::game(SPACCA, ["human", "perfect"], "d4 c3"), "Left Enter t t o L"),
        after(Rig::game(STARS, ["human"; 2], "4"), "Up t o o"),
        after(Rig::game(TRIS, ["human", "rules"], ""), "0 t ?"),
        after(board("10x6/6"), "Enter o o"),
        after(board("6x10/5"), "Enter : x"),
        after(Rig::game(SPACCA, ["human", "perfect"], "d4 c3 e5"), "e"),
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
            rig.app.cx.settings.theme = theme;
            rig.depth = depth;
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
        // A sign with no stand-in becomes a question mark. The greeting moves with the title, so a popup may hide it.
        let questions = |rig: &Rig| rig.text().replace("New here?", "").matches('?').count();
        let before = questions(&rig);
        rig.app.cx.settings.ascii = Some(true);
        assert!(rig.text().is_ascii() && questions(&rig) == before, "{}", rig.text());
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
    rig.wait(2000);
    let (frame, hotspots) = rig.frame();
    let starred = rig.window.positions().filter(|&at| frame[at].symbol() == "★");
    let cells: Cells = starred
        .filter_map(|at| match hotspots.at(at.x, at.y)? {
            Target::Cell(cell) => Some(cell),
            _ => None,
        })
        .collect();
    assert_eq!((cells, cells.len()), (rig.session().position().winning_cells(), 4));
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

const DEPTHS: [ColorDepth; 3] = [ColorDepth::Sixteen, ColorDepth::Indexed, ColorDepth::True];

#[test]
fn pieces_stand_out_from_every_ground_in_every_theme_and_depth() {
    let mut faults = Vec::new();
    for (&name, depth) in ThemeName::VARIANTS.iter().flat_map(|name| DEPTHS.map(|depth| (name, depth))) {
        let theme = Theme::new(name, depth);
        let marked = [theme.paper, theme.cursor, theme.lit, theme.won];
        let stones = ([theme.cool, theme.warm], [&marked[..], &theme.tiles, &theme.heat, &[theme.last]].concat());
        let stars = ([theme.gold, theme.dusk], [&marked[..], &theme.heat, &[theme.night]].concat());
        // The terminal's own background may be either.
        let own = ([theme.accent, theme.good], vec![theme.paper]);
        for (pieces, grounds) in [stones, stars, own] {
            let grounds = grounds
                .into_iter()
                .flat_map(|ground| if ground == Color::Reset { [Color::Black, Color::White] } else { [ground; 2] });
            let pairs = grounds.flat_map(|ground| pieces.map(|piece| (piece, ground, contrast::ratio(piece, ground))));
            faults.extend(
                pairs
                    .filter(|(.., ratio)| ratio.is_some_and(|ratio| ratio < 3.0))
                    .map(|pair| format!("{name} {pair:?}")),
            );
        }
    }
    faults.dedup();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn text_can_be_read_on_every_screen_in_every_theme_and_depth() {
    let mut faults = std::collections::BTreeSet::new();
    for mut rig in every_screen() {
        for (&name, depth) in ThemeName::VARIANTS.iter().flat_map(|name| DEPTHS.map(|depth| (name, depth))) {
            rig.app.cx.settings.theme = name;
            rig.depth = depth;
            // What a popup leaves in view is faded on purpose, so that is read without the popup.
            let shown = rig.frame().0.content;
            let popup = rig.app.popup.take();
            let behind = rig.frame().0.content;
            rig.app.popup = popup;
            let in_front = shown.iter().zip(&behind).filter(|(shown, behind)| shown.symbol() != behind.symbol());
            let cells = in_front.map(|(shown, _)| shown).chain(&behind);
            let letters = cells.filter(|cell| cell.symbol().starts_with(char::is_alphanumeric));
            let faint = letters
                .filter(|cell| contrast::ratio(cell.fg, cell.bg).is_some_and(|ratio| ratio < contrast::FOR_TEXT));
            faults.extend(faint.map(|cell| format!("{name}: {:?} on {:?}", cell.fg, cell.bg)));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn figures_on_a_board_never_touch() {
    for (game, moves) in [(crate::testing::GOMOKU, "h8 h9 i9 g7"), (SPACCA, "a2"), (FORZA, "4444322")] {
        let mut rig = Rig::game(game, ["human"; 2], moves);
        rig.app.cx.settings.time = Duration::from_millis(100);
        rig.play("o o o").play(if game.overlays.len() == 1 { "o o" } else { "#" });
        for (width, height) in [(60, 18), (80, 24), (110, 34)] {
            let (frame, hotspots) = rig.sized(width, height).frame();
            let mut figures = 0;
            for row in rig.window.rows() {
                let is_a_figure = |at| {
                    matches!(hotspots.at(at, row.y), Some(Target::Cell(_)))
                        && frame[(at, row.y)].symbol().starts_with(char::is_alphanumeric)
                };
                let signs: Vec<bool> = (0..width).map(is_a_figure).collect();
                let lengths = signs.split(|is_a_figure| !is_a_figure).map(<[bool]>::len);
                figures += lengths.clone().sum::<usize>();
                assert!(lengths.max() <= Some(3), "{}", rig.text());
            }
            assert!(figures > 0, "{}", rig.text());
        }
    }
}

#[test]
fn a_win_is_good_only_if_it_is_the_players() {
    use crate::model::look::Tint;
    let tint = |seats| {
        crate::ui::game::marks::tint_of_a_win(
            crate::grid::Side::First,
            &crate::model::Record::example(SPACCA, "", seats),
        )
    };
    let tints = [["human", "casual"], ["casual", "human"], ["casual"; 2], ["human"; 2]].map(tint);
    assert_eq!(tints, [Tint::Good, Tint::Bad, Tint::Cool, Tint::Cool]);
}
