//! A game of a match as the protocol states it.

use std::time::Duration;

use jiff::Timestamp;

use crate::games;
use crate::grid::Side;
use crate::model::diagram::{self, BadDiagram};
use crate::model::{
    BadBoard, BadClock, BadRound, BadStart, Cause, Contradiction, Game, History, Illegal, MatchId, Name, Points,
    Record, Round, Seat, Seats, Setup, Start, StatedEnd, Terms,
};
use crate::net::Link;
use crate::net::protocol::State;
use crate::referee::Offer;
use crate::search::Seed;
use crate::words::Unexpected;

/// Why a guest does not take a host's state.
#[derive(Debug, thiserror::Error)]
pub enum BadState {
    #[error(transparent)]
    Unknown(#[from] Unexpected),
    #[error("it is a game for one")]
    Solitaire,
    #[error(transparent)]
    Board(#[from] BadBoard),
    #[error(transparent)]
    Diagram(#[from] BadDiagram),
    #[error(transparent)]
    Start(#[from] BadStart),
    #[error("it has an illegal move: {0}")]
    Move(#[from] Illegal),
    #[error(transparent)]
    Clock(#[from] BadClock),
    #[error(transparent)]
    Round(#[from] BadRound),
    #[error("its score is impossible")]
    Score,
    #[error("it cannot have ended so: {0}")]
    Ending(#[from] Contradiction),
    #[error("this game is not over")]
    NotOver,
    #[error("it is another game")]
    AnotherGame,
    #[error("it has a move of yours that you did not make")]
    ForgedMove,
    #[error("it changes moves that were made")]
    AnotherPast,
}

/// Over the link, a side is taken by naming it in place of a move.
pub fn name_of_side(game: Game, side: Side) -> String {
    game.piece(side).name.to_lowercase()
}

pub fn write(record: &Record, offer: Option<(Side, Offer)>, ready: [bool; 2]) -> Option<State> {
    let history = &record.history;
    let setup = record.history.setup();
    let round = record.round.as_ref()?;
    Some(State {
        r#match: round.id.0,
        number: round.number,
        games: round.terms.games,
        clock: round.terms.clock.map(|clock| clock.to_string()),
        host: record.seats.own_side(),
        names: round.names.each_ref().map(Name::to_string),
        points: round.points_before.map(Points::value),
        milliseconds: round.time_left.map(|left| left.as_micros().div_ceil(1000) as u32),
        game: setup.game().code.to_owned(),
        board: setup.parameters().to_string(),
        position: diagram::write(setup.position),
        start: setup.start.code(),
        preset: history.preset(),
        moves: history.move_names(),
        assisted: record.assisted,
        resigned: record.resigned(),
        ended: record.cause().map(|cause| cause.code().to_owned()),
        offer,
        ready,
    })
}

/// The host's game as the guest keeps it. Every move is played by this side's own rules.
pub fn read(state: &State, link: &Link, now: Timestamp) -> Result<Record, BadState> {
    let game = games::from_code(&state.game)?;
    if game.sides.len() == 1 {
        return Err(BadState::Solitaire);
    }
    let position = diagram::read(game, game.boards.read(&state.board)?, &state.position)?;
    let setup = match Start::from_code(game, &state.start).ok_or_else(|| Unexpected::new("a start", &state.start))? {
        Start::Given | Start::Usual => Setup::given(position),
        dealt => Setup { position, ..Setup::given(position).starting(dealt)? },
    };
    let mut history = History::new(setup);
    for name in &state.moves {
        history.play(history.position().parse_move(name)?)?;
    }
    let points = |side| Points::new(state.points[side]).ok_or(BadState::Score);
    let round = Round {
        id: MatchId(state.r#match),
        terms: Terms { games: state.games, clock: state.clock.as_deref().map(str::parse).transpose()? },
        number: state.number,
        names: state.names.each_ref().map(|name| Name::sanitized(name)),
        points_before: [points(Side::First)?, points(Side::Second)?],
        time_left: state.milliseconds.map(|left| Duration::from_millis(left.into())),
    };
    let cause = |how| Cause::from_code(how).ok_or_else(|| Unexpected::new("an ending", how));
    let seats = Seats::new(game, |side| if side == state.host { Seat::Friend } else { Seat::Person });
    let mut record = Record {
        assisted: state.assisted,
        round: Some(round.checked()?),
        link: Some(Link { has_unconfirmed_move: false, ..link.clone() }.to_store()),
        ..Record::new(history.with_preset(state.preset), seats, Seed(0), now)
    };
    let cause = state.ended.as_deref().map(cause).transpose()?;
    record.end_as(StatedEnd { resigned: state.resigned, cause, result: None })?;
    Ok(record)
}
