//! The top of the panel: who plays, the score, and whose turn it is.

use ratatui::text::{Line, Span};

use super::matches;
use crate::app::{Context, Play, Trial};
use crate::coach::sharpness::Sharpness;
use crate::grid::Side;
use crate::search::Verdict;
use crate::ui::canvas::{spread, wrapped};
use crate::ui::figures;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;
use crate::words::{capitalised, counted, listed};

pub fn players(play: &Play, is_demo: bool, theme: &Theme, width: u16, cx: &Context) -> Section {
    let record = play.record();
    let position = play.position();
    let is_scored = play.slot.is_some() && record.round.is_none();
    let tally = cx.statistics.tally(record);
    let mut lines = Vec::new();
    for (side, _) in record.seats.iter() {
        let (wins, losses) =
            if side == record.seats.own_side() { (tally.wins, tally.losses) } else { (tally.losses, tally.wins) };
        let score = if is_scored && wins + losses > 0 { record.game().score(wins, losses) } else { String::new() };
        let rating = Span::styled(rating(play, side, cx), theme.quiet());
        let name =
            vec![theme.sign(record.game().piece(side)), format!(" {}", play.name_of(side)).into(), rating.clone()];
        lines.push(match &record.round {
            Some(round) => matches::player(play, round, side, &rating.content, theme, width),
            None => spread(name, Span::styled(score, theme.quiet()), width),
        });
    }
    if is_scored && tally.draws > 0 {
        lines.push(Line::styled(counted(tally.draws as usize, "draw"), theme.quiet()).right_aligned());
    }
    let par = play.coaching.par.as_ref().map_or(Verdict::Unknown, |search| search.verdict);
    lines.extend(record.game().progress(&record.history, par).map(Line::from));
    if !play.is_over() {
        lines.push(turn(play, theme, width));
    }
    if play.awaits_bots {
        let bots: Vec<String> =
            record.seats.iter().filter(|(_, seat)| seat.is_bot()).map(|(side, _)| play.name_of(side)).collect();
        lines.extend(wrapped(&format!("Waiting for {} to start…", listed(&bots, "and")), width, theme.quiet()));
    }
    let is_starting = record.history.played().len() < 2 && !play.is_over();
    if let Some(Sharpness { moves, losing }) = play.coaching.sharpness.filter(|_| is_starting) {
        let starter = record.game().piece(play.posed().to_move()).sign;
        lines.extend(wrapped(
            &format!("A fair start. Of {starter}'s {moves} moves, {losing} lose."),
            width,
            theme.quiet(),
        ));
    }
    let round = record
        .round
        .as_ref()
        .filter(|round| round.terms.games > 1)
        .map(|round| format!("game {} of {}", round.number, round.terms.games));
    let note = if is_demo {
        Some("demo")
    } else if play.rated_opponent().is_some() {
        Some("rated")
    } else {
        (record.assisted && !record.seats.is_watched()).then_some("with help")
    };
    let notes: String = round.as_deref().into_iter().chain(note).map(|note| format!(" · {note}")).collect();
    let whole = position.title() + &notes;
    let is_too_long = whole.chars().count() > width.into() && !notes.is_empty();
    Section::new(if is_too_long { capitalised(position.game().code) + &notes } else { whole }, lines)
}

/// In a rated game, what follows a player's name.
fn rating(play: &Play, side: Side, cx: &Context) -> String {
    match play.rated_opponent() {
        Some(_) if play.record().seats.takes_keys(side) => {
            format!(", rated {}", cx.progress_in(play.record().game()).games.rating())
        }
        Some(opponent) => format!(", rated {opponent}"),
        None => String::new(),
    }
}

fn turn(play: &Play, theme: &Theme, width: u16) -> Line<'static> {
    let position = play.position();
    let piece = position.game().piece(position.to_move());
    let your_turn = format!("Your {}", position.game().words.turn);
    let named = format!("{} to move", play.name_of(position.to_move()));
    let thought = play.thinking.latest().filter(|thought| thought.position == position);
    let clock = thought.map(|thought| format!("{:.1} s", thought.analysis.counts.elapsed.as_secs_f32()));
    let (text, note) = match play.computer_to_move() {
        Some(_) if play.pace.is_stalled => ("has failed", None),
        Some(_) if play.awaits_bots => ("to move", None),
        Some(_) if play.is_thinking() => ("is thinking…", clock),
        Some(_) if !play.record().seats.is_watched() => ("is thinking…", None),
        Some(_) if play.pace.paused => ("has chosen", Some("paused".to_owned())),
        Some(_) => ("has chosen", Some(format!("{} a move", figures::time(play.pace.interval())))),
        None if matches!(play.trial, Trial::Checking(_)) => ("Checking…", None),
        None if play.trial != Trial::None => ("Not that one", None),
        None if !play.record().seats.takes_keys(position.to_move()) => (named.as_str(), None),
        None if play.record().seats.share_the_keyboard() && play.record().round.is_some() => {
            (named.as_str(), Some(position.move_name(play.aimed_at())))
        }
        None if play.record().seats.share_the_keyboard() => ("to move", Some(position.move_name(play.aimed_at()))),
        None => (your_turn.as_str(), Some(position.move_name(play.aimed_at()))),
    };
    let status = vec![theme.sign(piece), Span::styled(format!(" {text}"), theme.strong(theme.accent))];
    spread(status, Span::styled(note.unwrap_or_default(), theme.quiet()), width)
}
