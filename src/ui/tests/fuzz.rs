//! Random keys, clicks, resizes and late answers, through the whole app.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::app::jobs::coaching::{CheckMove, FindPar};
use crate::app::jobs::playing::Think;
use crate::app::jobs::starting::MakePuzzle;
use crate::model::{History, Position, Seat};
use crate::testing::{any_game, seeded_cases};

#[derive(Clone, Debug)]
enum Input {
    Key(&'static str),
    Click(u16, u16),
    Resize(u16, u16),
    Wait(u64),
    /// The computer finishes, but its answers are held up.
    Finish,
    Deliver,
}

fn input() -> impl Strategy<Value = Input> {
    let keys = "Enter Enter Enter Enter Up Down Left Right Right 0 1 2 3 4 5 6 7 8 u u r t o n x m v s w p . + Esc ? L : d y Tab PageUp a a z e i g c < > ^ Home End";
    prop_oneof![
        10 => select(keys.split(' ').collect::<Vec<_>>()).prop_map(Input::Key),
        2 => (0..80u16, 0..23u16).prop_map(|(column, row)| Input::Click(column, row)),
        1 => (0..130u16, 0..40u16).prop_map(|(width, height)| Input::Resize(width, height)),
        1 => select(vec![20, 1_000, 50_000]).prop_map(Input::Wait),
        3 => Just(Input::Finish),
        3 => Just(Input::Deliver),
    ]
}

fn thought_about(job: &AnyJob) -> Option<Position> {
    job.downcast::<Think>().map(|think| think.turn.history.position())
}

fn comes_before_thinking(job: &AnyJob) -> bool {
    job.downcast::<FindPar>().is_some() || job.downcast::<MakePuzzle>().is_some()
}

impl Rig {
    /// Sends an event, and checks that a computer moved only in its turn, once, and in answer to that position.
    fn send_checked(&mut self, event: Event, asked_about: Option<Position>) {
        let before = self.app.session().map(|Session { play, .. }| {
            (play.record().history.clone(), play.computer_to_move(), play.pace.held.clone())
        });
        let is_answer = matches!(event, Event::Answer(_, Answer::Done(_))) && asked_about.is_some();
        self.send(event);
        let (Some((history, computer, held)), Some(Session { play: after, .. })) = (before, self.app.session()) else {
            return;
        };
        if is_answer && after.record().history != history {
            assert!(computer.is_some());
            assert_eq!(after.record().history.moves().len(), history.moves().len() + 1);
            assert!(asked_about == Some(history.position()) || held.is_some());
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn nothing_panics_on_the_analysis_board(game in any_game(), inputs in proptest::collection::vec(input(), 1..60)) {
        let mut rig = Rig::start(None, |cx| Explorer::open_with_analyst(game, None, cx));
        for input in inputs {
            match input {
                Input::Key(key) => drop(rig.press(key)),
Input::Click(column, row) => {
if let Some(target) = rig.target_at(column, row) {
rig.send(Event::Click(target));
}
}
                Input::Resize(width, height) => drop(rig.sized(width, height)),
                Input::Wait(milliseconds) => drop(rig.wait(milliseconds)),
                Input::Finish | Input::Deliver => {
if let Some((_, _, stop)) = &rig.job {
stop.raise();
}
for answer in rig.answers() {
rig.send(answer);
}
                }
            }
            let is_too_small = rig.window.width < 60 || rig.window.height < 18;
                if rig.app.popup.is_none() && !rig.app.is_demo() {
                prop_assert_eq!(rig.text().contains("quit"), !is_too_small);
            }
                if let Some(explorer) = rig.app.screen().downcast::<Explorer>() {
                    let history = &explorer.record.history;
                    prop_assert_eq!(History::from_moves(history.setup(), history.moves()).map(|game| game.position()), Ok(history.position()));
                    prop_assert!(explorer.findings.values.iter().all(|&(mv, _)| history.position().legal_moves().contains(mv)));
                }
        }
    }

    #[test]
    fn nothing_panics_and_the_computer_moves_exactly_when_it_should(
        game in any_game(), kept in 0..12usize, picks: [usize; 2], inputs in proptest::collection::vec(input(), 1..90),
    ) {
        let everyone = Seat::all(game.game());
        let players = Seats::new(game.game(), |side| if picks[side] % 3 == 0 { Seat::Person } else { everyone[picks[side] / 3 % everyone.len()] });
        let mut rig = Rig::start(None, |cx| start::game_from(cx, game.truncated(kept.min(game.moves().len())), players, Seed(1)));
        let mut held_up = Vec::new();
        for input in inputs {
            match input {
                Input::Key(key) => drop(rig.press(key)),
Input::Click(column, row) => {
if let Some(target) = rig.target_at(column, row) {
rig.send(Event::Click(target));
}
}
                Input::Resize(width, height) => rig.window = Rect::new(0, 0, width, height),
                Input::Wait(milliseconds) => drop(rig.wait(milliseconds)),
                Input::Finish => {
                    let Some((_, job, stop)) = rig.job.clone() else { continue };
                    // Searches are cut short, to keep the test quick. Rulings and puzzles must run to be of any use.
                    if !comes_before_thinking(&job) && job.downcast::<CheckMove>().is_none() {
                        stop.raise();
                    }
                    held_up.extend(rig.answers().into_iter().map(|answer| (answer, job.clone())));
                }
Input::Deliver => {
for (answer, job) in held_up.drain(..) {
rig.send_checked(answer, thought_about(&job));
}
}
            }
            rig.frame();
            if let Some(Session { play: session, .. }) = rig.app.screen().downcast() {
                let history = &session.record().history;
                prop_assert_eq!(History::from_moves(history.setup(), history.moves()).map(|game| game.position()), Ok(history.position()));
                prop_assert!(!session.is_over());
                let is_its_job = |job: &AnyJob| thought_about(job) == Some(history.position()) || comes_before_thinking(job);
                let is_asked = rig.job.iter().any(|(_, job, _)| is_its_job(job)) || held_up.iter().any(|(_, job)| is_its_job(job));
                let will_move = is_asked || rig.app.popup.is_some() || (session.pace.held.is_some() && (session.pace.paused || rig.app.alarm().is_some()));
                prop_assert!(session.computer_to_move().is_none() || will_move, "the computer is silent on its turn");
            }
        }
    }
}
