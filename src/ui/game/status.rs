//! The top of the panel: who plays, the score, whose turn it is; and after the game, the result and what next.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::app::{Choice, Context, Purpose, Results, Session, Target, Trial};
use crate::coach::lesson;
use crate::engines::{Player, stars};
use crate::games::{Outcome, Position, Side};
use crate::store::{Record, Status, Tally};
use crate::ui::board::Piece;
use crate::ui::canvas::{spread, wrapped};
use crate::ui::figures;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;
use crate::words::{capitalised, counted};

pub fn players(session: &Session, theme: &Theme, width: u16, cx: &Context) -> Section {
    let (record, position) = (&session.record, session.position());
    let is_scored = matches!(session.purpose, Purpose::Game(_));
    let tally = cx.tally(Tally::of(record));
    let mut lines = Vec::new();
    if let Position::Stars(sky) = record.history.position_after(record.history.preset()) {
        let (shots, par) = (record.history.played().len(), stars::par(sky).unwrap_or_default());
        let score = if is_scored { format!("won {} lost {}", tally.wins, tally.losses) } else { String::new() };
        lines.push(spread(
            vec![format!("Shots {shots}").into(), Span::styled(format!("  par {par}"), theme.quiet())],
            Span::styled(score, theme.quiet()),
            width,
        ));
    } else {
        for side in Side::BOTH {
            let wins = if side == record.own_side() { tally.wins } else { tally.losses };
            let score = if is_scored { counted(wins as usize, "win") } else { String::new() };
            let name =
                vec![Piece::of(position.kind(), side).span(theme), format!(" {}", player_name(record, side)).into()];
            lines.push(spread(name, Span::styled(score, theme.quiet()), width));
        }
        if is_scored && (tally.draws > 0 || session.is_over()) {
            lines.push(Line::styled(counted(tally.draws as usize, "draw"), theme.quiet()).right_aligned());
        }
    }
    if !session.is_over() {
        lines.push(turn(session, theme, width));
    }
    let note = if session.purpose == Purpose::Demo { Some("demo") } else { record.assisted.then_some("assisted") };
    let title = super::title(position);
    match note {
        Some(note) if title.len() + note.len() + 3 <= width.into() => Section::new(format!("{title} · {note}"), lines),
        Some(note) => Section::new(format!("{} · {note}", capitalised(&position.kind().to_string())), lines),
        None => Section::new(title, lines),
    }
}

fn player_name(record: &Record, side: Side) -> String {
    match record.players {
        [Player::Human, Player::Human] => record.game().side_name(side).to_owned(),
        players if players[side] == Player::Human => "you".to_owned(),
        players => players[side].to_string(),
    }
}

fn turn(session: &Session, theme: &Theme, width: u16) -> Line<'static> {
    let position = session.position();
    let piece = Piece::of(position.kind(), position.to_move());
    let clock = session
        .thought
        .as_ref()
        .filter(|thought| thought.position == position)
        .map(|thought| figures::time(thought.analysis.elapsed));
    let (text, note) = match session.computer_to_move() {
        Some(_) if session.stalled => ("has failed", None),
        Some(_) if session.is_thinking() => ("is thinking…", clock),
        Some(_) if session.pace.paused => ("has chosen", Some("paused".to_owned())),
        Some(_) => ("has chosen", Some(format!("pace {}", figures::time(session.pace.interval())))),
        None if matches!(session.trial, Trial::Checking(_)) => ("Checking…", None),
        None if session.trial != Trial::Open => ("Not that one", None),
        None if position.kind().is_solitaire() => ("Your shot", None),
        None if session.record.players == [Player::Human; 2] => ("to move", Some(position.cell_name(session.cursor))),
        None => ("Your move", Some(position.cell_name(session.cursor))),
    };
    let status = vec![piece.span(theme), Span::styled(format!(" {text}"), theme.strong(theme.accent))];
    spread(status, Span::styled(note.unwrap_or_default(), theme.quiet()), width)
}

pub fn choices(results: &Results, theme: &Theme, width: u16, cx: &Context) -> Section {
    let (headline, color) = headline(&results.session, theme);
    let mut section = Section::new("Result", wrapped(&headline, width, theme.strong(color)));
    if results.session.purpose == Purpose::Demo {
        return section;
    }
    if results.session.record.assisted && matches!(results.session.purpose, Purpose::Game(_)) {
        section.lines.extend(wrapped("Assisted games have a score of their own.", width, theme.quiet()));
    }
    for (n, &choice) in results.choices.iter().enumerate() {
        let key = choice.shortcut().map(|command| cx.settings.keys.name(command.action)).unwrap_or_default();
        let (mark, style) = if choice == results.chosen { ("▸", theme.selected()) } else { (" ", Style::new()) };
        let label = Span::styled(format!("{mark} {} ", label(choice, &results.session)), style);
        section.targets.push((section.lines.len(), Target::Item(n)));
        section.lines.push(spread(vec![label], Span::styled(key, theme.quiet()), width));
    }
    section
}

fn headline(session: &Session, theme: &Theme) -> (String, Color) {
    let record = &session.record;
    let (game, shots) = (record.game(), counted(record.history.played().len(), "shot"));
    let color = match record.status() {
        Status::Lost | Status::Resigned if record.has_human() && record.players != [Player::Human; 2] => theme.bad,
        Status::Lost | Status::Resigned if game.is_solitaire() => theme.bad,
        Status::Drawn => theme.ink,
        _ => theme.good,
    };
    let text = match (session.purpose, record.outcome()) {
        (Purpose::Retry, _) if session.trial == (Trial::Passed { is_slower: true }) => {
            "Right: that still wins, though there is a faster way.".to_owned()
        }
        (Purpose::Retry, _) => "Right: that keeps the result.".to_owned(),
        (Purpose::Puzzle(_) | Purpose::Lesson(_), _) | (_, None) => "Solved!".to_owned(),
        (_, Some(Outcome::Draw)) => "A draw.".to_owned(),
        _ if game.is_solitaire() => match record.status() {
            Status::Won if record.has_human() => format!("You win! A ring in {shots}."),
            Status::Won => format!("A ring in {shots}."),
            Status::Resigned => "You resigned.".to_owned(),
            _ => "You lose: the sky is empty.".to_owned(),
        },
        (_, Some(Outcome::Won(side))) => {
            let name = |side| capitalised(&player_name(record, side));
            let resigned = record.resigned.map(|side| format!("{} resigned. ", name(side))).unwrap_or_default();
            format!("{resigned}{} {}", name(side), if record.players[side] == Player::Human { "win!" } else { "wins." })
        }
    };
    (text, color)
}

fn label(choice: Choice, session: &Session) -> String {
    match (choice, session.purpose) {
        (Choice::NextLevel(level), _) => format!("Next level: {level}"),
        (Choice::Rematch, _) if session.record.game().is_solitaire() => "Play again".to_owned(),
        (Choice::Rematch, _) => "Rematch".to_owned(),
        (Choice::SwapSides, _) => "Swap sides".to_owned(),
        (Choice::Review, _) => "Review".to_owned(),
        (Choice::Puzzle(distance), Purpose::Puzzle(last)) if distance > last.distance => {
            format!("Harder: win in {distance}")
        }
        (Choice::Puzzle(distance), Purpose::Puzzle(last)) if distance < last.distance => {
            format!("Easier: win in {distance}")
        }
        (Choice::Puzzle(_), _) => "Next puzzle".to_owned(),
        (Choice::Lesson(step), _) => format!("Next: {}", lesson::STEPS[step].title),
        (Choice::FirstGame, _) => "Play a game".to_owned(),
        (Choice::PlayOn, _) => "Play on from here".to_owned(),
        (Choice::Back, _) => "Back to the review".to_owned(),
        (Choice::Menu, _) => "Menu".to_owned(),
    }
}
