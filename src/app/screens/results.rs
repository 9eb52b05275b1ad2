//! The results screen: the final position, and what to do next.

use std::time::Duration;

use super::review::keep_mistakes;
use super::{Explorer, Searches};
use crate::app::jobs::Poll;
use crate::app::jobs::coaching::ReviewGame;
use crate::app::modes::{Choice, Deed};
use crate::app::{Context, Motion, Screen, Session, Target, Transition};
use crate::coach::{decider, review};
use crate::keys::{Action, Commands, maps};
use crate::model::{History, Position, Voice};
use crate::net::{Link, LinkEvent};

/// For finding the player's blunders, while they read the result.
const SEARCH_FOR_MISTAKES: Duration = Duration::from_secs(1);

/// With the way back to the menu.
const MOST_LISTED: usize = 4;

pub struct Results {
    pub session: Session,
    pub choices: Vec<Choice>,
    /// A place among the choices.
    pub chosen: usize,
    /// The blunders that have been kept to try again.
    pub mistakes: Vec<Position>,
    /// How many games were rated before this one. The store rates it a moment later.
    pub rated_before: u32,
    /// What decided the game.
    pub decider: Option<String>,
    /// Until then the last move and the winning line play out, and any key skips that.
    show_ends_at: Duration,
    is_reviewed: bool,
}

impl Results {
    pub(in crate::app) fn new(session: Session, cx: &Context) -> Self {
        let record = session.play.record();
        let is_own_game = session.play.slot.is_some() && !record.seats.is_watched();
        Self {
            choices: choices(&session, cx),
            chosen: 0,
            mistakes: Vec::new(),
            rated_before: cx.progress_in(record.game()).games.results,
            decider: decider::what_decided(record, &Voice::of(record)).filter(|_| session.mode.banner().is_none()),
            show_ends_at: session.play.motion.ends_at(),
            is_reviewed: !is_own_game,
            session,
        }
    }

    pub fn is_playing_out(&self, cx: &Context) -> bool {
        cx.now < self.show_ends_at
    }

    /// The others have only their keys.
    pub fn listed(&self) -> &[Choice] {
        if self.session.mode.is_unattended() { &[] } else { &self.choices[..self.choices.len().min(MOST_LISTED)] }
    }

    /// After something that can change them, such as a word from the other player of a match.
    fn refresh_the_choices(&mut self, cx: &Context) {
        let choices = choices(&self.session, cx);
        let label = &self.choices[self.chosen].label;
        self.chosen = choices.iter().take(MOST_LISTED).position(|choice| choice.label == *label).unwrap_or(0);
        self.choices = choices;
    }

    fn choose(&mut self, place: usize, cx: &mut Context) -> Transition {
        let transition = self.session.dispatch(cx, |mode, play, cx| match &self.choices[place].deed {
            Deed::Act(action) => mode.act(*action, play, cx),
            Deed::Leave(open) => {
                mode.turn_away(play, cx);
                open(play, cx)
            }
        });
        self.refresh_the_choices(cx);
        transition
    }

    fn place_of(&self, shortcut: Action) -> Option<usize> {
        self.choices.iter().position(|choice| choice.shortcut.is_some_and(|command| command.action == shortcut))
    }

    fn look_for_mistakes(&mut self, cx: &mut Context) {
        let record = self.session.play.record();
        let allowance = review::allowance(record.game(), SEARCH_FOR_MISTAKES);
        match cx.jobs.poll(ReviewGame { history: record.history.clone(), allowance }) {
            Poll::Pending => {}
            Poll::Progress(review) => keep_mistakes(record, &review, &mut self.mistakes, cx),
            Poll::Done(review) => {
                keep_mistakes(record, &review, &mut self.mistakes, cx);
                self.is_reviewed = true;
            }
            Poll::Failed(_) => self.is_reviewed = true,
        }
    }
}

/// The mode's own, and then those of every game.
fn choices(Session { play, mode }: &Session, cx: &Context) -> Vec<Choice> {
    let mut choices = mode.choices(play, cx);
    if play.thinking.is_shown && !play.thinking.all.is_empty() {
        let searches = Choice::new("See how it thought", |play, _| Searches::open(play));
        choices.push(searches.on_key(Action::ShowLine, "its thinking"));
    }
    let analyse = Choice::new("Analyse", |play, cx| Explorer::open(play.record().history.clone(), cx));
    choices.push(analyse.on_key(Action::Analyse, "analyse"));
    choices.insert(choices.len().min(MOST_LISTED - 1), Choice::new("Menu", |_, _| Transition::Menu));
    choices
}

impl Screen for Results {
    fn commands(&self, _: &Context) -> Commands {
        use Action::{Back, Choose, Down, Left, Right, Up};
        maps::RESULTS
            .commands()
            .only(&[Left, Up, Down, Right, Choose, Back])
            .then(self.choices.iter().filter_map(|choice| choice.shortcut).collect())
            .then(self.session.mode.commands_afterwards(&self.session.play))
            .then(maps::RESULTS.commands().only(&[Action::Picture, Action::Film]))
    }

    fn skip_the_show(&mut self, cx: &Context) -> bool {
        let was_playing = self.is_playing_out(cx);
        self.show_ends_at = Duration::ZERO;
        self.session.play.motion = Motion::default();
        was_playing
    }

    fn excuse(&self, action: Action) -> Option<&'static str> {
        let has_a_review = self.place_of(Action::Review).is_some();
        (action == Action::Why && has_a_review).then_some("Review shows why, move by move.")
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let count = self.listed().len();
        match action {
            Action::Up | Action::Left => self.chosen = (self.chosen + count - 1) % count,
            Action::Down | Action::Right => self.chosen = (self.chosen + 1) % count,
            Action::Choose => return self.choose(self.chosen, cx),
            Action::Picture | Action::Film => cx.share(self.session.play.record(), action),
            _ => match self.place_of(action) {
                Some(place) => return self.choose(place, cx),
                None => return self.session.act(action, cx),
            },
        }
        Transition::Stay
    }

    fn point(&mut self, target: Target, _click: bool, _cx: &mut Context) -> bool {
        match target {
            Target::Item(place) if place < self.listed().len() => self.chosen = place,
            _ => return false,
        }
        true
    }

    fn confirmed(&mut self, action: Action, cx: &mut Context) -> Transition {
        let transition = self.session.confirmed(action, cx);
        self.refresh_the_choices(cx);
        transition
    }

    fn hear(&mut self, event: LinkEvent, cx: &mut Context) -> Transition {
        let transition = self.session.hear(event, cx);
        self.refresh_the_choices(cx);
        transition
    }

    fn work(&mut self, cx: &mut Context) -> Transition {
        let transition = self.session.work(cx);
        if !self.is_reviewed {
            self.look_for_mistakes(cx);
        }
        transition
    }

    fn position_on_show(&self) -> Option<Position> {
        self.session.position_on_show()
    }

    fn moves_on_show(&self) -> Option<History> {
        self.session.moves_on_show()
    }

    fn link(&self) -> Option<&Link> {
        self.session.link()
    }

    fn next_frame(&self, cx: &Context) -> Option<Duration> {
        self.session.next_frame(cx)
    }

    fn alarm(&self, cx: &Context) -> Option<Duration> {
        self.session.alarm(cx)
    }

    fn wake(&mut self, cx: &mut Context) -> Transition {
        self.session.wake(cx)
    }
}
