//! The analysis board: the value of every move, the engine's search, and the tree of variations.

mod played;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{Context, Explorer, ExplorerMode, Target};
use crate::grid::Cell;
use crate::keys::Action;
use crate::model::notation::{self, Written};
use crate::model::{Detail, History, Position, Sketch, Voice, diagram};
use crate::ui::board::BoardView;
use crate::ui::canvas::{Canvas, shortened, spread, wrapped};
use crate::ui::game::marks::value_labels;
use crate::ui::game::moves;
use crate::ui::layout::board_and_panel;
use crate::ui::panel::{self, Section};
use crate::ui::search::SearchView;
use crate::ui::theme::Theme;
use crate::words::sentence;

/// Returns the panel's area.
pub fn draw(canvas: &mut Canvas, area: Rect, explorer: &Explorer, cx: &Context) -> Rect {
    let theme = canvas.theme;
    let side = board_and_panel(canvas, area, &board(explorer));
    let width = panel::text_width(side);
    let key = |action| cx.settings.keys.name(action);
    let note = |text: &str| wrapped(text, width, theme.quiet());
    let sections = match &explorer.mode {
        ExplorerMode::Moves => analysis(explorer, &theme, width, cx),
        ExplorerMode::Played(chosen) => {
            vec![
                played::to_choose_from(explorer, *chosen, &theme, width).at_least(4),
                variations(explorer, &theme, width, cx),
            ]
        }
        ExplorerMode::Preview { line, played } => {
            let position = explorer.position();
            let names = line.iter().enumerate().map(|(place, &mv)| {
                (position.move_name(mv), if place + 1 == *played { theme.selected() } else { Style::new() }, None)
            });
            let how = format!(
                "The numbers show the order. {} adds the {} to your moves.",
                key(Action::Choose),
                if *played == 0 { "whole line" } else { "line so far" }
            );
            vec![
                flowed(format!("Best line · {played} of {}", line.len()), names, width),
                Section::new("Preview", note(&how)),
            ]
        }
        ExplorerMode::Editing(editor) => {
            let Sketch { game, parameters, arrangement } = editor.sketch();
            let mut lines =
                vec![to_move(game.opening(parameters).with_turn(arrangement.to_move), explorer.cursor, &theme, width)];
            lines.extend(
                editor
                    .position()
                    .err()
                    .into_iter()
                    .flat_map(|cause| wrapped(&sentence(&cause), width, theme.bad.into())),
            );
            let how = format!(
                "{} or a click puts a piece on a cell, changes it, and takes it off. {} when done.",
                key(Action::Choose),
                key(Action::Edit)
            );
            vec![
                Section::new("Editor", lines),
                Section::new("How", note(&how)),
                Section::new("Diagram", flowed_rows(editor.sketch(), width, &theme)).if_room(),
            ]
        }
        ExplorerMode::Opponent(chosen) => {
            let mut seats = Section::new("Play on with", Vec::new());
            for (n, seat) in cx.settings.bots.seats(explorer.record.game()).into_iter().enumerate() {
                seats.choice(
                    &explorer.record.game().name_of(seat),
                    seat == *chosen,
                    Span::default(),
                    Target::Item(n),
                    &theme,
                    width,
                );
            }
            vec![
                seats,
                Section::new(
                    "Who",
                    note(&format!(
                        "{} You keep the side to move. The game is not rated.",
                        sentence(explorer.record.game().about_seat(*chosen))
                    )),
                ),
            ]
        }
    };
    panel::draw(canvas, side, sections);
    side
}

fn board(explorer: &Explorer) -> BoardView<'_> {
    let position = explorer.position();
    let last = explorer.record.history.moves().last().copied();
    match &explorer.mode {
        ExplorerMode::Editing(editor) => {
            BoardView { cursor: Some(explorer.cursor), ..BoardView::of_sketch(editor.sketch()) }
        }
        ExplorerMode::Preview { line, played } => {
            let (made, ghosts) = line.split_at(*played);
            let reached = made.iter().fold(position, |position, &mv| position.after(mv));
            BoardView { ghosts, last: made.last().copied().or(last), ..BoardView::of(reached) }
        }
        ExplorerMode::Played(chosen) => BoardView {
            cursor: explorer.played.moves().get(*chosen).and_then(|played| position.cell_of(played.mv)),
            last,
            labels: played::labels(explorer),
            played: explorer.record.history.moves(),
            ..BoardView::of(position)
        },
        ExplorerMode::Moves | ExplorerMode::Opponent(_) => BoardView {
            cursor: position.cell_of(position.move_at(explorer.cursor)),
            last,
            labels: if explorer.analyst.is_some() {
                Vec::new()
            } else {
                value_labels(position, &explorer.findings.values)
            },
            played: explorer.record.history.moves(),
            lit: position.game().forbidding(&position, position.move_at(explorer.cursor)),
            picked: position.cells_of(explorer.best_moves()),
            ..BoardView::of(position)
        },
    }
}

/// A diagram, broken only between its rows.
fn flowed_rows(sketch: Sketch, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let text = diagram::write(sketch);
    let row = sketch.parameters.size.width() + 1;
    let rows: Vec<&str> = text.split_inclusive('/').collect();
    rows.chunks(((usize::from(width) - 1) / row).max(1))
        .map(|rows| Line::styled(rows.concat(), theme.quiet()))
        .collect()
}

fn to_move(position: Position, cursor: Cell, theme: &Theme, width: u16) -> Line<'static> {
    let words = vec![
        theme.sign(position.game().piece(position.to_move())),
        Span::styled(" to move", theme.strong(theme.accent)),
    ];
    spread(words, Span::styled(position.move_name(position.move_at(cursor)), theme.quiet()), width)
}

fn analysis(explorer: &Explorer, theme: &Theme, width: u16, cx: &Context) -> Vec<Section> {
    let position = explorer.position();
    let findings = &explorer.findings;
    let voice = &Voice::of_pieces(position.game());
    let view = findings.analysis.as_ref().map(|analysis| SearchView {
        position,
        analysis,
        names_moves: true,
        voice,
        theme,
        width,
    });
    let is_open = position.outcome().is_none();
    let mut lines = Vec::from_iter(is_open.then(|| to_move(position, explorer.cursor, theme, width)));
    if let Some(view) = view {
        lines.push(view.verdict(position, view.analysis.verdict));
        let last_row = if explorer.findings.has_leaders && explorer.analyst.is_none() {
            view.counts().into_iter().take(2).collect()
        } else {
            Vec::from_iter(view.line())
        };
        lines.extend(view.gauge().into_iter().chain(last_row));
    }
    // The lines below stay where they are while the engine catches up.
    lines.resize(4 + usize::from(explorer.findings.has_leaders), Line::default());
    let by = explorer.analyst.map(|seat| format!(" by {}", seat.name())).unwrap_or_default();
    let title =
        played::with_the_rule(&format!("Analysis{by}"), position, width) + if findings.finished { "" } else { "…" };
    let mut sections = vec![Section::new(title, lines), variations(explorer, theme, width, cx)];
    sections.extend(branches(&explorer.record.history, width));
    sections.extend(played::in_brief(explorer, theme, width));
    sections.extend(view.filter(|_| explorer.analyst.is_some()).map(|view| Section::new("Its search", view.counts())));
    sections.extend(view.filter(|view| !view.analysis.leaders.is_empty()).map(SearchView::leaders));
    let history = &explorer.record.history;
    let comment = history.annotation(history.current()).comment();
    sections.extend(comment.map(|text| Section::new("Comment", wrapped(text, width, Style::new()))));
    sections.extend(keeping(explorer, theme, width, cx));
    let key = wrapped(position.game().words.values_key, width, theme.quiet());
    sections.extend(explorer.analyst.is_none().then(|| Section::new("On the board", key)));
    if let Some(view) = view.filter(|_| is_open && !explorer.findings.has_leaders && explorer.analyst.is_none()) {
        sections.extend([Section::new("The search", view.counts()).at_least(2), view.options(), view.stages()]);
    }
    sections
}

/// At a fork, the moves that the tree has next. In a large tree they are far apart in the list.
fn branches(history: &History, width: u16) -> Option<Section> {
    let next: Vec<usize> = history.children(history.current()).collect();
    let word = |&node: &usize| {
        (history.position().move_name(history.nodes()[node].mv), Style::new(), Some(Target::Item(node)))
    };
    (next.len() > 1).then(|| flowed("Branches from here".to_owned(), next.iter().map(word), width))
}

/// What can be done with a tree, under its title.
fn keeping(explorer: &Explorer, theme: &Theme, width: u16, cx: &Context) -> Option<Section> {
    let record = &explorer.record;
    let key = |action| cx.settings.keys.name(action);
    let how = format!(
        "{} saves with a title, {} drills the lines, {} plays on.",
        key(Action::Title),
        key(Action::Drill),
        key(Action::PlayOn)
    );
    let title = shortened(record.details.get(Detail::Title).unwrap_or("Keep it"), usize::from(width) - 2);
    let has_lines = !record.history.nodes().is_empty() && record.game().sides.len() == 2;
    has_lines.then(|| Section::new(title.trim_end(), wrapped(&how, width, theme.quiet())))
}

fn variations(explorer: &Explorer, theme: &Theme, width: u16, cx: &Context) -> Section {
    let history = &explorer.record.history;
    if history.nodes().is_empty() {
        let how = format!(
            "Play any move. {} steps back, and another move there begins a variation.",
            cx.settings.keys.name(Action::StepBack)
        );
        return Section::new("Moves", wrapped(&how, width, theme.quiet()));
    }
    let word = |written @ Written { node, depth, .. }: Written| {
        let mut text = written.text(if history.annotation(Some(node)).comment().is_some() { "…" } else { "" });
        // After any bracket that opens a variation.
        if history.game().numbers_every_move {
            text.insert_str(usize::from(written.opens), &format!("{}.", history.nodes()[node].ply));
        }
        let mover = history.game().sides[(history.setup().position.to_move() as usize + history.nodes()[node].ply - 1)
            % history.game().sides.len()];
        let color = theme.color(history.game().piece(mover).tint);
        let style = match depth {
            _ if history.current() == Some(node) => theme.selected(),
            0 => theme.strong(color),
            _ => color.into(),
        };
        (text, style, Some(Target::Item(node)))
    };
    let words: Vec<_> = notation::written(history).into_iter().map(word).collect();
    let mut section = flowed(moves::title(history), words.into_iter(), width).at_least(3);
    let current = history.current().map(Target::Item);
    section.focus = section.words.iter().find(|&&(.., target)| Some(target) == current).map_or(0, |&(line, ..)| line);
    section
}

/// Words that fill line after line, and can be clicked.
fn flowed(title: String, words: impl Iterator<Item = (String, Style, Option<Target>)>, width: u16) -> Section {
    let mut section = Section::new(title, Vec::new());
    let mut column = width;
    for (text, style, target) in words {
        let length = text.chars().count() as u16;
        if column + length > width {
            section.lines.push(Line::default());
            column = 0;
        }
        let line = section.lines.len() - 1;
        section.words.extend(target.map(|target| (line, column..column + length, target)));
        section.lines[line].spans.extend([Span::styled(text, style), " ".into()]);
        column += length + 1;
    }
    section
}
