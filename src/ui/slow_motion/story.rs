//! What has just happened in a search and why, in plain words.

use super::moment::{Step, value_of, value_text, winner};
use crate::grid::Side;
use crate::keys::{Action, Bindings};
use crate::model::Position;
use crate::search::textbook::{Method, Report};
use crate::search::trace::{Argument, Arrival, Departure, Value};
use crate::words::counted;

pub fn tell(step: &Step, method: Method, report: &Report, keys: &Bindings) -> String {
    let visit = step.visit();
    let mut text = match (visit.arrival, step.moment.is_leaving) {
        (Arrival::Proving { mover_attacks, .. }, false) => proving_from(step, mover_attacks),
        (Arrival::Proving { mover_attacks, .. }, true) => proved(step, mover_attacks),
        (_, false) => arriving(step),
        (_, true) => leaving(step, report),
    };
    if Some(step.moment) == step.trace.first() && step.moment != step.trace.last() {
        let jump = if method == Method::Minimax {
            String::new()
        } else {
            format!(", or {} to jump to a cut", keys.name(Action::NextCutoff))
        };
        text += &format!(" Press → for a step{jump}.");
    }
    if let (Method::Prover, Some(value), true) = (method, report.value, step.moment == step.trace.last()) {
        let result = winner(step.position(), value)
            .map_or("Neither side can: it is a draw".to_owned(), |side| format!("So {side} wins"));
        text += &format!(" {result}, proved.");
    }
    text
}

fn sign(position: Position, side: Side) -> &'static str {
    position.game().piece(side).sign
}

fn mover(position: Position) -> &'static str {
    sign(position, position.to_move())
}

impl Step<'_> {
    fn name(&self, visit: usize) -> String {
        self.trace.visit(visit).mv.map(|mv| self.position().move_in_words(mv)).unwrap_or_default()
    }

    /// The position before the last move, and that move.
    fn last_move(&self) -> Option<(Position, String)> {
        Some((self.path[self.path.len().checked_sub(2)?].1, self.name(self.moment.visit)))
    }

    /// The move that made `side` sure of a value, at a position on the way here.
    fn guarantee(&self, side: Side, value: Value) -> Option<usize> {
        let levels = (0..self.path.len() - 1).filter(|&level| self.path[level].1.to_move() == side);
        levels.flat_map(|level| self.finished(level)).find(|&visit| value_of(self.trace.visit(visit)) == Some(value))
    }
}

fn arriving(step: &Step) -> String {
    let position = step.position();
    let moves = position.legal_moves().len();
    match (step.last_move(), position.game().scenery.pieces) {
        (Some((before, name)), _) => format!(
            "{} tries {name}. What is it worth? That depends on the best of {} that {} has next.",
            mover(before),
            counted(moves, "move"),
            mover(position)
        ),
        (None, [first, second]) => format!(
            "{} has {} to try. {} is MAX, and wants a high value. {} is MIN, and wants a low one.",
            mover(position),
            counted(moves, "move"),
            first.sign,
            second.sign
        ),
        (None, _) => format!("There are {} to try, for the highest value.", counted(moves, "move")),
    }
}

fn leaving(step: &Step, report: &Report) -> String {
    let visit = step.visit();
    let position = step.position();
    let Some(value) = value_of(visit) else { return "The trace ends here, before the search did.".to_owned() };
    let worth = value_text(position, value);
    let Some((before, name)) = step.last_move() else {
        let choice = report.best.map(|mv| position.move_in_words(mv)).unwrap_or_default();
        return format!("The search is over. {} plays {choice}, which gives {worth}.", mover(position));
    };
    if step.trace.is_cutoff(step.moment) {
        return cutoff(step, &name, value);
    }
    let found = match (visit.departure, position.final_verdict()) {
        (_, Some(_)) => format!("{} tries {name}, and the game ends with {worth}.", mover(before)),
        (Departure::DepthLimit(_), _) => {
            format!("{} tries {name}. That is as deep as it looks, so it guesses {worth}.", mover(before))
        }
        _ => {
            let reply = step.best(&step.finished(step.path.len() - 1), position).map(|(visit, _)| step.name(visit));
            format!(
                "After {name}, {}'s best is {}. So {worth} rises to {name}.",
                mover(position),
                reply.unwrap_or_default()
            )
        }
    };
    let comparison = match step.best(&step.finished(step.path.len() - 2), before) {
        Some((rival, best)) if i32::from(value - best) * before.to_move().sign() <= 0 => {
            format!("It is no better for {} than {}.", mover(before), step.name(rival))
        }
        _ => format!("It is {}'s best so far.", mover(before)),
    };
    format!("{found} {comparison}")
}

fn cutoff(step: &Step, name: &str, value: Value) -> String {
    let visit = step.visit();
    let position = step.position();
    let Arrival::Window { alpha, beta } = visit.arrival else { return String::new() };
    let chooser = !position.to_move();
    let (sure_of, or_worse) = if chooser == Side::First { (alpha, "lower") } else { (beta, "higher") };
    let reply = step.finished(step.path.len() - 1).last().map(|&reply| step.name(reply)).unwrap_or_default();
    let by = step.guarantee(chooser, sure_of).map(|visit| format!(", by {}", step.name(visit))).unwrap_or_default();
    let chooser = sign(position, chooser);
    let answer = match winner(position, value) {
        Some(side) if side == mover(position) => "and win".to_owned(),
        _ => format!("for {} or {or_worse}", value_text(position, value)),
    };
    let otherwise = match winner(position, sure_of) {
        Some(side) if side == chooser => format!("{chooser} already has a win{by}"),
        Some(_) => format!("{chooser} also loses{by}"),
        None => format!("{chooser} already has {}{by}", value_text(position, sure_of)),
    };
    format!(
        "Cut! After {name}, {} can answer {reply} {answer}. {otherwise}. So the other replies need no look.",
        mover(position)
    )
}

/// The signs of the side whose win is in question, and of the other.
fn roles(position: Position, mover_attacks: bool) -> [&'static str; 2] {
    let attacker = if mover_attacks { position.to_move() } else { !position.to_move() };
    [sign(position, attacker), sign(position, !attacker)]
}

fn proving_from(step: &Step, mover_attacks: bool) -> String {
    let [attacker, _] = roles(step.position(), mover_attacks);
    match step.last_move() {
        None if step.moment.visit == 0 => {
            format!("Can {attacker} force a win? One good move of its own is enough, but every defence must be beaten.")
        }
        None => {
            format!("A new round from the top: can {attacker} force a win? What earlier rounds found is remembered.")
        }
        Some((before, name)) if mover_attacks => format!(
            "{} tries {name}. If this one defence holds, {attacker} has no win, and it looks the quickest to check.",
            mover(before)
        ),
        Some((before, name)) => format!(
            "{} tries {name}. If this one attack works, {attacker} wins, and it looks the quickest to check.",
            mover(before)
        ),
    }
}

fn proved(step: &Step, mover_attacks: bool) -> String {
    let visit = step.visit();
    let position = step.position();
    let [attacker, defender] = roles(position, mover_attacks);
    let place = step.last_move().map_or_else(
        || format!("Can {attacker} win? Here"),
        |(before, name)| format!("After {} {name},", mover(before)),
    );
    let (attacker_wins, argument) = match visit.departure {
        Departure::Settled { attacker_wins, argument } => (attacker_wins, argument),
        Departure::Postponed(_) => {
            return format!(
                "{place} there is more to check than it seemed. Another move now looks quicker, so this one waits."
            );
        }
        _ => {
            return "This round is over before an answer, so the search goes back up. What it found is remembered."
                .to_owned();
        }
    };
    let why = match argument {
        Argument::Table => "it has met this position before, and remembers the answer".to_owned(),
        Argument::WinInOne => format!("{} completes a line at once", mover(position)),
        Argument::BreakerWins => {
            format!("{defender} can block every line, even if it never threatens anything itself")
        }
        Argument::Pairing => {
            format!(
                "each line that {attacker} could fill has two free cells of its own, and if {attacker} takes one, {defender} takes the other"
            )
        }
        Argument::ChainOfThreats => format!("{} has a run of threats that ends in two at once", mover(position)),
        Argument::NoDefence => format!("{} has no move that stops the threats", mover(position)),
        Argument::EveryMoveFails => format!(
            "each move of {} that was worth a try has failed, and the rest lose at once or are no better",
            mover(position)
        ),
        Argument::OneMoveWorks if step.skipped().is_empty() => format!("a move of {} works", mover(position)),
        Argument::OneMoveWorks => {
            format!("one move that works is enough for {}, so its others are cut", mover(position))
        }
    };
    format!("{place} {attacker} {} force a win: {why}.", if attacker_wins { "can" } else { "cannot" })
}
