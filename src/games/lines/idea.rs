//! The idea behind a move. The proof decides which of the things that a move does is the reason for it.

use super::Board;
use super::patterns::{self, Occurrence, Pattern};
use crate::games::bitboard::Bitboard;
use crate::grid::Cell;
use crate::model::Position;
use crate::model::coaching::Idea;
use crate::search::Verdict;
use crate::words::counted;

/// A chain that is longer is not looked for, since a board full of twos has very many.
const LONGEST_CHAIN: u8 = 7;

/// `value` is what the move is worth to its player, and `name` gives the game's own word for a pattern.
pub fn of(position: Position, cell: Cell, value: Verdict, name: impl Fn(Pattern) -> &'static str) -> Idea {
    let board = Board::of(position);
    let side = board.to_move();
    let after = board.with(cell);

    let names = |cells: Bitboard| {
        cells.iter().map(|cell| position.move_in_words(cell.into())).collect::<Vec<_>>().join(" and ")
    };
    let idea = |teaser: &str, effect: &str, stones: Bitboard| Idea::new(teaser, effect, stones - cell);
    let making = |Occurrence { pattern, stones }| {
        idea(&format!("You can make {}.", name(pattern)), &format!("makes {}", name(pattern)), stones)
    };
    let own = patterns::made_by(board, side, cell);
    let win = if let Verdict::Win(distance) = value { Some(distance.moves) } else { None };
    let dangers = board.threats(!side);
    let threats = after.threats(side);
    let in_threats = after.stones_behind(side, threats);

    // A pattern is the reason only if the win is as quick as the pattern promises.
    let decides = |own: &Occurrence| match own.pattern.wins_in() {
        Some(0) => true,
        Some(1) => (dangers - cell).is_empty(),
        needs => threats.is_empty() && needs.is_some_and(|needs| win == Some(needs + 1)),
    };
    if let Some(own) = own.filter(decides).filter(|own| own.pattern == Pattern::Filetto || dangers.is_empty()) {
        return making(own);
    }
    if dangers.contains(cell) {
        let made = own.filter(decides).map(|own| own.pattern).or((!threats.is_empty()).then_some(Pattern::Three));
        let besides = made.filter(|_| !dangers.has_several()).map(|made| format!("makes {}", name(made)));
        let teaser = format!("Your opponent can win with {}.", names(dangers));
        return Idea::block(teaser, besides, board.stones_behind(!side, dangers));
    }
    if !threats.is_empty() && dangers.is_empty() {
        let three = name(Pattern::Three);
        let forced = names(threats);
        return match win {
            Some(moves) if board.chain_wins(cell, moves.min(LONGEST_CHAIN)) => idea(
                "You can win by a chain: every move is a threat.",
                &format!("makes {three} that forces {forced}, in a chain of threats"),
                in_threats,
            ),
            _ => idea(
                &format!("Force a reply with {three}."),
                &format!("makes {three} that forces {forced}"),
                in_threats,
            ),
        };
    }
    if let Some(Occurrence { pattern, stones }) = danger_removed(board, cell) {
        let teaser = format!("Your opponent is about to make {}.", name(pattern));
        // Only what stands between the enemy and a quicker win than ours needs stopping.
        if win.is_none_or(|moves| pattern.wins_in().is_some_and(|needs| needs + 1 < moves)) {
            return idea(&teaser, &format!("stops {}", name(pattern)), stones);
        }
    }
    let plain = quiet(board, cell, value);
    if win.is_none() {
        return plain;
    }
    let effect = format!("leaves no defence: all {} replies lose", after.free().len());
    idea(&plain.teaser, &effect, own.map_or(Bitboard::NONE, |own| own.stones))
}

/// A move that neither makes a threat nor stops one.
pub fn quiet(board: Board, cell: Cell, value: Verdict) -> Idea {
    let lines = &lines_through(board, cell);
    let (teaser, effect): (_, &str) = match value {
        Verdict::Win(_) => ("A quiet move wins: it threatens nothing yet, but no reply is enough.", lines),
        Verdict::Loss(_) => ("Every move loses to best play. Make it last.", "only delays the end"),
        _ if board.is_dead() => {
            ("There can be no line any more, so any move draws.", "draws like any other, as there can be no line")
        }
        Verdict::Draw => ("A quiet move holds the draw.", lines),
        Verdict::Unknown => ("Try a quiet move, where many possible lines cross.", lines),
    };
    Idea::new(teaser, effect, Bitboard::NONE)
}

/// What a stone does to the lines that can still be filled.
fn lines_through(board: Board, cell: Cell) -> String {
    let side = board.to_move();
    let count = |side| board.loci(side).filter(|serie| serie.cells.contains(cell)).count();
    match (count(side), count(!side)) {
        (0, 0) => "is on no possible line".to_owned(),
        (own, 0) => format!("adds to {}", counted(own, "possible line")),
        (0, theirs) => format!("blocks {}", counted(theirs, "possible line")),
        (own, theirs) => format!("adds to {} and blocks {theirs}", counted(own, "possible line")),
    }
}

/// The strongest winning pattern that the enemy could make now, if after this move it cannot be made anywhere.
fn danger_removed(board: Board, cell: Cell) -> Option<Occurrence> {
    let enemy = !board.to_move();
    let dangers = |board: Board| {
        board.free().iter().filter_map(move |at| {
            patterns::made_by(board, enemy, at).map(|made| Occurrence { stones: made.stones - at, ..made })
        })
    };
    let worst =
        dangers(board).min_by_key(|danger| danger.pattern).filter(|danger| danger.pattern.wins_in().is_some())?;
    dangers(board.with(cell)).all(|left| left.pattern > worst.pattern).then_some(worst)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::lines::novice::plausible_move;
    use crate::search::{Budget, Finding, Seed, Stop};
    use crate::testing::{SPACCA, position};

    fn said(position: Position, Finding { verdict, best }: Finding) -> Idea {
        of(position, best.unwrap().cell(), verdict, |pattern| pattern.name(4))
    }

    #[test]
    fn a_move_that_wins_by_attack_is_not_called_a_defence() {
        let position = position(SPACCA, "c2 d2 e1 d3 d1 f1 c4 c3");
        let verdict = SPACCA.usual_engine().solve(position, &Budget::unlimited()).verdict;
        let effect = said(position, Finding { verdict, best: position.parse_move("b3").ok() }).effect;
        assert!(effect.starts_with("makes a three that forces a4"), "{effect}");
    }

    #[test]
    fn every_claim_of_a_hint_is_true_on_the_board() {
        let mut engine = SPACCA.usual_engine();
        let rng = &mut Seed(3).rng();
        let mut claims = 0;
        for _ in 0..60 {
            let mut position = position(SPACCA, "");
            while position.outcome().is_none() {
                let board = Board::of(position);
                let finding = engine.solve(position, &Budget::counting(20_000, &Stop::default()));
                if let (Some(cell), true) = (finding.best, finding.verdict.is_final()) {
                    let side = board.to_move();
                    let after = position.after(cell);
                    let Idea { effect, stones, .. } = said(position, finding);
                    let threats = after.threats(side);
                    let wins_in = after.winner(finding.verdict.reversed()).filter(|&(winner, _)| winner == side);
                    let wins_in = wins_in.map(|(_, distance)| distance.moves);
                    let forced = format!("forces {}", position.move_names(threats).concat());
                    for (claim, is_true) in [
                        ("(filetto)", after.outcome().is_some()),
                        ("makes an open three", threats.len() >= 2 && wins_in == Some(2)),
                        ("makes a double three", threats.len() >= 2 && wins_in == Some(2)),
                        ("makes two open twos (angoletto)", wins_in == Some(3)),
                        ("makes two slanting open twos (ics)", wins_in == Some(3)),
                        ("makes a three", threats.len() == 1),
                        ("forces", effect.contains(&forced) && after.threats(!side).is_empty()),
                        ("chain", wins_in.is_some()),
                        ("blocks the threat", position.threats(!side).contains(cell)),
                        ("stops", threats.is_empty()),
                        ("stops an open three", !board.forks(!side).is_empty()),
                        ("no defence", wins_in.is_some() && effect.contains(&after.legal_moves().len().to_string())),
                        ("only delays", matches!(finding.verdict, Verdict::Loss(_))),
                        ("makes an open two", false),
                    ] {
                        assert!(is_true || !effect.contains(claim), "{effect} at {cell:?} in {position:?}");
                        claims += usize::from(effect.contains(claim));
                    }
                    assert!((stones - board.taken()).is_empty());
                }
                position = position.after(plausible_move(board, rng));
            }
        }
        assert!(claims > 400, "{claims}");
    }
}
