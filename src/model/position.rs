//! A position of any game.

use super::{Game, Illegal, Parameters};
use crate::grid::{Cell, Cells, Mirror, Move, Moves, Side, Size};
use crate::search::{Distance, Evaluation, Verdict};

/// Each side's pieces, and whose move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrangement {
    pub pieces: [Cells; 2],
    pub to_move: Side,
}

impl Arrangement {
    pub fn owner(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces[side].contains(cell))
    }

    pub fn taken(&self) -> Cells {
        self.pieces[0] | self.pieces[1]
    }

    /// After the side to move has put a piece on a free cell.
    pub fn with(mut self, cell: Cell) -> Self {
        self.pieces[self.to_move] |= cell;
        Self { to_move: !self.to_move, ..self }
    }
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

    pub fn from_winner_code(code: &str) -> Option<Self> {
        if code.eq_ignore_ascii_case("draw") { Some(Self::Draw) } else { Side::from_code(code).map(Self::Won) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    /// The cells that won the game. A draw has none, and nor has a win by stalemate.
    pub cells: Cells,
}

/// Pieces on a board that nobody has checked. They can be drawn and written, but not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub game: Game,
    pub parameters: Parameters,
    pub arrangement: Arrangement,
}

/// Why no game could have left the pieces so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("both sides have already won")]
    BothWon,
    #[error("{0} already won, so it cannot be their move")]
    MoverWon(String),
    #[error("the counts ({} {}, {} {}) do not show who moves; add a space and {} or {}", names[0], counts[0], names[1], counts[1], letters[0], letters[1])]
    Counts { names: [&'static str; 2], counts: [usize; 2], letters: [char; 2] },
    /// By a rule of the game's own.
    #[error("{0}")]
    Placement(String),
}

impl Game {
    /// Checks pieces that were placed by hand, and says whose move it is. That follows from the counts, unless `stated`.
    pub fn turn(self, parameters: Parameters, pieces: [Cells; 2], stated: Option<Side>) -> Result<Side, Impossible> {
        self.check(parameters, pieces)?;
        if self.sides.len() == 1 {
            return Ok(Side::First);
        }
        let has_won = Side::BOTH.map(|side| {
            self.ending(parameters, &Arrangement { pieces, to_move: !side })
                .is_some_and(|ending| ending.outcome == Outcome::Won(side) && !ending.cells.is_empty())
        });
        let sprites = Side::BOTH.map(|side| self.piece(side));
        let to_move = match (stated, pieces.map(Cells::len)) {
            _ if has_won == [true; 2] => return Err(Impossible::BothWon),
            (Some(side), _) => side,
            (None, [firsts, seconds]) if firsts == seconds => Side::First,
            (None, [firsts, seconds]) if firsts == seconds + 1 => Side::Second,
            (None, counts) => {
                return Err(Impossible::Counts {
                    names: sprites.map(|piece| piece.name),
                    counts,
                    letters: sprites.map(|piece| piece.letter),
                });
            }
        };
        if has_won[to_move] { Err(Impossible::MoverWon(sprites[to_move].does("have"))) } else { Ok(to_move) }
    }
}

/// It is small, so a move returns a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    game: Game,
    parameters: Parameters,
    arrangement: Arrangement,
    outcome: Option<Outcome>,
}

impl From<Position> for Sketch {
    fn from(Position { game, parameters, arrangement, .. }: Position) -> Self {
        Self { game, parameters, arrangement }
    }
}

impl Position {
    pub(super) fn new(game: Game, parameters: Parameters, arrangement: Arrangement) -> Self {
        Self {
            game,
            parameters,
            arrangement,
            outcome: game.ending(parameters, &arrangement).map(|ending| ending.outcome),
        }
    }

    /// A position with pieces placed by hand. It is checked here, once, and trusted from then on.
    pub fn arranged(
        game: Game,
        parameters: Parameters,
        pieces: [Cells; 2],
        to_move: Option<Side>,
    ) -> Result<Self, Impossible> {
        let to_move = game.turn(parameters, pieces, to_move)?;
        Ok(Self::new(game, parameters, Arrangement { pieces, to_move }))
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn parameters(&self) -> Parameters {
        self.parameters
    }

    pub fn size(&self) -> Size {
        self.parameters.size
    }

    pub fn is_on_the_usual_board(&self) -> bool {
        self.parameters == self.game.boards.usual()
    }

    /// The usual board, under any rule set.
    pub fn is_on_a_rated_board(&self) -> bool {
        self.parameters.with_rule(None) == self.game.boards.usual().with_rule(None)
    }

    pub fn arrangement(&self) -> &Arrangement {
        &self.arrangement
    }

    pub fn pieces(&self, side: Side) -> Cells {
        self.arrangement.pieces[side]
    }

    pub fn free(&self) -> Cells {
        self.size().cells() - self.arrangement.taken()
    }

    #[expect(clippy::wrong_self_convention, reason = "it names the side that is to move, and converts nothing")]
    pub fn to_move(&self) -> Side {
        self.arrangement.to_move
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn winning_cells(&self) -> Cells {
        self.outcome
            .and_then(|_| self.game.ending(self.parameters, &self.arrangement))
            .map_or(Cells::NONE, |ending| ending.cells)
    }

    /// Whether the game has ended because every free cell is forbidden to the side to move.
    pub fn is_stalemate(&self) -> bool {
        self.outcome.is_some()
            && !self.free().is_empty()
            && self.game.forbidden(self) == self.free()
            && self.winning_cells().is_empty()
    }

    /// Whether nobody can win any more, although there are moves left.
    pub fn is_dead(&self) -> bool {
        self.outcome.is_none() && !self.game.sides.iter().any(|&side| self.game.can_win(self, side))
    }

    /// The opening position of the same game on the same board.
    pub fn opening(&self) -> Self {
        self.game.opening(self.parameters)
    }

    pub fn legal_moves(&self) -> Moves {
        if self.outcome.is_some() { Moves::NONE } else { self.game.playable(self) }
    }

    /// Where the cursor starts: on the move that is nearest to the centre.
    pub fn first_cursor(&self) -> Cell {
        let size = self.size();
        let centre = self.size().centre();
        let legal = self.legal_moves();
        let moves = size.cells().iter().filter(|&cell| legal.contains(self.move_at(cell)));
        moves.min_by_key(|&cell| size.distance(cell, centre)).unwrap_or(centre)
    }

    /// The position after a move that is known to be legal.
    pub fn after(&self, mv: impl Into<Move>) -> Self {
        Self::new(self.game, self.parameters, self.game.after(self, mv.into()))
    }

    pub fn play(&self, mv: Move) -> Result<Self, Illegal> {
        if self.outcome.is_some() {
            Err(Illegal::GameOver)
        } else if !self.game.allows(self, mv) {
            Err(Illegal::Unplayable(self.game.refusal(self, mv)))
        } else {
            Ok(self.after(mv))
        }
    }

    /// The same pieces with this side to move: the way to ask what it threatens.
    pub fn with_turn(&self, to_move: Side) -> Self {
        Self { arrangement: Arrangement { to_move, ..self.arrangement }, ..*self }
    }

    /// The moves with which a side would win at once, were it to move.
    pub fn threats(&self, side: Side) -> Moves {
        let turned = self.with_turn(side);
        turned.legal_moves().iter().filter(|&mv| turned.after(mv).outcome() == Some(Outcome::Won(side))).collect()
    }

    /// The reflections under which the game is the same.
    pub fn mirrors(&self) -> impl Iterator<Item = Mirror> + use<> {
        let game = self.game;
        self.size().mirrors().filter(move |&mirror| game.is_same_in(mirror))
    }

    /// The move that is meant by pointing at a cell.
    pub fn move_at(&self, cell: Cell) -> Move {
        self.game.notation.move_at(self, cell)
    }

    /// Where a move shows on the board, if it does.
    pub fn cell_of(&self, mv: Move) -> Option<Cell> {
        self.game.notation.cell_of(mv)
    }

    pub fn cells_of(&self, moves: Moves) -> Cells {
        moves.iter().filter_map(|mv| self.cell_of(mv)).collect()
    }

    /// Of the moves that a symmetry of this position makes equal to this one, the first.
    pub fn representative(&self, mv: Move) -> Move {
        self.cell_of(mv)
            .map_or(mv, |cell| self.move_at(Mirror::representative(self.mirrors(), self.arrangement.pieces, cell)))
    }

    /// A value that this position shares with its mirror images, and with no other.
    pub fn up_to_mirrors(&self) -> [Cells; 2] {
        let pieces = self.arrangement.pieces;
        self.mirrors().map(|mirror| pieces.map(|own| mirror.cells(own))).fold(pieces, Ord::min)
    }

    /// The verdict for the side to move, if the game is over.
    pub fn final_verdict(&self) -> Option<Verdict> {
        self.outcome().map(|outcome| match outcome {
            Outcome::Draw => Verdict::Draw,
            Outcome::Won(side) if side == self.to_move() => Verdict::Win(Distance::exactly(0)),
            Outcome::Won(_) | Outcome::Failed => Verdict::Loss(Distance::exactly(0)),
        })
    }

    /// Who wins by a verdict on this position, and how fast.
    pub fn winner(&self, verdict: Verdict) -> Option<(Side, Distance)> {
        match verdict {
            Verdict::Win(distance) => Some((self.to_move(), distance)),
            Verdict::Loss(distance) => Some((self.game.opponent(self.to_move())?, distance)),
            Verdict::Draw | Verdict::Unknown => None,
        }
    }

    /// What a move is worth to its player, given the verdict on the position that it leads to.
    pub fn value_of_move(&self, mv: Move, next: Verdict) -> Verdict {
        self.evaluation_of_move(mv, Evaluation::new(next, None)).verdict()
    }

    /// The same, for a proof or an estimate.
    pub fn evaluation_of_move(&self, mv: Move, next: Evaluation) -> Evaluation {
        let moves_again = self.game.after(self, mv).to_move == self.to_move();
        match next {
            Evaluation::Proved(verdict) => {
                Evaluation::Proved(if moves_again { verdict } else { verdict.reversed() }.before_own_move())
            }
            Evaluation::Estimated(chance) if !moves_again => Evaluation::Estimated(chance.reversed()),
            _ => next,
        }
    }

    /// A verdict on this position in words, such as "balls win in 5".
    pub fn describe(&self, verdict: Verdict) -> String {
        self.game.describe(self, verdict)
    }

    /// The same for a proof or an estimate, such as "not proved; the estimate is 62% for balls".
    pub fn describe_evaluation(&self, evaluation: Evaluation) -> String {
        let Evaluation::Estimated(chance) = evaluation else { return self.describe(evaluation.verdict()) };
        let (leader, lead) =
            if chance > chance.reversed() { (self.to_move(), chance) } else { (!self.to_move(), chance.reversed()) };
        match lead.percent() {
            50 => "not proved; the estimate is even".to_owned(),
            percent => format!("not proved; the estimate is {percent}% for {}", self.game.piece(leader).name),
        }
    }

    /// The game's title, with the board if it is not the usual one.
    pub fn title(&self) -> String {
        let title = self.game.words.title;
        self.unusual_board().map_or(title.to_owned(), |board| format!("{title} {board}"))
    }

    /// How its board differs from the usual one, such as "8×8, 5 in a row".
    pub fn unusual_board(&self) -> Option<String> {
        let usual = self.game.boards.usual();
        let own = self.parameters;
        let parts = [
            (own.size != usual.size || own.win_length != usual.win_length).then(|| own.size_in_words()),
            own.win_length.filter(|_| own.win_length != usual.win_length).map(|length| format!("{length} in a row")),
            own.rule.filter(|_| own.rule != usual.rule).map(|rule| rule.name.to_owned()),
        ];
        parts.into_iter().flatten().reduce(|words, more| format!("{words}, {more}"))
    }

    pub fn move_name(&self, mv: impl Into<Move>) -> String {
        self.game.notation.write(self.size(), mv.into())
    }

    pub fn move_in_words(&self, mv: Move) -> String {
        self.game.notation.in_words(self.size(), mv)
    }

    pub fn parse_move(&self, text: &str) -> Result<Move, Illegal> {
        self.game.notation.read(self, text)
    }

    pub fn move_names(&self, moves: impl IntoIterator<Item = impl Into<Move>>) -> Vec<String> {
        moves.into_iter().map(|mv| self.move_name(mv)).collect()
    }

    pub fn move_list(&self, moves: &[Move]) -> String {
        self.move_names(moves.iter().copied()).join(" ")
    }
}
