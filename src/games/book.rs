//! Finds the positions that an opening book has to hold: those that take too long to prove during a move.

use std::collections::{BTreeMap, HashSet};
use std::sync::Mutex;

use crate::grid::Move;
use crate::model::History;
use crate::search::cpu::on_threads;

/// The games one move longer that are not over.
pub fn continuations(history: &History) -> impl Iterator<Item = History> {
    history.position().legal_moves().iter().filter_map(|mv| {
        let mut next = history.clone();
        (next.play(mv).is_ok() && next.position().outcome().is_none()).then_some(next)
    })
}

/// Asks for an entry in each of these positions, and in all that its move and any reply lead to.
/// `entry` gives none for a position that is easy, and those after it are taken to be easier still.
/// The result does not depend on the threads.
pub fn follow<Tool, Entry: Send>(
    first: impl IntoIterator<Item = History>,
    most_moves: usize,
    threads: usize,
    new_tool: impl Fn() -> Tool + Sync,
    entry: impl Fn(&mut Tool, &History) -> Option<(Move, Entry)> + Sync,
) -> Vec<(History, Move, Entry)> {
    let mut waiting: BTreeMap<usize, Vec<History>> = BTreeMap::new();
    for history in first {
        waiting.entry(history.moves().len()).or_default().push(history);
    }
    let mut book = Vec::new();
    while let Some((length, mut games)) = waiting.pop_first().filter(|&(length, _)| length <= most_moves) {
        let mut seen = HashSet::new();
        games.retain(|history| seen.insert(history.position().up_to_mirrors()));
        let queue = Mutex::new(games.into_iter());
        let work = |_| {
            let mut tool = new_tool();
            let games = std::iter::from_fn(|| queue.lock().ok()?.next());
            games.filter_map(|game| entry(&mut tool, &game).map(|(mv, entry)| (game, mv, entry))).collect::<Vec<_>>()
        };
        let mut entries: Vec<_> = on_threads(threads, work).into_iter().flatten().collect();
        entries.sort_by(|(one, ..), (other, ..)| one.moves().cmp(other.moves()));
        for (game, mv, _) in &entries {
            let mut next = game.clone();
            next.play(*mv).expect("a book's moves are legal");
            waiting.entry(length + 2).or_default().extend(continuations(&next));
        }
        book.extend(entries);
    }
    book
}
