//! `filetto match`.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;

use super::args::{Global, Match};
use super::console::Console;
use super::{complain, contest, players};
use crate::bots::Computers;
use crate::grid::Side;
use crate::tournament::{self, Plan, Played, Score, Sprt, Work};
use crate::words::counted;

const USUAL_GAMES: u32 = 10;

pub fn run(global: &Global, args: &Match, out: &mut Console) -> Result<()> {
    let conditions = &args.conditions;
    let concurrency = conditions.concurrency.map_or(1, usize::from);
    let games = args.games.unwrap_or(if args.sprt.is_some() { u32::MAX } else { USUAL_GAMES });
    let swaps = args.swap || conditions.openings.is_some() || args.sprt.is_some();
    let plan = Plan { swaps, ..contest::plan(conditions, &[&args.first, &args.second], games, concurrency)? };
    let stop = out.stop.clone();
    let roster = players::started(global, &plan.players, plan.setup.position.opening(), &stop)?;
    let mut tally = Tally { plan: &plan, score: Score::new(plan.legs()), work: Default::default(), sprt: args.sprt };
    let mut written = Ok(());
    out.tell(tally.progress());
    tournament::run(
        &plan,
        || Computers::new(roster.clone()),
        concurrency,
        &stop,
        |played| {
            written = contest::print(&played, args.output.json, out);
            tally.add(&played);
            out.tell(tally.progress());
            let is_decided =
                tally.sprt.is_some_and(|test| test.verdict(&tally.score).is_some() || tally.is_going_in_circles());
            if written.is_err() || is_decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
    )?;
    written?;
    out.tell("");
    let is_a_measurement =
        conditions.openings.is_some() || args.sprt.is_some() || plan.players.iter().any(|seat| seat.is_bot());
    if args.output.json {
        if let Some(verdict) = tally.verdict() {
            complain(verdict);
        }
    } else {
        tally.print(is_a_measurement, out)?;
    }
    Ok(())
}

/// By the players, in the order in which they were named.
struct Tally<'a> {
    plan: &'a Plan,
    score: Score,
    work: [Work; 2],
    sprt: Option<Sprt>,
}

impl Tally<'_> {
    fn add(&mut self, played: &Played) {
        self.score.add(played.winner(), tournament::digest(played.duel.record()));
        for side in Side::BOTH {
            self.work[played.players()[side]] += played.duel.work(side);
        }
    }

    fn is_going_in_circles(&self) -> bool {
        self.score.repeats >= Sprt::MOST_REPEATS
    }

    fn names(&self) -> [&str; 2] {
        [0, 1].map(|place| self.plan.players[place].code())
    }

    fn progress(&self) -> String {
        let [one, other] = self.names();
        let Score { wins, draws, .. } = &self.score;
        let end = match &self.sprt {
            Some(test) => format!(", at {:+.2} of ±{:.2}", test.ratio(&self.score), Sprt::threshold()),
            None => format!(" of {}", self.plan.games),
        };
        format!("game {}{end}: {one} {}, {other} {}, drawn {draws}", self.score.games() + 1, wins[0], wins[1])
    }

    fn verdict(&self) -> Option<String> {
        let test = self.sprt.as_ref()?;
        let [one, other] = self.names();
        let [low, high] = test.0;
        let words = match test.verdict(&self.score) {
            Some(true) => format!("H1 accepted: {one} leads {other} by {high} Elo rather than {low}"),
            Some(false) => format!("H0 accepted: {one} leads {other} by {low} Elo rather than {high}"),
            None if self.is_going_in_circles() => {
                "undecided; they only repeat their games, so give --openings or --start fair".to_owned()
            }
            None => "undecided; it needs more games".to_owned(),
        };
        Some(format!(
            "SPRT: {words} (log-likelihood ratio {:+.2} of ±{:.2}).",
            test.ratio(&self.score),
            Sprt::threshold()
        ))
    }

    fn print(&self, is_a_measurement: bool, out: &mut impl Write) -> io::Result<()> {
        let [one, other] = self.names();
        let Score { wins, draws, .. } = &self.score;
        let [own, theirs] = wins.map(|wins| counted(wins, "win"));
        writeln!(out, "\n{one}: {own}. {other}: {theirs}. {}.", counted(*draws, "draw"))?;
        if is_a_measurement && self.score.games() > 0 {
            let [low, high] = self.score.interval().map(|share| 100.0 * share);
            let [own, theirs] = self.work.map(|work| work.time.as_secs_f64() * 1e3 / f64::from(work.moves.max(1)));
            writeln!(
                out,
                "{one} scores {:.1}%: from {low:.1} to {high:.1}, at 95% confidence.",
                100.0 * self.score.share()
            )?;
            writeln!(out, "Mean time for a move: {one} {own:.1} ms, {other} {theirs:.1} ms.")?;
        }
        self.verdict().map_or(Ok(()), |verdict| writeln!(out, "{verdict}"))
    }
}
