//! Brings the keys of an earlier `config.toml` up to date.

use toml_edit::{DocumentMut, Key};

use crate::keys::{Action, Bindings};

/// The key that states a file's version. A file with none is of version 1.
pub const VERSION_KEY: &str = "version";
pub const VERSION: i64 = 2;
const MENU: &str = "menu";
/// In version 1, only one game had a choice of boards, so its keys did not carry its name.
const RENAMED: [(&str, &str); 2] = [("board", "spacca_board"), ("start", "spacca_start")];

pub fn current_name<'a>(table: Option<&str>, key: &'a str) -> &'a str {
    let is_in_the_menu = table.is_some_and(|table| table.eq_ignore_ascii_case(MENU));
    let renamed = RENAMED.iter().find(|(old, _)| is_in_the_menu && old.eq_ignore_ascii_case(key));
    renamed.map_or(key, |(_, new)| new)
}

/// Each key keeps its place and its comments.
pub fn rename_keys(document: &mut DocumentMut) {
    for (name, item) in document.iter_mut() {
        let Some(table) = item.as_table_like_mut().filter(|_| name.eq_ignore_ascii_case(MENU)) else { continue };
        let entries: Vec<_> =
            table.iter().filter_map(|(key, item)| Some((table.key(key)?.clone(), item.clone()))).collect();
        table.clear();
        for (mut key, item) in entries {
            let current = current_name(Some(MENU), key.get());
            if current != key.get() {
                key = Key::new(current).with_leaf_decor(key.leaf_decor().clone());
            }
            table.entry_format(&key).or_insert(item);
        }
    }
}

/// In version 1, binding the first of these actions bound the others too.
const BOUND_TOGETHER: [(Action, &[Action]); 12] = [
    (Action::Why, &[Action::Accept]),
    (Action::NewGame, &[Action::Decline, Action::EndMatch, Action::Skip, Action::Clear]),
    (Action::Faster, &[Action::Harder]),
    (Action::Slower, &[Action::Easier]),
    (Action::Undo, &[Action::StepBack]),
    (Action::Redo, &[Action::StepForward]),
    (Action::Hint, &[Action::GoToBest]),
    (Action::SwapSides, &[Action::ChangeTurn]),
    (Action::Delete, &[Action::RemovePiece]),
    (Action::NextCutoff, &[Action::Comment]),
    (Action::OfferDraw, &[Action::TakeBlack, Action::Analyst]),
    (Action::TurningPoint, &[Action::TakeWhite]),
];

/// Makes the bindings that a file of version 1 only implied, and returns their actions.
pub fn bind_the_implied(keys: &mut Bindings) -> Vec<Action> {
    let mut implied = Vec::new();
    for (stated, others) in BOUND_TOGETHER {
        let bound = keys.own_keys(stated);
        for &other in others {
            if !bound.is_empty() && keys.own_keys(other).is_empty() && keys.bind(other, &bound).is_ok() {
                implied.push(other);
            }
        }
    }
    implied
}
