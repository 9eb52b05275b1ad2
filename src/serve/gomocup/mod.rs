//! Filetto as an engine of the Gomocup, with the commands that analysis windows add.

mod info;
mod openings;
mod yixin;

use std::error::Error;

use info::Info;
use openings::Step;
use yixin::Blocks;

use super::worth::{self, Worth};
use super::{Command, Server, Thinker, Urgency, say};
use crate::bots::gomocup::{cell_at, numbers};
use crate::grid::{Cell, Cells, Side, Size};
use crate::model::{Game, History, Parameters, Position, Setup, Turn};
use crate::search::Analysis;
use crate::search::Scope;
use crate::words::{Unexpected, quoted};

const RENJU: i64 = 4;
const YIXINS_RENJU: i64 = 2;
/// No listing has more, with a space after every comma.
const MOST_WORDS: usize = 3 * Cell::LIMIT + 1;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub struct Gomocup {
    game: Game,
    thinker: Thinker,
    size: Option<Size>,
    /// The manager is Yixin-Board, which starts with `START W H`. It gives a point's row first, and numbers the rules
    /// its own way.
    is_for_yixin: bool,
    info: Info,
    /// The protocol checks no move, and can take back any, so there is no history.
    stones: Vec<(Cell, Side)>,
    to_move: Side,
    /// The last board was refused, so any move would be for another.
    is_in_doubt: bool,
    blocks: Blocks,
    /// The command whose points are being read, and its words so far.
    listing: Option<(Listing, Vec<String>)>,
    expects_a_file_name: bool,
}

/// A command that is followed by points, and then by `DONE`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Listing {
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

    fn size(&self) -> Outcome<Size> {
        Ok(self.size.ok_or("START has to come first")?)
    }

    fn parameters(&self) -> Outcome<Parameters> {
        // Managers differ on whether Renju also has the bit for exactly five.
        let is_renju = self.info.rule == RENJU | 1 || (self.is_for_yixin && self.info.rule == YIXINS_RENJU);
        let rule = if is_renju { RENJU } else { self.info.rule };
        let board = Parameters { size: self.size()?, ..self.game.boards.usual() };
        let mut boards = self.game.boards.rules.iter().map(|rule| board.with_rule(Some(rule)));
        let board = boards.find(|&board| self.game.gomocup_rule(board).map(i64::from) == Some(rule));
        Ok(board.ok_or("the rule has to be 0, 1 or 4: there is no continuous game, and no Caro")?)
    }

    fn position(&self) -> Outcome<Position> {
        if self.is_in_doubt {
            return Err("the last board was refused".into());
        }
        let pieces =
            Side::BOTH.map(|side| self.stones.iter().filter(|stone| stone.1 == side).map(|stone| stone.0).collect());
        Ok(Position::arranged(self.game, self.parameters()?, pieces, Some(self.to_move))?)
    }

    fn played(&self) -> Vec<Cell> {
        self.stones.iter().map(|&(cell, _)| cell).collect()
    }

    fn clear(&mut self) {
        self.stones.clear();
        self.to_move = Side::First;
        self.is_in_doubt = false;
    }

    fn warm_up(&mut self) {
        if let Ok(board) = self.parameters() {
            self.thinker.warm_up(self.game.opening(board));
        }
    }

    fn start(&mut self, size: Size) {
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

    fn read_size(&self, text: &str) -> Outcome<Size> {
        let sides = numbers(text).or_else(|| numbers(&text.split_whitespace().collect::<Vec<_>>().join(",")));
        let (Some(&[width, height]) | Some(&[width @ height])) = sides.as_deref() else {
            return Err(Unexpected::new("the size of the board", text).into());
        };
        Ok(self.game.boards.choose(width.max(0) as usize, height.max(0) as usize, None)?.size)
    }

    fn read_cell(&self, text: &str) -> Outcome<Cell> {
        let size = self.size()?;
        let cell = match numbers(text).as_deref() {
            Some(&[row, column]) if self.is_for_yixin => cell_at(size, column, row),
            Some(&[column, row]) => cell_at(size, column, row),
            _ => None,
        };
        Ok(cell.ok_or_else(|| Unexpected::new("X,Y on the board", text))?)
    }

    /// In the order in which the manager wants them.
    fn coordinates(&self, size: Size, cell: Cell) -> (usize, usize) {
        let (column, row) = size.column_and_row(cell);
        if self.is_for_yixin { (row, column) } else { (column, row) }
    }

    fn write_cell(&self, cell: Cell) -> Outcome<String> {
        let (first, second) = self.coordinates(self.size()?, cell);
        Ok(format!("{first},{second}"))
    }

    fn place(&mut self, cell: Cell) -> Outcome {
        if self.stones.iter().any(|stone| stone.0 == cell) {
            return Err(format!("{} is taken", self.write_cell(cell)?).into());
        }
        self.stones.push((cell, self.to_move));
        self.to_move = !self.to_move;
        Ok(())
    }

    /// The lines say whose each stone is, and the colours follow from the counts, or else from the first stone.
    fn arrange(&mut self, lines: &[&str], is_own_turn: bool) -> Outcome {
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

    fn think(&mut self, turn: Turn, command: &Command) -> Outcome<Analysis> {
        let (position, marks_the_best) = (turn.history.position(), self.info.shows_detail && self.is_for_yixin);
        let report = |analysis: &Analysis| {
            tell(position, analysis);
            if let Some(best) = analysis.choice().and_then(|mv| position.cell_of(mv)).filter(|_| marks_the_best) {
                let (column, row) = position.size().column_and_row(best);
                say(format_args!("MESSAGE REALTIME BEST {row},{column}"));
            }
        };
        Ok(self.thinker.think(turn, command, report).ok_or("the game is over")?)
    }

    fn play(&mut self, lines: usize, command: &Command) -> Outcome {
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

    fn begin(&mut self, listing: Listing, rest: &str, command: &Command) -> Outcome {
        self.read_on(listing, Vec::new(), rest, command)
    }

    /// Points are read word by word, so that it makes no difference where the lines end.
    fn read_on(&mut self, listing: Listing, mut words: Vec<String>, text: &str, command: &Command) -> Outcome {
        for word in text.split_whitespace() {
            if word.eq_ignore_ascii_case("DONE") {
                let points = words.join(" ").replace(", ", ",").replace(" ,", ",");
                return self.finish(listing, &points.split_whitespace().collect::<Vec<_>>(), command);
            }
            if words.len() < MOST_WORDS {
                words.push(word.to_owned());
            }
        }
        self.listing = Some((listing, words));
        Ok(())
    }

    fn finish(&mut self, listing: Listing, points: &[&str], command: &Command) -> Outcome {
        self.size()?;
        let cells = points.iter().map(|point| self.read_cell(point)).collect::<Outcome<Vec<Cell>>>();
        self.is_in_doubt |= matches!(listing, Listing::Play | Listing::Keep | Listing::Swap2);
        match listing {
            Listing::Play => {
                self.arrange(points, true)?;
                self.play(1, command)?;
            }
            Listing::Keep => self.arrange(points, false)?,
            Listing::Swap2 => self.swap2_board(&cells?, command)?,
            Listing::Soosyrv(step) => self.soosyrv(step, &cells?, command)?,
            Listing::Block => self.blocks.everywhere |= cells?.into_iter().collect::<Cells>(),
            Listing::Unblock => self.blocks.everywhere = self.blocks.everywhere - cells?.into_iter().collect::<Cells>(),
            Listing::BlockPath => self.blocks.add_path(cells?)?,
            Listing::UnblockPath => {
                let path = cells?;
                self.blocks.paths.retain(|other| *other != path);
            }
            Listing::Ignored => {}
        }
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
        let (nodes, time) = (counts.nodes, counts.elapsed.as_millis());
        say(format_args!("MESSAGE depth {depth}{score} nodes {nodes} time {time} pv {}", position.move_list(moves)));
    }
}

fn split(line: &str) -> (String, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word.to_uppercase(), rest.trim())
}

impl Server for Gomocup {
    const ERROR: &str = "ERROR";

    fn urgency(line: &str) -> Urgency {
        match split(line).0.as_str() {
            "YXSTOP" | "STOP" => Urgency::Stop,
            "END" => Urgency::Quit,
            _ => Urgency::None,
        }
    }

    fn obey(&mut self, command: &Command) -> Outcome {
        let (word, rest) = split(&command.text);
        if std::mem::take(&mut self.expects_a_file_name) {
            return Ok(());
        }
        if let Some((listing, words)) = self.listing.take() {
            let text = if Self::urgency(&command.text) == Urgency::None { &command.text } else { "" };
            return self.read_on(listing, words, text, command);
        }
        match word.as_str() {
            "START" | "RECTSTART" => {
                let size = self.read_size(rest)?;
                self.is_for_yixin = word == "START" && numbers(rest).is_none();
                self.start(size);
            }
            "RESTART" => self.start(self.size()?),
            "INFO" => {
                self.info.note(rest, &mut self.thinker);
                self.warm_up();
            }
            "BEGIN" => self.play(1, command)?,
            "TURN" => {
                self.parameters()?;
                self.place(self.read_cell(rest)?)?;
                self.play(1, command)?;
            }
            "BOARD" => self.begin(Listing::Play, rest, command)?,
            "SWAP2BOARD" => self.begin(Listing::Swap2, rest, command)?,
            "TAKEBACK" => {
                let cell = self.read_cell(rest)?;
                let place = self.stones.iter().position(|stone| stone.0 == cell).ok_or("there is no stone there")?;
                self.to_move = self.stones.remove(place).1;
                say("OK");
            }
            "PLAY" => {
                let cell = self.read_cell(rest)?;
                self.place(cell)?;
                say(self.write_cell(cell)?);
            }
            "STOP" => {}
            "ABOUT" => say(concat!(
                "name=\"Filetto\", version=\"",
                env!("CARGO_PKG_VERSION"),
                "\", author=\"",
                env!("CARGO_PKG_AUTHORS"),
                "\""
            )),
            _ if self.obey_yixin(&word, rest, command)? => {}
            _ => say(format_args!("UNKNOWN command {}", quoted(&word))),
        }
        Ok(())
    }
}
