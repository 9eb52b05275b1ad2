//! `filetto book`, which writes the opening book that is built into the program.

use std::io::Write;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use super::BadInput;
use super::args::Book;
use crate::search::Limits;

pub fn run(Book { game, threads }: &Book, out: &mut impl Write) -> Result<()> {
    let write = game.book_writer().ok_or_else(|| BadInput(format!("{} needs no opening book", game.code())))?;
    let progress =
        ProgressBar::no_length().with_style(ProgressStyle::with_template("{elapsed} {pos} positions, now {msg}")?);
    let text = write(threads.count().unwrap_or_else(Limits::every_core), &|moves| {
        log::info!("solved {moves}");
        progress.set_message(moves.to_owned());
        progress.inc(1);
    });
    progress.finish_and_clear();
    Ok(out.write_all(text.as_bytes())?)
}
