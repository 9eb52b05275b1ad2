//! What the coach says of lines, and how it proves a move wrong.

use super::Board;
use super::patterns::{self, Pattern, Sighting};
use super::solver::Root;
use crate::grid::{Cell, Cells, Side};
use crate::model::coaching::{Aim, Idea, Values};
use crate::model::{Position, Refutation};
use crate::search::{Stopped, Verdict};
use crate::words::{capitalised, counted, sentence};

/// Enough to tell, most times, whether a wrong move is only slow or throws the win away.
const NODES_TO_EXPLAIN: u64 = 300_000;

pub fn describe(position: Position, verdict: Verdict) -> String {
    match position.winner(verdict).map(|(side, distance)| (position.game().piece(side).name, distance)) {
        Some((winners, distance)) if distance.moves == 0 => format!("{winners} have won"),
        Some((winners, distance)) => format!("{winners} win in {distance}"),
        None if verdict == Verdict::Draw => "a draw".to_owned(),
        None => "not proved".to_owned(),
    }
}

pub fn task(position: Position, moves: &str) -> String {
    sentence(&format!("{} play and win in {moves}", position.game().piece(position.to_move()).name))
}

pub fn why_wrong(position: Position, cell: Cell, Refutation { reply, verdict }: Refutation) -> String {
    let (game, after) = (position.game(), position.after(cell));
    let result = match verdict {
        Verdict::Win(_) => format!("{} win", game.piece(after.to_move()).name),
        Verdict::Draw => "it is a draw".to_owned(),
        Verdict::Loss(_) | Verdict::Unknown => "there is no win in time".to_owned(),
    };
    let Some(reply) = reply else { return sentence(&result) };
    let deed = game.idea(after, reply, Values::default()).deed;
    format!("{} is met by {}, which {deed}: {result}.", position.cell_name(cell), after.cell_name(reply))
}

/// The answer to a move that misses its aim.
pub fn refute(root: &mut Root, cell: Cell, aim: Aim) -> Result<Option<Refutation>, Stopped> {
    let Aim::WinIn(moves) = aim else {
        let before = root.prove(|_| true)?;
        let mut after = root.after(cell);
        let verdict = after.prove(|_| true)?;
        return Ok((verdict.reversed().standing() != before.standing())
            .then_some(Refutation { reply: after.choice(), verdict }));
    };
    if root.move_wins_within(cell, moves)? {
        return Ok(None);
    }
    let mut after = root.after(cell);
    let verdict = after.prove_within(NODES_TO_EXPLAIN)?;
    if !matches!(verdict, Verdict::Win(_) | Verdict::Draw) {
        for reply in after.contenders().to_vec() {
            if !after.after(reply).wins_within(moves - 1)? {
                return Ok(Some(Refutation { reply: Some(reply), verdict }));
            }
        }
    }
    Ok(Some(Refutation { reply: after.choice(), verdict }))
}

/// `name` gives the game's own word for a pattern.
pub fn idea(position: Position, cell: Cell, name: impl Fn(Pattern) -> &'static str) -> Idea {
    let board = Board::of(position);
    let side = board.to_move();
    let enemy = position.game().piece(!side).name;
    let making = |Sighting { pattern, stones }| Idea {
        teaser: format!("You can make {}.", name(pattern)),
        deed: format!("makes {}", name(pattern)),
        stones: stones - cell,
    };
    let own = patterns::made_by(board, side, cell);
    let stopped = danger_removed(board, cell);
    let comes_first = |own: Pattern| {
        own.wins_in().is_some() && stopped.is_none_or(|danger| own.wins_in() <= danger.pattern.wins_in())
    };
    match (own, stopped) {
        (Some(own), _) if own.pattern == Pattern::Filetto => making(own),
        (_, Some(Sighting { pattern: Pattern::Filetto, stones })) => Idea {
            teaser: format!(
                "{} threaten {}.",
                capitalised(enemy),
                position.cell_names(board.threats(!side)).join(" and ")
            ),
            deed: format!("blocks the {enemy}"),
            stones,
        },
        (Some(own), _) if comes_first(own.pattern) => making(own),
        (_, Some(Sighting { pattern, stones })) => Idea {
            teaser: format!("{} are about to make {}.", capitalised(enemy), name(pattern)),
            deed: format!("stops {}", name(pattern)),
            stones,
        },
        (Some(own), None) => making(own),
        (None, None) if Side::BOTH.iter().all(|&side| board.loci(side).next().is_none()) => Idea {
            teaser: "There can be no line any more, so any move draws.".to_owned(),
            deed: "draws like any other, as there can be no line".to_owned(),
            stones: Cells::NONE,
        },
        (None, None) => {
            let count = |side| board.loci(side).filter(|serie| serie.cells.contains(cell)).count();
            Idea {
                teaser: "A quiet move is best: look for a cell where many possible lines cross.".to_owned(),
                deed: format!(
                    "adds to {} and spoils {} for the {enemy}",
                    counted(count(side), "possible line"),
                    count(!side)
                ),
                stones: Cells::NONE,
            }
        }
    }
}

/// The strongest winning pattern that the enemy could make now, if this move spoils it.
fn danger_removed(board: Board, cell: Cell) -> Option<Sighting> {
    let (enemy, after) = (!board.to_move(), board.with(cell));
    let dangers: Vec<(Cell, Sighting)> =
        board.free().iter().filter_map(|at| Some((at, patterns::made_by(board, enemy, at)?))).collect();
    let worst = dangers.iter().map(|(_, danger)| danger.pattern).min().filter(|pattern| pattern.wins_in().is_some())?;
    let is_gone = |at: Cell| at == cell || patterns::made_by(after, enemy, at).is_none_or(|left| left.pattern > worst);
    let (at, danger) = dangers.into_iter().find(|&(at, danger)| danger.pattern == worst && is_gone(at))?;
    Some(Sighting { stones: danger.stones - at, ..danger })
}
