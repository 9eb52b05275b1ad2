//! `filetto book`, which writes the opening book that is built into the program.

use std::cell::Cell;
use std::io::Write;

use anyhow::Result;

use super::BadInput;
use super::args::Book;
use super::console::Console;

pub fn run(Book { game, threads }: &Book, out: &mut Console) -> Result<()> {
    let write = game.book_writer().ok_or_else(|| BadInput(format!("{} needs no opening book", game.code())))?;
    let count = Cell::new(0);
    let text = write(threads.or_every_core(), &|moves| {
        count.set(count.get() + 1);
        log::info!("solved {moves}");
        out.tell(format!("{} positions, the last {moves}", count.get()));
    });
    Ok(write!(out, "{text}")?)
}
