//! The game as the manager has described it, and the search of it.

use std::error::Error;

use super::blocks::Blocks;
use super::info::Info;
use crate::bots::gomocup::{cell_at, numbers};
use crate::grid::{Cell, Side, Size};
use crate::model::{Game, History, Parameters, Position, Setup, Turn};
use crate::search::{Analysis, Scope};
use crate::serve::worth::{self, Worth};
use crate::serve::{Command, Thinker, say};
use crate::words::Unexpected;

const RENJU: i64 = 4;
const YIXINS_RENJU: i64 = 2;

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub struct Gomocup {
    pub(super) game: Game,
    pub(super) thinker: Thinker,
    pub(super) size: Option<Size>,
    /// The manager is Yixin-Board, which starts with `START W H`. It gives a point's row first, and numbers the rules
    /// its own way.
    pub(super) is_for_yixin: bool,
    pub(super) info: Info,
    /// The protocol checks no move, and can take back any, so there is no history.
    pub(super) stones: Vec<(Cell, Side)>,
    pub(super) to_move: Side,
    /// The last board was refused, so any move would be for another.
    pub(super) is_in_doubt: bool,
    pub(super) blocks: Blocks,
    /// The command whose points are being read, and its words so far.
    pub(super) listing: Option<(Listing, Vec<String>)>,
    pub(super) expects_a_file_name: bool,
}

/// A command that is followed by points, and then by `DONE`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Play,
    Keep,
    Swap2,
    Soosyrv(Step),
    Block,
    Unblock,
    BlockPath,
    UnblockPath,
    Ignored,
}

/// In Soosyrv one player places three stones, and the other may swap. White places the fourth and says how many fifth
/// moves Black must offer. Black may swap, and then offers them, and White chooses one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    FirstSwap,
    FourthMove,
    SecondSwap(usize),
    Offer(usize),
    Choice,
}

impl Gomocup {
    pub fn new(game: Game, thinker: Thinker) -> Self {
        Self {
            game,
            thinker,
            size: None,
            is_for_yixin: false,
            info: Info::default(),
            stones: Vec::new(),
            to_move: Side::First,
            is_in_doubt: false,
            blocks: Blocks::default(),
            listing: None,
            expects_a_file_name: false,
        }
    }

    pub(super) fn size(&self) -> Outcome<Size> {
        Ok(self.size.ok_or("START has to come first")?)
    }

    pub(super) fn parameters(&self) -> Outcome<Parameters> {
        // Managers differ on whether Renju also has the bit for exactly five.
        let is_renju = self.info.rule == RENJU | 1 || (self.is_for_yixin && self.info.rule == YIXINS_RENJU);
        let rule = if is_renju { RENJU } else { self.info.rule };
        let board = Parameters { size: self.size()?, ..self.game.boards.usual() };
        let mut boards = self.game.boards.rules.iter().map(|rule| board.with_rule(Some(rule)));
        let board = boards.find(|&board| self.game.gomocup_rule(board).map(i64::from) == Some(rule));
        Ok(board.ok_or("the rule has to be 0, 1 or 4: there is no continuous game, and no Caro")?)
    }

    pub(super) fn position(&self) -> Outcome<Position> {
        if self.is_in_doubt {
            return Err("the last board was refused".into());
        }
        let pieces =
            Side::BOTH.map(|side| self.stones.iter().filter(|stone| stone.1 == side).map(|stone| stone.0).collect());
        Ok(Position::arranged(self.game, self.parameters()?, pieces, Some(self.to_move))?)
    }

    pub(super) fn played(&self) -> Vec<Cell> {
        self.stones.iter().map(|&(cell, _)| cell).collect()
    }

    pub(super) fn clear(&mut self) {
        self.stones.clear();
        self.to_move = Side::First;
        self.is_in_doubt = false;
    }

    pub(super) fn warm_up(&mut self) {
        if let Ok(board) = self.parameters() {
            self.thinker.warm_up(self.game.opening(board));
        }
    }

    pub(super) fn start(&mut self, size: Size) {
        if self.size.replace(size) != Some(size) {
            self.blocks = Blocks::default();
        }
        self.clear();
        // Yixin-Board starts again before most moves, and has a command of its own to clear the table.
        if !self.is_for_yixin {
            self.thinker.begin_a_game();
        }
        self.warm_up();
        say("OK");
    }

    pub(super) fn read_size(&self, text: &str) -> Outcome<Size> {
        let sides = numbers(text).or_else(|| numbers(&text.split_whitespace().collect::<Vec<_>>().join(",")));
        let (Some(&[width, height]) | Some(&[width @ height])) = sides.as_deref() else {
            return Err(Unexpected::new("the size of the board", text).into());
        };
        Ok(self.game.boards.choose(width.max(0) as usize, height.max(0) as usize, None)?.size)
    }

    pub(super) fn read_cell(&self, text: &str) -> Outcome<Cell> {
        let size = self.size()?;
        let cell = match numbers(text).as_deref() {
            Some(&[row, column]) if self.is_for_yixin => cell_at(size, column, row),
            Some(&[column, row]) => cell_at(size, column, row),
            _ => None,
        };
        Ok(cell.ok_or_else(|| Unexpected::new("X,Y on the board", text))?)
    }

    /// In the order in which the manager wants them.
    pub(super) fn coordinates(&self, size: Size, cell: Cell) -> (usize, usize) {
        let (column, row) = size.column_and_row(cell);
        if self.is_for_yixin { (row, column) } else { (column, row) }
    }

    pub(super) fn write_cell(&self, cell: Cell) -> Outcome<String> {
        let (first, second) = self.coordinates(self.size()?, cell);
        Ok(format!("{first},{second}"))
    }

    pub(super) fn place(&mut self, cell: Cell) -> Outcome {
        if self.stones.iter().any(|stone| stone.0 == cell) {
            return Err(format!("{} is taken", self.write_cell(cell)?).into());
        }
        self.stones.push((cell, self.to_move));
        self.to_move = !self.to_move;
        Ok(())
    }

    /// The lines say whose each stone is, and the colours follow from the counts, or else from the first stone.
    pub(super) fn arrange(&mut self, lines: &[&str], is_own_turn: bool) -> Outcome {
        let mut stones: Vec<(Cell, bool)> = Vec::new();
        for line in lines {
            let (cell, is_own) = match line.rsplit_once(',').map(|(cell, field)| (cell, field.trim())) {
                Some((cell, field @ ("1" | "2"))) => (self.read_cell(cell)?, field == "1"),
                _ => return Err(Unexpected::new("X,Y,1 or X,Y,2", line).into()),
            };
            if stones.iter().any(|stone| stone.0 == cell) {
                return Err(format!("{} is taken", self.write_cell(cell)?).into());
            }
            stones.push((cell, is_own));
        }
        let lead = 2 * stones.iter().filter(|stone| stone.1).count() as isize - stones.len() as isize;
        let is_black = match lead {
            0 if is_own_turn || stones.is_empty() => true,
            -1 | 1 => lead == 1,
            _ => stones[0].1,
        };
        let colour = |is_own: bool| if is_own == is_black { Side::First } else { Side::Second };
        self.is_in_doubt = false;
        self.to_move = if is_own_turn { colour(true) } else { Side::BOTH[stones.len() % 2] };
        self.stones = stones.into_iter().map(|(cell, is_own)| (cell, colour(is_own))).collect();
        Ok(())
    }

    pub(super) fn think(&mut self, turn: Turn, command: &Command) -> Outcome<Analysis> {
        let position = turn.history.position();
        let marks_the_best = self.info.shows_detail && self.is_for_yixin;
        let report = |analysis: &Analysis| {
            tell(position, analysis);
            if let Some(best) = analysis.choice().and_then(|mv| position.cell_of(mv)).filter(|_| marks_the_best) {
                let (column, row) = position.size().column_and_row(best);
                say(format_args!("MESSAGE REALTIME BEST {row},{column}"));
            }
        };
        Ok(self.thinker.think(turn, command, report).ok_or("the game is over")?)
    }

    pub(super) fn play(&mut self, lines: usize, command: &Command) -> Outcome {
        let position = self.position()?;
        // With only forbidden points left the game is over, but some managers do not know that, and would wait.
        let cell = match position.free().first().filter(|_| position.is_stalemate()) {
            Some(cell) => cell,
            None => {
                let turn = self.info.turn(History::new(Setup::given(position)), 1.0, &self.thinker)?;
                let excluded = self.blocks.after(&self.played()) & position.legal_moves();
                self.think(Turn { scope: Scope { lines, excluded, ..turn.scope }, ..turn }, command)?
                    .choice()
                    .ok_or("the game is over")?
                    .cell()
            }
        };
        self.place(cell)?;
        say(self.write_cell(cell)?);
        Ok(())
    }
}

fn tell(position: Position, analysis @ Analysis { depth, counts, .. }: &Analysis) {
    for (worth, moves) in worth::lines(position, analysis) {
        let score = match worth {
            Some(Worth::Points(points)) => format!(" eval {points}"),
            Some(Worth::WinIn(moves)) => format!(" eval {}M{}", if moves < 0 { '-' } else { '+' }, moves.abs()),
            None => String::new(),
        };
        let nodes = counts.nodes;
        let time = counts.elapsed.as_millis();
        say(format_args!("MESSAGE depth {depth}{score} nodes {nodes} time {time} pv {}", position.move_list(moves)));
    }
}
