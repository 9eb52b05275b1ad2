//! The game screen. It moves the cursor and reads moves; everything else is up to its mode.

use std::time::Duration;

use super::modes::Mode;
use super::play::computer;
use super::{Context, Play, Popup, Prompt, Screen, Target, Transition, Trial, moves};
use crate::grid::{Move, Side};
use crate::keys::{Action, Commands, maps};
use crate::model::{History, Position};
use crate::net::{Link, LinkEvent};
use crate::referee::Act;

pub struct Session {
    pub play: Play,
    pub mode: Box<dyn Mode>,
}

impl Session {
    pub(super) fn open(play: Play, mode: impl Mode + 'static) -> Transition {
        Transition::open(Self { play, mode: Box::new(mode) })
    }

    /// Whether it is time for the results.
    pub(super) fn is_finished(&self) -> bool {
        self.mode.is_finished(&self.play)
    }

    /// Passes something to the mode, and then lets it see what has come of that.
    pub(super) fn dispatch(
        &mut self,
        cx: &mut Context,
        event: impl FnOnce(&mut dyn Mode, &mut Play, &mut Context) -> Transition,
    ) -> Transition {
        let transition = event(self.mode.as_mut(), &mut self.play, cx);
        let consequence = self.mode.follow_up(&mut self.play, cx);
        if let Transition::Stay = transition { consequence } else { transition }
    }

    fn submit(&mut self, act: Act, cx: &mut Context) -> Transition {
        self.dispatch(cx, |mode, play, cx| {
            mode.submit(play.position().to_move(), act, play, cx);
            Transition::Stay
        })
    }

    fn play_move(&mut self, mv: Move, cx: &mut Context) -> Transition {
        self.play.trial = Trial::None;
        self.play.point_to(mv);
        if !self.mode.takes_moves() || !self.play.check_the_turn(cx) {
            return Transition::Stay;
        }
        let position = self.play.position();
        if let Err(reason) = position.play(mv) {
            moves::refuse(position, mv, &reason, cx);
            return Transition::Stay;
        }
        self.submit(Act::Move(mv), cx)
    }

    /// The one move that a typed line stands for. If there is none, the player is told why.
    fn read_move(&mut self, text: &str, cx: &mut Context) -> Option<Move> {
        let position = self.play.position();
        // The cursor goes to a move that is refused too, where the board can show why.
        if let Ok(named) = position.parse_move(text.trim()) {
            self.play.point_to(named);
        }
        let typed = moves::typed(position, text, cx)?;
        if typed.setup().position != position {
            cx.refuse("That is a position. To start from it, type it in the menu.");
        } else if !typed.is_bare() {
            cx.refuse("A game takes one plain move. Variations and comments go on the analysis board.");
        } else if typed.moves().len() > 1 {
            cx.refuse("Type one move at a time.");
        } else {
            return typed.last_move();
        }
        None
    }
}

impl Screen for Session {
    fn commands(&self, _: &Context) -> Commands {
        use Action::{Analyse, Choose, Hint, OfferDraw, Overlay, Redo, TakeBlack, TakeWhite, Why};
        let play = &self.play;
        let verb = if play.trial == Trial::None { play.record().game().words.verb } else { "try again" };
        let commands = self.mode.commands(play).labelled(Choose, verb);
        if play.opening_step().is_none() {
            return commands;
        }
        // There is no best move to hint at yet, and nothing to offer.
        let commands = commands.without(&[Hint, Why, Overlay, Analyse, Redo, OfferDraw]);
        if play.may_choose_a_side() {
            maps::COLOURS.commands().only(&[TakeBlack, TakeWhite]).then(commands)
        } else {
            commands
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let play = &mut self.play;
        match action {
            _ if action.is_an_arrow() => play.cursor = moves::aim_after(play.position(), play.cursor, action, cx),
            Action::Choose if play.trial != Trial::None => play.trial = Trial::None,
            Action::Choose => return self.play_move(self.play.aimed_at(), cx),
            Action::TypeMove => return Transition::Popup(Popup::Prompt(Prompt::Move(String::new()))),
            Action::TakeBlack => return self.submit(Act::TakeSide(Side::First), cx),
            Action::TakeWhite => return self.submit(Act::TakeSide(Side::Second), cx),
            Action::Opinion => {
                cx.settings.opinion ^= true;
                cx.save_settings();
            }
            Action::MoveNow => computer::hurry(play, cx),
            Action::Pause | Action::Step | Action::Faster | Action::Slower => play.pace.act(action),
            Action::Back => return Transition::Back,
            _ => return self.dispatch(cx, |mode, play, cx| mode.act(action, play, cx)),
        }
        Transition::Stay
    }

    fn excuse(&self, action: Action) -> Option<&'static str> {
        self.mode.excuse(action)
    }

    fn position_on_show(&self) -> Option<Position> {
        Some(self.play.position())
    }

    fn moves_on_show(&self) -> Option<History> {
        Some(self.play.record().history.clone())
    }

    fn link(&self) -> Option<&Link> {
        self.mode.link()
    }

    fn hear(&mut self, event: LinkEvent, cx: &mut Context) -> Transition {
        self.dispatch(cx, |mode, play, cx| mode.hear(event, play, cx))
    }

    fn confirmed(&mut self, action: Action, cx: &mut Context) -> Transition {
        self.dispatch(cx, |mode, play, cx| mode.confirmed(action, play, cx))
    }

    fn digit(&mut self, digit: char, cx: &mut Context) -> Option<Transition> {
        match moves::by_digit(self.play.position(), digit, cx) {
            Some(mv) => Some(self.play_move(mv, cx)),
            None => Some(Transition::Stay),
        }
    }

    fn typed(&mut self, text: &str, cx: &mut Context) -> Transition {
        self.play.trial = Trial::None;
        if self.mode.takes_moves()
            && self.play.check_the_turn(cx)
            && let Some(mv) = self.read_move(text, cx)
        {
            return self.play_move(mv, cx);
        }
        Transition::Stay
    }

    fn point(&mut self, target: Target, _click: bool, _cx: &mut Context) -> bool {
        let Target::Cell(cell) = target else { return false };
        let is_usable = self.play.position().size().cells().contains(cell) && !self.play.record().seats.is_watched();
        if is_usable {
            self.play.cursor = cell;
        }
        is_usable
    }

    fn work(&mut self, cx: &mut Context) -> Transition {
        if self.play.awaits_bots {
            return computer::start_bots(&mut self.play, cx);
        }
        self.dispatch(cx, |mode, play, cx| mode.work(play, cx))
    }

    fn next_frame(&self, cx: &Context) -> Option<Duration> {
        self.play.next_frame(cx).into_iter().chain(self.mode.next_frame(cx)).min()
    }

    fn alarm(&self, _cx: &Context) -> Option<Duration> {
        computer::reply_is_due(&self.play).into_iter().chain(self.mode.alarm(&self.play)).min()
    }

    fn wake(&mut self, cx: &mut Context) -> Transition {
        self.dispatch(cx, |mode, play, cx| {
            if mode.alarm(play).is_some_and(|alarm| alarm <= cx.now) {
                return mode.wake(play, cx);
            }
            computer::make_the_move(play, cx);
            Transition::Stay
        })
    }

    fn leave(&mut self, cx: &mut Context) {
        // What the clocks show is saved too.
        if self.play.referee.time_control().is_some() && !self.play.is_over() {
            self.play.keep_time(cx);
            self.play.save(cx);
        }
    }
}
