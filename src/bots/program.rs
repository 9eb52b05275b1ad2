//! A bot that is running, whichever protocol it speaks.

use std::time::Duration;

use super::client::{Client, Heard, TIME_TO_START};
use super::process::{Process, Wait};
use super::{Bot, gomocup};
use crate::model::{Decision, Failure, Forfeit, Player, Position, Reply, Seat, Turn};
use crate::search::{Analysis, Listener, Stop};
use crate::words::quoted;

/// What a move may take beyond its time, for the pipes and for a busy machine. A clock has no grace.
const GRACE: Duration = Duration::from_millis(250);
const REPORT_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bot {} cannot start: it {failure}", seat.name())]
pub struct NotStarted {
    pub seat: Seat,
    pub failure: Failure,
}

pub struct Program {
    pub bot: Bot,
    /// The board that it has been told of.
    pub opening: Position,
    threads: usize,
    client: Box<dyn Client>,
    /// There is none after a forfeit, so that the next game begins afresh.
    process: Option<Process>,
}

impl Program {
    pub fn new(bot: Bot, opening: Position, threads: usize) -> Self {
        let client = bot.protocol.client();
        Self { bot, opening, threads, client, process: None }
    }

    pub fn start(&mut self, stop: &Stop) -> Result<(), Failure> {
        self.process = Some(self.started(stop)?);
        Ok(())
    }

    fn started(&mut self, stop: &Stop) -> Result<Process, Failure> {
        if let Some(process) = self.process.take() {
            return Ok(process);
        }
        if let Some(failure) = &self.bot.cannot_start {
            return Err(failure.clone());
        }
        let command = &self.bot.command;
        let cannot_run = |error| Failure::new(Forfeit::Crash, format!("could not be run as {:?}: {error}", command[0]));
        let mut process = Process::spawn(self.bot.seat.name(), command).map_err(cannot_run)?;
        self.client.greet(&mut process, self.opening, self.threads, &mut Wait::new(TIME_TO_START, stop))?;
        Ok(process)
    }

    fn prepared(&mut self, turn: &Turn, stop: &Stop) -> Result<Process, Failure> {
        let mut process = self.started(stop)?;
        if self.client.prepare(&mut process, turn, stop)? {
            return Ok(process);
        }
        process.dismiss(self.client.command_to_end());
        self.started(stop)
    }

    /// There is no move if it does not know the request.
    fn listen(
        &mut self,
        process: &mut Process,
        turn: &Turn,
        wait: &mut Wait,
        report: Listener,
    ) -> Result<Option<Decision>, Failure> {
        let mut reported_at = Duration::ZERO;
        let mut is_hurried = false;
        loop {
            match process.poll(wait, "move")?.map_or(Heard::Chatter, |line| self.client.hear(line.trim(), turn)) {
                Heard::Decision(decision) => return Ok(Some(decision)),
                Heard::Illegal(name, cause) => {
                    return Err(process.failure(Forfeit::IllegalMove, format!("played {}, but {cause}", quoted(&name))));
                }
                Heard::Suggestion(mv, confirmation) => {
                    process.tell(&confirmation);
                    process.expect(wait, "answer to PLAY", |line| gomocup::numbers(line).map(drop))?;
                    return Ok(Some(Decision::Move(mv)));
                }
                // Many engines do not know the command to hurry, and go on thinking.
                Heard::Refusal(_) if is_hurried => {}
                Heard::Refusal(words) => return Err(process.failure(Forfeit::Crash, format!("answered {words:?}"))),
                Heard::Unknown => return Ok(None),
                Heard::Chatter => {}
            }
            if wait.stop.is_raised() && !std::mem::replace(&mut is_hurried, true) {
                process.tell(self.client.command_to_hurry());
            }
            if wait.spent >= reported_at + REPORT_INTERVAL {
                reported_at = wait.spent;
                report(&self.analysis(turn, None, wait));
            }
        }
    }

    fn analysis(&mut self, turn: &Turn, decision: Option<Decision>, wait: &Wait) -> Analysis {
        let mv = if let Some(Decision::Move(mv)) = decision { Some(mv) } else { None };
        let mut analysis = self.client.analysis(turn.history.position(), mv);
        analysis.counts.elapsed = wait.spent;
        match decision {
            Some(Decision::Move(mv)) if analysis.choice() != Some(mv) => analysis.pv = vec![mv],
            Some(Decision::TakeSide(side)) => analysis.taken_side = Some(side),
            _ => {}
        }
        analysis
    }
}

impl Player for Program {
    /// Its first report says that its time has begun.
    fn play(&mut self, turn: &Turn, stop: &Stop, report: Listener) -> Reply {
        let mut process = self.prepared(turn, stop)?;
        report(&Analysis::default());
        let mut turn = turn.clone();
        turn.limits.time = turn.limits.time.min(self.client.time_to_try(&turn).unwrap_or(Duration::MAX));
        let turn = &turn;
        let mut wait = Wait::new((turn.limits.time + GRACE).min(turn.time_left().unwrap_or(Duration::MAX)), stop);
        let answer = match self.client.ask(&mut process, turn) {
            Some(decision) => Ok(Some(decision)),
            None => self.listen(&mut process, turn, &mut wait, report),
        };
        match answer {
            Ok(Some(decision)) => {
                self.process = Some(process);
                Ok((decision, self.analysis(turn, Some(decision), &wait)))
            }
            Err(failure) if stop.is_cancelled() || failure.cause == Forfeit::IllegalMove || !self.client.withdraw() => {
                Err(failure)
            }
            _ => {
                self.client.withdraw();
                drop(process);
                self.play(turn, stop, report)
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.dismiss(self.client.command_to_end());
        }
    }
}
