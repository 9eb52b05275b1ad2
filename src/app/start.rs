//! The ways to begin: a game, a stored game, a puzzle, a lesson, the demo.

use super::{Context, Job, Popup, Purpose, Session, Step};
use crate::coach::{lesson, puzzle};
use crate::engines::spacca::fair;
use crate::engines::{Level, Player, Seed};
use crate::games::{GameKind, History, Position, Shape};
use crate::store::{Record, Request, Slot, Start};

pub fn game(cx: &mut Context, opening: Position, players: [Player; 2], start: Start) -> Step {
    let seed = cx.new_seed();
    match (opening, start) {
        (Position::Spacca(board), Start::Fair) => match fair::listed(board.shape(), &mut seed.dice()) {
            Some(history) => game_from(cx, history, players, seed),
            None => {
                Popup::working(cx, "Looking for a fair start", Job::FairStart { shape: board.shape(), players, seed })
            }
        },
        _ => game_from(cx, History::new(opening), players, seed),
    }
}

pub fn game_from(cx: &mut Context, history: History, players: [Player; 2], seed: Seed) -> Step {
    // A game that is given already finished is nobody's own win.
    let assisted = history.position().outcome().is_some();
    new_record(Record { assisted, ..Record::new(history, players, seed, cx.timestamp()) }, cx)
}

pub(super) fn new_record(record: Record, cx: &mut Context) -> Step {
    log::info!("new game of {}", record.game());
    let mut session = Session::new(record, Purpose::Game(cx.new_slot()), cx);
    cx.store(Request::Statistics);
    if session.record.history.moves().is_empty() {
        session.open()
    } else {
        session.moved_on(cx).or_else(|| session.open())
    }
}

/// Another game like this one, with these players.
pub(super) fn again(cx: &mut Context, record: &Record, players: [Player; 2]) -> Step {
    let start = if record.history.preset() > 0 { Start::Fair } else { Start::Empty };
    game(cx, record.history.position_after(0), players, start)
}

pub(super) fn resume(cx: &mut Context, slot: Slot, record: Record) -> Step {
    cx.store(Request::Statistics);
    Session::new(record, Purpose::Game(slot), cx).open()
}

pub fn puzzle(cx: &mut Context, request: puzzle::Request) -> Step {
    cx.store(Request::Statistics);
    Popup::working(cx, "Making a puzzle", Job::Puzzle(request))
}

pub(super) fn next_puzzle(cx: &mut Context, last: puzzle::Request, distance: u8) -> Step {
    let request = puzzle::Request { distance, seed: cx.new_seed(), day: None, ..last };
    puzzle(cx, request)
}

pub(super) fn lesson(cx: &mut Context, step: usize) -> Step {
    challenge(cx, lesson::STEPS[step].history(), Purpose::Lesson(step))
}

/// The player takes the side to move, against the best defence.
pub(super) fn challenge(cx: &mut Context, history: History, purpose: Purpose) -> Step {
    let mut players = [Player::Computer(Level::Perfect); 2];
    players[history.position().to_move()] = Player::Human;
    Session::new(Record::new(history.frozen(), players, cx.new_seed(), cx.timestamp()), purpose, cx).open()
}

pub(super) fn demo(cx: &mut Context) -> Step {
    let seed = cx.new_seed();
    let history = fair::listed(Shape::SPACCA, &mut seed.dice())
        .unwrap_or_else(|| History::new(GameKind::Spacca.start(Shape::SPACCA)));
    let players = [Level::Classic, Level::Perfect].map(Player::Computer);
    Session::new(Record::new(history, players, seed, cx.timestamp()), Purpose::Demo, cx).open()
}

pub(super) fn facts(cx: &Context, start: Position) -> Step {
    Popup::working(cx, "Working out the facts", Job::Facts { start, threads: cx.limits().threads })
}
