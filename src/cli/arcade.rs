//! The commands that open the full screen.

use anyhow::Result;
use jiff::Timestamp;

use super::args::{Global, Play, seed_or_random};
use super::{BadInput, complain};
use crate::app::{App, Context, Step, start};
use crate::coach::puzzle;
use crate::engines::Player;
use crate::games::{Side, notation};
use crate::runtime;
use crate::store::{Archive, Database, Paths, Settings, SettingsFile, Start, ThemeName};

pub fn menu(global: &Global) -> Result<()> {
    open(global, None, |_| {}, |_| Step::Stay)
}

pub fn puzzle(global: &Global, request: puzzle::Request) -> Result<()> {
    open(global, None, |_| {}, |cx| start::puzzle(cx, request))
}

pub fn play(global: &Global, args: &Play) -> Result<()> {
    let (game, opening) = (args.game.kind, args.game.start()?);
    args.opening.check(game)?;
    if game.is_solitaire() && args.second.as_ref().is_some_and(|name| !name.eq_ignore_ascii_case("human")) {
        return Err(BadInput::from("stars has only one player").into());
    }
    if args.moves.is_some() && args.opening.start == Start::Fair {
        return Err(BadInput::from("--moves and --start fair cannot be combined").into());
    }
    let named =
        |name: &Option<String>| name.as_ref().map(|name| Player::named(name, game)).transpose().map_err(BadInput);
    let (first, second) = (named(&args.first)?, named(&args.second)?);
    let history =
        args.moves.as_ref().map(|moves| notation::parse(opening, moves)).transpose().map_err(BadInput::from)?;
    let adjust = |settings: &mut Settings| {
        settings.game = game;
        settings.time = args.effort.time().unwrap_or(settings.time);
        settings.threads = args.effort.threads.count().or(settings.threads);
    };
    open(global, args.opening.seed, adjust, |cx| {
        let players = match (first, second) {
            (None, None) => cx.settings.players(game),
            (Some(Player::Human), None) => [Player::Human, Player::defaults(game)[Side::Second]],
            _ => [first.unwrap_or(Player::Human), second.unwrap_or(Player::Human)],
        };
        match history {
            Some(history) => start::game_from(cx, history, players, seed_or_random(args.opening.seed)),
            None => start::game(cx, opening, players, args.opening.start),
        }
    })
}

/// Options on the command line hold for this run, and are not saved.
fn open(
    global: &Global,
    seed: Option<u64>,
    adjust: impl FnOnce(&mut Settings),
    first: impl FnOnce(&mut Context) -> Step,
) -> Result<()> {
    runtime::check_usable().map_err(anyhow::Error::msg)?;
    let paths = Paths::find()?;
    let (file, mut settings, mistakes) = SettingsFile::load(paths.settings);
    settings.theme = global.theme.or(runtime::wants_no_color().then_some(ThemeName::Mono)).unwrap_or(settings.theme);
    settings.ascii |= global.ascii;
    adjust(&mut settings);
    let mut cx = Context::new(settings, Timestamp::now(), seed_or_random(seed), seed.is_some());
    for mistake in mistakes.iter().take(10) {
        cx.warn(&format!("{mistake}."));
    }
    runtime::run(App::new(cx, first), Archive::new(Database::new(paths.games), file))?.into_iter().for_each(complain);
    Ok(())
}
