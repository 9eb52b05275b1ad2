//! The review screen: the board after a move, a graph of who was winning, and the judgement on each move.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::BoardView;
use super::canvas::{Canvas, spread, wrapped};
use super::game::{coach, guide, marks, moves};
use super::layout::board_and_panel;
use super::panel::{self, Section};
use super::search::charts::{self, Column};
use super::theme::Theme;
use crate::app::{Context, Overlay, Reviewing, Target};
use crate::coach::judgement::{Grade, Judgement};
use crate::coach::remark;
use crate::keys::Action;
use crate::model::coaching::MoveVerdict;
use crate::model::look::{Label, Tint};
use crate::model::{Forfeit, Record, Termination, Voice};
use crate::search::{Evaluation, Standing};
use crate::words::sentence;

/// Returns the panel's area.
pub fn draw(canvas: &mut Canvas, area: Rect, reviewing: &Reviewing, cx: &Context) -> Rect {
    let theme = canvas.theme;
    let Reviewing { review, record, .. } = reviewing;
    let shown = reviewing.shown();
    let position = record.history.position_after(shown);
    let judged = shown
        .checked_sub(1)
        .filter(|&index| index >= record.history.preset())
        .map(|index| (index, &review.judgements[index]));
    let mut view = BoardView {
        last: record.history.moves()[..shown].last().copied(),
        played: &record.history.moves()[..shown],
        ..BoardView::of(position)
    };
    let labels = marks::overlay(reviewing.overlay, position, reviewing.values());
    view.labels.extend(marks::from_the_players_seat(labels, position, record));
    if let Some((_, &Judgement { better: Some(mv), is_estimated, .. })) =
        judged.filter(|_| reviewing.overlay == Overlay::Off)
    {
        view.labels.extend(
            Label::of_move(position, mv, if is_estimated { "try" } else { "best" }, Tint::Accent)
                .map(|label| label.or_briefly("!")),
        );
    }
    if let Some((_, Judgement { flaw, better, .. })) = judged {
        let punishment = flaw.punishment.as_ref();
        view.lit = flaw.missed.iter().chain(punishment.map(|(_, idea)| idea)).flat_map(|idea| idea.stones).collect();
        // A better move on the same cell has its label there.
        if let Some((reply, _)) = punishment.filter(|(reply, _)| Some(*reply) != *better) {
            view.ghosts = std::slice::from_ref(reply);
        }
    }
    let side = board_and_panel(canvas, area, &view);
    let width = panel::text_width(side);

    let voice = Voice::of(record);
    let moments = reviewing.key_moments();
    let judgement = match judged {
        Some((index, _)) => {
            let mut lines = vec![move_line(reviewing, index, &moments, &theme, width, Style::new())];
            lines.extend(wrapped(&remark::on_the_move(review, &record.history, index, &voice), width, Style::new()));
            if moments.contains(&index) {
                lines.extend(wrapped(&what_to_do(&review.judgements[index], cx), width, theme.quiet()));
            }
            let title = match review.turning_point {
                Some(ply) if ply == index && review.judgements[ply].is_estimated => "The likely turning point",
                Some(ply) if ply == index => "The turning point",
                _ => "This move",
            };
            Section::new(title, lines)
        }
        None => Section::new(
            "The start",
            wrapped(&sentence(voice.evaluation(position, review.appraisals[shown].evaluation())), width, Style::new()),
        ),
    };
    let heading = format!("Review · {}{}", position.title(), if reviewing.is_finished() { "" } else { "…" });
    let rows = (side.height / 11).clamp(1, 4);
    let mut overview = graph(reviewing, shown, rows, &theme, width);
    overview.push(accuracy(reviewing, &theme));
    let mut sections = vec![key_moments(reviewing, heading, &moments, &theme, width), judgement];
    sections.extend(coach::overlay_key(reviewing.overlay, record.game(), &theme, width));
    let comment = record.history.annotation(shown.checked_sub(1)).comment();
    sections.extend(comment.map(|text| Section::new("Comment", wrapped(text, width, Style::new())).at_least(1)));
    sections.extend(about_the_game(record, &theme, width));
    sections.push(Section::new("Who was ahead", overview));
    sections.push(moves(reviewing, &moments, shown, side.height.into(), &theme, width));
    sections.push(guide::shapes(position, &theme, width));
    panel::draw(canvas, side, sections);
    side
}

fn what_to_do(judged: &Judgement, cx: &Context) -> String {
    let key = |action| cx.settings.keys.name(action);
    let punishment = judged.flaw.punishment.is_some().then(|| format!("{} punishment", key(Action::Why)));
    let better = judged.better.map(|_| format!("{} better line", key(Action::ShowLine)));
    punishment.into_iter().chain(better).collect::<Vec<_>>().join(" · ")
}

/// What an imported record says of its game.
fn about_the_game(record: &Record, theme: &Theme, width: u16) -> Option<Section> {
    if record.details.is_empty() {
        return None;
    }
    let occasion = record.details.occasion();
    let how = match record.termination {
        Some(Termination::Resigned(_)) => " by resignation",
        Some(Termination::Forfeit(_, Forfeit::Time)) => " on time",
        Some(Termination::Forfeit(..)) => " by forfeit",
        _ => "",
    };
    let mut lines = wrapped(&format!("{}: {}{how}.", record.players(), record.result_in_words()), width, Style::new());
    if !occasion.is_empty() {
        lines.extend(wrapped(&occasion, width, theme.quiet()));
    }
    Some(Section::new("The game", lines).at_least(1))
}

fn accuracy(Reviewing { review, record, .. }: &Reviewing, theme: &Theme) -> Line<'static> {
    let of_side = |&side| {
        let about = if review.rests_on_estimates(&record.history, side) { "~" } else { "" };
        let figure = review
            .accuracy(&record.history, side)
            .map_or_else(|| "?".to_owned(), |percent| format!("{about}{percent}%"));
        [" ".into(), theme.sign(record.game().piece(side)), format!(" {figure}").into()]
    };
    std::iter::once(Span::styled("Accuracy", theme.quiet()))
        .chain(record.game().sides.iter().flat_map(of_side))
        .collect()
}

fn move_line(
    Reviewing { review, record, .. }: &Reviewing,
    index: usize,
    moments: &[usize],
    theme: &Theme,
    width: u16,
    style: Style,
) -> Line<'static> {
    let position = record.history.position_after(index);
    let judged = &review.judgements[index];
    let (word, color) = match (judged.verdict, judged.grade) {
        _ if index < record.history.preset() => ("set-up".to_owned(), theme.dim),
        _ if review.passes_up_a_win(&record.history, index) => {
            ("passed up a win".to_owned(), if moments.contains(&index) { theme.bad } else { theme.dim })
        }
        _ if moments.contains(&index) && judged.missed_win.is_some() => ("missed a win".to_owned(), theme.bad),
        _ if review.was_lost(index) => (String::new(), theme.dim),
        (MoveVerdict::Blunder, _) if moments.contains(&index) => ("losing move".to_owned(), theme.bad),
        _ if moments.contains(&index) => ("looks a mistake".to_owned(), theme.bad),
        (MoveVerdict::Best, _) => ("best".to_owned(), theme.dim),
        _ if judged.is_estimated && review.appraisals[index + 1].proof.verdict.standing() == Standing::Win => {
            (String::new(), theme.dim)
        }
        (_, Some(Grade::Good)) if judged.is_estimated => ("looks good".to_owned(), theme.dim),
        (_, Some(Grade::Good)) => ("good".to_owned(), theme.dim),
        _ => (String::new(), theme.dim),
    };
    let name = Span::styled(format!(" {} ", position.move_name(record.history.moves()[index])), style);
    let played = vec![
        Span::styled(format!("{:>2}. ", position.game().move_number(index)), theme.quiet()),
        theme.sign(position.game().piece(position.to_move())),
        name,
    ];
    spread(played, Span::styled(word, color), width)
}

fn key_moments(reviewing: &Reviewing, title: String, moments: &[usize], theme: &Theme, width: u16) -> Section {
    let lead = match (moments.len(), reviewing.is_finished()) {
        _ if reviewing.is_deepening() => "Looking deeper…",
        (0, false) => "Looking at each move…",
        (0, true) => "No serious mistake was found.",
        (1, _) => "The move that mattered:",
        _ => "The moves that mattered:",
    };
    let mut section = Section::new(title, vec![Line::styled(lead, theme.quiet())]);
    for &index in moments {
        let style = if index + 1 == reviewing.shown() { theme.selected() } else { Style::new() };
        section.targets.push((section.lines.len(), Target::Item(index + 1)));
        section.lines.push(move_line(reviewing, index, moments, theme, width, style));
    }
    section
}

/// The moves within `reach` of the one shown.
fn moves(
    reviewing @ Reviewing { record, .. }: &Reviewing,
    moments: &[usize],
    shown: usize,
    reach: usize,
    theme: &Theme,
    width: u16,
) -> Section {
    let mut section = Section::new(moves::title(&record.history), Vec::new()).at_least(1);
    for index in shown.saturating_sub(reach)..record.history.moves().len().min(shown + reach) {
        let is_shown = index + 1 == shown;
        section.focus = if is_shown { section.lines.len() } else { section.focus };
        section.targets.push((section.lines.len(), Target::Item(index + 1)));
        section.lines.push(move_line(
            reviewing,
            index,
            moments,
            theme,
            width,
            if is_shown { theme.selected() } else { Style::new() },
        ));
    }
    section
}

/// A bar for each position: up if the first player wins it, down if the second does, and longer the sooner.
/// An estimate is a faint bar, and then every proof is a whole one, so that none looks smaller than a guess.
fn graph(
    Reviewing { review, record, .. }: &Reviewing,
    shown: usize,
    rows: u16,
    theme: &Theme,
    width: u16,
) -> Vec<Line<'static>> {
    let room = usize::from(width) - 2;
    let first = shown.saturating_sub(room / 2).min(review.appraisals.len().saturating_sub(room));
    // Nobody played the stones of a start.
    let first = first.max(record.history.preset());
    let has_estimates =
        review.appraisals.iter().any(|appraisal| matches!(appraisal.evaluation(), Evaluation::Estimated(_)));
    let column = |count: usize| {
        let evaluation = review.appraisals[count].evaluation();
        let soon = evaluation
            .verdict()
            .distance()
            .filter(|_| !has_estimates)
            .map_or(1.0, |distance| (1.0 - f32::from(distance.moves) / 12.0).max(0.01));
        let for_the_mover = evaluation.chance().map_or(0.0, |chance| 2.0 * chance.value() as f32 - 1.0) * soon;
        let mark = match evaluation {
            _ if count == shown => ("◇", theme.strong(theme.accent)),
            Evaluation::Pending => ("?", theme.quiet()),
            Evaluation::Estimated(_) => ("~", theme.quiet()),
            Evaluation::Proved(_) => ("─", theme.quiet()),
        };
        let lead = for_the_mover * record.history.position_after(count).to_move().sign() as f32;
        Column { lead, is_faint: matches!(evaluation, Evaluation::Estimated(_)), mark }
    };
    let columns: Vec<_> = (first..review.appraisals.len()).take(room).map(column).collect();
    charts::balance(record.game(), &columns, rows, theme, width)
}
