//! The ways to begin: a game, a stored game, a puzzle, a lesson, an analysis, the demo.

mod matches;
pub(super) use matches::next_round;
pub use matches::{MatchPlan, first_round};

use super::session::{Casual, Challenge, Mode};
use super::{Context, Explorer, Job, Popup, Reviewing, Rush, Session, SlowMotion, Task, Transition};
use crate::coach::lesson::Lesson;
use crate::coach::puzzle;
use crate::games;
use crate::model::{Game, History, Position, Record, Seat, Seats, Setup, Start, notation};
use crate::net::Link;
use crate::search::{Seed, Verdict};
use crate::store::{Question, Slot};

pub fn game(cx: &mut Context, setup: Setup, seats: Seats) -> Transition {
    let record = Record::new(History::new(setup), seats, cx.new_seed(), cx.timestamp());
    deal(cx, record)
}

/// Opens a game that lacks only its start.
fn deal(cx: &mut Context, record: Record) -> Transition {
    match record.history.setup().deal_at_once(&mut record.seed.rng()) {
        Some(history) => new_record(Record { history, ..record }, cx),
        None => Popup::working(cx, "Looking for a start", Job::Deal(Box::new(record))),
    }
}

pub fn game_from(cx: &mut Context, history: History, seats: Seats, seed: Seed) -> Transition {
    new_record(Record::new(history, seats, seed, cx.timestamp()), cx)
}

pub(super) fn new_record(record: Record, cx: &mut Context) -> Transition {
    begin(Session::of_game(record, cx.new_slot(), cx), cx)
}

fn begin(mut session: Session, cx: &mut Context) -> Transition {
    log::info!("new game of {}", session.record().game().code);
    cx.store(Question::Statistics);
    session.awaits_bots = session.record().seats.iter().any(|(_, seat)| seat.is_bot());
    if !session.awaits_bots {
        session.get_going(cx);
    }
    session.open()
}

/// `verdict` is on a start that has been searched for.
pub(super) fn say_how_fair(verdict: Verdict, cx: &mut Context) {
    match verdict {
        Verdict::Draw => cx.say("This start is proved to be a draw."),
        Verdict::Unknown => cx.say("No win was found from this start, but it is not proved to be a draw."),
        Verdict::Win(_) | Verdict::Loss(_) => {}
    }
}

/// Another game like this one, with these players.
pub(super) fn again(cx: &mut Context, record: &Record, seats: Seats) -> Transition {
    game(cx, record.history.setup(), seats)
}

pub(super) fn resume(cx: &mut Context, slot: Slot, record: Record) -> Transition {
    if let Some(seat) = cx.settings.bots.missing(record.game(), record.seats) {
        cx.say(format!("This game cannot go on, as there is no player called {} here.", seat.code()));
        return Reviewing::open(record);
    }
    // A game file does not hold the way to a friend, so an imported game goes on at this keyboard.
    let is_cut_off = Link::of(&record).is_none() && record.seats.iter().any(|(_, seat)| seat == Seat::Friend);
    let seats = if is_cut_off { Seats::new(record.game(), |_| Seat::Person) } else { record.seats };
    begin(Session::of_game(Record { seats, ..record }, slot, cx), cx)
}

/// A stored match, by another way to the friend.
pub(super) fn resume_over(cx: &mut Context, slot: Slot, record: Record, link: Link) -> Transition {
    cx.store(Question::Statistics);
    let mut session = Session::of_game(record, slot, cx);
    session.amend_link(|stored| *stored = link);
    session.open()
}

pub fn puzzle(cx: &mut Context, request: puzzle::Request) -> Transition {
    Popup::working(cx, "Making a puzzle", Job::Puzzle(request))
}

/// A puzzle that follows the player's rating.
pub(super) fn rated_puzzle(cx: &mut Context, opening: Position) -> Transition {
    let request = puzzle::Request::suiting(opening, cx.progress_in(opening.game()).puzzles.rating(), cx.new_seed());
    puzzle(cx, request.with_a_short_seed())
}

pub(super) fn puzzle_of_distance(cx: &mut Context, opening: Position, distance: u8) -> Transition {
    let request = puzzle::Request { distance, ..puzzle::Request::new(opening, cx.new_seed()) };
    puzzle(cx, request.with_a_short_seed())
}

/// The mistake that has waited longest, other than the one that was just tried.
pub(super) fn mistake(cx: &mut Context, game: Game, last: Option<Position>) -> Transition {
    let Some(position) = cx.progress_in(game).next_mistakes.into_iter().find(|&position| Some(position) != last) else {
        cx.say(if last.is_some() {
            "No other mistake is waiting."
        } else {
            "No mistake is waiting. Moves that are proved to cost you a game come back here."
        });
        return Transition::Stay;
    };
    challenge(cx, History::new(Setup::given(position)), Task::Mistake)
}

pub(super) fn rush(cx: &mut Context, game: Game) -> Transition {
    let rush = Rush::new(game, cx);
    challenge(cx, History::new(Setup::given(game.usual_opening())), Task::Rush(rush))
}

/// The same start, with the colours reversed.
pub(super) fn return_game(cx: &mut Context, record: &Record, chosen_seats: Seats) -> Transition {
    let (start, seats) = (record.history.truncated(record.history.preset()), record.seats.swapped());
    let record = Record::new(start, seats.unwrap_or(record.seats), cx.new_seed(), cx.timestamp());
    let casual = Casual { slot: cx.new_slot(), chosen_seats, is_return_game: true };
    begin(Session::new(record, Mode::Casual(casual), cx), cx)
}

pub(super) fn lesson(cx: &mut Context, lesson: Lesson) -> Transition {
    challenge(cx, lesson.history(), Task::Lesson(lesson))
}

/// The player takes the side to move, against the best defence.
pub(super) fn challenge(cx: &mut Context, history: History, task: Task) -> Transition {
    let seats = Seats::person_against(history.game(), history.position().to_move(), history.game().best_level());
    let record = Record::new(history.frozen(), seats, cx.new_seed(), cx.timestamp());
    Session::new(Record { assisted: false, ..record }, Mode::Challenge(Challenge::new(task)), cx).open()
}

pub fn analysis(cx: &mut Context, history: History) -> Transition {
    Explorer::new(history, cx).open()
}

/// The same, with a level or a bot to ask.
pub fn analysis_by(cx: &mut Context, history: History, analyst: Option<Seat>) -> Transition {
    let mut explorer = Explorer::new(history, cx);
    explorer.analyst = analyst;
    explorer.open()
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
    let (example, depth) = game.search_example;
    let history = notation::parse(Setup::given(game.usual_opening()), example).expect("a test opens every example");
    SlowMotion::open(history.position(), depth)
}

/// A game between computers: one that is worth watching, if the board has such, or else best play on both sides.
pub(super) fn watched_game(cx: &mut Context, setup: Setup) -> Transition {
    let (seed, best) = (cx.new_seed(), Seat::Computer(setup.game().best_level()));
    match exhibition(setup.position, seed).filter(|_| setup.start != Start::Given) {
        Some((history, seats)) => game_from(cx, history, seats, seed),
        None => game(cx, setup, Seats::new(setup.game(), |_| best)),
    }
}

pub(super) fn demo(cx: &mut Context) -> Transition {
    let seed = cx.new_seed();
    let Some((history, seats)) = exhibition(games::DEMONSTRATED.usual_opening(), seed) else {
        return Transition::Stay;
    };
    Session::new(Record::new(history, seats, seed, cx.timestamp()), Mode::Demo, cx).open()
}

/// A fair start, and two levels that are worth watching from it.
fn exhibition(opening: Position, seed: Seed) -> Option<(History, Seats)> {
    let (game, setup) = (opening.game(), Setup::given(opening).starting(Start::Fair).ok()?);
    let levels = game.demo_levels?;
    Some((setup.deal_at_once(&mut seed.rng())?, Seats::new(game, |side| Seat::Computer(levels[side]))))
}

/// The facts give solutions away only `with_solutions`, for which a game must be marked as assisted.
pub(super) fn facts(cx: &Context, position: Position, with_solutions: bool) -> Transition {
    Popup::working(
        cx,
        "Working out the facts",
        Job::Facts { opening: position.opening(), threads: cx.limits().threads, with_solutions },
    )
}
