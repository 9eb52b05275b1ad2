//! The commands that open the full screen.

use std::io::{self, Write};

use anyhow::Result;
use jiff::Timestamp;

use super::args::{Explore, Global, Play, Puzzle, Spending, seed_or_random};
use super::{BadInput, complain, progress, reports};
use crate::app::{App, Context, Transition, start};
use crate::coach::puzzle;
use crate::grid::Side;
use crate::model::{Game, Seat, Seats};
use crate::runtime;
use crate::store::{Archive, Database, Paths, Settings, SettingsFile, ThemeName};

pub fn menu(global: &Global) -> Result<()> {
    open(global, None, |_| {}, |_| Transition::Stay)
}

/// With nothing asked for, the puzzle follows the player's rating.
pub fn puzzle(global: &Global, args: &Puzzle) -> Result<()> {
    let mut request = reports::puzzle_request(args)?;
    if !args.daily && args.distance.is_none() && args.motif.is_none() && args.seed.is_none() {
        let rating = progress::stored().unwrap_or_default().of(request.game()).puzzles.rating();
        request = puzzle::Request::suiting(request.opening, rating, request.seed);
    }
    open(global, None, |settings| settings.game = request.game(), |cx| start::puzzle(cx, request))
}

pub fn play(global: &Global, args: &Play) -> Result<()> {
    let game = args.game.game();
    let setup = args.game.opened(&args.opening)?;
    if args.moves.is_some() && args.opening.is_dealt() {
        return Err(BadInput::from("--moves cannot be combined with --start fair or --par").into());
    }
    let named =
        |code: &Option<String>| code.as_ref().map(|code| Seat::from_code(game, code)).transpose().map_err(BadInput);
    let named = [named(&args.first)?, named(&args.second)?];
    if named[Side::Second].and_then(Seat::level).is_some() && Seats::usual(game).get(Side::Second).is_none() {
        return Err(BadInput(format!("{} has only one player", game.code())).into());
    }
    let history = args.moves.as_ref().map(|moves| args.game.history(moves)).transpose()?;
    open(global, args.opening.seed, adjustment(game, &args.spending), |cx| {
        let seats = match named {
            [None, None] => cx.settings.seats(game),
            [Some(Seat::Person), None] => Seats::usual(game),
            _ => Seats::new(game, |side| named[side].unwrap_or(Seat::Person)),
        };
        match history {
            Some(history) => start::game_from(cx, history, seats, seed_or_random(args.opening.seed)),
            None => start::game(cx, setup, seats),
        }
    })
}

pub fn explore(global: &Global, args: &Explore) -> Result<()> {
    let history = args.game.history(&args.moves.join(" "))?;
    open(global, None, adjustment(history.game(), &args.spending), |cx| start::analysis(cx, history))
}

fn adjustment(game: Game, spending: &Spending) -> impl FnOnce(&mut Settings) {
    move |settings| {
        settings.game = game;
        settings.time = spending.time().unwrap_or(settings.time);
        settings.threads = spending.threads.count().or(settings.threads);
    }
}

/// Options on the command line hold for this run, and are not saved.
fn open(
    global: &Global,
    seed: Option<u64>,
    adjust: impl FnOnce(&mut Settings),
    first: impl FnOnce(&mut Context) -> Transition,
) -> Result<()> {
    runtime::check_usable().map_err(anyhow::Error::msg)?;
    let paths = Paths::find()?;
    let (file, mut settings, mistakes) = SettingsFile::load(paths.settings);
    settings.theme = global.theme.or(runtime::wants_no_color().then_some(ThemeName::Mono)).unwrap_or(settings.theme);
    settings.ascii = global.ascii.then_some(true).or(settings.ascii);
    adjust(&mut settings);
    let mut cx = Context::new(settings, Timestamp::now(), seed_or_random(seed), seed.is_some());
    cx.needs_ascii = runtime::needs_ascii();
    for mistake in mistakes.iter().take(10) {
        cx.warn(&format!("{mistake}."));
    }
    let (leftovers, result) = runtime::run(App::new(cx, first), Archive::new(Database::new(paths.games), file));
    leftovers.warnings.into_iter().for_each(complain);
    // The terminal may be gone, and then there is nobody left to tell.
    let _ = io::stdout().write_all(leftovers.games.as_bytes());
    Ok(result?)
}
