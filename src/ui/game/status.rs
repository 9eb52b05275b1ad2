//! The top of the panel: who plays, the score, and whose turn it is.

use ratatui::text::{Line, Span};

use super::matches;
use crate::app::{Context, Mode, Session, Trial};
use crate::coach::sharpness::Sharpness;
use crate::search::Verdict;
use crate::ui::canvas::{spread, wrapped};
use crate::ui::figures;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;
use crate::words::{capitalised, counted};

pub fn players(session: &Session, theme: &Theme, width: u16, cx: &Context) -> Section {
    let (record, position) = (session.record(), session.position());
    let is_scored = matches!(session.mode(), Mode::Casual(_));
    let tally = cx.statistics.tally(record);
    let mut lines = Vec::new();
    for (side, _) in record.seats.iter() {
        let (wins, losses) =
            if side == record.seats.own_side() { (tally.wins, tally.losses) } else { (tally.losses, tally.wins) };
        let score = if is_scored { record.game().score(wins, losses) } else { String::new() };
        let name = vec![theme.sign(record.game().piece(side)), format!(" {}", session.name_of(side)).into()];
        lines.push(match &record.round {
            Some(round) => matches::player(session, round, side, theme, width),
            None => spread(name, Span::styled(score, theme.quiet()), width),
        });
    }
    if is_scored && tally.draws > 0 {
        lines.push(Line::styled(counted(tally.draws as usize, "draw"), theme.quiet()).right_aligned());
    }
    let par = session.coaching.par.as_ref().map_or(Verdict::Unknown, |search| search.verdict);
    lines.extend(record.game().progress(&record.history, par).map(Line::from));
    if !session.is_over() {
        lines.push(turn(session, theme, width));
    }
    let is_starting = record.history.played().len() < 2 && !session.is_over();
    if let Some(Sharpness { moves, losing }) = session.coaching.sharpness.filter(|_| is_starting) {
        let starter = record.game().piece(session.posed().to_move()).sign;
        let word = if moves - losing <= 3 { "A sharp start" } else { "A calm start" };
        lines.extend(wrapped(
            &format!("{word} for {starter}: {losing} of {moves} moves are proved to lose."),
            width,
            theme.quiet(),
        ));
    }
    let note = match &record.round {
        Some(round) => Some(format!("game {} of {}", round.number, round.terms.games)),
        None if matches!(session.mode(), Mode::Demo) => Some("demo".to_owned()),
        None => record.assisted.then(|| "assisted".to_owned()),
    };
    let title = position.title();
    match note {
        Some(note) if title.len() + note.len() + 3 <= width.into() => Section::new(format!("{title} · {note}"), lines),
        Some(note) => Section::new(format!("{} · {note}", capitalised(position.game().code())), lines),
        None => Section::new(title, lines),
    }
}

fn turn(session: &Session, theme: &Theme, width: u16) -> Line<'static> {
    let position = session.position();
    let piece = position.game().piece(position.to_move());
    let your_turn = format!("Your {}", position.game().words().turn);
    let named = format!("{} to move", session.name_of(position.to_move()));
    let thought = session.thinking.latest().filter(|thought| thought.position == position);
    let clock = thought.map(|thought| figures::time(thought.analysis.counts.elapsed));
    let (text, note) = match session.computer_to_move() {
        Some(_) if session.pace.is_stalled => ("has failed", None),
        Some(_) if session.is_thinking() => ("is thinking…", clock),
        Some(_) if session.pace.paused => ("has chosen", Some("paused".to_owned())),
        Some(_) => ("has chosen", Some(format!("pace {}", figures::time(session.pace.interval())))),
        None if matches!(session.trial(), Trial::Checking(_)) => ("Checking…", None),
        None if *session.trial() != Trial::Open => ("Not that one", None),
        None if !session.record().seats.takes_keys(position.to_move()) => (named.as_str(), None),
        None if session.record().seats.share_the_keyboard() && session.is_match() => {
            (named.as_str(), Some(position.move_name(session.aimed_at())))
        }
        None if session.record().seats.share_the_keyboard() => {
            ("to move", Some(position.move_name(session.aimed_at())))
        }
        None => (your_turn.as_str(), Some(position.move_name(session.aimed_at()))),
    };
    let status = vec![theme.sign(piece), Span::styled(format!(" {text}"), theme.strong(theme.accent))];
    spread(status, Span::styled(note.unwrap_or_default(), theme.quiet()), width)
}
