//! The help that a player can ask for, in the modes that allow it: hints, marks, explanations and undo.

use super::computer::{self, teaching_limits};
use super::{HintState, Overlay, Play, Trial};
use crate::app::jobs::Poll;
use crate::app::jobs::coaching::{FindHint, FindPar, MeasureSharpness, ValueMoves};
use crate::app::screens::facts;
use crate::app::{Context, Explaining, Explorer, Transition};
use crate::coach::hint::Hint;
use crate::keys::Action;
use crate::model::{Position, Start, Voice};

/// An action that is no kind of help does nothing.
pub fn act(action: Action, play: &mut Play, cx: &mut Context) -> Transition {
    if warns_of(action, play, cx) {
        return Transition::Stay;
    }
    match action {
        Action::Undo => undo(play, cx),
        Action::Redo => redo(play, cx),
        Action::Hint => ask_for_a_hint(play, cx),
        Action::Overlay => {
            play.coaching.overlay = play.coaching.overlay.next(play.record().game());
            mark_as_assisted(play, cx);
        }
        Action::ShowLine => {
            play.thinking.shows_plans = !play.thinking.shows_plans;
            mark_as_assisted(play, cx);
        }
        Action::Why => {
            mark_as_assisted(play, cx);
            return explain(play);
        }
        Action::Facts if play.is_over() => return facts::open(cx, play.position(), false),
        Action::Facts => {
            mark_as_assisted(play, cx);
            return facts::open(cx, play.position(), true);
        }
        Action::Analyse => {
            mark_as_assisted(play, cx);
            return Explorer::open(play.record().history.clone(), cx);
        }
        _ => {}
    }
    Transition::Stay
}

/// The first press of a key that would make the game unrated only says so. Says whether this was one.
fn warns_of(action: Action, play: &mut Play, cx: &mut Context) -> bool {
    use Action::{Analyse, Facts, Hint, Overlay, ShowLine, Undo, Why};
    let is_help = match action {
        Undo => play.opening_step().is_none() && !play.record().history.played().is_empty(),
        Hint | Why | Overlay | ShowLine | Facts | Analyse => !play.is_over(),
        _ => false,
    };
    if !is_help || play.rated_opponent().is_none() || play.coaching.has_warned {
        return false;
    }
    play.coaching.has_warned = true;
    cx.refuse(format!("That makes this game unrated. Press {} again to go on.", cx.settings.keys.name(action)));
    true
}

fn mark_as_assisted(play: &mut Play, cx: &mut Context) {
    if play.record().assisted || play.record().seats.is_watched() {
        return;
    }
    play.referee.mark_assisted();
    if play.is_worth_saving() {
        play.save(cx);
    }
}

/// Takes back a resignation, or else the player's last move with the computer's reply.
fn undo(play: &mut Play, cx: &mut Context) {
    if play.trial != Trial::None {
        play.trial = Trial::None;
        return;
    }
    if play.opening_step().is_some() {
        return lift_a_stone(play, cx);
    }
    let mut history = play.record().history.clone();
    if play.record().resigned().is_none() {
        loop {
            if history.undo().is_none() {
                return cx.refuse("There is nothing to undo.");
            }
            if can_rest_at(history.position(), play) {
                break;
            }
        }
    }
    log::info!("undo, back to move {}", history.moves().len());
    if !play.record().seats.is_watched() {
        play.referee.mark_assisted();
    }
    play.referee.rewind(history);
    play.rewound(cx);
}

fn lift_a_stone(play: &mut Play, cx: &mut Context) {
    if play.is_keyboards_turn() && play.referee.lift_a_piece() {
        play.rewound(cx);
    } else {
        cx.refuse("There is no stone of yours to lift.");
    }
}

fn redo(play: &mut Play, cx: &mut Context) {
    let mut history = play.record().history.clone();
    if history.redo().is_none() {
        return cx.refuse("There is nothing to redo.");
    }
    while !can_rest_at(history.position(), play) && history.redo().is_some() {}
    log::info!("redo, on to move {}", history.moves().len());
    play.referee.rewind(history);
    play.rewound(cx);
}

/// Whether undo and redo may stop here without the computer at once moving on.
fn can_rest_at(position: Position, play: &Play) -> bool {
    let seats = play.record().seats;
    seats.is_watched() || seats.takes_keys(position.to_move())
}

/// The first asking gives the idea, and the second the move.
fn ask_for_a_hint(play: &mut Play, cx: &mut Context) {
    play.trial = Trial::None;
    if !play.check_the_turn(cx) {
        return;
    }
    mark_as_assisted(play, cx);
    match std::mem::take(&mut play.coaching.hint) {
        HintState::Unasked => play.coaching.hint = HintState::Asked { twice: false },
        HintState::Asked { .. } => play.coaching.hint = HintState::Asked { twice: true },
        HintState::Idea(hint) | HintState::Move(hint) => show_the_move(hint, play),
    }
}

fn show_the_move(hint: Hint, play: &mut Play) {
    play.point_to(hint.mv);
    play.coaching.hint = HintState::Move(hint);
}

/// Explains the position, or the wrong move that is on show.
fn explain(play: &Play) -> Transition {
    let voice = Voice::of(play.record());
    match play.trial {
        Trial::Refuted { mv, .. } => Explaining::open(play.position().after(mv), Some(mv), voice),
        _ => Explaining::open(play.position(), play.record().history.played().last().copied(), voice),
    }
}

/// All the jobs of a game that allows every kind of help, the most urgent first.
pub fn think_and_coach(play: &mut Play, cx: &mut Context) {
    find_par(play, cx);
    computer::think(play, cx.limits(), computer::lines_to_show(play), cx);
    work(play, cx);
    measure_sharpness(play, cx);
}

/// In a game that is played against a par.
pub fn find_par(play: &mut Play, cx: &mut Context) {
    if play.coaching.par.is_some() || play.is_over() {
        return;
    }
    let Some(position) = play.record().game().par_position(&play.record().history) else { return };
    match cx.jobs.poll(FindPar { position }) {
        Poll::Pending | Poll::Progress(()) => {}
        Poll::Done(analysis) => play.coaching.par = Some(analysis),
        Poll::Failed(cause) => computer::failed(&cause, play, cx),
    }
}

/// Works out what the player has asked to see.
pub fn work(play: &mut Play, cx: &mut Context) {
    if play.is_over() {
        return;
    }
    let position = play.position();
    if let HintState::Asked { twice } = play.coaching.hint {
        let job =
            FindHint { position, win_in: play.coaching.win_in, seed: play.record().seed, limits: teaching_limits(cx) };
        match cx.jobs.poll(job) {
            Poll::Pending | Poll::Progress(()) => {}
            Poll::Done(hint) if twice => show_the_move(hint, play),
            Poll::Done(hint) => play.coaching.hint = HintState::Idea(hint),
            Poll::Failed(cause) => computer::failed(&cause, play, cx),
        }
    } else if play.coaching.overlay == Overlay::Values && !play.coaching.values_are_final {
        let job = ValueMoves { position, threads: cx.limits().threads };
        match cx.jobs.poll(job) {
            Poll::Pending => {}
            Poll::Progress(values) => play.coaching.values = values,
            Poll::Done(values) => {
                play.coaching.values = values;
                play.coaching.values_are_final = true;
            }
            Poll::Failed(cause) => computer::failed(&cause, play, cx),
        }
    }
}

/// Early in a game from a fair start.
pub fn measure_sharpness(play: &mut Play, cx: &mut Context) {
    let history = &play.record().history;
    let is_early = history.played().len() < 2 && !play.is_over();
    if history.setup().start != Start::Fair || !is_early || play.coaching.has_tried_sharpness {
        return;
    }
    match cx.jobs.poll(MeasureSharpness { position: play.posed() }) {
        Poll::Pending | Poll::Progress(()) => {}
        Poll::Done(sharpness) => {
            play.coaching.sharpness = sharpness;
            play.coaching.has_tried_sharpness = true;
        }
        Poll::Failed(cause) => computer::failed(&cause, play, cx),
    }
}
