//! What the terminal can show, going by the environment.

use std::io::{self, IsTerminal};

use ratatui::layout::Size;
use termprofile::{DetectorSettings, TermProfile, TermVars};

use crate::ui::ColorDepth;

/// A terminal can claim to be 65,535 cells each way. Past this, the rest stays blank.
const LARGEST: Size = Size::new(1000, 300);
const USUAL: Size = Size::new(80, 24);

fn variable(name: &str) -> String {
    std::env::var_os(name).unwrap_or_default().to_string_lossy().into_owned()
}

#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error("the arcade needs a terminal for its input and its output; for scripts, see `filetto --help`")]
    NoTerminal,
    #[error("the arcade needs a terminal that can move the cursor, and TERM is \"dumb\"")]
    Dumb,
}

pub fn check_usable() -> Result<(), Unusable> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        Err(Unusable::NoTerminal)
    } else if variable("TERM") == "dumb" {
        Err(Unusable::Dumb)
    } else {
        Ok(())
    }
}

pub fn wants_no_color() -> bool {
    !variable("NO_COLOR").is_empty()
}

pub fn needs_ascii() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|locale| !locale.is_empty());
    // With no locale, as in most containers, the terminal still takes UTF-8. But tmux then believes that it does not.
    let takes_utf8 = locale
        .map_or_else(|| variable("TMUX").is_empty(), |locale| locale.to_lowercase().replace('-', "").contains("utf8"));
    // The fonts of the Linux console and of serial terminals lack most of the signs.
    let has_few_signs = ["linux", "vt", "cons"].iter().any(|family| variable("TERM").starts_with(family))
        && !variable("TERM").starts_with("vte");
    !takes_utf8 || has_few_signs
}

pub fn color_depth() -> ColorDepth {
    // Reading terminfo takes a fifth of the time to the first frame, and these two already say what it would.
    let needs_terminfo =
        !variable("TERM").ends_with("256color") && !["truecolor", "24bit"].contains(&variable("COLORTERM").as_str());
    // Asking tmux would start a process, and it converts what its own terminal lacks.
    let settings = DetectorSettings::default().enable_tmux_info(false).enable_terminfo(needs_terminfo);
    let mut variables = TermVars::from_env(&io::stdout(), settings);
    // These speak of build logs and of pipes, not of this terminal.
    variables.special = Default::default();
    variables.overrides = Default::default();
    match TermProfile::detect_with_vars(variables) {
        TermProfile::TrueColor => ColorDepth::True,
        TermProfile::Ansi256 => ColorDepth::Indexed,
        TermProfile::Ansi16 => ColorDepth::Sixteen,
        TermProfile::NoColor | TermProfile::NoTty => ColorDepth::None,
    }
}

/// A multiplexer holds an escape back to see what follows, and then sends the two together, as if for Alt.
/// It also stands between us and the terminal's pictures.
pub fn is_multiplexed() -> bool {
    !variable("TMUX").is_empty()
        || !variable("STY").is_empty()
        || ["tmux", "screen"].iter().any(|family| variable("TERM").starts_with(family))
}

/// The pixels of one character, if the system knows them.
pub fn character_size() -> Option<Size> {
    let window = crossterm::terminal::window_size().ok()?;
    Some(Size::new(window.width.checked_div(window.columns)?, window.height.checked_div(window.rows)?))
}

/// A serial line or a new pseudo-terminal can report no size at all.
pub fn size() -> Size {
    let (width, height) = if cfg!(unix) {
        crossterm::terminal::window_size().map(|size| (size.columns, size.rows))
    } else {
        crossterm::terminal::size()
    }
    .unwrap_or_default();
    let known = |reported: u16, name, usual| {
        [Some(reported), variable(name).parse().ok()].into_iter().flatten().find(|&length| length > 0).unwrap_or(usual)
    };
    Size::new(
        known(width, "COLUMNS", USUAL.width).min(LARGEST.width),
        known(height, "LINES", USUAL.height).min(LARGEST.height),
    )
}
