//! The subcommands.

mod analyze;
mod arcade;
mod args;
mod bench;
mod book;
mod calibrate;
mod collect;
mod console;
mod contest;
mod duel;
mod errors;
mod facts;
mod fair_starts;
mod fit;
mod import;
mod played;
mod players;
mod print;
mod progress;
mod puzzle;
mod review;
mod serve;
mod shell;
mod stored;
mod tournament;
mod trace;
mod train;
mod tree;
mod weights;
mod why;

use std::io::{self};
use std::process::ExitCode;

use anyhow::{Context, Result};
use args::{Cli, Command};
use console::Console;
use errors::{BadInput, complain};

use crate::bots::Protocol;
use crate::runtime::logger;

pub fn run() -> ExitCode {
    crate::runtime::outlive_file_limits();
    let result = match Cli::read() {
        Ok(cli) => dispatch(cli),
        Err(mistake) if mistake.use_stderr() => {
            Err(BadInput::new(mistake.to_string().trim_start_matches("error: ").trim_end()).into())
        }
        Err(help) => help.print().map_err(Into::into),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            complain(format_args!("{error:#}"));
            ExitCode::from(if error.is::<BadInput>() { 2 } else { 1 })
        }
    }
}

fn dispatch(Cli { command, mut global }: Cli) -> Result<()> {
    let name = std::env::args_os().next().unwrap_or_default();
    let command = command
        .or((Protocol::of_program(name.as_ref()) == Protocol::Gomocup).then(|| Command::Gomocup(Default::default())));
    let opens_arcade = match &command {
        None | Some(Command::Play(_) | Command::Host(_) | Command::Join(_) | Command::Explore(_)) => true,
        Some(Command::Puzzle(puzzle)) => !puzzle.output.json,
        Some(Command::Tournament(tournament)) => tournament.watch,
        Some(_) => false,
    };
    logger::install(global.log_file.as_deref(), opens_arcade).context("the log file cannot be opened")?;
    let Some(command) = command else { return arcade::menu(&global) };
    let out = &mut io::stdout();
    match command {
        Command::Play(args) => arcade::play(&global, &args),
        Command::Host(args) => arcade::host(&global, &args),
        Command::Join(args) => arcade::join(&global, &args),
        Command::Puzzle(args) if opens_arcade => arcade::puzzle(&global, &args),
        Command::Puzzle(args) => puzzle::print(&args, out),
        Command::Analyze(args) => Console::run(|out| analyze::run(&global, &args, out)),
        Command::Why(args) => Console::run(|out| why::run(&args, out)),
        Command::Calibrate(args) => Console::run(|out| calibrate::run(&args, out)),
        Command::Progress(output) => progress::run(output.json, out),
        Command::Explore(args) => arcade::explore(&global, &args),
        Command::Trace(args) => Console::run(|out| trace::run(&args, out)),
        Command::Facts(args) => Console::run(|out| facts::run(&args, out)),
        Command::Review(args) => Console::run(|out| review::run(&args, out)),
        Command::Match(args) => Console::run(|out| duel::run(&global, &args, out)),
        Command::Tournament(mut args) => {
            tournament::prepare(&mut global, &mut args)?;
            if args.watch {
                arcade::tournament(&global, &args)
            } else {
                Console::run(|out| tournament::run(&global, &args, out))
            }
        }
        Command::Ugi(args) => serve::ugi(&args),
        Command::Gomocup(args) => serve::gomocup(&args),
        Command::History(args) => stored::history(&args, out),
        Command::Played(args) => played::run(&args, out),
        Command::Export { id, format } => stored::export(id, format.as_deref(), out),
        Command::Import(args) => import::run(&args, out),
        Command::Train(args) => Console::run(|out| train::run(&args, out)),
        Command::FairStarts(args) => Console::run(|out| fair_starts::run(&args, out)),
        Command::Book(args) => Console::run(|out| book::run(&args, out)),
        Command::Collect(args) => Console::run(|out| collect::run(&args, out)),
        Command::Fit(args) => Console::run(|out| fit::run(&args, out)),
        Command::Bench(threads) => Console::run(|out| bench::run(threads.count().unwrap_or(1), out)),
        Command::Completions { shell } => shell::completions(shell, out),
        Command::Man => shell::man(out),
    }
}
