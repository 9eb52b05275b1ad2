//! The ways to begin: a game, a stored game, a puzzle, a lesson, an analysis, the demo.

mod matches;

pub(super) use matches::next_round;
pub use matches::{MatchPlan, first_round};

use super::{Context, Explorer, Job, Popup, Purpose, Results, Rush, Screen, Session, SlowMotion, Transition};
use crate::coach::lesson::Lesson;
use crate::coach::puzzle;
use crate::games;
use crate::model::{Game, History, Position, Seat, Seats, Setup, Start, notation};
use crate::search::Seed;
use crate::store::{Question, Record, Slot};

pub fn game(cx: &mut Context, setup: Setup, seats: Seats) -> Transition {
    let record = Record::new(History::new(setup), seats, cx.new_seed(), cx.timestamp());
    deal(cx, record)
}

/// Opens a game that lacks only its start.
fn deal(cx: &mut Context, record: Record) -> Transition {
    match record.history.setup().deal_at_once(&mut record.seed.dice()) {
        Some(history) => new_record(Record { history, ..record }, cx),
        None => Popup::working(cx, "Looking for a start", Job::Deal(Box::new(record))),
    }
}

pub fn game_from(cx: &mut Context, history: History, seats: Seats, seed: Seed) -> Transition {
    new_record(Record::new(history, seats, seed, cx.timestamp()), cx)
}

pub(super) fn new_record(record: Record, cx: &mut Context) -> Transition {
    log::info!("new game of {}", record.game().code());
    let mut session = Session::new(record, Purpose::Game(cx.new_slot()), cx);
    cx.store(Question::Statistics);
    // A game that is only opened is not worth keeping, unless a match hangs on it.
    if !session.is_match()
        && session.record.history.moves().is_empty()
        && session.record.history.setup().stated_diagram().is_none()
    {
        session.open()
    } else {
        session.moved_on(cx).or_else(|| session.open())
    }
}

/// Another game like this one, with these players.
pub(super) fn again(cx: &mut Context, record: &Record, seats: Seats) -> Transition {
    game(cx, record.history.setup(), seats)
}

pub(super) fn resume(cx: &mut Context, slot: Slot, record: Record) -> Transition {
    cx.store(Question::Statistics);
    // A game file does not hold the way to a friend, so an imported game goes on at this keyboard.
    let is_cut_off = record.link.is_none() && record.seats.iter().any(|(_, seat)| seat == Seat::Friend);
    let seats = if is_cut_off { Seats::new(record.game(), |_| Seat::Person) } else { record.seats };
    let session = Session::new(Record { seats, ..record }, Purpose::Game(slot), cx);
    if session.is_over() { Transition::Open(Screen::Results(Results::new(session, cx))) } else { session.open() }
}

pub fn puzzle(cx: &mut Context, request: puzzle::Request) -> Transition {
    Popup::working(cx, "Making a puzzle", Job::Puzzle(request))
}

/// A puzzle that follows the player's rating.
pub(super) fn rated_puzzle(cx: &mut Context, opening: Position) -> Transition {
    let request = puzzle::Request::suiting(opening, cx.progress_in(opening.game()).puzzles.rating(), cx.new_seed());
    puzzle(cx, request)
}

pub(super) fn puzzle_of_distance(cx: &mut Context, opening: Position, distance: u8) -> Transition {
    let request = puzzle::Request { distance, ..puzzle::Request::new(opening, cx.new_seed()) };
    puzzle(cx, request)
}

/// The mistake that has waited longest, other than the one that was just tried.
pub(super) fn mistake(cx: &mut Context, game: Game, last: Option<Position>) -> Transition {
    let Some(position) = cx.progress_in(game).next_mistakes.into_iter().find(|&position| Some(position) != last) else {
        cx.say("No other mistake is waiting. The blunders of your games come back here.");
        return Transition::Stay;
    };
    challenge(cx, History::new(Setup::given(position)), Purpose::Mistake)
}

pub(super) fn rush(cx: &mut Context, game: Game) -> Transition {
    let rush = Rush::new(game, cx);
    challenge(cx, History::new(Setup::given(game.usual_opening())), Purpose::Rush(rush))
}

/// The same start, with the colours reversed.
pub(super) fn return_game(cx: &mut Context, record: &Record, chosen_seats: Seats) -> Transition {
    let (start, seats) = (record.history.truncated(record.history.preset()), record.seats.swapped());
    let record = Record::new(start, seats.unwrap_or(record.seats), cx.new_seed(), cx.timestamp());
    let mut session = Session::new(record, Purpose::Game(cx.new_slot()), cx);
    session.is_return_game = true;
    session.chosen_seats = chosen_seats;
    session.moved_on(cx).or_else(|| session.open())
}

pub(super) fn lesson(cx: &mut Context, lesson: Lesson) -> Transition {
    challenge(cx, lesson.history(), Purpose::Lesson(lesson))
}

/// The player takes the side to move, against the best defence.
pub(super) fn challenge(cx: &mut Context, history: History, purpose: Purpose) -> Transition {
    let seats = Seats::person_against(history.game(), history.position().to_move(), history.game().best_level());
    let record = Record::new(history.frozen(), seats, cx.new_seed(), cx.timestamp());
    Session::new(Record { assisted: false, ..record }, purpose, cx).open()
}

pub fn analysis(cx: &mut Context, history: History) -> Transition {
    Explorer::new(history, cx).open()
}

/// The analysis board as it was left, if that was on this setup's board.
pub(super) fn analysis_again(cx: &mut Context, setup: Setup) -> Transition {
    let is_alike =
        |left: &Explorer| left.position().opening() == setup.position.opening() && setup.start != Start::Given;
    match cx.left_analyses.iter().rposition(is_alike) {
        Some(place) => cx.left_analyses.remove(place).open(),
        None => analysis(cx, History::new(Setup::given(setup.position))),
    }
}

/// Slow motion on a position that the game has chosen for it.
pub(super) fn slow_motion(game: Game) -> Transition {
    let (example, depth) = game.search_example();
    let history = notation::parse(Setup::given(game.usual_opening()), example).expect("a test opens every example");
    SlowMotion::open(history.position(), depth)
}

/// A game between computers: one that is worth watching, if the board has such, or else best play on both sides.
pub(super) fn watched_game(cx: &mut Context, setup: Setup) -> Transition {
    let (seed, best) = (cx.new_seed(), Seat::Computer(setup.game().best_level()));
    match setup.game().demo(setup.position, &mut seed.dice()).filter(|_| setup.start != Start::Given) {
        Some((history, seats)) => game_from(cx, history, seats, seed),
        None => game(cx, setup, Seats::new(setup.game(), |_| best)),
    }
}

pub(super) fn demo(cx: &mut Context) -> Transition {
    let seed = cx.new_seed();
    let Some((history, seats)) = games::FEATURED.demo(games::FEATURED.usual_opening(), &mut seed.dice()) else {
        return Transition::Stay;
    };
    Session::new(Record::new(history, seats, seed, cx.timestamp()), Purpose::Demo, cx).open()
}

/// The facts give solutions away only `with_solutions`, for which a game must be marked as assisted.
pub(super) fn facts(cx: &Context, position: Position, with_solutions: bool) -> Transition {
    Popup::working(
        cx,
        "Working out the facts",
        Job::Facts { opening: position.opening(), threads: cx.limits().threads, with_solutions },
    )
}
