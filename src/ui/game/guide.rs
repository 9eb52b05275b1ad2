//! How to play, in whatever room the panel has left.

use crate::app::{Context, Play};
use crate::keys::Action;
use crate::model::Position;
use crate::ui::canvas::wrapped;
use crate::ui::panel::Section;
use crate::ui::pictures;
use crate::ui::theme::Theme;

pub fn sections(play: &Play, theme: &Theme, width: u16, cx: &Context) -> Vec<Section> {
    let record = play.record();
    let position = play.position();
    let game = record.game();
    // After a first game they are in the help.
    if cx.progress_in(game).climb.has_played {
        return Vec::new();
    }
    let mut text = game.about(position.parameters());
    if !record.seats.is_watched() && record.history.played().is_empty() {
        let has_keys = !game.notation.keys(&position).is_empty();
        let noun = game.notation.noun();
        let how = if has_keys {
            &format!("Press a {noun}'s number, or move with the arrows")
        } else {
            "Move with the arrows"
        };
        text += &format!(" {how} and press {}.", cx.settings.keys.name(Action::Choose));
    }
    let title = if record.seats.is_watched() { "The game" } else { "How to play" };
    let rules = Section::new(title, wrapped(&text, width, theme.quiet())).if_room();
    let mut sections = Vec::from_iter((!play.is_over()).then_some(rules));
    // A game for one cannot be guessed from the board, so there the pictures come before the words.
    sections.insert(if game.sides.len() == 1 { 0 } else { sections.len() }, shapes(position, theme, width));
    sections
}

/// The pictures of the game's rules, or of the shapes that its coach names.
pub fn shapes(position: Position, theme: &Theme, width: u16) -> Section {
    some_shapes(position, |_| true, theme, width)
}

/// The same, for only the pictures whose titles are wanted.
pub fn some_shapes(position: Position, is_wanted: impl Fn(&str) -> bool, theme: &Theme, width: u16) -> Section {
    let game = position.game();
    let mut wanted = game.pictures(position.parameters());
    wanted.retain(|picture| is_wanted(picture.title));
    Section::new(game.words.pictures, pictures::lines(&wanted, theme, width)).if_room()
}
