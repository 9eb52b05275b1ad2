//! Squares, a toy that shows how little a game has to bring: it has no solver, no puzzles and no lesson.
//!
//! Whoever first holds a square of four cells wins, or under `misere` loses. The second player may pass.

use crate::grid::{Cell, Cells, Move, Moves, Side, Size};
use crate::model::coaching::Coach;
use crate::model::look::{Form, Ground, Look, Scenery, Sprite, Tint, Words};
use crate::model::notation::{Axes, Coordinates, Notation};
use crate::model::{
    Arrangement, Boards, Ending, Illegal, Outcome, Parameters, Players, Position, Profile, RuleSet, Rules,
};
use crate::search::Score;

pub struct Squares;

const PASS: Move = Move::new(Cell::LIMIT);

static RULES: [RuleSet; 2] =
    [RuleSet { name: "plain", about: "a square wins" }, RuleSet { name: "misere", about: "a square loses" }];
static PRESETS: [Parameters; 2] =
    [Parameters::sized(9, 9).with_rule(Some(&RULES[0])), Parameters::sized(20, 20).with_rule(Some(&RULES[0]))];
static BOARDS: Boards = Boards { rules: &RULES, ..Boards::new(&PRESETS, 3..=20) };

/// The squares whose top left corner is one of these cells.
fn squares(size: Size, corners: Cells) -> impl Iterator<Item = Cells> {
    corners.iter().filter_map(move |corner| {
        [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().map(|(right, down)| size.offset(corner, right, down)).collect()
    })
}

fn is_misere(parameters: Parameters) -> bool {
    parameters.rule == Some(&RULES[1])
}

impl Rules for Squares {
    fn ending(&self, parameters: Parameters, arrangement: &Arrangement) -> Option<Ending> {
        let mover = !arrangement.to_move;
        let own = arrangement.pieces[mover];
        match squares(parameters.size, own).find(|&square| (square - own).is_empty()) {
            Some(cells) => {
                Some(Ending { outcome: Outcome::Won(if is_misere(parameters) { !mover } else { mover }), cells })
            }
            None => (arrangement.taken() == parameters.size.cells())
                .then_some(Ending { outcome: Outcome::Draw, cells: Cells::NONE }),
        }
    }

    fn playable(&self, position: &Position) -> Moves {
        Moves::from(position.free()) | if position.to_move() == Side::Second { PASS.into() } else { Moves::NONE }
    }

    fn after(&self, position: &Position, mv: Move) -> Arrangement {
        if mv == PASS {
            Arrangement { to_move: Side::First, ..*position.arrangement() }
        } else {
            position.arrangement().with(mv.cell())
        }
    }
}

impl Notation for Squares {
    fn write(&self, size: Size, mv: Move) -> String {
        if mv == PASS { "pass".to_owned() } else { Coordinates.write(size, mv) }
    }

    fn read(&self, position: &Position, text: &str) -> Result<Move, Illegal> {
        if text.eq_ignore_ascii_case("pass") { Ok(PASS) } else { Coordinates.read(position, text) }
    }

    fn cell_of(&self, mv: Move) -> Option<Cell> {
        (mv != PASS).then(|| mv.cell())
    }

    fn axes(&self, size: Size) -> Option<Axes> {
        Coordinates.axes(size)
    }
}

impl Players for Squares {
    /// Each piece is worth more for every neighbour of its own to the right and below.
    fn score_of(&self, position: &Position) -> Score {
        let worth = |side| {
            let own = position.pieces(side);
            let neighbours = own.iter().flat_map(|cell| {
                [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|(right, down)| position.size().offset(cell, right, down))
            });
            5 * neighbours.flatten().filter(|&cell| own.contains(cell)).count() as i32
        };
        let lead = worth(Side::First) - worth(Side::Second);
        Score::estimate(if is_misere(position.parameters()) { -lead } else { lead }, Side::First)
    }
}

impl Coach for Squares {}

static PIECES: [Sprite; 2] = [
    Sprite { name: "reds", letter: 'x', sign: "✕", tint: Tint::Warm, form: Form::Cross },
    Sprite { name: "blues", letter: 'o', sign: "●", tint: Tint::Cool, form: Form::Ball },
];
static SCENERY: Scenery = Scenery::new(Ground::Chequered, &PIECES, "xx./xo./..o");
static WORDS: Words = Words::new("Toy", "a test", "Make a square of four");

impl Look for Squares {}

pub static PROFILE: Profile =
    Profile { notation: &Squares, ..Profile::new("toy", &Squares, &BOARDS, &WORDS, &SCENERY) };
