//! What can be seen at a node without searching its moves.

use super::node::{Node, Tactics};
use super::proof::{Goal, Open, Proof, ProofNumbers, State};
use super::worker::Worker;
use super::{forcing, pairing, pruning};
use crate::games::bitboard::Bitboard;
use crate::search::trace::Argument;

/// Most nodes have no pairing, so this search gives up sooner than the Maker–Breaker one.
const REGROUPINGS: usize = 2;

/// Settles a node by threats or by a pairing, or else lists the moves that have to be searched.
#[inline(always)]
pub fn examine<const K: usize>(worker: &mut Worker, node: Node, tactics: &Tactics, goal: Goal) -> Proof {
    let grid = worker.grid;
    let mover_wins = |moves, best| match goal {
        Goal::Win => Proof::attacker_wins(moves, best),
        Goal::Hold => Proof::defender_holds(tactics.free, best),
    };
    if let Some(cell) = tactics.my_wins.first() {
        worker.argument = Argument::WinInOne;
        return mover_wins(1, Some(cell));
    }
    // Pairing strategy: with a pair of free cells in each locus, the defender answers one with the other, and holds.
    let attacking_loci = if goal == Goal::Win { tactics.mine } else { tactics.theirs };
    if let Some(pairs) = pairing::if_likely::<K>(grid, attacking_loci, tactics.free, REGROUPINGS) {
        worker.argument = Argument::Pairing;
        return Proof::defender_holds(pairs, pairs.first());
    }
    // Threat-space search: each move of the chain forces its reply, so the opponent never gets a free move.
    if let Some(chain) = forcing::find::<K>(grid, &mut worker.meter, node, u8::MAX) {
        worker.argument = Argument::ChainOfThreats;
        return mover_wins(chain.moves, Some(chain.first));
    }
    // Relevance zones: against a threatened chain, a move outside its zone loses to that chain, and needs no search.
    let (moves, loss_in) = match tactics.their_wins.len() {
        0 => forcing::defences::<K>(
            grid,
            &mut worker.meter,
            node,
            pruning::worthwhile::<K>(grid, node, tactics),
            u8::MAX,
        ),
        1 => (tactics.their_wins, 1),
        _ => (Bitboard::NONE, 1),
    };
    worker.argument = Argument::NoDefence;
    match goal {
        _ if !moves.is_empty() => {
            let open = Open { numbers: ProofNumbers::UNLIMITED, candidates: moves, longest_refutation: loss_in };
            Proof { state: State::Open(open), best: None }
        }
        Goal::Win => Proof::defender_holds(tactics.free, None),
        Goal::Hold => Proof::attacker_wins(loss_in, tactics.their_wins.first()),
    }
}
