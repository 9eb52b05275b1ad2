//! A position of any game.

use super::{CellNames, Game, Illegal, Parameters};
use crate::grid::{Cell, Cells, Mirror, Side, Size};
use crate::search::{Distance, Score, Verdict};

/// Each side's pieces, and whose move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrangement {
    pub pieces: [Cells; 2],
    pub to_move: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    Draw,
    /// Lost with nobody to lose to.
    Failed,
}

impl Outcome {
    /// The `winner` of the JSON.
    pub fn winner_code(self) -> Option<&'static str> {
        match self {
            Self::Won(side) => Some(side.code()),
            Self::Draw => Some("draw"),
            Self::Failed => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    /// The cells that won the game, if it is won.
    pub cells: Cells,
}

/// It is small, so a move returns a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    game: Game,
    parameters: Parameters,
    arrangement: Arrangement,
    ending: Option<Ending>,
}

impl Position {
    pub(super) fn new(game: Game, parameters: Parameters, arrangement: Arrangement) -> Self {
        Self { game, parameters, arrangement, ending: game.ending(parameters, arrangement) }
    }

    /// A position with pieces placed by hand. It is checked here, once, and trusted from then on.
    pub fn arranged(
        game: Game,
        parameters: Parameters,
        pieces: [Cells; 2],
        to_move: Option<Side>,
    ) -> Result<Self, String> {
        let to_move = game.turn(parameters, pieces, to_move)?;
        Ok(Self::new(game, parameters, Arrangement { pieces, to_move }))
    }

    /// These pieces on the same board, unchecked, to be drawn while they are being placed. It cannot be played.
    pub fn sketch(self, arrangement: Arrangement) -> Self {
        Self { arrangement, ending: Some(Ending { outcome: Outcome::Draw, cells: Cells::NONE }), ..self }
    }

    pub fn game(self) -> Game {
        self.game
    }

    pub fn parameters(self) -> Parameters {
        self.parameters
    }

    pub fn size(self) -> Size {
        self.parameters.size
    }

    pub fn is_on_the_usual_board(self) -> bool {
        self.parameters == self.game.boards().usual()
    }

    pub fn arrangement(self) -> Arrangement {
        self.arrangement
    }

    pub fn pieces(self, side: Side) -> Cells {
        self.arrangement.pieces[side]
    }

    pub fn owner(self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces(side).contains(cell))
    }

    pub fn to_move(self) -> Side {
        self.arrangement.to_move
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.ending.map(|ending| ending.outcome)
    }

    pub fn winning_cells(self) -> Cells {
        self.ending.map_or(Cells::NONE, |ending| ending.cells)
    }

    /// The opening position of the same game on the same board.
    pub fn opening(self) -> Self {
        self.game.opening(self.parameters)
    }

    pub fn legal_moves(self) -> Cells {
        if self.ending.is_some() { Cells::NONE } else { self.game.playable(self) }
    }

    /// Where the cursor starts: on the move that is nearest to the centre.
    pub fn first_cursor(self) -> Cell {
        let (size, centre) = (self.size(), self.size().centre());
        let moves = size.cells().iter().filter(|&cell| self.legal_moves().contains(self.move_at(cell)));
        moves.min_by_key(|&cell| size.distance(cell, centre)).unwrap_or(centre)
    }

    /// The position after a move that is known to be legal.
    pub fn after(self, cell: Cell) -> Self {
        Self::new(self.game, self.parameters, self.game.after(self, cell))
    }

    pub fn play(self, cell: Cell) -> Result<Self, Illegal> {
        if self.ending.is_some() {
            Err(Illegal::GameOver)
        } else if !self.size().cells().contains(cell) {
            Err(Illegal::OffBoard(self.game.cell_names(), self.size()))
        } else if !self.legal_moves().contains(cell) {
            Err(Illegal::Unplayable(self.game.refusal()))
        } else {
            Ok(self.after(cell))
        }
    }

    /// The moves with which a side would win at once, were it to move.
    pub fn threats(self, side: Side) -> Cells {
        let turned = Self { arrangement: Arrangement { to_move: side, ..self.arrangement }, ..self };
        turned.legal_moves().iter().filter(|&cell| turned.after(cell).outcome() == Some(Outcome::Won(side))).collect()
    }

    /// The reflections under which the game is the same.
    pub fn mirrors(self) -> impl Iterator<Item = Mirror> {
        self.size().mirrors().filter(move |&mirror| self.game.is_same_in(mirror))
    }

    /// The move that is meant by pointing at a cell.
    pub fn move_at(self, cell: Cell) -> Cell {
        self.game.move_at(self, cell)
    }

    /// Of the moves that a symmetry of this position makes equal to `cell`, the first.
    pub fn representative(self, cell: Cell) -> Cell {
        Mirror::representative(self.mirrors(), self.arrangement.pieces, cell)
    }

    /// A value that this position shares with its mirror images, and with no other.
    pub fn up_to_mirrors(self) -> [Cells; 2] {
        let pieces = self.arrangement.pieces;
        self.mirrors().map(|mirror| pieces.map(|own| mirror.cells(own))).fold(pieces, Ord::min)
    }

    /// The verdict for the side to move, if the game is over.
    pub fn final_verdict(self) -> Option<Verdict> {
        self.outcome().map(|outcome| match outcome {
            Outcome::Draw => Verdict::Draw,
            Outcome::Won(side) if side == self.to_move() => Verdict::Win(Distance::exactly(0)),
            Outcome::Won(_) | Outcome::Failed => Verdict::Loss(Distance::exactly(0)),
        })
    }

    /// Who wins by a verdict on this position, and how fast.
    pub fn winner(self, verdict: Verdict) -> Option<(Side, Distance)> {
        match verdict {
            Verdict::Win(distance) => Some((self.to_move(), distance)),
            Verdict::Loss(distance) => Some((self.game.opponent(self.to_move())?, distance)),
            Verdict::Draw | Verdict::Unknown => None,
        }
    }

    /// What a move is worth to its player, given the verdict on the position that it leads to.
    pub fn value_of_move(self, cell: Cell, next: Verdict) -> Verdict {
        let moves_again = self.game.after(self, cell).to_move == self.to_move();
        if moves_again { next } else { next.reversed() }.before_own_move()
    }

    /// A verdict on this position in words, such as "balls win in 5".
    pub fn describe(self, verdict: Verdict) -> String {
        self.game.describe(self, verdict)
    }

    /// What to say in place of a verdict, such as "not proved; the estimate is +12 for balls".
    pub fn unproved(self, estimate: Option<Score>) -> String {
        match (estimate.map(Score::value), self.game.scenery().pieces) {
            (Some(0), [_, _]) => "not proved; the estimate is even".to_owned(),
            (Some(lead), pieces @ [_, _]) => {
                format!("not proved; the estimate is +{} for {}", lead.abs(), pieces[usize::from(lead < 0)].name)
            }
            _ => "not proved".to_owned(),
        }
    }

    /// The game's title, with the board if it is not the usual one.
    pub fn title(self) -> String {
        let title = self.game.words().title;
        if self.is_on_the_usual_board() { title.to_owned() } else { format!("{title} {}", self.parameters) }
    }

    pub fn cell_name(self, cell: Cell) -> String {
        self.game.cell_names().write(self.size(), cell)
    }

    /// For a sentence, in which a column's bare number could be taken for a count.
    pub fn cell_in_words(self, cell: Cell) -> String {
        let name = self.cell_name(cell);
        if self.game.cell_names() == CellNames::Columns { format!("column {name}") } else { name }
    }

    pub fn parse_cell(self, text: &str) -> Result<Cell, Illegal> {
        self.game.cell_names().read(self.size(), text).map(|cell| self.move_at(cell))
    }

    pub fn cell_names(self, cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
        cells.into_iter().map(|cell| self.cell_name(cell)).collect()
    }

    /// The cells written as a move list.
    pub fn move_list(self, cells: &[Cell]) -> String {
        self.cell_names(cells.iter().copied()).join(" ")
    }
}
