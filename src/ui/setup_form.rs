//! The form on which a game is set up.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::canvas::{Canvas, row_of, shortened, stepper, wrapped};
use super::figures;
use super::layout::form_column;
use super::panel::{self, Section};
use crate::app::modes::matches::MatchPlan;
use crate::app::{Context, FormRow, SetupForm, Target};
use crate::coach::rating::Experience;
use crate::keys::Action;
use crate::model::{Level, Seat, TimeControl};

const LABEL_WIDTH: u16 = 11;

pub fn draw(canvas: &mut Canvas, area: Rect, form: &SetupForm, cx: &Context) {
    let theme = canvas.theme;
    let column = form_column(canvas, area, form.plan.setup);
    let rows = form.rows();
    let pitch = if column.height >= 34 { 2 } else { 1 };
    // The buttons stand apart.
    let height = (rows.len() as u16 + 1) * pitch + 2 + u16::from(column.height >= 20);
    let [top, rest] = Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(column);
    let inside = canvas.frame(top, &format!("Set up {}", form.plan.setup.game().words.title), false);
    for (n, &row) in rows.iter().enumerate() {
        let is_a_button = matches!(row, FormRow::Begin | FormRow::Join);
        let area = row_of(inside, (n as u16 + u16::from(is_a_button)) * pitch + u16::from(column.height >= 20));
        let (label, value, about) = describe(form, row, cx);
        let has_focus = form.focus == row;
        let is_a_choice = !is_a_button && !matches!(row, FormRow::Name { .. });
        // Enter on a choice begins the game, which a click on its label should not.
        canvas.hotspot(area, if is_a_choice { Target::Arrow(n, Action::Right) } else { Target::Item(n) });
        canvas.text(area.x, area.y, label, theme.quiet());
        let end = if !is_a_choice {
            let style = if has_focus { theme.selected() } else { theme.strong(theme.ink) };
            canvas.text(area.x + LABEL_WIDTH + 1, area.y, &format!(" {value:^10} "), style).right() + 1
        } else {
            stepper(canvas, area.x + LABEL_WIDTH, area.y, shortened(&value, 16).trim_end(), n, has_focus)
        };
        let room = area.right().saturating_sub(end + 1);
        let beside = Rect { x: end + 1, width: room, ..area };
        canvas.line(beside, 0, Span::styled(shortened(&about, room.into()), theme.quiet()));
    }
    let how = wrapped(&how_it_goes(&form.plan, cx), panel::text_width(rest), theme.quiet());
    if how.len() + 2 <= rest.height.into() {
        panel::draw(canvas, rest, vec![Section::new("How it goes", how)]);
    }
}

fn how_it_goes(plan: &MatchPlan, cx: &Context) -> String {
    let [draw, undo, hint] = [Action::OfferDraw, Action::Undo, Action::Hint].map(|key| cx.settings.keys.name(key));
    if plan.is_a_match() {
        format!(
            "This is a match: a win is worth 1, and a draw 0.5. There are no hints. {draw} offers a draw, and {undo} asks to take a move back."
        )
    } else {
        format!(
            "{} In play, {hint} gives a hint, and {undo} takes a move back.",
            plan.setup.game().about(plan.setup.parameters())
        )
    }
}

/// A row's label, its value, and a few words on that.
fn describe(form: &SetupForm, row: FormRow, cx: &Context) -> (&'static str, String, String) {
    let MatchPlan { setup, terms, .. } = form.plan;
    let game = setup.game();
    let own = form.seat(form.own_side);
    let opponent = form.seat(!form.own_side);
    let own_name = &if own == Seat::Person { "you".to_owned() } else { game.name_of(own) };
    let opponents_name = &game.name_of(opponent);
    let (label, value, about): (_, &str, &str) = match row {
        FormRow::Opponent => match opponent {
            Seat::Person => ("Opponent", "friend", "a friend at this keyboard"),
            Seat::Friend => ("Opponent", "online", "a friend at another terminal"),
            Seat::Computer(Level::RIVAL) => {
                ("Opponent", "rival", &format!("as strong as you: {}", cx.progress_in(game).games.rating()))
            }
            _ => ("Opponent", opponents_name, game.about_seat(opponent)),
        },
        FormRow::Experience => match form.experience {
            Some(Experience::Practised) => ("You are", "practised", "you spot simple threats"),
            Some(Experience::Strong) => ("You are", "strong", "you plan several moves ahead"),
            _ => ("You are", "new to it", "this sets your first rating"),
        },
        FormRow::Player if own == Seat::Person => ("Player", own_name, "or a computer, and you watch"),
        FormRow::Player => ("Player", own_name, game.about_seat(own)),
        FormRow::Starter => (
            "First move",
            if form.own_side == crate::grid::Side::First { own_name } else { opponents_name },
            "whoever starts has the edge",
        ),
        FormRow::Board => {
            let board = setup.parameters();
            let typing = cx.settings.keys.name(Action::TypeMove);
            let size = board.size_in_words();
            return match board.rule {
                None => ("Board", size, format!("{}; {typing} for any size", game.about_board(board))),
                Some(rule) if board.size == game.boards.usual().size => {
                    ("Rules", rule.name.to_owned(), rule.about.to_owned())
                }
                Some(rule) => ("Rules", size, format!("{}, on another size", rule.name)),
            };
        }
        FormRow::Start => ("Opening", &setup.about_start().0, setup.about_start().1),
        FormRow::Clock => match terms.clock {
            None => ("Clock", "none", "take your time"),
            Some(clock) => ("Clock", &figures::clock(clock.time), &about_a_clock(clock)),
        },
        FormRow::Games if terms.games == 1 => ("Games", "1", "or more, for a match"),
        FormRow::Games => ("Games", &terms.games.to_string(), "taking turns to start"),
        FormRow::Name { is_own } => {
            let name = form.plan.names[form.side_named(is_own)].as_ref();
            (
                if is_own { "Your name" } else { "Their name" },
                &name.map_or("none".to_owned(), ToString::to_string),
                "only to keep a score by name",
            )
        }
        FormRow::Begin if opponent == Seat::Friend => ("", "Invite", "shows what to send them"),
        FormRow::Begin => ("", "Play", ""),
        FormRow::Join => ("", "Join", "if a friend has invited you"),
    };
    (label, value.to_owned(), about.to_owned())
}

fn about_a_clock(clock: TimeControl) -> String {
    let added = (!clock.increment.is_zero()).then(|| format!(", plus {} s a move", clock.increment.as_secs_f64()));
    format!("each{}", added.unwrap_or_default())
}
