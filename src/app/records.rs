//! The records screen: the scores, and the list of past games, fetched a page at a time.

use super::screen::Behaviour;
use super::{Command, Context, Explorer, OnYes, Popup, Reviewing, Target, Transition, start};
use crate::keys::Action;
use crate::model::{Kind, Record, Status};
use crate::store::{Change, GameId, Question, Slot, Stored};

/// The next page is asked for when the selection comes this near the end of the list.
const LOOK_AHEAD: usize = 80;
const JUMP: isize = 10;

#[derive(Default)]
pub struct Records {
    /// The newest first.
    pub games: Vec<Stored>,
    pub selected: usize,
    pub loaded: bool,
    asked_before: Option<GameId>,
    /// The game of which the player has been told that a review would make it unrated.
    warned_of: Option<GameId>,
}

impl Records {
    fn oldest(&self) -> Option<GameId> {
        self.games.last().map(|stored| stored.revision.id)
    }

    pub(super) fn receive(&mut self, before: Option<GameId>, games: Vec<Stored>) {
        if before.is_none() {
            self.games = games;
            self.asked_before = None;
        } else if before == self.oldest() {
            self.games.extend(games);
        }
        self.selected = self.selected.min(self.games.len().saturating_sub(1));
        self.loaded = true;
    }

    /// A match goes on from its latest game, even if that one is over.
    fn can_go_on(&self, record: &Record) -> bool {
        let place = |record: &Record| record.round.as_ref().map(|round| (round.id, round.number + 1));
        let is_next = |other: &Stored| {
            other.record.round.as_ref().is_some_and(|round| Some((round.id, round.number)) == place(record))
        };
        let is_open = record.status() == Status::Playing || (record.is_open() && !self.games.iter().any(is_next));
        is_open && record.seats.unknown().is_none()
    }

    fn step(&mut self, by: isize, cx: &mut Context) {
        self.selected = self.selected.saturating_add_signed(by).min(self.games.len().saturating_sub(1));
        if self.selected + LOOK_AHEAD >= self.games.len() && self.asked_before != self.oldest() {
            self.asked_before = self.oldest();
            cx.store(Question::Games(self.asked_before));
        }
    }
}

impl Behaviour for Records {
    fn commands(&self, _: &Context) -> Vec<Command> {
        if self.games.is_empty() {
            return Command::list([(Action::Reset, "reset all"), (Action::Back, "back")]);
        }
        let opens = match self.games.get(self.selected).map(|stored| &stored.record) {
            Some(record) if record.kind == Kind::Analysis => "open",
            Some(record) if self.can_go_on(record) => "continue",
            _ => "review",
        };
        Command::list([
            (Action::Up, "choose"),
            (Action::Down, "choose"),
            (Action::Choose, opens),
            (Action::Delete, "delete"),
            (Action::Reset, "reset all"),
            (Action::Back, "back"),
            (Action::Review, "review any"),
            (Action::PageUp, "jump"),
            (Action::PageDown, "jump"),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let confirm = |question, request| Popup::confirm(question, OnYes::Store(Box::new(request)));
        match (action, self.games.get(self.selected)) {
            (Action::Back, _) => return Transition::Back,
            (Action::Reset, _) => {
                return confirm("Delete every game, score, streak and rating?".to_owned(), Change::Reset);
            }
            (Action::Delete, Some(stored)) => {
                let id = stored.revision.id;
                return confirm(format!("Delete game {id}?"), Change::Delete(id));
            }
            (Action::Choose | Action::Review, Some(stored)) if stored.record.kind == Kind::Analysis => {
                return Explorer::saved(Slot::Loaded(stored.revision), stored.record.clone()).open();
            }
            (Action::Choose, Some(stored)) if self.can_go_on(&stored.record) => {
                return start::resume(cx, Slot::Loaded(stored.revision), stored.record.clone());
            }
            (Action::Choose | Action::Review, Some(stored)) => {
                // Reviewing a game that can still be continued is help like any other.
                if stored.record.status() == Status::Playing
                    && !stored.record.seats.is_watched()
                    && !stored.record.assisted
                {
                    let id = stored.revision.id;
                    if crate::coach::rating::at_stake_in(&stored.record).is_some()
                        && self.warned_of.replace(id) != Some(id)
                    {
                        cx.refuse(format!(
                            "That makes this game unrated. Press {} again to go on.",
                            cx.settings.keys.name(action)
                        ));
                        return Transition::Stay;
                    }
                    cx.store(Change::Assist(id));
                }
                return Reviewing::open(stored.record.clone());
            }
            (Action::Up, _) => self.step(-1, cx),
            (Action::Down, _) => self.step(1, cx),
            (Action::PageUp, _) => self.step(-JUMP, cx),
            (Action::PageDown, _) => self.step(JUMP, cx),
            _ => {}
        }
        Transition::Stay
    }

    /// A first click selects a game, and a second opens it. The list scrolls with the selection, so hovering does neither.
    fn point(&mut self, target: Target, click: bool, _cx: &mut Context) -> bool {
        let (Target::Item(n), true) = (target, click) else { return false };
        let was_selected = self.selected == n;
        self.selected = n.min(self.games.len().saturating_sub(1));
        was_selected
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.store(Question::Games(None));
        cx.store(Question::Statistics);
        cx.store(Question::Progress);
    }
}
