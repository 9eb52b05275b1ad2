//! Boards in pixels, and pictures to share.

use ratatui::layout::Size;

use super::*;
use crate::model::Record;
use crate::store::PictureFormat;
use crate::testing::GOMOKU;
use crate::ui::{Picture, share};

const CHARACTER: Size = Size::new(8, 17);

impl Rig {
    fn in_pixels(&self) -> (Buffer, Hotspots, Picture) {
        let mut buffer = Buffer::empty(self.window);
        let mut frame = draw(&self.app, Display { depth: self.depth, character: Some(CHARACTER) }, &mut buffer);
        (buffer, frame.hotspots, frame.pictures.remove(0))
    }
}

#[test]
fn every_character_whose_pixels_change_has_a_new_fingerprint() {
    let games = [(GOMOKU, "h8 h9"), (SPACCA, "d4 a1 d5 a2 d6 a3"), (FORZA, "44"), (TRIS, "4"), (STARS, "4")];
    for (game, moves) in games {
        let mut rig = Rig::game(game, ["human"; 2], moves);
        let mut before = rig.in_pixels().2;
        let mut changed = 0;
        for key in ["Up", "Enter", "Left", "o", "#", "Right"] {
            let after = rig.press(key).wait(90).in_pixels().2;
            let prints = before.fingerprints().into_iter().zip(after.fingerprints());
            for (at, (old, new)) in after.area.positions().zip(prints) {
                let character = Rect::new(at.x, at.y, 1, 1);
                let differs = before.render(character) != after.render(character);
                assert!(old != new || !differs, "{game:?}, {key}, {at}");
                changed += usize::from(differs);
            }
            before = after;
        }
        assert!(changed > 0);
    }
}

#[test]
fn the_mouse_finds_a_stone_where_its_pixels_are() {
    for (width, height) in [(80, 24), (110, 34), (170, 50)] {
        let mut rig = Rig::game(GOMOKU, ["human"; 2], "c12");
        let (_, hotspots, picture) = rig.sized(width, height).in_pixels();
        let stone = rig.session().record().history.moves()[0].cell();
        let is_on_the_board = |at: &ratatui::layout::Position| matches!(hotspots.at(at.x, at.y), Some(Target::Cell(_)));
        let is_dark = |at: &ratatui::layout::Position| {
            picture
                .render(Rect::new(at.x, at.y, 1, 1))
                .pixels()
                .iter()
                .any(|pixel| pixel.red() < 40 && pixel.blue() < 60)
        };
        let dark: Vec<_> = picture
            .area
            .inner(ratatui::layout::Margin::new(4, 2))
            .positions()
            .filter(is_on_the_board)
            .filter(is_dark)
            .collect();
        assert!(!dark.is_empty() && dark.iter().all(|at| hotspots.at(at.x, at.y) == Some(Target::Cell(stone))));
    }
}

#[test]
fn a_popup_takes_its_characters_from_the_picture_and_leaves_the_rest_alone() {
    let mut rig = Rig::game(SPACCA, ["human"; 2], "d4");
    let (before, _, picture) = rig.in_pixels();
    let (after, ..) = rig.press("x").in_pixels();
    let (kept, taken): (Vec<_>, Vec<_>) =
        picture.area.positions().partition(|&at| after[at].symbol() == Picture::PLACEHOLDER);
    assert!(!taken.is_empty() && !kept.is_empty() && kept.iter().all(|&at| before[at] == after[at]));
}

#[test]
fn a_film_has_a_frame_for_each_move_and_is_the_size_of_the_picture() {
    let record = Record::example(FORZA, "1212121", ["human", "casual"]);
    let png = share::picture(&record, PictureFormat::Png).unwrap();
    let size = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap().info().size();
    let gif = share::picture(&record, PictureFormat::Gif).unwrap();
    let film = gif::Decoder::new(&gif[..]).unwrap();
    assert_eq!((film.width().into(), film.height().into()), size);
    assert_eq!(film.into_iter().map(Result::unwrap).count(), 8);
}
