//! Leads the players through a swap2.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::app::{Context, Session, Target};
use crate::grid::Side;
use crate::keys::Action;
use crate::model::swap2::Stage;
use crate::ui::canvas::wrapped;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;
use crate::words::{capitalised, counted};

pub fn section(session: &Session, theme: &Theme, width: u16, cx: &Context) -> Option<Section> {
    let (record, side) = (session.record(), session.position().to_move());
    let (who, other) = (capitalised(&session.name_of(side)), session.name_of(!side));
    let is_ours = record.seats.takes_keys(side);
    let address = if record.seats.share_the_keyboard() { format!("{who}: ") } else { String::new() };
    let text = match session.swap2()? {
        Stage::Placing { left } if is_ours => {
            let colour = record.game().piece(side).name.to_lowercase();
            format!(
                "{address}Place a {colour} stone; {} to go. Then {other} picks a colour, so keep it even.",
                counted(left, "stone")
            )
        }
        Stage::Placing { .. } => format!("{who} is placing the first stones. Then {other} can pick a colour."),
        Stage::Choosing { may_add: true } if is_ours => {
            format!("{address}Pick a colour; White moves next. Or place two more stones, and let {other} pick.")
        }
        Stage::Choosing { .. } if is_ours => format!("{address}Pick a colour; White moves next."),
        Stage::Choosing { .. } => format!("{who} is picking a colour."),
    };
    let mut section = Section::new("The opening: swap2", wrapped(&text, width, Style::new()));
    for (colour, action) in
        Side::BOTH.into_iter().zip([Action::TakeBlack, Action::TakeWhite]).filter(|_| session.must_choose())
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
