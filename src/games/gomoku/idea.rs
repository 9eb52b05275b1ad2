//! What a move does, in words.

use super::board::{Board, Direction, ForcedMove, Pattern, Point, Threat};
use super::fours;
use super::rules::{board_of, point_of};
use super::search::moves;
use crate::grid::{Cells, Move, Side};
use crate::model::Position;
use crate::model::coaching::{Idea, Values};
use crate::search::Verdict;

const NODES_FOR_FOURS: usize = 400;

/// What a side's stone on a point would make, and the stones that it would make it with.
fn made(board: &Board, point: Point, side: Side) -> Option<(&'static str, Cells)> {
    let (name, weakest) = match board.threat(point, side) {
        Threat::Five => ("five", Pattern::Five),
        Threat::OpenFour if board.patterns(point, side).contains(&Pattern::OpenFour) => {
            ("an open four", Pattern::OpenFour)
        }
        Threat::OpenFour => ("two fours", Pattern::Four),
        Threat::FourThree => ("a four and an open three", Pattern::OpenThree),
        Threat::Four | Threat::LeadingFour => ("a four", Pattern::Four),
        Threat::DoubleThree => ("two threes", Pattern::OpenThree),
        Threat::Three => ("an open three", Pattern::OpenThree),
        Threat::Preparing | Threat::None => return None,
    };
    Some((name, stones(board, point, side, weakest)))
}

fn stones(board: &Board, point: Point, side: Side, weakest: Pattern) -> Cells {
    let patterns = board.patterns(point, side);
    let directions = Direction::ALL.into_iter().filter(|&direction| patterns[direction as usize] >= weakest);
    directions
        .flat_map(|direction| board.lines().partners(point, direction, side))
        .map(|stone| stone.cell(board.size()))
        .collect()
}

fn has_a_win_by_fours(board: &mut Board, side: Side) -> bool {
    let is_its_move = board.to_move() == side;
    let turn = |board: &mut Board| {
        if !is_its_move {
            board.pass();
        }
    };
    turn(board);
    let has_one = fours::find(board, usize::MAX, NODES_FOR_FOURS).0.is_some();
    turn(board);
    has_one
}

pub fn of(position: Position, mv: Move, values: Values) -> Idea {
    let mut board = board_of(&position);
    let point = point_of(&position, mv);
    let side = position.to_move();
    let own = made(&board, point, side);
    let enemy = position.game().piece(!side).name;
    let stop = |teaser: String, what: &str, stones: Cells| {
        let besides = own.map(|(name, _)| format!("makes {name}"));
        let more = besides.as_ref().map(|more| format!(" and {more}")).unwrap_or_default();
        Idea { teaser, effect: format!("stops {what}{more}"), stones, is_a_block: true, besides }
    };
    let threat = board.threat(point, side);
    if threat < Threat::Five && board.threat(point, !side) == Threat::Five {
        return stop(
            format!("{enemy} has four in a line, and wins next move."),
            "a four",
            stones(&board, point, !side, Pattern::Five),
        );
    }
    if threat < Threat::Four && moves::defences(&mut board).is_some_and(|defences| defences.contains(point)) {
        let four = board.first_making(!side, Threat::OpenFour).unwrap_or(point);
        let what = if board.patterns(four, !side).contains(&Pattern::OpenFour) { "an open three" } else { "two fours" };
        return stop(
            format!("{enemy} threatens to win with {what}."),
            what,
            stones(&board, four, !side, Pattern::Four),
        );
    }
    let is_winning = matches!(values.played, Verdict::Win(_));
    if let Some((name, stones)) = own {
        return match threat {
            Threat::Five => Idea::new("You can win at once.", "makes five", stones),
            Threat::Four | Threat::LeadingFour | Threat::FourThree
                if matches!(board.after(point, Board::forced_move), ForcedMove::Lose(_)) =>
            {
                Idea::new(
                    "Black has a forbidden point. Aim a four at it.",
                    "makes a four whose block is forbidden",
                    stones,
                )
            }
            Threat::Four | Threat::LeadingFour if is_winning => Idea::new(
                "A run of forcing moves wins. Start with a four.",
                "makes a four, and goes on forcing",
                stones,
            ),
            _ => Idea::new(format!("You can make {name}."), format!("makes {name}"), stones),
        };
    }
    if let Some((name, stones)) = made(&board, point, !side)
        .filter(|_| board.threat(point, !side) >= Threat::DoubleThree && board.allows(point, !side))
    {
        let what = if matches!(board.threat(point, !side), Threat::Four | Threat::LeadingFour) {
            "a four from being made"
        } else {
            name
        };
        return stop(format!("{enemy} threatens to make {name}."), what, stones);
    }
    quiet(&mut board, point, enemy)
}

/// A move that makes no three or four, and blocks none.
fn quiet(board: &mut Board, point: Point, enemy: &str) -> Idea {
    let side = board.to_move();
    let [own, theirs] = [side, !side].map(|side| stones(board, point, side, Pattern::OpenTwo));
    if has_a_win_by_fours(board, !side) && !board.after(point, |board| has_a_win_by_fours(board, !side)) {
        return Idea::new(format!("{enemy} threatens a run of fours that wins."), "stops a win by fours", theirs);
    }
    if !has_a_win_by_fours(board, side) && board.after(point, |board| has_a_win_by_fours(board, side)) {
        return Idea::new("A quiet move can threaten to win by fours.", "threatens to win by fours", own);
    }
    let blocks = board.threat(point, !side) >= Threat::Preparing;
    match (own.is_empty(), blocks) {
        (false, true) => Idea::new(
            format!("One stone can help your lines and spoil {enemy}'s."),
            "builds and blocks at once",
            own | theirs,
        ),
        (true, true) => Idea::new(
            format!("{enemy}'s stones are starting to work together."),
            format!("gets in {enemy}'s way"),
            theirs,
        ),
        (false, false) => {
            Idea::new("Nothing is urgent. Build lines that are open at both ends.", "builds an open line", own)
        }
        (true, false) => Idea::new(
            "Nothing is urgent. Play near the stones, where there is room.",
            "takes room to build in",
            Cells::NONE,
        ),
    }
}
