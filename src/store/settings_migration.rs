//! Brings the keys of an earlier `config.toml` up to date.

use toml_edit::{DocumentMut, Key};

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
