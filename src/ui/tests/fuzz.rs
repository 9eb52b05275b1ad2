//! Random keys, clicks, resizes and late answers, through the whole app.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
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

impl Rig {
    /// Sends an event, and checks that a computer moved only in its turn, once, and in answer to that position.
    fn send_checked(&mut self, event: Event, asked_about: Option<Position>) {
        let before = self
            .app
            .screen()
            .session()
            .map(|session| (session.record().history.clone(), session.computer_to_move(), session.pace.held));
        let is_answer = matches!(event, Event::Answer(_, Answer::Moved(..)));
        self.send(event);
        let (Some((history, computer, held)), Some(after)) = (before, self.app.screen().session()) else { return };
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
        let mut rig = Rig::start(None, |cx| start::analysis(cx, game));
        for input in inputs {
            match input {
                Input::Key(key) => drop(rig.press(key)),
                Input::Click(column, row) => rig.target_at(column, row).into_iter().for_each(|target| rig.send(Event::Click(target))),
                Input::Resize(width, height) => drop(rig.sized(width, height)),
                Input::Wait(milliseconds) => drop(rig.wait(milliseconds)),
                Input::Finish | Input::Deliver => {
                    rig.job.iter().for_each(|(_, _, stop)| stop.raise());
                    rig.answers().into_iter().for_each(|answer| rig.send(answer));
                }
            }
            let is_too_small = rig.window.width < 60 || rig.window.height < 18;
                if rig.app.popup.is_none() && !rig.app.is_demo() {
                prop_assert_eq!(rig.text().contains("quit"), !is_too_small);
            }
                if let Screen::Analysis(explorer) = rig.app.screen() {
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
                Input::Click(column, row) => rig.target_at(column, row).into_iter().for_each(|target| rig.send(Event::Click(target))),
                Input::Resize(width, height) => rig.window = Rect::new(0, 0, width, height),
                Input::Wait(milliseconds) => drop(rig.wait(milliseconds)),
                Input::Finish => {
                    let about = rig.job.as_ref().and_then(|(_, job, _)| if let Job::Move { turn, .. } = job { Some(turn.history.position()) } else { None });
                    // Searches are cut short, to keep the test quick. Rulings and puzzles must run to be of any use.
                    rig.job.iter().filter(|(_, job, _)| !matches!(job, Job::Rule { .. } | Job::Puzzle(_) | Job::Par(_))).for_each(|(_, _, stop)| stop.raise());
                    held_up.extend(rig.answers().into_iter().map(|answer| (answer, about)));
                }
                Input::Deliver => held_up.drain(..).for_each(|(answer, about)| rig.send_checked(answer, about)),
            }
            rig.frame();
            if let Screen::Game(session) = rig.app.screen() {
                let history = &session.record().history;
                prop_assert_eq!(History::from_moves(history.setup(), history.moves()).map(|game| game.position()), Ok(history.position()));
                prop_assert!(!session.is_over());
                let is_its_job = |job: &Job| match job {
                    Job::Move { turn, .. } => turn.history.position() == history.position(),
                    other => matches!(other, Job::Par(_) | Job::Puzzle(_)),
                };
                let is_asked = rig.job.iter().any(|(_, job, _)| is_its_job(job))
                    || held_up.iter().any(|(answer, about)| *about == Some(history.position()) || matches!(answer, Event::Answer(_, Answer::Par(_) | Answer::Puzzle(..))));
                let will_move = is_asked || rig.app.popup.is_some() || (session.pace.held.is_some() && (session.pace.paused || rig.app.alarm().is_some()));
                prop_assert!(session.computer_to_move().is_none() || will_move, "the computer is silent on its turn");
            }
        }
    }
}
