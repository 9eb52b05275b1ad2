//! `filetto book`, which writes the opening book that is built into the program.

use std::io::Write;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;

use super::BadInput;
use super::args::Book;
use super::console::Console;

pub fn run(Book { game, threads }: &Book, out: &mut Console) -> Result<()> {
    let write = game.book_writer.ok_or_else(|| BadInput(format!("{} needs no opening book", game.code)))?;
    let count = AtomicUsize::new(0);
    let text = write(*game, threads.or_every_core(), &|moves| {
        let count = count.fetch_add(1, Relaxed) + 1;
        log::info!("solved {moves}");
        out.tell(format!("{count} positions, the last {moves}"));
    });
    Ok(write!(out, "{text}")?)
}
