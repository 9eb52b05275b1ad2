//! The records screen: the scores, and the list of past games, fetched a page at a time.

use super::{Explorer, Reviewing};
use crate::app::{Context, Screen, Target, Transition, start};
use crate::coach::rating;
use crate::keys::{Action, Commands, maps};
use crate::model::{Kind, Record, Status};
use crate::store::{Change, GameId, Question, Reply, Slot, Stored};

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
    /// The list can change while the question is open.
    asked_to_delete: Option<GameId>,
}

impl Records {
    fn oldest(&self) -> Option<GameId> {
        self.games.last().map(|stored| stored.revision.id)
    }

    fn receive(&mut self, before: Option<GameId>, games: Vec<Stored>) {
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

    fn review(&mut self, Stored { revision, record }: Stored, key: Action, cx: &mut Context) -> Transition {
        // Reviewing a game that can still be continued is help like any other.
        if record.status() == Status::Playing && !record.seats.is_watched() && !record.assisted {
            if rating::at_stake_in(&record).is_some() && self.warned_of != Some(revision.id) {
                self.warned_of = Some(revision.id);
                let key = cx.settings.keys.name(key);
                cx.refuse(format!("That makes this game unrated. Press {key} again to go on."));
                return Transition::Stay;
            }
            cx.store(Change::Assist(revision.id));
        }
        Reviewing::open(record)
    }

    fn step(&mut self, by: isize, cx: &mut Context) {
        self.selected = self.selected.saturating_add_signed(by).min(self.games.len().saturating_sub(1));
        if self.selected + LOOK_AHEAD >= self.games.len() && self.asked_before != self.oldest() {
            self.asked_before = self.oldest();
            cx.store(Question::Games(self.asked_before));
        }
    }
}

impl Screen for Records {
    fn commands(&self, _: &Context) -> Commands {
        let Some(Stored { record, .. }) = self.games.get(self.selected) else {
            return maps::PAST_GAMES.commands().only(&[Action::Reset, Action::Back]);
        };
        let enter = if record.kind == Kind::Analysis {
            "open"
        } else if self.can_go_on(record) {
            "continue"
        } else {
            "review"
        };
        maps::PAST_GAMES.commands().labelled(Action::Choose, enter)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match (action, self.games.get(self.selected)) {
            (Action::Back, _) => return Transition::Back,
            (Action::Reset, _) => return Transition::confirm("Delete every game, score, streak and rating?", action),
            (Action::Delete, Some(stored)) => {
                let id = stored.revision.id;
                self.asked_to_delete = Some(id);
                return Transition::confirm(format!("Delete game {id}?"), action);
            }
            (Action::Choose | Action::Review, Some(stored)) if stored.record.kind == Kind::Analysis => {
                return Transition::open(Explorer::saved(Slot::Loaded(stored.revision), stored.record.clone()));
            }
            (Action::Choose, Some(stored)) if self.can_go_on(&stored.record) => {
                return start::resume(cx, Slot::Loaded(stored.revision), stored.record.clone());
            }
            (Action::Choose | Action::Review, Some(stored)) => return self.review(stored.clone(), action, cx),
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

    fn confirmed(&mut self, action: Action, cx: &mut Context) -> Transition {
        if action == Action::Reset {
            cx.store(Change::Reset);
        } else if let Some(id) = self.asked_to_delete {
            cx.store(Change::Delete(id));
        }
        self.enter(cx);
        Transition::Stay
    }

    fn stored(&mut self, reply: Reply, _cx: &mut Context) -> Transition {
        if let Reply::Games { before, games } = reply {
            self.receive(before, games);
        }
        Transition::Stay
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.store(Question::Games(None));
        cx.store(Question::Statistics);
        cx.store(Question::Progress);
    }
}
