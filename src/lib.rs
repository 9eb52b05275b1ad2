//! Filetto, a terminal arcade of five old board games, with an engine that proves who wins.
//!
//! The library exports only [`run`]. Programs that want the engine use the command line and its JSON.
//!
//! `docs/architecture.md` has the modules, and the order in which they may import each other.

#![warn(missing_docs)]

mod app;
mod bots;
mod cli;
mod coach;
mod games;
mod grid;
mod keys;
mod model;
mod net;
mod referee;
mod runtime;
mod search;
mod serve;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod tournament;
mod ui;
mod words;

/// Runs the `filetto` command with this process's arguments, and returns its exit status:
/// 0 when done, 1 on failure, and 2 for bad arguments or input.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
