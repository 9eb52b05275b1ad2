//! Tells a trace what the proof-number search is doing. Untraced, the search pays one test for each of these.

use super::proof::{Goal, Proof, ProofNumbers, State};
use super::worker::{Halt, Worker};
use crate::games::bitboard::Bitboard;
use crate::grid::{Cell, Move};
use crate::search::trace::{Argument, Arrival, Departure, Numbers};

/// The search keeps its numbers from the mover's side, and a trace from the attacker's.
fn for_the_attacker(ProofNumbers { proof, disproof }: ProofNumbers, goal: Goal) -> Numbers {
    if goal == Goal::Win { Numbers { proof, disproof } } else { Numbers { proof: disproof, disproof: proof } }
}

#[cold]
pub fn arrive(worker: &Worker, cell: Option<Cell>, goal: Goal, numbers: ProofNumbers) {
    let arrival = Arrival::Proving { mover_attacks: goal == Goal::Win, numbers: for_the_attacker(numbers, goal) };
    if let Some(recorder) = worker.recorder {
        recorder.arrive(cell.map(Move::from), arrival, worker.meter.nodes());
    }
}

#[cold]
pub fn depart(worker: &mut Worker, goal: Goal, found: Result<Proof, Halt>) {
    let departure = match found.map(|proof| proof.state) {
        Err(Halt) => Departure::Unfinished,
        Ok(State::Open(open)) => Departure::Postponed(for_the_attacker(open.numbers, goal)),
        Ok(State::Settled(answer)) => {
            Departure::Settled { attacker_wins: answer.reaches(Goal::Win), argument: worker.argument }
        }
    };
    let skipped = std::mem::replace(&mut worker.skipped, Bitboard::NONE);
    if let Some(recorder) = worker.recorder {
        recorder.depart(departure, skipped.into(), worker.meter.nodes());
    }
}

/// The Maker–Breaker search is not stepped through. It shows as one visit, if it settles the question.
#[cold]
pub fn settle_by_breaker(worker: &mut Worker, goal: Goal, proof: Proof) {
    arrive(worker, None, goal, ProofNumbers::UNLIMITED);
    worker.argument = Argument::BreakerWins;
    depart(worker, goal, Ok(proof));
}
