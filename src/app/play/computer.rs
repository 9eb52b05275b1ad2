//! The computer's part in a game, for the modes in which it has one.

use std::time::Duration;

use super::{Play, Trial};
use crate::app::jobs::playing::{StartBots, Think};
use crate::app::jobs::{Order, Poll};
use crate::app::{Context, Effect, Transition};
use crate::grid::Side;
use crate::keys::{Action, Commands};
use crate::model::{Forfeit, Level, Reply, Seat, Turn};
use crate::referee::Act;
use crate::search::{Limits, Scope};
use crate::store::{Question, Slot};
use crate::tournament::Instance;
use crate::words::sentence;

/// The least thinking time for a puzzle's defence or a hint, whatever the opponent is allowed.
const TEACHING_TIME: Duration = Duration::from_secs(2);
const TIME_FOR_A_THOUGHT: Duration = Duration::from_millis(1100);
const TIME_FOR_A_REFLEX: Duration = Duration::from_millis(350);
/// Each costs some strength, which matters less than the show.
const LINES_TO_WATCH: usize = 3;

pub fn teaching_limits(cx: &Context) -> Limits {
    Limits { time: cx.limits().time.max(TEACHING_TIME), ..cx.limits() }
}

/// How many moves get a true value, where nothing hangs on the result.
pub fn lines_to_show(play: &Play) -> usize {
    if play.record().seats.is_watched() { LINES_TO_WATCH } else { 1 }
}

/// Fits the commands that are about the computer to what it is doing.
pub fn fit_commands(commands: Commands, play: &Play) -> Commands {
    let has_a_computer = play.record().seats.iter().any(|(_, seat)| seat.is_computer());
    commands
        .when(has_a_computer, &[Action::MoveNow, Action::ShowLine])
        .when(has_a_computer && play.referee.time_control().is_none(), &[Action::Opinion])
        .labelled(Action::ShowLine, if play.shows_plans() { "hide plan" } else { "its plan" })
        .labelled(Action::Pause, if play.pace.paused { "resume" } else { "pause" })
}

/// The same, for a player who need not wait for it.
pub fn offer_to_hurry(commands: Commands, play: &Play) -> Commands {
    let commands = fit_commands(commands, play);
    if play.computer_to_move().is_some() && !play.record().seats.is_watched() {
        commands.leading_with(Action::MoveNow)
    } else {
        commands
    }
}

/// Begins a stored game, unless it has bots to wait for.
pub fn begin(play: &mut Play, cx: &mut Context) {
    log::info!("new game of {}", play.record().game().code);
    cx.store(Question::Statistics);
    pick_the_rival(play, cx);
    play.awaits_bots = play.record().seats.iter().any(|(_, seat)| seat.is_bot());
    if !play.awaits_bots {
        get_going(play, cx);
    }
}

fn get_going(play: &mut Play, cx: &mut Context) {
    play.awaits_bots = false;
    cx.needs_its_bots = false;
    // Nobody is charged for the wait.
    play.referee.halt_the_clocks(true);
    play.keep_time(cx);
    if play.is_worth_saving() && matches!(play.slot, Some(Slot::New(_))) {
        play.moved_on(cx);
    }
}

/// Leaves the game if a bot does not start.
pub fn start_bots(play: &mut Play, cx: &mut Context) -> Transition {
    let seats = play.record().seats.iter().map(|(_, seat)| seat).collect();
    let job = StartBots { seats, opening: play.position().opening(), threads: cx.limits().threads };
    match cx.jobs.poll(job) {
        Poll::Pending | Poll::Progress(()) => {}
        Poll::Done(()) => get_going(play, cx),
        Poll::Failed(cause) => {
            cx.refuse(sentence(&cause));
            if cx.needs_its_bots {
                cx.fatal = Some(cause);
                cx.effects.push(Effect::Quit);
            }
            return Transition::Back;
        }
    }
    Transition::Stay
}

/// Gives a plain `rival` its step, as soon as the player's rating is known.
fn pick_the_rival(play: &mut Play, cx: &Context) {
    let game = play.record().game();
    for (side, seat) in play.record().seats.iter().collect::<Vec<_>>() {
        if seat == Seat::Computer(Level::RIVAL)
            && let Some(progress) = &cx.progress
            && let Some(step) = progress.of(game).games.rating().rival(game)
        {
            play.referee.set_seats(play.record().seats.with(side, Seat::Computer(step)));
        }
    }
}

/// Has the computer think, if it is to move.
pub fn think(play: &mut Play, limits: Limits, lines: usize, cx: &mut Context) {
    pick_the_rival(play, cx);
    let Some(seat) = play.computer_to_move() else { return };
    if seat != Seat::Computer(Level::RIVAL) {
        let turn = Turn { scope: Scope::of_lines(lines), ..play.referee.turn(limits) };
        follow(Think { seat, instance: instance_of(seat, play), turn }, play, cx);
        play.keep_time(cx);
    }
}

/// Shows a search as it goes, and holds its reply until that is due.
fn follow(job: Think, play: &mut Play, cx: &mut Context) {
    if !play.is_thinking() {
        return;
    }
    match cx.jobs.poll(job) {
        Poll::Pending => {}
        Poll::Progress(analysis) => play.take_thought(analysis, cx),
        Poll::Done(reply) => {
            match &reply {
                Ok((_, analysis)) => play.take_thought(analysis.clone(), cx),
                Err(failure) => log::warn!("{} {failure}", play.name_of(play.position().to_move())),
            }
            let on_show = time_on_show(&reply, play, cx);
            play.pace.hold(reply, play.motion.lands_at(), on_show);
        }
        Poll::Failed(cause) => failed(&cause, play, cx),
    }
}

/// How long a person gets to watch a search, however soon it was over.
fn time_on_show(reply: &Reply, play: &Play, cx: &Context) -> Duration {
    let Ok((_, analysis)) = reply else { return Duration::ZERO };
    let position = play.position();
    if !cx.settings.pace || !play.thinking.is_shown {
        return Duration::ZERO;
    }
    let is_forced =
        Side::BOTH.into_iter().any(|side| analysis.choice().is_some_and(|mv| position.threats(side).contains(mv)));
    if is_forced || analysis.counts.nodes == 0 { TIME_FOR_A_REFLEX } else { TIME_FOR_A_THOUGHT }
}

/// Levels share the coach's table. Two bots each keep their process when the sides change.
fn instance_of(seat: Seat, play: &Play) -> Instance {
    let side = play.position().to_move();
    match play.record().seats.computer(!side) {
        Some(other) if seat.is_bot() && other.is_bot() => {
            let comes_later = (other.code(), !side as usize) > (seat.code(), side as usize);
            if comes_later { Instance::Second } else { Instance::First }
        }
        _ => Instance::First,
    }
}

pub fn reply_is_due(play: &Play) -> Option<Duration> {
    play.pace.due(play.record().seats.is_watched())
}

pub fn make_the_move(play: &mut Play, cx: &mut Context) {
    let side = play.position().to_move();
    let act = match play.pace.held.take() {
        None => return,
        Some(Ok((decision, _))) => Act::from(decision),
        Some(Err(failure)) => Act::Forfeit(play.failure.insert(failure).cause),
    };
    if play.apply(side, act, cx).is_err() {
        play.submit(side, Act::Forfeit(Forfeit::IllegalMove), cx);
    }
}

pub fn hurry(play: &mut Play, cx: &mut Context) {
    if play.computer_to_move().is_none() {
        cx.refuse("The computer is not thinking: it is your move.");
    } else if play.pace.is_stalled {
        play.pace.is_stalled = false;
    } else {
        play.pace.hurry();
        if play.is_thinking() {
            cx.effects.push(Effect::Worker(Order::Hurry));
        }
    }
}

/// After any job of a game has failed. The computer tries again only when it is asked to.
pub fn failed(cause: &str, play: &mut Play, cx: &mut Context) {
    play.coaching.give_up();
    play.trial = Trial::None;
    play.pace.is_stalled = play.is_thinking();
    let mut warning = format!("The computer failed: {cause}.");
    if play.pace.is_stalled {
        warning += &format!(" Press {} to try again.", cx.settings.keys.name(Action::MoveNow));
    }
    cx.warn(&warning);
}
