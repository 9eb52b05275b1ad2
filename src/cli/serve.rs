//! `filetto ugi` and `filetto gomocup`.

use anyhow::Result;

use super::BadInput;
use super::args::{Server, Ugi};
use super::players::computer_named;
use crate::games;
use crate::model::Game;
use crate::serve::{self, Thinker};

pub fn ugi(args: &Ugi) -> Result<()> {
    let setup = args.game.setup()?;
    super::contest::check(setup)?;
    Ok(serve::run(serve::Ugi::new(setup.position, thinker(&args.server, setup.game())?))?)
}

pub fn gomocup(args: &Server) -> Result<()> {
    let game = games::ALL.iter().find(|game| game.gomocup_rule(game.boards.usual()).is_some());
    let game = *game.expect("one game has the Gomocup's rules");
    Ok(serve::run(serve::Gomocup::new(game, thinker(args, game)?))?)
}

fn thinker(args: &Server, game: Game) -> Result<Thinker> {
    super::weights::put_in_play(args.weights.as_deref(), game)?;
    let seat = args.player.as_ref().map(|name| computer_named(name, game)).transpose()?;
    let level = seat.map_or(Some(game.best_level()), |seat| seat.level());
    Ok(Thinker::new(
        level.ok_or(BadInput::new("--player is one of the levels here"))?,
        args.threads.map_or(1, usize::from),
    ))
}
