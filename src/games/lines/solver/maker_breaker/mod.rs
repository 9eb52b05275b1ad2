//! A shorter way to a draw: the Maker–Breaker game, in which the defender's own lines count for nothing.
//!
//! If Breaker can keep Maker from every line there, the same replies hold in the real game. The positions are far
//! fewer, as only one side's loci tell them apart. A win for Maker says nothing of the real game.

mod field;

use arrayvec::ArrayVec;
pub use field::Field;

use super::heuristic::{self, Heat};
use super::node::Node;
use super::proof::Goal;
use super::table::{Entry, EntryKind};
use super::worker::{Halt, Worker};
use super::{forcing, pairing, pruning};
use crate::games::bitboard::Bitboard;
use crate::grid::Cell;
use crate::search::cpu::for_this_cpu;

/// Breaker looks at so many replies before it chooses one to search, and at none that is much colder than the first.
const REPLIES_TO_WEIGH: usize = 8;
const LEAST_SHARE_OF_HEAT: f32 = 0.4;
/// A pairing spares a whole subtree, so it is worth a long search.
const REGROUPINGS: usize = 12;
/// That search takes about as long as so many nodes.
const NODES_IN_A_PAIRING: u64 = 80;

/// The winner, and its zone: the loser could be given every free cell outside that.
#[derive(Clone, Copy, Debug)]
pub enum Winner {
    Maker { zone: Bitboard },
    Breaker { zone: Bitboard },
}

impl Winner {
    #[inline(always)]
    fn needing(self, cells: Bitboard) -> Self {
        match self {
            Self::Maker { zone } => Self::Maker { zone: zone | cells },
            Self::Breaker { zone } => Self::Breaker { zone: zone | cells },
        }
    }

    /// For the position from which the twins were taken out. Only Breaker relies on them.
    #[inline(always)]
    fn before_the_twins(self, field: &Field) -> Self {
        if let Self::Breaker { .. } = self { self.needing(field.twins) } else { self }
    }
}

/// What is known of a position with Maker to move.
#[derive(Clone, Copy)]
enum Knowledge {
    Settled(Winner),
    /// With a guess at the work of Breaker's proof.
    Open(f32),
}

const MAKER: u64 = 1 << 32;
const BREAKER: u64 = 2 << 32;

impl From<Knowledge> for Entry {
    #[inline(always)]
    fn from(knowledge: Knowledge) -> Self {
        match knowledge {
            Knowledge::Settled(Winner::Maker { zone }) => Self { cells: zone, bits: MAKER },
            Knowledge::Settled(Winner::Breaker { zone }) => Self { cells: zone, bits: BREAKER },
            Knowledge::Open(work) => Self { cells: Bitboard::NONE, bits: work.to_bits().into() },
        }
    }
}

impl From<Entry> for Knowledge {
    #[inline(always)]
    fn from(Entry { cells: zone, bits }: Entry) -> Self {
        match bits {
            MAKER => Self::Settled(Winner::Maker { zone }),
            BREAKER => Self::Settled(Winner::Breaker { zone }),
            _ => Self::Open(f32::from_bits(bits as u32)),
        }
    }
}

/// Who wins a node with the attacker as Maker, and if the defender is to move and holds, with which move.
pub fn solve<const K: usize>(worker: &mut Worker, node: Node, goal: Goal) -> Result<(Winner, Option<Cell>), Halt> {
    let field = Field::new::<K>(worker.grid, if goal == Goal::Win { node.mover } else { node.opponent }, node.free());
    match goal {
        Goal::Win => Ok((maker_moves::<K>(worker, &field, 0)?, None)),
        Goal::Hold => breaker_moves::<K>(worker, &field, 0),
    }
}

for_this_cpu!(
    /// Settles a position with Maker to move by the table, a pairing or a chain of threats, or else guesses its work.
    fn look_at<const K: usize>(worker: &mut Worker, field: &Field) -> Result<Knowledge, Halt> {
        if let Some(entry) = worker.look_up(field.node(), EntryKind::MakerBreaker) {
            worker.meter.tick().map_err(|_| Halt)?;
            return Ok(entry.into());
        }
        worker.visit()?;
        let grid = worker.grid;
        let knowledge = if let Some(cell) = field.threats::<K>(grid).first() {
            Knowledge::Settled(Winner::Maker { zone: cell.into() })
        } else if let Some(chain) = forcing::find::<K>(grid, &mut worker.meter, field.node(), u8::MAX) {
            Knowledge::Settled(Winner::Maker { zone: chain.cells })
        } else {
            worker.meter.surcharge += NODES_IN_A_PAIRING;
            match pairing::find::<K>(grid, field.loci, field.free, REGROUPINGS) {
                Ok(zone) => Knowledge::Settled(Winner::Breaker { zone }),
                Err(shortfall) => Knowledge::Open(heuristic::breakers_work::<K>(grid, field, shortfall)),
            }
        };
        worker.store(field.node(), EntryKind::MakerBreaker, knowledge.into(), worker.visits);
        Ok(knowledge)
    }
);

for_this_cpu!(
    fn maker_moves<const K: usize>(worker: &mut Worker, field: &Field, ply: usize) -> Result<Winner, Halt> {
        let since = worker.visits;
        if let Knowledge::Settled(winner) = look_at::<K>(worker, field)? {
            return Ok(winner.before_the_twins(field));
        }
        worker.deepest = worker.deepest.max(ply + 2);
        let winner = try_every_attack::<K>(worker, field, ply)?;
        worker.store_with_mirrors(field.node(), EntryKind::MakerBreaker, since, |mirror| {
            let Entry { cells, bits } = Knowledge::Settled(winner).into();
            Entry { cells: mirror.map_or(cells, |mirror| mirror.cells(cells)), bits }
        });
        Ok(winner.before_the_twins(field))
    }
);

#[inline(always)]
fn try_every_attack<const K: usize>(worker: &mut Worker, field: &Field, ply: usize) -> Result<Winner, Halt> {
    let grid = worker.grid;
    let candidates = pruning::undominated(grid, field.loci, field.free, field.lonely);
    let heat = Heat::of(grid, field.loci, field.free, &grid.weights.maker_breaker.maker_loci);
    let mut left = candidates;
    let mut unrefuted = field.free;
    let mut zone = Bitboard::NONE;
    // A move that another thread is in is put off, in the hope of finding it answered in the table.
    while let Some(cell) = heat.hottest(left - worker.busy_moves(ply, field.node())).or(heat.hottest(left)) {
        worker.announce(ply, field.node(), Some(cell));
        if ply == 0 {
            worker.meter.turn_to(Some(cell.into()));
        }
        match breaker_moves::<K>(worker, &field.after::<K>(grid, cell.into(), Bitboard::NONE), ply + 1)?.0 {
            won @ Winner::Maker { .. } => return Ok(won.needing(cell.into())),
            Winner::Breaker { zone: defence } => {
                zone |= defence;
                unrefuted = unrefuted & defence;
                left = (left & defence) - cell;
            }
        }
    }
    Ok(Winner::Breaker { zone: pruning::with_dominators(grid, field.loci, field.free, zone, unrefuted, candidates) })
}

for_this_cpu!(
    fn breaker_moves<const K: usize>(
        worker: &mut Worker,
        field: &Field,
        ply: usize,
    ) -> Result<(Winner, Option<Cell>), Halt> {
        let grid = worker.grid;
        worker.meter.count(1);
        let holds = |winner: Winner, cell: Cell| Ok((winner.needing(cell.into()).before_the_twins(field), Some(cell)));
        if field.free.is_empty() {
            return Ok((Winner::Breaker { zone: field.twins }, None));
        }
        // If Maker would win after a pass, only a stone in the zone of that win can help.
        let mut zone = match field.threats::<K>(grid).first() {
            Some(threat) => threat.into(),
            None => forcing::find::<K>(grid, &mut worker.meter, field.node(), u8::MAX)
                .map_or(Bitboard::NONE, |chain| chain.cells),
        };
        let mut left = if zone.is_empty() {
            pruning::undominated(grid, field.loci, field.free, field.lonely)
        } else {
            zone & field.free
        };

        // Move ordering: the hottest replies are looked at without a search. Any may settle the node, or narrow the rest.
        let heat = Heat::of(grid, field.loci, field.free, &grid.weights.maker_breaker.breaker_loci);
        let least_heat = heat.hottest(left).map_or(0.0, |cell| LEAST_SHARE_OF_HEAT * heat.at(cell));
        let mut weighed = ArrayVec::<(f32, Cell), REPLIES_TO_WEIGH>::new();
        let mut unweighed = left;
        while let Some(cell) =
            heat.hottest(unweighed & left).filter(|&cell| heat.at(cell) >= least_heat && !weighed.is_full())
        {
            unweighed = unweighed - cell;
            let next = field.after::<K>(grid, Bitboard::NONE, cell.into());
            match look_at::<K>(worker, &next)? {
                Knowledge::Settled(held @ Winner::Breaker { .. }) => return holds(held.before_the_twins(&next), cell),
                Knowledge::Settled(Winner::Maker { zone: attack }) => {
                    left = left & attack;
                    zone |= attack;
                }
                Knowledge::Open(work) => {
                    weighed.push((work + grid.weights.maker_breaker.breakers_work.heat * heat.at(cell), cell));
                }
            }
        }

        // The replies are searched, the least work first. Each loss rules out those outside its zone.
        weighed.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        while let Some(cell) =
            weighed.iter().map(|&(_, cell)| cell).find(|&cell| left.contains(cell)).or(heat.hottest(left))
        {
            if ply == 0 {
                worker.meter.turn_to(Some(cell.into()));
            }
            match maker_moves::<K>(worker, &field.after::<K>(grid, Bitboard::NONE, cell.into()), ply + 1)? {
                held @ Winner::Breaker { .. } => return holds(held, cell),
                Winner::Maker { zone: attack } => {
                    left = (left & attack) - cell;
                    zone |= attack;
                }
            }
        }
        Ok((Winner::Maker { zone }, None))
    }
);
