//! Leads the players through an opening procedure.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::app::{Context, Play, Target};
use crate::grid::Side;
use crate::keys::Action;
use crate::model::OpeningStep;
use crate::ui::canvas::wrapped;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;
use crate::words::{capitalised, counted};

pub fn section(play: &Play, theme: &Theme, width: u16, cx: &Context) -> Option<Section> {
    let record = play.record();
    let side = play.position().to_move();
    let who = capitalised(&play.name_of(side));
    let other = play.name_of(!side);
    let is_ours = record.seats.takes_keys(side);
    let address = if record.seats.share_the_keyboard() { format!("{who}: ") } else { String::new() };
    let OpeningStep { to_place, may_choose, .. } = play.opening_step()?;
    let next = record.game().piece(side).name;
    let after_these = record.history.opening_step_after(record.history.moves().len() + to_place);
    let leads_to_a_choice = after_these.is_some_and(|step| step.may_choose);
    let text = match (is_ours, may_choose) {
        (true, false) => {
            let colour = next.to_lowercase();
            let left = counted(to_place, "stone");
            let aim = if leads_to_a_choice {
                format!(" Then {other} picks a colour, so keep it even.")
            } else {
                String::new()
            };
            format!("{address}Place a {colour} stone; {left} to go.{aim}")
        }
        (true, true) if to_place > 0 => {
            let more = counted(to_place, "more stone");
            format!("{address}Pick a colour; {next} moves next. Or place {more}, and let {other} pick.")
        }
        (true, true) => format!("{address}Pick a colour; {next} moves next."),
        (false, false) if leads_to_a_choice => {
            format!("{who} is placing the first stones. Then {other} can pick a colour.")
        }
        (false, false) => format!("{who} is placing the first stones."),
        (false, true) => format!("{who} is picking a colour."),
    };
    let title = format!("The opening: {}", record.history.setup().start.code());
    let mut section = Section::new(title, wrapped(&text, width, Style::new()));
    for (colour, action) in
        Side::BOTH.into_iter().zip([Action::TakeBlack, Action::TakeWhite]).filter(|_| play.may_choose_a_side())
    {
        let key = Span::styled(cx.settings.keys.name(action), theme.strong(theme.accent));
        section.choice(
            &format!("Take {}", record.game().piece(colour).name),
            false,
            key,
            Target::Button(action),
            theme,
            width,
        );
    }
    Some(section)
}
