//! The results screen: the final position, and what to do next.

use std::time::Duration;

use super::screen::{Behaviour, cycled};
use super::{Command, Context, Purpose, Reviewing, Screen, Session, Step, Target, start};
use crate::coach::{lesson, puzzle};
use crate::engines::{Level, Player};
use crate::games::Side;
use crate::store::{Action, Record, Request, Status};

const DEMO_LINGERS: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    NextLevel(Level),
    Rematch,
    SwapSides,
    Review,
    /// Another puzzle, of this distance.
    Puzzle(u8),
    Lesson(usize),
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

    fn choose(&self, choice: Choice, cx: &mut Context) -> Step {
        let record = &self.session.record;
        let (game, mut players) = (record.game(), record.players);
        match (choice, self.session.purpose) {
            (Choice::NextLevel(level), _) => {
                players[!record.own_side()] = Player::Computer(level);
                cx.settings.set_players(game, players);
                cx.save_settings();
                start::again(cx, record, players)
            }
            (Choice::Rematch, _) => start::again(cx, record, players),
            (Choice::SwapSides, _) => start::again(cx, record, [players[Side::Second], players[Side::First]]),
            (Choice::Review, _) => Step::Open(Screen::Review(Reviewing::new(record.clone()))),
            (Choice::Puzzle(distance), Purpose::Puzzle(last)) => start::next_puzzle(cx, last, distance),
            (Choice::Lesson(step), _) => start::lesson(cx, step),
            (Choice::FirstGame, _) => {
                start::game(cx, record.history.position_after(0), Player::defaults(game), Default::default())
            }
            (Choice::PlayOn, _) => {
                let history = record.history.clone().with_preset(0);
                start::new_record(Record { history, assisted: true, ..record.clone() }, cx)
            }
            (Choice::Menu, _) => Step::Menu,
            (Choice::Back | Choice::Puzzle(_), _) => Step::Back,
        }
    }
}

fn choices(session: &Session) -> Vec<Choice> {
    let (record, game) = (&session.record, session.record.game());
    let offered = match session.purpose {
        Purpose::Game(_) => {
            let beaten = record.players[!record.own_side()]
                .level()
                .filter(|_| record.has_human() && record.status() == Status::Won);
            let can_swap = !game.is_solitaire() && record.players[Side::First] != record.players[Side::Second];
            vec![
                beaten.and_then(|level| level.next(game)).map(Choice::NextLevel),
                Some(Choice::Rematch),
                can_swap.then_some(Choice::SwapSides),
                (!record.history.played().is_empty()).then_some(Choice::Review),
            ]
        }
        Purpose::Puzzle(request) => {
            let distances = [request.distance, request.distance + 1, request.distance - 1];
            distances
                .map(|distance| puzzle::distances(game).contains(&distance).then_some(Choice::Puzzle(distance)))
                .to_vec()
        }
        Purpose::Lesson(step) => {
            vec![Some(if step + 1 < lesson::STEPS.len() { Choice::Lesson(step + 1) } else { Choice::FirstGame })]
        }
        Purpose::Retry => vec![Some(Choice::Back), record.outcome().is_none().then_some(Choice::PlayOn)],
        Purpose::Demo => Vec::new(),
    };
    offered.into_iter().flatten().chain([Choice::Menu]).collect()
}

impl Choice {
    /// The key that takes this choice directly.
    pub fn shortcut(self) -> Option<Command> {
        let (action, label) = match self {
            Self::Rematch => (Action::NewGame, "rematch"),
            Self::SwapSides => (Action::SwapSides, "swap sides"),
            Self::Review => (Action::Review, "review"),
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

    fn act(&mut self, action: Action, cx: &mut Context) -> Step {
        match action {
            Action::Up | Action::Down | Action::Left | Action::Right => {
                self.chosen = cycled(&self.choices, self.chosen, action);
                Step::Stay
            }
            Action::Choose => self.choose(self.chosen, cx),
            Action::Back => Step::Back,
            Action::Facts => start::facts(cx, self.session.record.history.position_after(0)),
            Action::Undo => {
                let mut session = self.session.clone();
                session.undo(cx);
                cx.store(Request::Statistics);
                if session.is_over() { Step::Stay } else { session.open() }
            }
            _ => {
                let choice = self
                    .choices
                    .iter()
                    .find(|choice| choice.shortcut().is_some_and(|command| command.action == action));
                choice.map_or(Step::Stay, |&choice| self.choose(choice, cx))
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

    fn wake(&mut self, _cx: &mut Context) -> Step {
        Step::Menu
    }
}
