//! Past games: the scores, and the list of stored games, fetched a page at a time.

use super::{Explorer, Reviewing};
use crate::app::modes::drill;
use crate::app::{Context, Popup, Prompt, Screen, Target, Transition, start};
use crate::coach::rating;
use crate::keys::{Action, Commands, maps};
use crate::model::{History, Kind, Record, Status};
use crate::store::{Change, GameId, Page, Question, Reply, Selection, Slot, Stored};

/// The next page is asked for when the selection comes this near the end of the list.
const LOOK_AHEAD: usize = 80;
const PAGE: usize = 200;
const JUMP: isize = 10;

#[derive(Default)]
pub struct Records {
    /// The newest first.
    pub games: Vec<Stored>,
    pub selection: Selection,
    /// How many games it picks, unless that is all of them.
    pub found: Option<usize>,
    pub selected: usize,
    pub loaded: bool,
    asked_before: Option<GameId>,
    /// The game of which the player has been told that a review would make it unrated.
    warned_of: Option<GameId>,
    /// The game that a question or a prompt is about, since the list can change while that is open.
    asked_about: Option<Stored>,
}

impl Records {
    pub(in crate::app) fn of(selection: Selection) -> Self {
        Self { selection, ..Self::default() }
    }

    fn select(&mut self, selection: Selection, cx: &mut Context) {
        if selection != self.selection {
            self.selection = selection;
            self.selected = 0;
            self.ask_for_the_list(cx);
        }
    }

    /// As far as a page beyond the selected game, which so keeps its place.
    fn ask_for_the_list(&self, cx: &mut Context) {
        cx.store(Question::Games { selection: self.selection.clone(), before: None, count: self.selected + PAGE });
    }

    /// How many of a game's moves to show: up to the one that the games are listed for.
    pub fn moves_to_show(&self, history: &History) -> Option<usize> {
        let Selection::Through(position, _) = &self.selection else { return None };
        let wanted = position.up_to_mirrors();
        let ply = (0..history.moves().len()).find(|&ply| history.position_after(ply).up_to_mirrors() == wanted)?;
        Some(ply + 1)
    }

    fn oldest(&self) -> Option<GameId> {
        self.games.last().map(|stored| stored.revision.id)
    }

    fn receive(&mut self, Page { selection, before, games, found }: Page) {
        if selection != self.selection {
            return;
        }
        self.found = found;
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

    /// Opens the review or the analysis board.
    fn study(&mut self, Stored { revision, record }: Stored, key: Action, cx: &mut Context) -> Transition {
        // Studying a game that can still be continued is help like any other.
        if record.status() == Status::Playing && !record.seats.is_watched() && !record.assisted {
            if rating::at_stake_in(&record).is_some() && self.warned_of != Some(revision.id) {
                self.warned_of = Some(revision.id);
                let key = cx.settings.keys.name(key);
                cx.refuse(format!("That makes this game unrated. Press {key} again to go on."));
                return Transition::Stay;
            }
            cx.store(Change::Assist(revision.id));
        }
        let shown = self.moves_to_show(&record.history);
        if key == Action::Analyse {
            return Explorer::open_after(shown.unwrap_or_default(), &record.history, cx);
        }
        Transition::open(Reviewing::new(record, Some(Slot::Loaded(revision))).showing(shown))
    }

    fn step(&mut self, by: isize, cx: &mut Context) {
        self.selected = self.selected.saturating_add_signed(by).min(self.games.len().saturating_sub(1));
        if self.selected + LOOK_AHEAD >= self.games.len() && self.asked_before != self.oldest() {
            self.asked_before = self.oldest();
            cx.store(Question::Games { selection: self.selection.clone(), before: self.asked_before, count: PAGE });
        }
    }
}

impl Screen for Records {
    fn commands(&self, _: &Context) -> Commands {
        let Some(Stored { record, .. }) = self.games.get(self.selected) else {
            return maps::PAST_GAMES.commands().only(&[Action::Search, Action::Reset, Action::Back]);
        };
        let enter = if record.kind == Kind::Analysis {
            "open"
        } else if self.can_go_on(record) {
            "continue"
        } else {
            "review"
        };
        maps::PAST_GAMES
            .commands()
            .labelled(Action::Choose, enter)
            .when(record.game().sides.len() == 2, &[Action::Drill])
            .when(!matches!(self.selection, Selection::Through(..)), &[Action::Search])
    }

    fn keys_in_the_footer(&self) -> usize {
        8
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match (action, self.games.get(self.selected)) {
            (Action::Back, _) if matches!(self.selection, Selection::Words(_)) => self.select(Selection::All, cx),
            (Action::Back, _) => return Transition::Back,
            (Action::Search, _) => {
                let words = if let Selection::Words(words) = &self.selection { words.clone() } else { String::new() };
                return Transition::Popup(Popup::Prompt(Prompt::Search(words)));
            }
            (Action::Title, Some(stored)) => {
                self.asked_about = Some(stored.clone());
                return Transition::Popup(Popup::Prompt(Prompt::for_the_title_of(&stored.record)));
            }
            (Action::Drill, Some(stored)) => {
                self.asked_about = Some(stored.clone());
                cx.store(Question::MissedLines(Slot::Loaded(stored.revision)));
            }
            (Action::Reset, _) => return Transition::confirm("Delete every game, score, streak and rating?", action),
            (Action::Delete, Some(stored)) => {
                let id = stored.revision.id;
                self.asked_about = Some(stored.clone());
                return Transition::confirm(format!("Delete game {id}?"), action);
            }
            (Action::Choose | Action::Review | Action::Analyse, Some(stored))
                if stored.record.kind == Kind::Analysis =>
            {
                return Transition::open(Explorer::saved(Slot::Loaded(stored.revision), stored.record.clone()));
            }
            (Action::Choose, Some(stored)) if self.can_go_on(&stored.record) => {
                return start::resume(cx, Slot::Loaded(stored.revision), stored.record.clone());
            }
            (Action::Choose | Action::Review | Action::Analyse, Some(stored)) => {
                return self.study(stored.clone(), action, cx);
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

    fn confirmed(&mut self, action: Action, cx: &mut Context) -> Transition {
        if action == Action::Reset {
            cx.store(Change::Reset);
        } else if let Some(stored) = self.asked_about.take() {
            cx.store(Change::Delete(stored.revision.id));
        }
        self.enter(cx);
        Transition::Stay
    }

    fn written(&mut self, prompt: &Prompt, cx: &mut Context) {
        match (prompt, &self.asked_about) {
            (Prompt::Search(words), _) => self.select(Selection::of_words(words), cx),
            (Prompt::Title(title), Some(stored)) => {
                cx.store(Change::Title(Slot::Loaded(stored.revision), title.clone()));
                if let Some(listed) = self.games.iter_mut().find(|listed| listed.revision == stored.revision) {
                    let _ = listed.record.details.set_title(title);
                }
            }
            _ => {}
        }
    }

    fn stored(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        match (reply, &self.asked_about) {
            (Reply::Games(page), _) => self.receive(page),
            (Reply::MissedLines(slot, missed), Some(stored)) if slot == Slot::Loaded(stored.revision) => {
                return drill::open(slot, &stored.record, &missed, cx);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn enter(&mut self, cx: &mut Context) {
        self.ask_for_the_list(cx);
        cx.store(Question::Statistics);
        cx.store(Question::Progress);
    }
}
