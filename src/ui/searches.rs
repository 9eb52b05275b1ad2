//! One of the computer's searches, after the game.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::board::BoardView;
use super::canvas::Canvas;
use super::figures;
use super::game::marks::{from_the_players_seat, heat_key, value_labels};
use super::layout::board_and_panel;
use super::panel::{self, Section};
use super::search::SearchView;
use crate::app::{Searches, Target, Thought};
use crate::coach::survey;
use crate::model::Voice;
use crate::model::look::{Label, Tint};
use crate::words::capitalised;

/// Returns the panel's area.
pub fn draw(canvas: &mut Canvas, area: Rect, Searches { record, thoughts, shown }: &Searches) -> Rect {
    let theme = canvas.theme;
    let &Thought { position, ply, seat, ref analysis, .. } = &thoughts[*shown];
    let played = &record.history.moves()[..ply];
    let choice = analysis.choice().and_then(|mv| Label::of_move(position, mv, "‹◇›", Tint::Accent));
    let values = from_the_players_seat(value_labels(position, &survey::of_the_leaders(analysis)), position, record);
    let board = BoardView {
        played,
        last: played.last().copied(),
        heat: analysis.shares(),
        labels: choice.map(|label| label.or_briefly("◇")).into_iter().chain(values).collect(),
        ..BoardView::of(position)
    };
    let side = board_and_panel(canvas, area, &board);
    let width = panel::text_width(side);
    let voice = Voice::of(record);
    let view = SearchView { position, analysis, names_moves: true, voice: &voice, theme: &theme, width };
    let title = format!("{}: move {} of {}", capitalised(&position.game().name_of(seat)), shown + 1, thoughts.len());
    let mut list = Section::new("Its moves, and their nodes", Vec::new()).at_least(1);
    for (n, Thought { position, analysis, .. }) in thoughts.iter().enumerate() {
        let name = analysis.choice().map(|mv| position.move_name(mv)).unwrap_or_default();
        let nodes = Span::styled(figures::count(analysis.counts.nodes), theme.quiet());
        list.choice(&format!("{:>2}. {name}", n + 1), n == *shown, nodes, Target::Item(n), &theme, width);
    }
    let summary = Section::new(title, view.summary(position, Some(analysis.verdict)));
    panel::draw(canvas, side, vec![summary, heat_key(&board, &theme, width), view.options(), list, view.stages()]);
    side
}
