//! The game screen's keys, and its exchanges with the worker thread.

use std::time::Duration;

use super::{Mode, Session, Trial};
use crate::app::screen::Behaviour;
use crate::app::{Answer, Command, Context, Job, Popup, Prompt, Target, Transition, moves, start};
use crate::keys::Action;
use crate::model::Forfeit;
use crate::net::LinkEvent;
use crate::referee::Act;

impl Session {
    /// What a game offers when help is allowed.
    pub(super) fn coached_commands(&self) -> Vec<Command> {
        use Action::*;
        let seats = self.record().seats;
        let mut commands = if seats.is_watched() {
            let pause = if self.pace.paused { "resume" } else { "pause" };
            Command::list([
                (Pause, pause),
                (Step, "step"),
                (Faster, "speed"),
                (Slower, "speed"),
                (Undo, "undo"),
                (Why, "why"),
            ])
        } else {
            [
                Command::arrows("move"),
                Command::list([(Choose, self.verb()), (Hint, "hint"), (Why, "why"), (Undo, "undo")]),
            ]
            .concat()
        };
        commands.push(Command { action: Back, label: "back" });
        if self.shows_thinking() {
            let label = if self.shows_plans() { "hide plan" } else { "its plan" };
            commands.extend(self.has_a_computer().then_some(Command { action: ShowLine, label }));
            commands.push(Command { action: Analyse, label: "analyse" });
        }
        commands.push(Command { action: Overlay, label: "marks" });
        commands.extend((!seats.is_watched()).then_some(Command { action: TypeMove, label: "type a move" }));
        commands
    }

    pub(super) fn verb(&self) -> &'static str {
        if *self.trial() == Trial::Open { self.record().game().words.verb } else { "try again" }
    }

    fn has_a_computer(&self) -> bool {
        self.record().seats.iter().any(|(_, seat)| seat.is_computer())
    }

    fn held_move_is_due(&self) -> Option<Duration> {
        self.pace.due(self.record().seats.is_watched())
    }
}

impl Behaviour for Session {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let mut commands = match &self.mode {
            Mode::Casual(_) | Mode::Demo | Mode::Show(_) => self.casual_commands(),
            Mode::Match(_) => self.match_commands(),
            Mode::Challenge(challenge) => self.challenge_commands(challenge.task),
        };
        if self.swap2().is_some() {
            commands = self.opening_commands(commands);
        }
        if self.has_a_computer() && self.rush().is_none() {
            let is_urgent = self.is_thinking() && !self.record().seats.is_watched() && !self.is_match();
            commands.insert(
                if is_urgent { 0 } else { commands.len() },
                Command { action: Action::MoveNow, label: "move now" },
            );
        }
        commands
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Up | Action::Down | Action::Left | Action::Right => {
                self.cursor = moves::aim_after(self.position(), self.cursor, action, cx)
            }
            _ if self.warns_of(action, cx) => {}
            Action::Choose if self.rush_job().is_some() => {}
            Action::Choose | Action::Undo if *self.trial() != Trial::Open => self.try_again(),
            Action::Choose => self.play_from_keyboard(self.aimed_at(), cx),
            Action::TypeMove => return Transition::Popup(Popup::Prompt(Prompt::Move(String::new()))),
            Action::Back => return Transition::Back,
            Action::MoveNow => self.hurry(cx),
            Action::Pause | Action::Step | Action::Faster | Action::Slower => self.pace.act(action),
            Action::ShowLine => self.toggle_plans(cx),
            Action::TakeBlack => self.take_colour(crate::grid::Side::First, cx),
            Action::TakeWhite => self.take_colour(crate::grid::Side::Second, cx),
            _ if self.is_match() => return self.act_in_a_match(action, cx),
            Action::Undo if self.swap2().is_some() => self.lift_a_stone(cx),
            Action::Undo => self.undo(cx),
            Action::Redo => self.redo(cx),
            Action::Resign | Action::NewGame => return self.give_up(action, cx),
            Action::Skip => return self.another_puzzle(0, cx),
            Action::Harder => return self.another_puzzle(1, cx),
            Action::Easier => return self.another_puzzle(-1, cx),
            Action::Hint => self.ask_for_hint(cx),
            Action::Overlay => self.cycle_overlay(cx),
            Action::Why => return self.explain(cx),
            Action::Facts => {
                self.assist(cx);
                return start::facts(cx, self.position(), true);
            }
            Action::Analyse => {
                self.assist(cx);
                return start::analysis(cx, self.record().history.clone());
            }
            _ => {}
        }
        Transition::Stay
    }

    fn excuse(&self, action: Action) -> Option<&'static str> {
        use Action::*;
        let is_help = matches!(action, Hint | Why | Overlay | Analyse | ShowLine | Facts);
        (is_help && self.is_match()).then_some("In a match, hints, marks and analysis are off until the game ends.")
    }

    fn hear(&mut self, event: LinkEvent, cx: &mut Context) -> Transition {
        self.take_in(event, cx)
    }

    fn confirmed(&mut self, action: Action, cx: &mut Context) -> Transition {
        if action == Action::EndMatch {
            self.submit(self.side_at_the_keyboard(), Act::Leave, cx);
        } else {
            self.resign(cx);
        }
        if action == Action::NewGame { start::again(cx, self.record(), self.chosen_seats()) } else { Transition::Stay }
    }

    fn digit(&mut self, digit: char, cx: &mut Context) -> Option<Transition> {
        if let Some(mv) = moves::by_digit(self.position(), digit, cx) {
            self.try_again();
            self.play_from_keyboard(mv, cx);
        }
        Some(Transition::Stay)
    }

    fn typed(&mut self, text: &str, cx: &mut Context) -> Transition {
        self.play_typed(text, cx);
        Transition::Stay
    }

    fn point(&mut self, target: Target, _click: bool, _cx: &mut Context) -> bool {
        let Target::Cell(cell) = target else { return false };
        let is_usable = self.position().size().cells().contains(cell) && !self.record().seats.is_watched();
        if is_usable {
            self.cursor = cell;
        }
        is_usable
    }

    /// Only one runs at a time, so the most urgent comes first.
    fn job(&self, cx: &Context) -> Option<Job> {
        let urgent = self
            .summoning_job(cx)
            .or_else(|| self.rush_job())
            .or_else(|| self.par_job())
            .or_else(|| self.ruling_job())
            .or_else(|| self.offer_job(cx));
        urgent.or_else(|| self.move_job(cx)).or_else(|| self.coaching_job(cx))
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Transition {
        match answer {
            Answer::Thinking(analysis) => {
                self.take_thought(analysis, cx);
                self.keep_time(cx);
            }
            Answer::Moved(mv, analysis) => {
                self.take_thought(analysis, cx);
                self.pace.held = Some(mv);
                self.keep_time(cx);
            }
            Answer::Forfeited(failure) => {
                log::warn!("{} {failure}", self.name_of(self.position().to_move()));
                let cause = self.failure.insert(failure).cause;
                self.submit(self.position().to_move(), Act::Forfeit(cause), cx);
            }
            Answer::Evaluated(evaluation) => self.answer_the_draw(evaluation, cx),
            Answer::Puzzle(request, puzzle) => return self.take_rush_puzzle(request, *puzzle, cx),
            Answer::Ruled(ruling) => self.accept_ruling(ruling, cx),
            Answer::Summoned => self.get_going(cx),
            Answer::Failed(cause) if self.awaits_bots => return Self::give_up_on_the_bots(cause, cx),
            Answer::Failed(cause) => {
                self.coaching.give_up();
                self.try_again();
                self.stall(&cause, cx);
            }
            other => self.take_advice(other),
        }
        Transition::Stay
    }

    fn alarm(&self, _cx: &Context) -> Option<Duration> {
        [self.held_move_is_due(), self.rush_ends(), self.referee.next_tick()].into_iter().flatten().min()
    }

    fn wake(&mut self, cx: &mut Context) -> Transition {
        let is_due = |alarm: Option<Duration>| alarm.is_some_and(|alarm| alarm <= cx.now);
        let side = self.position().to_move();
        match self.pace.held {
            _ if is_due(self.rush_ends()) => self.end_the_rush(cx),
            Some(mv) if is_due(self.held_move_is_due()) => {
                if self.apply(side, Act::Move(mv), cx).is_err() {
                    self.submit(side, Act::Forfeit(Forfeit::IllegalMove), cx);
                }
            }
            _ => self.tick(cx),
        }
        Transition::Stay
    }

    fn leave(&mut self, cx: &mut Context) {
        self.save_the_clocks(cx);
    }
}
