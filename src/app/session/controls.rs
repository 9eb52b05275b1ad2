//! The game screen's keys, and its dealings with the worker thread.

use std::time::Duration;

use super::{Purpose, Session, Trial};
use crate::app::screen::Behaviour;
use crate::app::{Answer, Command, Context, Deed, Effect, Job, Popup, Prompt, Target, Transition, moves, start};
use crate::keys::Action;
use crate::net::News;
use crate::net::protocol::Act;

impl Behaviour for Session {
    fn commands(&self, _: &Context) -> Vec<Command> {
        use Action::{
            Back, Choose, Facts, Faster, Hint, MoveNow, NewGame, Overlay, Pause, Redo, Resign, Slower, TypeMove, Undo,
        };
        let verb = (Choose, if self.trial == Trial::Open { self.record.game().words().verb } else { "try again" });
        if self.rush().is_some() {
            let others = [verb, (NewGame, "skip"), (TypeMove, "type a move"), (Back, "give up")];
            return [Command::arrows("move"), Command::list(others)].concat();
        }
        if self.is_match() && !self.record.seats.is_watched() {
            return self.match_commands();
        }
        let playing = [verb, (Hint, "hint"), (Action::Why, "why"), (Undo, "undo")];
        let mut commands = if !self.record.seats.is_watched() {
            [Command::arrows("move"), Command::list(playing)].concat()
        } else {
            let pause = if self.pace.paused { "resume" } else { "pause" };
            Command::list([
                (Pause, pause),
                (Action::Step, "step"),
                (Faster, "speed"),
                (Slower, "speed"),
                (Undo, "undo"),
                (Action::Why, "why"),
            ])
        };
        let has_a_computer = self.record.seats.iter().any(|(_, seat)| seat.level().is_some());
        commands.extend(Command::list([(Back, "back")]));
        if self.shows_thinking() {
            let label = if self.shows_plans() { "hide plan" } else { "its plan" };
            commands.extend(has_a_computer.then_some(Command { action: Action::ShowLine, label }));
            commands.extend(Command::list([(Action::Analyse, "analyse")]));
        }
        commands.extend(Command::list([(Overlay, "overlay")]));
        if !self.record.seats.is_watched() {
            commands.extend(Command::list([(TypeMove, "type a move")]));
        }
        commands.extend((self.purpose == Purpose::Mistake).then_some(Command { action: NewGame, label: "skip" }));
        if let Purpose::Puzzle(..) = self.purpose {
            commands.extend(Command::list([(NewGame, "skip"), (Faster, "harder"), (Slower, "easier")]));
        }
        if self.aim().is_none() {
            commands.extend(Command::list([(NewGame, "new game"), (Redo, "redo"), (Facts, "facts")]));
            commands.extend((!self.record.seats.is_watched()).then_some(Command { action: Resign, label: "resign" }));
        }
        // A match between computers is only watched, since its clocks and its score would not survive more.
        if self.is_match() {
            commands.retain(|command| matches!(command.action, Faster | Slower | Back | Action::ShowLine));
        }
        if has_a_computer {
            let place = if self.is_thinking() && !self.record.seats.is_watched() { 0 } else { commands.len() };
            commands.insert(place, Command { action: MoveNow, label: "move now" });
        }
        commands
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        if self.is_match()
            && !self.record.seats.is_watched()
            && let Some(transition) = self.match_key(action, cx)
        {
            return transition;
        }
        match action {
            Action::Choose if self.rush_job().is_some() => {}
            Action::Choose | Action::Undo if self.trial != Trial::Open => self.try_again(),
            Action::Choose => return self.play_from_keyboard(self.aimed_at(), cx),
            Action::Undo => return self.undo(cx),
            Action::Redo => return self.redo(cx),
            Action::Resign => return self.resign(cx),
            Action::NewGame if self.aim().is_some() => return self.another_puzzle(0, cx),
            Action::Faster if self.aim().is_some() => return self.another_puzzle(1, cx),
            Action::Slower if self.aim().is_some() => return self.another_puzzle(-1, cx),
            Action::NewGame if self.is_at_stake() => {
                return Popup::confirm("Resign this game, and start another?", Deed::Command(action));
            }
            Action::NewGame => {
                if !self.record.history.played().is_empty() {
                    cx.say("The unfinished game is kept, in Records.");
                }
                return start::again(cx, &self.record, self.chosen_seats);
            }
            Action::TypeMove => return Transition::Popup(Popup::Prompt(Prompt::Move(String::new()))),
            Action::Facts => {
                self.assist(cx);
                return start::facts(cx, self.position(), true);
            }
            Action::Why => return self.explain(cx),
            Action::Back => {
                if self.dealings.clock_runs_since.is_some() {
                    self.settle_clock(cx);
                    self.save(cx);
                }
                return Transition::Back;
            }
            Action::Hint => self.ask_for_hint(cx),
            Action::Overlay => self.cycle_overlay(cx),
            Action::MoveNow => self.hurry(cx),
            Action::Pause | Action::Step | Action::Faster | Action::Slower => self.pace.act(action),
            Action::Up | Action::Down | Action::Left | Action::Right => {
                self.cursor = moves::aim_after(self.position(), self.cursor, action, cx)
            }
            Action::ShowLine => self.toggle_plans(cx),
            Action::Analyse => {
                self.assist(cx);
                return start::analysis(cx, self.record.history.clone());
            }
            _ => {}
        }
        Transition::Stay
    }

    fn excuse(&self, action: Action) -> Option<&'static str> {
        use Action::{Analyse, Facts, Hint, Overlay, ShowLine, Why};
        let is_help = matches!(action, Hint | Why | Overlay | Analyse | ShowLine | Facts);
        (is_help && self.is_match()).then_some("In a match, hints, overlays and analysis are off until the game ends.")
    }

    fn hear(&mut self, news: News, cx: &mut Context) -> Transition {
        self.take_news(news, cx)
    }

    fn confirmed(&mut self, action: Action, cx: &mut Context) -> Transition {
        if self.is_match() {
            return self.submit(
                self.side_at_the_keyboard(),
                if action == Action::Resign { Act::Resign } else { Act::Leave },
                cx,
            );
        }
        self.resign(cx);
        start::again(cx, &self.record, self.chosen_seats)
    }

    fn digit(&mut self, digit: char, cx: &mut Context) -> Option<Transition> {
        let Some(cell) = moves::by_digit(self.position(), digit, cx) else { return Some(Transition::Stay) };
        self.try_again();
        Some(self.play_from_keyboard(cell, cx))
    }

    fn typed(&mut self, text: &str, cx: &mut Context) -> Transition {
        self.play_typed(text, cx)
    }

    fn point(&mut self, target: Target, _click: bool, _cx: &mut Context) -> bool {
        let Target::Cell(cell) = target else { return false };
        let is_usable = self.position().size().cells().contains(cell) && !self.record.seats.is_watched();
        if is_usable {
            self.cursor = cell;
        }
        is_usable
    }

    fn job(&self, cx: &Context) -> Option<Job> {
        self.next_job(cx)
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Transition {
        match answer {
            Answer::Thinking(analysis) => self.think(analysis, cx),
            Answer::Moved(analysis) => {
                self.pace.held = analysis.choice();
                // This stops the clock, so the pause that lets a watcher follow costs the computer nothing.
                self.settle_clock(cx);
                self.think(analysis, cx);
            }
            Answer::Par(analysis) => self.par = Some(analysis),
            Answer::Sharpness(sharpness) => self.sharpness = Some(sharpness),
            Answer::Puzzle(request, puzzle) => return self.take_rush_puzzle(request, *puzzle, cx),
            Answer::Ruled(ruling) => return self.accept_ruling(ruling, cx),
            Answer::Failed(cause) => {
                self.stalled = self.is_thinking();
                self.par.get_or_insert_default();
                self.coaching = super::Coaching::default();
                self.trial = Trial::Open;
                let retry = format!(" Press {} to try again.", cx.settings.keys.name(Action::MoveNow));
                cx.warn(&format!("The computer failed: {cause}.{}", if self.stalled { &retry } else { "" }));
            }
            other => self.take_advice(other),
        }
        Transition::Stay
    }

    fn alarm(&self, _cx: &Context) -> Option<Duration> {
        self.pace
            .due(self.record.seats.is_watched())
            .into_iter()
            .chain(self.rush_ends())
            .chain(self.clock_alarm())
            .min()
    }

    fn wake(&mut self, cx: &mut Context) -> Transition {
        if self.rush_ends().is_some_and(|ends| ends <= cx.now) {
            self.trial = Trial::TimeUp;
            return self.moved_on(cx);
        }
        let is_due = self.pace.due(self.record.seats.is_watched()).is_some_and(|due| due <= cx.now);
        match self.pace.held.filter(|_| is_due) {
            Some(cell) => self.play(cell, cx),
            None => self.tick(cx),
        }
    }
}

impl Session {
    fn hurry(&mut self, cx: &mut Context) {
        match self.computer_to_move() {
            None => cx.refuse("The computer is not thinking: it is your move."),
            Some(_) if self.stalled => self.stalled = false,
            Some(_) => {
                self.pace.hurry();
                cx.effects.extend(self.is_thinking().then_some(Effect::Stop));
            }
        }
    }
}
