//! The three rule sets, and the way from a position to the engine's board.

use strum::VariantArray;

use super::Gomoku;
use super::board::{Board, Direction, Foul, Lines, Pattern, Point, Rule};
use crate::grid::{Cell, Cells, Move, Moves, Side, Size};
use crate::model::{Arrangement, Boards, Ending, Outcome, Parameters, Position, RuleSet, Rules};

/// In the order of [`Rule`].
pub static RULE_SETS: [RuleSet; 3] = [
    RuleSet { name: "freestyle", about: "five or more in a row win" },
    RuleSet { name: "standard", about: "exactly five win, not six" },
    RuleSet { name: "renju", about: "Black has forbidden moves" },
];
const FREESTYLE: Option<&RuleSet> = Some(&RULE_SETS[0]);
static PRESETS: [Parameters; 4] = [
    Parameters::sized(15, 15).with_rule(FREESTYLE),
    Parameters::sized(15, 15).with_rule(Some(&RULE_SETS[1])),
    Parameters::sized(15, 15).with_rule(Some(&RULE_SETS[2])),
    Parameters::sized(20, 20).with_rule(FREESTYLE),
];
pub static BOARDS: Boards = Boards { rules: &RULE_SETS, ..Boards::new(&PRESETS, 5..=20) };

const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

pub fn rule_of(parameters: Parameters) -> Rule {
    Rule::VARIANTS[RULE_SETS.iter().position(|set| parameters.rule == Some(set)).unwrap_or_default()]
}

pub fn point_of(position: &Position, mv: Move) -> Point {
    Point::of(mv.cell(), position.size())
}

pub fn move_of(position: &Position, point: Point) -> Move {
    point.cell(position.size()).into()
}

pub fn board_of(position: &Position) -> Board {
    let mut board = Board::new(rule_of(position.parameters()), position.size());
    let turn_to = |board: &mut Board, side| {
        if board.to_move() != side {
            board.pass();
        }
    };
    for side in Side::BOTH {
        for cell in position.pieces(side) {
            turn_to(&mut board, side);
            board.play(Point::of(cell, position.size()));
        }
    }
    turn_to(&mut board, position.to_move());
    board
}

fn lines_of(parameters: Parameters, arrangement: &Arrangement) -> Lines {
    let mut lines = Lines::new(rule_of(parameters), parameters.size);
    for side in Side::BOTH {
        for cell in arrangement.pieces[side] {
            lines.toggle(Point::of(cell, parameters.size), side);
        }
    }
    lines
}

/// The stones as the side to move sees them, if it has forbidden moves.
fn restricted_lines(parameters: Parameters, arrangement: &Arrangement) -> Option<Lines> {
    rule_of(parameters).restricts(arrangement.to_move).then(|| lines_of(parameters, arrangement))
}

/// The result if Black has no legal move. Where passing is allowed, White's five would come next.
fn stalemate(mut lines: Lines, free: Cells) -> Option<Outcome> {
    let size = lines.size;
    let points = || free.iter().map(|cell| Point::of(cell, size));
    if points().any(|point| lines.foul(point).is_none()) {
        return None;
    }
    let white_has_a_five = points().any(|point| lines.patterns(point, Side::Second).contains(&Pattern::Five));
    Some(if white_has_a_five { Outcome::Won(Side::Second) } else { Outcome::Draw })
}

fn foul(position: &Position, mv: Move) -> Option<(Foul, [bool; 4])> {
    let is_free = mv.index() < position.size().area() && position.free().contains(mv.cell());
    restricted_lines(position.parameters(), position.arrangement()).filter(|_| is_free)?.foul(point_of(position, mv))
}

/// From a cell on in one direction, for as long as they are among these.
fn run(size: Size, among: Cells, from: Cell, (right, down): (isize, isize)) -> impl Iterator<Item = Cell> + Clone {
    std::iter::successors(Some(from), move |&cell| size.offset(cell, right, down))
        .take_while(move |&cell| among.contains(cell))
}

impl Rules for Gomoku {
    fn ending(&self, parameters: Parameters, arrangement: &Arrangement) -> Option<Ending> {
        let size = parameters.size;
        let rule = rule_of(parameters);
        let mover = !arrangement.to_move;
        let own = arrangement.pieces[mover];
        let mut cells = Cells::NONE;
        for cell in own {
            for (right, down) in STEPS {
                let is_own = |steps: isize| {
                    size.offset(cell, steps * right, steps * down).is_some_and(|other| own.contains(other))
                };
                if is_own(4) && !is_own(-1) && rule.is_a_win(mover, run(size, own, cell, (right, down)).count()) {
                    cells |= run(size, own, cell, (right, down)).collect::<Cells>();
                }
            }
        }
        if !cells.is_empty() {
            return Some(Ending { outcome: Outcome::Won(mover), cells });
        }
        let free = size.cells() - arrangement.taken();
        let outcome = match restricted_lines(parameters, arrangement) {
            Some(lines) => stalemate(lines, free)?,
            None if free.is_empty() => Outcome::Draw,
            None => return None,
        };
        Some(Ending { outcome, cells })
    }

    fn gomocup_rule(&self, parameters: Parameters) -> Option<u8> {
        Some(match rule_of(parameters) {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        })
    }

    fn playable(&self, position: &Position) -> Moves {
        (position.free() - self.forbidden(position)).into()
    }

    fn allows(&self, position: &Position, mv: Move) -> bool {
        Moves::from(position.free()).contains(mv) && foul(position, mv).is_none()
    }

    fn forbidden(&self, position: &Position) -> Cells {
        let Some(mut lines) = restricted_lines(position.parameters(), position.arrangement()) else {
            return Cells::NONE;
        };
        position.free().iter().filter(|&cell| lines.foul(Point::of(cell, position.size())).is_some()).collect()
    }

    fn forbidding(&self, position: &Position, mv: Move) -> Cells {
        let Some((_, to_blame)) = foul(position, mv) else { return Cells::NONE };
        let lines = lines_of(position.parameters(), position.arrangement());
        let point = point_of(position, mv);
        let directions = Direction::ALL.into_iter().filter(|&direction| to_blame[direction as usize]);
        let stones = directions.flat_map(|direction| lines.partners(point, direction, Side::First));
        stones.map(|stone| stone.cell(position.size())).collect()
    }

    fn refusal(&self, position: &Position, mv: Move) -> &'static str {
        match foul(position, mv) {
            Some((Foul::Overline, _)) => "Black may not make six or more in a row",
            Some((Foul::DoubleFour, _)) => "Black may not make two fours at once",
            Some((Foul::DoubleThree, _)) => "Black may not make two open threes at once",
            None if mv.index() >= Cell::LIMIT => "there is no colour to choose now",
            None => "that point is taken",
        }
    }

    fn can_win(&self, position: &Position, side: Side) -> bool {
        let lines = lines_of(position.parameters(), position.arrangement());
        let is_alive = |cell| {
            lines.patterns(Point::of(cell, position.size()), side).iter().any(|&pattern| pattern > Pattern::Overline)
        };
        position.free().iter().any(is_alive)
    }
}
