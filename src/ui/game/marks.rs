//! What is marked on the board during a game: the cursor, previews, hints, overlays, the computer's favourite.

use super::thinking::Shown;
use crate::app::{Context, HintState, Overlay, Play, Trial};
use crate::coach::survey;
use crate::grid::{Move, Side};
use crate::model::look::{Label, Tint};
use crate::model::{Position, Record};
use crate::search::{Analysis, Evaluation, Verdict};
use crate::ui::board::BoardView;
use crate::ui::canvas::wrapped;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;

/// More would bury the stones that are really there. Only a win is worth seeing to its end.
const MOST_GHOSTS: usize = 7;

pub fn view<'a>(play: &'a Play, search: Option<&'a Shown>, is_over: bool, cx: &Context) -> BoardView<'a> {
    let shown = play.shown();
    let mut view = BoardView {
        last: if play.opening_step().is_some() { shown.last_move() } else { shown.played().last().copied() },
        played: play.record().history.moves(),
        motion: Some((&play.motion, cx.now)),
        ..BoardView::of(shown.position())
    };
    let position = shown.position();
    if let Trial::Refuted { mv, .. } = play.trial {
        view.lit = position.cells_of(mv.into());
    }
    if is_over || play.trial != Trial::None {
        return view;
    }
    if !play.record().seats.is_watched() {
        view.cursor = position.cell_of(play.aimed_at());
        view.labels.extend(position.game().preview(position, play.aimed_at()));
        view.lit = position.game().forbidding(&position, play.aimed_at());
    }
    let labels = overlay(play.coaching.overlay, play.position(), &play.coaching.values);
    view.labels.extend(from_the_players_seat(labels, play.position(), play.record()));
    if let Some(search) = search {
        mark_search(&mut view, play, search);
    }
    if let HintState::Idea(hint) | HintState::Move(hint) = &play.coaching.hint {
        view.lit = hint.idea.stones;
    }
    if let HintState::Move(hint) = &play.coaching.hint {
        view.picked = position.cells_of(hint.mv.into());
        if play.coaching.overlay != Overlay::Values {
            view.labels
                .extend(Label::of_move(position, hint.mv, "here", Tint::Accent).map(|label| label.or_briefly("!")));
        }
    }
    view
}

/// Shades the moves that the computer is weighing, and shows its favourite or the line that it expects.
fn mark_search<'a>(view: &mut BoardView<'a>, play: &Play, Shown { thought, analysis }: &'a Shown) {
    let made_since = &play.record().history.moves()[thought.ply..];
    if !analysis.leaders.is_empty() {
        if made_since.is_empty() && !play.shows_plans() {
            view.heat = analysis.shares();
        }
        return mark_leaders(view, play, thought.position, analysis, made_since);
    }
    if made_since.is_empty() || (made_since.len() == 1 && play.shows_plans() && !play.record().seats.is_watched()) {
        view.heat = analysis.shares();
    }
    if play.shows_plans() && analysis.pv.len() > 1 {
        let expected = analysis.pv.strip_prefix(made_since).unwrap_or_default();
        let is_a_win = matches!(analysis.verdict, Verdict::Win(_) | Verdict::Loss(_));
        view.ghosts = if is_a_win { expected } else { &expected[..expected.len().min(MOST_GHOSTS)] };
    } else if let Some(mv) = analysis.choice().filter(|_| made_since.is_empty()) {
        let position = thought.position;
        view.labels.extend(Label::of_move(position, mv, "‹◇›", position.game().piece(position.to_move()).tint));
    }
}

/// While it thinks, the chances of its leading moves. Once it has a proof or has moved, the play that it expects.
fn mark_leaders<'a>(
    view: &mut BoardView<'a>,
    play: &Play,
    position: Position,
    analysis: &'a Analysis,
    made_since: &[Move],
) {
    if !play.shows_plans() || play.opening_step().is_some() {
        return;
    }
    if made_since.is_empty() && !analysis.verdict.is_proved() {
        let labels = value_labels(position, &survey::of_the_leaders(analysis));
        view.labels.extend(from_the_players_seat(labels, position, play.record()));
        view.picked = position.cells_of(analysis.choice().into_iter().collect());
    } else if analysis.verdict.is_proved() || !play.record().seats.is_watched() {
        let expected = analysis.pv.strip_prefix(made_since).unwrap_or_default();
        view.ghosts =
            &expected[..expected.len().min(if analysis.verdict.is_proved() { usize::MAX } else { MOST_GHOSTS })];
    }
}

/// Labels come with good and bad as the side to move sees them. This turns them round if that is the opponent. Where
/// neither side is the player's, each gets the colour of the side that it favours.
pub fn from_the_players_seat(mut labels: Vec<Label>, position: Position, record: &Record) -> Vec<Label> {
    for label in &mut labels {
        match label.tint {
            _ if record.game().sides.len() == 1 => {}
            Tint::Good => label.tint = tint_of_a_win(position.to_move(), record),
            Tint::Bad => label.tint = tint_of_a_win(!position.to_move(), record),
            _ => {}
        }
    }
    labels
}

pub fn tint_of_a_win(winner: Side, record: &Record) -> Tint {
    let is_the_players = |side| record.seats.takes_keys(side);
    match (is_the_players(winner), is_the_players(!winner)) {
        (true, false) => Tint::Good,
        (false, true) => Tint::Bad,
        _ => record.game().piece(winner).tint,
    }
}

pub fn overlay(overlay: Overlay, position: Position, values: &[(Move, Evaluation)]) -> Vec<Label> {
    match overlay {
        Overlay::Off => Vec::new(),
        Overlay::Own(index) => (position.game().overlays[index].labels)(position),
        Overlay::Values => value_labels(position, values),
    }
}

pub fn value_labels(position: Position, values: &[(Move, Evaluation)]) -> Vec<Label> {
    // Among a few leaders nearly every value is an estimate, so none needs the sign.
    let are_leaders = values.len() < position.legal_moves().len();
    let label = |&(mv, value): &(Move, Evaluation)| {
        let tint = match value.verdict() {
            Verdict::Win(_) => Tint::Good,
            Verdict::Loss(_) => Tint::Bad,
            Verdict::Draw => Tint::Ink,
            Verdict::Unknown => Tint::Quiet,
        };
        let text = survey::label(value);
        let text = if are_leaders { text.trim_start_matches('~') } else { &text };
        // The first digit of a chance would read as the whole of it.
        let brief = text[..1].trim_start_matches(|sign: char| sign.is_ascii_digit());
        Some(Label::of_move(position, mv, text, tint)?.or_briefly(brief))
    };
    values.iter().filter_map(label).collect()
}

/// What the shaded cells mean, if there are any.
pub fn heat_key(view: &BoardView, theme: &Theme, width: u16) -> Section {
    let lines =
        if view.is_heated() { wrapped("Shaded: where it looked most", width, theme.quiet()) } else { Vec::new() };
    Section::new("On the board", lines)
}
