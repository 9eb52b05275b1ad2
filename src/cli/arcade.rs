//! The commands that open the full screen.

use std::io::{self, Write};
use std::net::{TcpListener, ToSocketAddrs};

use anyhow::Result;
use jiff::Timestamp;

use super::args::{Explore, Global, Host, Join, Play, Puzzle, Spending, Tournament, seed_or_random};
use super::{BadInput, complain, contest, players};
use crate::app::modes::matches::MatchPlan;
use crate::app::modes::puzzle;
use crate::app::{App, Context, Explorer, Lobby, LobbyRole, Transition, start};
use crate::grid::Side;
use crate::model::{Game, History, Seat, Seats, Setup};
use crate::net::LinkError;
use crate::runtime;
use crate::search::Stop;
use crate::store::{Archive, Database, Paths, Settings, SettingsFile, ThemeName};

pub fn menu(global: &Global) -> Result<()> {
    open(global, None, |_| {}, |_| Transition::Stay)
}

pub fn puzzle(global: &Global, args: &Puzzle) -> Result<()> {
    let request = super::puzzle::to_solve(args)?;
    open(global, None, |settings| settings.game = request.game(), |_| puzzle::open(request))
}

pub fn play(global: &Global, args: &Play) -> Result<()> {
    let game = args.game.game();
    let (setup, history) = beginning(args)?;
    let named = named_seats(args)?;
    if named[Side::Second].and_then(Seat::level).is_some() && game.sides.len() == 1 {
        return Err(BadInput(format!("{} has only one player", game.code)).into());
    }
    let plan = args.terms.is_given().then(|| match_plan(args, setup, history.as_ref())).transpose()?;
    let seats: Vec<Seat> = named.into_iter().flatten().collect();
    // The screen shows the wait for a bot. With no screen to open, a bot that fails is still the first thing to tell.
    match runtime::check_usable() {
        Ok(()) => players::roster(global, &seats, game)?,
        Err(_) => players::started(global, &seats, setup.position.opening(), &Stop::default())?,
    };
    open(global, args.opening.seed, adjustment(game, &args.spending), |cx| {
        cx.needs_its_bots = seats.iter().any(|seat| seat.is_bot());
        let has_two_names = matches!(args.terms.names, Some([Some(_), Some(_)]));
        let seats = match named {
            [None, None] if !has_two_names => cx.settings.seats(game),
            [Some(Seat::Person), None] if !has_two_names => Seats::usual(game),
            _ => Seats::new(game, |side| named[side].unwrap_or(Seat::Person)),
        };
        match (plan, history) {
            (Some(plan), _) => MatchPlan { seats, ..plan }.begin_as_a_match(cx),
            (None, Some(history)) => start::game_from(cx, history, seats, seed_or_random(args.opening.seed)),
            (None, None) => start::game(cx, setup, seats),
        }
    })
}

pub fn host(global: &Global, Host { play: args, name, listen }: &Host) -> Result<()> {
    let (setup, history) = beginning(args)?;
    let plan = match_plan(args, setup, history.as_ref())?;
    if [&args.first, &args.second]
        .into_iter()
        .flatten()
        .any(|code| !code.trim().eq_ignore_ascii_case(Seat::Person.code()))
    {
        return Err(
            BadInput::new("the players of a hosted game are you and your friend, so neither can be a level").into()
        );
    }
    if let Some(address) = listen {
        address
            .to_socket_addrs()
            .map_err(|error| BadInput(format!("--listen is ADDRESS:PORT, such as 127.0.0.1:4774: {error}")))?;
        // A port that cannot be had is better told before the screen opens.
        TcpListener::bind(address).map_err(|error| LinkError::of_listening(address, &error))?;
    }
    let names = if name.is_some() { [name.clone(), None] } else { plan.names };
    let plan = MatchPlan { seats: plan.seats.with(Side::Second, Seat::Friend), names, ..plan };
    let role = LobbyRole::Host { plan: Box::new(plan), listen: listen.clone() };
    open(global, args.opening.seed, adjustment(setup.game(), &args.spending), |_| Lobby::open(role))
}

pub fn join(global: &Global, args: &Join) -> Result<()> {
    let invitation = args.line.join(" ").parse::<crate::net::Invitation>().map_err(BadInput::new)?;
    open(global, None, |_| {}, |_| Lobby::open(LobbyRole::Join { invitation, name: args.name.clone() }))
}

/// The setup, and the game so far if moves were given.
fn beginning(args: &Play) -> Result<(Setup, Option<History>), BadInput> {
    let setup = args.game.opened(&args.opening)?;
    if args.moves.is_some() && args.opening.is_dealt() {
        return Err(BadInput::new("--moves cannot be combined with --start fair or --par"));
    }
    Ok((setup, args.moves.as_ref().map(|moves| args.game.history(moves)).transpose()?))
}

fn named_seats(args: &Play) -> Result<[Option<Seat>; 2], BadInput> {
    let named = |code: &Option<String>| {
        code.as_ref().map(|code| Seat::from_code(args.game.game(), code)).transpose().map_err(BadInput::new)
    };
    Ok([named(&args.first)?, named(&args.second)?])
}

/// A match between two people. Moves that were given lead to the position that each of its games starts from.
fn match_plan(args: &Play, setup: Setup, history: Option<&History>) -> Result<MatchPlan, BadInput> {
    let game = setup.game();
    let setup = history.map_or(setup, |history| Setup::given(history.position()));
    contest::check(setup)?;
    Ok(MatchPlan {
        setup,
        seats: Seats::new(game, |_| Seat::Person),
        names: args.terms.names.clone().unwrap_or_default(),
        terms: args.terms.terms(),
    })
}

pub fn explore(global: &Global, args: &Explore) -> Result<()> {
    let history = args.game.history(&args.moves.join(" "))?;
    let analyst = args.player.as_ref().map(|name| players::computer_named(name, history.game())).transpose()?;
    players::started(global, analyst.as_slice(), history.position().opening(), &Stop::default())?;
    open(global, None, adjustment(history.game(), &args.spending), |cx| {
        Explorer::open_with_analyst(history, analyst, cx)
    })
}

pub fn tournament(global: &Global, args: &Tournament) -> Result<()> {
    let plan = super::tournament::plan(args, super::tournament::concurrency(args))?;
    players::roster(global, &plan.players, plan.setup.game())?;
    let adjust = adjustment(plan.setup.game(), &args.conditions.spending);
    let cx = run(global, args.conditions.opening.seed, adjust, |cx| crate::app::Tournament::open(plan, args.save, cx))?;
    cx.last_table.map_or(Ok(()), |standings| super::tournament::write_csv(args, &standings))
}

fn adjustment(game: Game, spending: &Spending) -> impl FnOnce(&mut Settings) {
    move |settings| {
        settings.game = game;
        settings.time = spending.time().unwrap_or(settings.time);
        settings.threads = spending.threads.count().or(settings.threads);
    }
}

fn open(
    global: &Global,
    seed: Option<u64>,
    adjust: impl FnOnce(&mut Settings),
    first: impl FnOnce(&mut Context) -> Transition,
) -> Result<()> {
    run(global, seed, adjust, first).map(drop)
}

/// Options on the command line hold for this run, and are not saved. Returns how things stood at the end.
fn run(
    global: &Global,
    seed: Option<u64>,
    adjust: impl FnOnce(&mut Settings),
    first: impl FnOnce(&mut Context) -> Transition,
) -> Result<Context> {
    runtime::check_usable()?;
    let paths = Paths::find()?;
    let (file, mut settings, mistakes) = SettingsFile::load(paths.settings);
    // The user's own choice comes before NO_COLOR, as no-color.org asks.
    let unchosen = if runtime::wants_no_color() { ThemeName::Mono } else { ThemeName::default() };
    settings.theme = global.theme.or(file.states_a_theme().then_some(settings.theme)).unwrap_or(unchosen);
    settings.graphics = global.graphics.unwrap_or(settings.graphics);
    settings.ascii = global.ascii.then_some(true).or(settings.ascii);
    for bot in &global.bots {
        settings.bots.add(bot.clone());
    }
    settings.drop_missing_bots();
    adjust(&mut settings);
    let mut cx = Context::new(settings, Timestamp::now(), seed_or_random(seed), seed.is_some());
    cx.needs_ascii = runtime::needs_ascii();
    for mistake in mistakes.iter().take(10) {
        cx.warn(&format!("{mistake}."));
    }
    let mut app = App::new(cx, first);
    let (leftovers, result) = runtime::run(&mut app, Archive::new(Database::new(paths.games), file));
    for warning in leftovers.warnings {
        complain(warning);
    }
    // The terminal may be gone, and then there is nobody left to tell.
    let _ = io::stdout().write_all(leftovers.games.as_bytes());
    result?;
    match app.cx.fatal.take() {
        Some(cause) => Err(BadInput(cause).into()),
        None => Ok(app.cx),
    }
}
