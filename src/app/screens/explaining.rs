//! The screen that says why: best play to step through, and the defences to pick from.

use crate::app::jobs::Poll;
use crate::app::jobs::coaching::Explain;
use crate::app::{Context, Popup, Prompt, Screen, Target, Transition, moves};
use crate::coach::why::Why;
use crate::grid::{Cell, Move};
use crate::keys::{Action, Commands, maps};
use crate::model::{Position, Voice};

pub struct Explaining {
    pub position: Position,
    pub voice: Voice,
    /// The move that was picked to get here.
    pub after: Option<Move>,
    pub why: Option<Box<Why>>,
    pub finished: bool,
    /// How many moves of the line are on the board. With none, they are all shown as ghosts.
    pub steps: usize,
    /// The group of defences that is chosen.
    pub defence: usize,
    /// The cell that the mouse is on.
    pointed: Option<Cell>,
}

impl Explaining {
    pub(in crate::app) fn open(position: Position, after: Option<Move>, voice: Voice) -> Transition {
        let explaining =
            Self { position, voice, after, why: None, finished: false, steps: 0, defence: 0, pointed: None };
        Transition::open(explaining)
    }

    pub fn shown(&self) -> Position {
        self.why.as_ref().map_or(self.position, |why| why.position_after(self.steps))
    }

    /// Whether the defences are on the board, in place of the line.
    pub fn shows_defences(&self) -> bool {
        self.steps == 0 && self.why.as_ref().is_some_and(|why| !why.defences.is_empty())
    }

    fn show(&mut self, why: Why) {
        self.steps = self.steps.min(why.line.len());
        self.why = Some(Box::new(why));
    }

    /// Explains what a move from the position on the board leads to.
    fn pick(&self, mv: Move, cx: &mut Context) -> Transition {
        match self.shown().play(mv) {
            Ok(after) => Self::open(after, Some(mv), self.voice.clone()),
            Err(reason) => {
                moves::refuse(self.position, mv, &reason, cx);
                Transition::Stay
            }
        }
    }
}

impl Screen for Explaining {
    fn commands(&self, _: &Context) -> Commands {
        if self.shows_defences() {
            maps::WHY.commands().without(&[Action::Why]).labelled(Action::Choose, "see it lose")
        } else {
            maps::WHY.commands().without(&[Action::Up, Action::Down])
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let (length, defences) = self.why.as_ref().map_or((0, &[][..]), |why| (why.line.len(), &why.defences[..]));
        match (action, self.pointed.take()) {
            (Action::Choose, Some(cell)) => return self.pick(self.shown().move_at(cell), cx),
            (Action::Choose, None) if self.shows_defences() => {
                return defences[self.defence].moves.first().map_or(Transition::Stay, |mv| self.pick(mv, cx));
            }
            (Action::Right | Action::Choose, _) => self.steps = (self.steps + 1).min(length),
            (Action::Left, _) => self.steps = self.steps.saturating_sub(1),
            (Action::First, _) => self.steps = 0,
            (Action::Last, _) => self.steps = length,
            (Action::Up, _) => self.defence = self.defence.saturating_sub(1),
            (Action::Down, _) => self.defence = (self.defence + 1).min(defences.len() - 1),
            (Action::Why, _) if self.steps == 0 => cx.say("This is why. Step on, and ask again at any move."),
            (Action::Why, _) => {
                return Self::open(
                    self.shown(),
                    self.why.as_ref().map(|why| why.line[self.steps - 1].mv),
                    self.voice.clone(),
                );
            }
            (Action::TypeMove, _) => return Transition::Popup(Popup::Prompt(Prompt::Move(String::new()))),
            (Action::Back, _) => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }

    fn digit(&mut self, digit: char, cx: &mut Context) -> Option<Transition> {
        Some(moves::by_digit(self.shown(), digit, cx).map_or(Transition::Stay, |mv| self.pick(mv, cx)))
    }

    fn typed(&mut self, text: &str, cx: &mut Context) -> Transition {
        let typed = moves::typed(self.shown(), text, cx).filter(|typed| typed.position() != self.shown());
        typed.map_or(Transition::Stay, |typed| {
            Self::open(typed.position(), typed.moves().last().copied(), self.voice.clone())
        })
    }

    fn point(&mut self, target: Target, click: bool, _cx: &mut Context) -> bool {
        let defences = self.why.as_ref().map_or(0, |why| why.defences.len());
        match target {
            Target::Cell(cell) if click => self.pointed = Some(cell),
            Target::Item(n) if n < defences && self.shows_defences() => self.defence = n,
            _ => return false,
        }
        true
    }

    fn work(&mut self, cx: &mut Context) -> Transition {
        if self.finished {
            return Transition::Stay;
        }
        let job = Explain { position: self.position, threads: cx.limits().threads };
        match cx.jobs.poll(job) {
            Poll::Pending => {}
            Poll::Progress(why) => self.show(why),
            Poll::Done(why) => {
                self.show(why);
                self.finished = true;
            }
            Poll::Failed(cause) => {
                self.finished = true;
                cx.warn(&format!("The explanation failed: {cause}."));
            }
        }
        Transition::Stay
    }
}
