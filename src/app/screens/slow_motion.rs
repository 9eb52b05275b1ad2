//! Search in slow motion: the methods are compared on one position, and any of them can be stepped through.

use std::time::Duration;

use crate::app::jobs::Poll;
use crate::app::jobs::studying::{CompareMethods, TraceSearch};
use crate::app::screen::cycled;
use crate::app::{Context, Screen, Target, Transition};
use crate::keys::{Action, Commands, maps};
use crate::model::{Game, Position, Setup, notation};
use crate::search::textbook::{Method, Report};
use crate::search::trace::{Moment, Trace};

const DEEPEST: usize = 12;
const STEPS_A_SECOND: [u32; 7] = [1, 2, 5, 20, 100, 1_000, 20_000];
const SHORTEST_FRAME: Duration = Duration::from_millis(50);

pub struct SlowMotion {
    pub position: Position,
    pub method: Method,
    pub depth: usize,
    /// What each method has cost at this depth, as far as they have run.
    pub reports: Vec<(Method, Report)>,
    /// The player has asked to watch, and the search is being recorded.
    pub is_recording: bool,
    pub playback: Option<Playback>,
    has_failed: bool,
}

pub struct Playback {
    pub trace: Trace,
    pub report: Report,
    pub moment: Moment,
    /// When the next steps are due, while it runs.
    due: Option<Duration>,
    speed: usize,
}

impl SlowMotion {
    pub(super) fn open(position: Position, depth: usize) -> Transition {
        let methods = position.game().methods();
        let method = if methods.contains(&Method::AlphaBeta) { Method::AlphaBeta } else { methods[0] };
        let slow = Self {
            position,
            method,
            depth,
            reports: Vec::new(),
            is_recording: false,
            playback: None,
            has_failed: false,
        };
        Transition::open(slow)
    }

    /// On a position that the game has chosen for it.
    pub(super) fn open_the_example(game: Game) -> Transition {
        let (example, depth) = game.search_example;
        let history = notation::parse(Setup::given(game.usual_opening()), example).expect("a test opens every example");
        Self::open(history.position(), depth)
    }

    fn fail(&mut self, cause: &str, cx: &mut Context) {
        self.is_recording = false;
        self.has_failed = true;
        cx.warn(&format!("The search failed: {cause}."));
    }

    pub fn report(&self, wanted: Method) -> Option<&Report> {
        self.reports.iter().find(|(method, _)| *method == wanted).map(|(_, report)| report)
    }

    fn choose(&mut self, action: Action, cx: &mut Context) -> Transition {
        let depth = self.depth;
        match action {
            Action::Up | Action::Down => self.method = cycled(self.position.game().methods(), self.method, action),
            Action::Left if depth > 1 => self.depth -= 1,
            Action::Right if depth < DEEPEST => self.depth += 1,
            Action::Left | Action::Right => cx.refuse(format!("The depth is from 1 to {DEEPEST}.")),
            Action::Back if !self.is_recording => return Transition::Back,
            _ => {}
        }
        if self.depth != depth {
            self.reports.retain(|(method, _)| *method == Method::Prover);
        }
        self.is_recording = action == Action::Choose;
        self.has_failed = false;
        Transition::Stay
    }
}

impl Playback {
    pub fn is_running(&self) -> bool {
        self.due.is_some()
    }

    pub fn steps_a_second(&self) -> u32 {
        STEPS_A_SECOND[self.speed]
    }

    fn frame(&self) -> Duration {
        (Duration::from_secs(1) / self.steps_a_second()).max(SHORTEST_FRAME)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let trace = &self.trace;
        let moment = self.moment;
        let (target, refusal) = match action {
            Action::Pause | Action::Choose => {
                // Running from the end starts again.
                self.moment = trace.first().filter(|_| moment == trace.last()).unwrap_or(moment);
                return self.due = (!self.is_running()).then_some(cx.now);
            }
            Action::Faster => return self.speed = (self.speed + 1).min(STEPS_A_SECOND.len() - 1),
            Action::Slower => return self.speed = self.speed.saturating_sub(1),
            Action::Left => (trace.previous(moment), "This is the start of the search."),
            Action::First => (trace.first(), ""),
            Action::Last => (Some(trace.last()), ""),
            Action::NextCutoff => (trace.next_cutoff(moment), "No branch is cut from here on."),
            Action::Down => (trace.over(moment), "The search is over."),
            Action::Up => (trace.out(moment), "The search is over."),
            _ => (trace.next(moment), "The search is over."),
        };
        self.due = None;
        match target {
            Some(target) => self.moment = target,
            None => cx.refuse(refusal),
        }
    }

    fn run_on(&mut self, now: Duration) {
        let steps = (self.frame() * self.steps_a_second()).as_secs_f32().round() as usize;
        let moments = std::iter::successors(Some(self.moment), |&moment| self.trace.next(moment));
        self.moment = moments.take(steps + 1).last().unwrap_or(self.moment);
        self.due = (self.moment != self.trace.last()).then(|| now + self.frame());
    }
}

impl Screen for SlowMotion {
    fn commands(&self, _: &Context) -> Commands {
        let Some(playback) = &self.playback else { return maps::METHODS.commands() };
        let run = if playback.is_running() { "pause" } else { "run" };
        maps::SLOW_MOTION.commands().labelled(Action::Choose, run).labelled(Action::Pause, run)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match (&mut self.playback, action) {
            (None, _) => return self.choose(action, cx),
            (Some(_), Action::Back) => self.playback = None,
            (Some(playback), _) => playback.act(action, cx),
        }
        Transition::Stay
    }

    fn point(&mut self, target: Target, _click: bool, _cx: &mut Context) -> bool {
        let (Target::Item(n), None, false) = (target, &self.playback, self.is_recording) else { return false };
        self.position.game().methods().get(n).map(|&method| self.method = method).is_some()
    }

    fn work(&mut self, cx: &mut Context) -> Transition {
        let Self { position, method, depth, .. } = *self;
        if self.is_recording {
            match cx.jobs.poll(TraceSearch { position, method, depth }) {
                Poll::Pending | Poll::Progress(()) => {}
                Poll::Done((trace, report)) => {
                    self.is_recording = false;
                    self.playback = trace.first().map(|moment| Playback { trace, report, moment, due: None, speed: 1 });
                }
                Poll::Failed(cause) => self.fail(&cause, cx),
            }
        } else if !self.has_failed && self.reports.len() < position.game().methods().len() {
            match cx.jobs.poll(CompareMethods { position, depth }) {
                Poll::Progress((method, report)) if self.report(method).is_none() => {
                    self.reports.push((method, report));
                }
                Poll::Pending | Poll::Progress(_) | Poll::Done(()) => {}
                Poll::Failed(cause) => self.fail(&cause, cx),
            }
        }
        Transition::Stay
    }

    fn alarm(&self, _cx: &Context) -> Option<Duration> {
        self.playback.as_ref()?.due
    }

    fn wake(&mut self, cx: &mut Context) -> Transition {
        if let Some(playback) = &mut self.playback {
            playback.run_on(cx.now);
        }
        Transition::Stay
    }
}
