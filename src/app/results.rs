//! The results screen: the final position, and what to do next.

use std::time::Duration;

use super::screen::{Behaviour, cycled};
use super::{Command, Context, Purpose, Reviewing, Session, Target, Transition, start};
use crate::coach::lesson::Lesson;
use crate::keys::Action;
use crate::model::{Level, Matchup, Seat, Seats, Setup};
use crate::store::{Record, Request, Status};

const DEMO_LINGERS: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    NextLevel(Level),
    Rematch,
    SwapSides,
    Review,
    Analyse,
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
    since: Duration,
}

impl Results {
    pub(super) fn new(session: Session, cx: &Context) -> Self {
        let choices = choices(&session);
        Self { chosen: choices[0], choices, session: Box::new(session), since: cx.now }
    }

    fn choose(&self, choice: Choice, cx: &mut Context) -> Transition {
        let record = &self.session.record;
        let seats = record.seats;
        match (choice, self.session.purpose) {
            (Choice::NextLevel(level), _) => {
                let seats = seats.with(!seats.own_side(), Seat::Computer(level));
                cx.settings.set_seats(record.game(), seats);
                cx.save_settings();
                start::again(cx, record, seats)
            }
            (Choice::Rematch, _) => start::again(cx, record, seats),
            (Choice::SwapSides, _) => start::again(cx, record, seats.swapped().unwrap_or(seats)),
            (Choice::Review, _) => Reviewing::open(record.clone()),
            (Choice::Analyse, _) => start::analysis(cx, record.history.clone()),
            (Choice::Puzzle(distance), Purpose::Puzzle(last)) => start::next_puzzle(cx, last, distance),
            (Choice::Lesson(lesson), _) => start::lesson(cx, lesson),
            (Choice::FirstGame, _) => {
                start::game(cx, Setup::given(record.game().usual_opening()), Seats::usual(record.game()))
            }
            (Choice::PlayOn, _) => {
                let history = record.history.clone().with_preset(0);
                start::new_record(Record { history, assisted: true, ..record.clone() }, cx)
            }
            (Choice::Menu, _) => Transition::Menu,
            (Choice::Back | Choice::Puzzle(_), _) => Transition::Back,
        }
    }
}

fn choices(session: &Session) -> Vec<Choice> {
    let (record, game) = (&session.record, session.record.game());
    let offered = match session.purpose {
        Purpose::Game(_) => {
            let beaten = match record.seats.matchup() {
                Matchup::Played(Some(opponent)) if record.status() == Status::Won => opponent.level(),
                _ => None,
            };
            vec![
                beaten.and_then(|level| game.level_above(level)).map(Choice::NextLevel),
                Some(Choice::Rematch),
                record.seats.swapped().map(|_| Choice::SwapSides),
                (!record.history.played().is_empty()).then_some(Choice::Review),
            ]
        }
        Purpose::Puzzle(request) => {
            let distances = [request.distance, request.distance + 1, request.distance - 1];
            distances
                .map(|distance| game.puzzle_distances().contains(&distance).then_some(Choice::Puzzle(distance)))
                .to_vec()
        }
        Purpose::Lesson(lesson) => vec![Some(lesson.next().map_or(Choice::FirstGame, Choice::Lesson))],
        Purpose::Retry => vec![Some(Choice::Back), record.outcome().is_none().then_some(Choice::PlayOn)],
        Purpose::Demo => Vec::new(),
    };
    offered.into_iter().flatten().chain([Choice::Analyse, Choice::Menu]).collect()
}

impl Choice {
    /// The key that takes this choice directly.
    pub fn shortcut(self) -> Option<Command> {
        let (action, label) = match self {
            Self::Rematch => (Action::NewGame, "rematch"),
            Self::SwapSides => (Action::SwapSides, "swap sides"),
            Self::Review => (Action::Review, "review"),
            Self::Analyse => (Action::Analyse, "analyse"),
            _ => return None,
        };
        Some(Command { action, label })
    }
}

impl Behaviour for Results {
    fn commands(&self) -> Vec<Command> {
        let mut commands =
            [Command::arrows("choose"), Command::list([(Action::Choose, "go"), (Action::Back, "back")])].concat();
        commands.extend(self.choices.iter().filter_map(|choice| choice.shortcut()));
        if let Purpose::Game(_) = self.session.purpose {
            commands.extend(Command::list([(Action::Undo, "undo"), (Action::Facts, "facts")]));
        }
        commands
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Up | Action::Down | Action::Left | Action::Right => {
                self.chosen = cycled(&self.choices, self.chosen, action);
                Transition::Stay
            }
            Action::Choose => self.choose(self.chosen, cx),
            Action::Back => Transition::Back,
            Action::Facts => start::facts(cx, self.session.position()),
            Action::Undo => {
                let mut session = self.session.clone();
                session.undo(cx);
                cx.store(Request::Statistics);
                if session.is_over() { Transition::Stay } else { session.open() }
            }
            _ => {
                let choice = self
                    .choices
                    .iter()
                    .find(|choice| choice.shortcut().is_some_and(|command| command.action == action));
                choice.map_or(Transition::Stay, |&choice| self.choose(choice, cx))
            }
        }
    }

    fn point(&mut self, target: Target, _click: bool, _cx: &mut Context) -> bool {
        let Target::Item(n) = target else { return false };
        self.choices.get(n).map(|&choice| self.chosen = choice).is_some()
    }

    fn alarm(&self, _cx: &Context) -> Option<Duration> {
        (self.session.purpose == Purpose::Demo).then(|| self.since + DEMO_LINGERS)
    }

    fn wake(&mut self, _cx: &mut Context) -> Transition {
        Transition::Menu
    }
}
