//! The results screen: the final position, and what to do next.

use std::time::Duration;

use super::review::keep_mistakes;
use super::screen::{Behaviour, cycled};
use super::{
    Answer, Command, Context, Explaining, Job, Mode, OnYes, Popup, Reviewing, Session, Target, Task, Transition, start,
};
use crate::coach::lesson::Lesson;
use crate::coach::review;
use crate::keys::Action;
use crate::model::{Level, Matchup, Position, Record, Round, Seat, Seats, Setup, Start, Status};
use crate::net::LinkEvent;
use crate::referee::Act;
use crate::store::Question;

/// For finding the player's blunders, while they read the result.
const SEARCH_FOR_MISTAKES: Duration = Duration::from_secs(1);
const DEMO_LINGERS: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Of a match. After the last, another match.
    NextGame,
    EndMatch,
    NextLevel(Level),
    /// The same start, from the other side.
    ReturnGame,
    Rematch,
    SwapSides,
    Review,
    /// The computer's searches in this game.
    Searches,
    Analyse,
    Why,
    RatedPuzzle,
    Mistake,
    Rush,
    /// Another puzzle, of this distance.
    Puzzle(u8),
    Lesson(Lesson),
    /// From the end of the lesson to a real game.
    FirstGame,
    PlayOn,
    Back,
    Menu,
}

pub struct Results {
    pub session: Box<Session>,
    pub choices: Vec<Choice>,
    pub chosen: Choice,
    /// The blunders that have been kept to try again.
    pub mistakes: Vec<Position>,
    is_reviewed: bool,
    /// How many games were rated before this one. The store rates it a moment later.
    pub rated_before: u32,
    since: Duration,
    /// The next game of a match, while its start is looked for.
    pub next_game: Option<Box<Record>>,
}

impl Results {
    pub(super) fn new(session: Box<Session>, cx: &Context) -> Self {
        let choices = choices(&session, cx);
        let is_own_game = session.slot().is_some() && !session.record().seats.is_watched();
        Self {
            mistakes: Vec::new(),
            is_reviewed: !is_own_game,
            chosen: choices[0],
            choices,
            rated_before: cx.progress_in(session.record().game()).games.results,
            session,
            since: cx.now,
            next_game: None,
        }
    }

    /// After anything that either player of a match has said.
    fn follow_the_match(&mut self, cx: &mut Context) -> Transition {
        self.choices = choices(&self.session, cx);
        self.chosen = self.choices.iter().copied().find(|&choice| choice == self.chosen).unwrap_or(self.choices[0]);
        if !self.session.is_ready_for_the_next_game() {
            self.next_game = None;
        } else if self.next_game.is_none() {
            let next = start::next_round(cx, self.session.record());
            let repeats = next.round.as_ref().is_some_and(Round::repeats_the_start);
            match if repeats {
                Some(next.history.clone())
            } else {
                next.history.setup().deal_at_once(&mut next.seed.rng())
            } {
                Some(history) => return start::new_record(Record { history, ..next }, cx),
                None => self.next_game = Some(Box::new(next)),
            }
        }
        Transition::Stay
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        // Whoever turns to something else is no longer waiting for the next game.
        let own_side = self.session.record().seats.own_side();
        if choice != Choice::NextGame && self.session.referee().ready()[own_side] {
            self.session.submit(own_side, Act::Ready(false), cx);
            self.next_game = None;
        }
        let record = self.session.record();
        let (seats, opening) = (self.session.chosen_seats(), record.history.position().opening());
        match choice {
            Choice::NextGame => {
                self.session.submit(own_side, Act::Ready(true), cx);
                self.follow_the_match(cx)
            }
            Choice::EndMatch => Popup::confirm("End the match here, at this score?", OnYes::Command(Action::EndMatch)),
            Choice::ReturnGame => start::return_game(cx, record, seats),
            Choice::Why => Explaining::open(self.session.posed(), None, crate::model::Voice::of(record)),
            Choice::Searches => super::Searches::open(&self.session),
            Choice::RatedPuzzle => start::rated_puzzle(cx, opening),
            Choice::Mistake => start::mistake(cx, record.game(), Some(self.session.posed())),
            Choice::Rush => start::rush(cx, record.game()),
            Choice::NextLevel(level) => {
                let seats = seats.with(!seats.own_side(), Seat::Computer(level));
                cx.settings.set_seats(record.game(), seats);
                cx.save_settings();
                start::again(cx, record, seats)
            }
            Choice::Rematch => start::again(cx, record, seats),
            Choice::SwapSides => start::again(cx, record, seats.swapped().unwrap_or(seats)),
            Choice::Review => Reviewing::open(record.clone()),
            Choice::Analyse => start::analysis(cx, record.history.clone()),
            Choice::Puzzle(distance) => start::puzzle_of_distance(cx, opening, distance),
            Choice::Lesson(lesson) => start::lesson(cx, lesson),
            Choice::FirstGame => {
                start::game(cx, Setup::given(record.game().usual_opening()), Seats::usual(record.game()))
            }
            Choice::PlayOn => {
                let history = record.history.clone().with_preset(0);
                start::new_record(Record { history, assisted: true, ..record.clone() }, cx)
            }
            Choice::Menu => Transition::Menu,
            Choice::Back => Transition::Back,
        }
    }
}

fn choices(session: &Session, cx: &Context) -> Vec<Choice> {
    let (record, game) = (session.record(), session.record().game());
    let offered = match session.mode() {
        Mode::Match(_) => vec![
            Some(Choice::NextGame),
            (!record.history.played().is_empty()).then_some(Choice::Review),
            record.is_open().then_some(Choice::EndMatch),
        ],
        Mode::Casual(casual) => {
            let computer =
                if let Matchup::Played(Some(seat)) = casual.chosen_seats.matchup() { seat.level() } else { None };
            let beaten = computer.filter(|_| record.status() == Status::Won);
            let is_first_leg = record.history.setup().start == Start::Fair && !casual.is_return_game;
            vec![
                computer.filter(|_| is_first_leg).map(|_| Choice::ReturnGame),
                beaten.and_then(|level| game.level_above(level)).map(Choice::NextLevel),
                Some(Choice::Rematch),
                record.seats.swapped().map(|_| Choice::SwapSides),
                (!record.history.played().is_empty()).then_some(Choice::Review),
            ]
        }
        Mode::Demo | Mode::Show(_) => Vec::new(),
        Mode::Challenge(challenge) => match challenge.task {
            Task::Puzzle(request, _) => {
                let other = |distance| game.puzzle_distances().contains(&distance).then_some(Choice::Puzzle(distance));
                vec![
                    Some(Choice::RatedPuzzle),
                    Some(Choice::Why),
                    other(request.distance + 1),
                    other(request.distance - 1),
                ]
            }
            Task::Rush(_) => vec![Some(Choice::Rush), Some(Choice::RatedPuzzle)],
            Task::Mistake => {
                let another = cx.progress_in(game).next_mistakes.iter().any(|&position| position != session.posed());
                vec![Some(if another { Choice::Mistake } else { Choice::RatedPuzzle }), Some(Choice::Why)]
            }
            Task::Lesson(lesson) => vec![Some(lesson.next().map_or(Choice::FirstGame, Choice::Lesson))],
            Task::Retry => vec![Some(Choice::Back), record.outcome().is_none().then_some(Choice::PlayOn)],
        },
    };
    let searches = (session.slot().is_some() && !session.thinking.all.is_empty()).then_some(Choice::Searches);
    offered.into_iter().flatten().chain(searches).chain([Choice::Analyse, Choice::Menu]).collect()
}

impl Choice {
    /// The key that takes this choice directly.
    pub fn shortcut(self) -> Option<Command> {
        let (action, label) = match self {
            Self::NextGame => (Action::NewGame, "next"),
            Self::Rematch => (Action::NewGame, "rematch"),
            Self::SwapSides => (Action::SwapSides, "swap sides"),
            Self::Review => (Action::Review, "review"),
            Self::Why => (Action::Why, "why"),
            Self::Searches => (Action::ShowLine, "its thinking"),
            Self::Analyse => (Action::Analyse, "analyse"),
            _ => return None,
        };
        Some(Command { action, label })
    }
}

impl Behaviour for Results {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let mut commands =
            [Command::arrows("choose"), Command::list([(Action::Choose, "go"), (Action::Back, "back")])].concat();
        commands.extend(self.choices.iter().filter_map(|choice| choice.shortcut()));
        if let Mode::Casual(_) = self.session.mode() {
            commands.push(Command { action: Action::Undo, label: "undo" });
            commands.extend(Command::facts(self.session.record().game()));
        }
        commands
    }

    fn excuse(&self, action: Action) -> Option<&'static str> {
        (action == Action::Why && self.choices.contains(&Choice::Review)).then_some("Review shows why, move by move.")
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Up | Action::Down | Action::Left | Action::Right => {
                self.chosen = cycled(&self.choices, self.chosen, action);
                Transition::Stay
            }
            Action::Choose => self.choose(self.chosen, cx),
            Action::Back => Transition::Back,
            Action::Facts => start::facts(cx, self.session.position(), false),
            Action::Undo if self.session.warns_of(action, cx) => Transition::Stay,
            Action::Undo => {
                self.session.undo(cx);
                cx.store(Question::Statistics);
                cx.store(Question::Progress);
                Transition::Stay
            }
            _ => {
                let choice = self
                    .choices
                    .iter()
                    .find(|choice| choice.shortcut().is_some_and(|command| command.action == action));
                choice.copied().map_or(Transition::Stay, |choice| self.choose(choice, cx))
            }
        }
    }

    fn confirmed(&mut self, _end_match: Action, cx: &mut Context) -> Transition {
        self.session.submit(self.session.record().seats.own_side(), Act::Leave, cx);
        self.follow_the_match(cx)
    }

    fn hear(&mut self, event: LinkEvent, cx: &mut Context) -> Transition {
        match self.session.take_in(event, cx) {
            Transition::Stay => self.follow_the_match(cx),
            next_game => next_game,
        }
    }

    fn point(&mut self, target: Target, _click: bool, _cx: &mut Context) -> bool {
        let Target::Item(n) = target else { return false };
        self.choices.get(n).map(|&choice| self.chosen = choice).is_some()
    }

    fn job(&self, _cx: &Context) -> Option<Job> {
        let history = &self.session.record().history;
        let allowance = review::allowance(history.game(), SEARCH_FOR_MISTAKES);
        let review = || (!self.is_reviewed).then(|| Job::Review { history: history.clone(), allowance });
        self.next_game.clone().map(Job::Deal).or_else(review)
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Transition {
        match (answer, self.next_game.clone()) {
            (Answer::Dealt(record, verdict), _) => {
                self.next_game = None;
                start::say_how_fair(verdict, cx);
                return start::new_record(*record, cx);
            }
            (Answer::Failed(_), Some(record)) => {
                cx.say("No new start was found, so the last one is played again.");
                self.next_game = None;
                return start::new_record(*record, cx);
            }
            (Answer::Failed(_), None) => self.is_reviewed = true,
            (Answer::Reviewed { review, finished }, _) => {
                self.is_reviewed = finished;
                keep_mistakes(self.session.record(), &review, &mut self.mistakes, cx);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn alarm(&self, _cx: &Context) -> Option<Duration> {
        matches!(self.session.mode(), Mode::Demo).then(|| self.since + DEMO_LINGERS)
    }

    fn wake(&mut self, _cx: &mut Context) -> Transition {
        Transition::Menu
    }
}
