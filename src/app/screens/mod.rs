//! The screens, but for that of a game in play, which is `app::session`. Each implements [`super::Screen`].

mod entries;
mod explaining;
mod explorer;
pub(super) mod facts;
mod lobby;
mod menu;
mod options;
mod progress;
mod records;
mod results;
mod review;
mod searches;
mod setup_form;
mod slow_motion;
mod tournament;

pub use entries::{Entries, EntryRow};
pub use explaining::Explaining;
pub(super) use explorer::whole_tree;
pub use explorer::{Explorer, ExplorerMode};
pub use lobby::{Dealing, Lobby, LobbyRole};
#[cfg(test)]
pub use menu::{Extra, Group};
pub use menu::{Menu, MenuItem};
pub use options::Options;
pub use progress::Progressing;
pub use records::Records;
pub use results::Results;
pub use review::Reviewing;
pub use searches::Searches;
pub use setup_form::{FormRow, SetupForm};
pub use slow_motion::{Playback, SlowMotion};
pub use tournament::Tournament;
