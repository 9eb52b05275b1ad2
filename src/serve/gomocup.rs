//! Filetto as an engine of the Gomocup, with the commands that analysis windows add.

use std::error::Error;
use std::time::Duration;

use super::worth::{self, Worth};
use super::{Command, Server, Thinker, Urgency, say};
use crate::bots::gomocup::{NO_CLOCK, cell_at, numbers, write_cell};
use crate::grid::{Cell, Move, Side, Size};
use crate::model::swap2::{self, Stage};
use crate::model::{Engines, Game, History, Parameters, Position, Setup, Start, TimeControl, Turn};
use crate::search::{Analysis, Limits};
use crate::words::{Unexpected, quoted};

/// What the program takes besides its tables.
const OWN_MEGABYTES: i64 = 20;
const RENJU_BIT: i64 = 4;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub struct Gomocup {
    game: Game,
    thinker: Thinker,
    size: Option<Size>,
    info: Info,
    /// The protocol checks no move, and can take back any, so there is no history.
    stones: Vec<(Cell, Side)>,
    to_move: Side,
    /// The command whose stones are being read, and its lines so far.
    listing: Option<(Listing, Vec<String>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Listing {
    Play,
    Keep,
    Swap,
}

/// As the manager gave them, since a mistake in one is not to be answered until a move is due.
#[derive(Default)]
struct Info {
    timeout_turn: Option<i64>,
    timeout_match: Option<i64>,
    time_left: Option<i64>,
    max_memory: i64,
    max_node: i64,
    max_depth: i64,
    rule: i64,
}

impl Gomocup {
    pub fn new(game: Game, thinker: Thinker) -> Self {
        Self {
            game,
            thinker,
            size: None,
            info: Info::default(),
            stones: Vec::new(),
            to_move: Side::First,
            listing: None,
        }
    }

    fn size(&self) -> Outcome<Size> {
        Ok(self.size.ok_or("START has to come first")?)
    }

    fn parameters(&self) -> Outcome<Parameters> {
        // Managers differ on whether Renju also has the bit for exactly five.
        let rule = if self.info.rule == RENJU_BIT | 1 { RENJU_BIT } else { self.info.rule };
        let board = Parameters { size: self.size()?, ..self.game.boards().usual() };
        let mut boards = self.game.boards().rules.iter().map(|rule| board.with_rule(Some(rule)));
        let board = boards.find(|&board| self.game.gomocup_rule(board).map(i64::from) == Some(rule));
        Ok(board.ok_or("the rule has to be 0, 1 or 4: there is no continuous game, and no Caro")?)
    }

    fn position(&self) -> Outcome<Position> {
        let pieces =
            Side::BOTH.map(|side| self.stones.iter().filter(|stone| stone.1 == side).map(|stone| stone.0).collect());
        Ok(Position::arranged(self.game, self.parameters()?, pieces, Some(self.to_move))?)
    }

    fn warm_up(&mut self) {
        if let Ok(board) = self.parameters() {
            self.thinker.warm_up(self.game.opening(board));
        }
    }

    fn start(&mut self, size: Size) {
        (self.size, self.stones, self.to_move) = (Some(size), Vec::new(), Side::First);
        self.thinker.begin_a_game();
        self.warm_up();
        say("OK");
    }

    fn read_size(&self, text: &str) -> Outcome<Size> {
        let (Some(&[width, height]) | Some(&[width @ height])) = numbers(text).as_deref() else {
            return Err(Unexpected::new("the size of the board", text).into());
        };
        Ok(self.game.boards().choose(width.max(0) as usize, height.max(0) as usize, None)?.size)
    }

    fn read_cell(&self, text: &str) -> Outcome<Cell> {
        let size = self.size()?;
        let cell = numbers(text).and_then(|numbers| if let [x, y] = numbers[..] { cell_at(size, x, y) } else { None });
        Ok(cell.ok_or_else(|| Unexpected::new("X,Y on the board", text))?)
    }

    fn note(&mut self, text: &str) {
        let (key, value) = text.split_once(char::is_whitespace).unwrap_or_default();
        let Ok(value) = value.trim().parse::<i64>() else { return };
        match key.to_lowercase().as_str() {
            "timeout_turn" => self.info.timeout_turn = Some(value),
            "timeout_match" => self.info.timeout_match = Some(value),
            "time_left" => self.info.time_left = Some(value),
            "max_node" => self.info.max_node = value,
            "max_depth" => self.info.max_depth = value,
            "thread_num" => self.thinker.threads = value.clamp(1, Limits::MAX_THREADS as i64) as usize,
            "rule" => self.info.rule = value,
            "max_memory" => {
                self.info.max_memory = value;
                let (usual, spare) = (Engines::USUAL_MEGABYTES as i64, (value >> 20) - OWN_MEGABYTES);
                self.thinker.keep_within(if value > 0 { spare.clamp(1, usual) } else { usual } as usize);
            }
            _ => {}
        }
    }

    fn place(&mut self, cell: Cell) -> Outcome {
        if self.stones.iter().any(|stone| stone.0 == cell) {
            return Err(format!("{} is taken", write_cell(self.size()?, cell)).into());
        }
        self.stones.push((cell, self.to_move));
        self.to_move = !self.to_move;
        Ok(())
    }

    /// The lines say whose each stone is, and the colours follow from the counts, or else from the first stone.
    fn arrange(&mut self, lines: &[String], is_own_turn: bool) -> Outcome {
        let mut stones: Vec<(Cell, bool)> = Vec::new();
        for line in lines {
            let (cell, is_own) = match line.rsplit_once(',').map(|(cell, field)| (cell, field.trim())) {
                Some((cell, field @ ("1" | "2"))) => (self.read_cell(cell)?, field == "1"),
                _ => return Err(Unexpected::new("X,Y,1 or X,Y,2", line).into()),
            };
            if stones.iter().any(|stone| stone.0 == cell) {
                return Err(format!("{} is taken", write_cell(self.size()?, cell)).into());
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
        self.to_move = if is_own_turn { colour(true) } else { Side::BOTH[stones.len() % 2] };
        self.stones = stones.into_iter().map(|(cell, is_own)| (cell, colour(is_own))).collect();
        Ok(())
    }

    /// `share` is of the time that the answer may take.
    fn think(&mut self, history: History, lines: usize, share: f32, command: &Command) -> Outcome<Move> {
        let Info { timeout_turn, timeout_match, time_left, max_memory, max_node, max_depth, .. } = self.info;
        if (1..OWN_MEGABYTES << 20).contains(&max_memory) {
            return Err(format!("it needs {OWN_MEGABYTES} MB").into());
        }
        let time = |milliseconds: i64| Duration::from_millis(milliseconds.max(0) as u64).min(Limits::MAX_TIME);
        let left =
            time_left.or(timeout_match).filter(|&left| timeout_match != Some(0) && left < NO_CLOCK as i64).map(time);
        let is_bounded = left.is_some() || max_node > 0 || max_depth > 0;
        let most = timeout_turn.map_or(if is_bounded { Limits::MAX_TIME } else { Limits::USUAL_TIME }, time);
        let position = history.position();
        let turn = Turn {
            clocks: left.map(|left| (TimeControl { time: left, increment: Duration::ZERO }, [left; 2])),
            lines,
            most_nodes: (max_node > 0).then_some(max_node as u64),
            most_depth: (max_depth > 0).then_some(max_depth as usize),
            ..self.thinker.turn(history, most.mul_f32(share))
        };
        Ok(self.thinker.think(turn, command, |analysis| tell(position, analysis)).ok_or("the game is over")?)
    }

    fn play(&mut self, lines: usize, command: &Command) -> Outcome {
        let position = self.position()?;
        // With only forbidden points left the game is drawn, but some managers do not know that, and would wait.
        let cell = match position.free().first().filter(|_| position.outcome() == Some(crate::model::Outcome::Draw)) {
            Some(cell) => cell,
            None => self.think(History::new(Setup::given(position)), lines, 1.0, command)?.cell(),
        };
        self.place(cell)?;
        say(write_cell(self.size()?, cell));
        Ok(())
    }

    fn swap(&mut self, lines: &[String], command: &Command) -> Outcome {
        let moves = lines.iter().map(|line| Ok(self.read_cell(line)?.into())).collect::<Outcome<Vec<Move>>>()?;
        if !matches!(moves.len(), 0 | 3 | 5) {
            return Err("swap2 has 0, 3 or 5 stones".into());
        }
        let setup = Setup::usual(self.game, self.parameters()?).starting(Start::Swap2)?;
        let mut history = History::from_moves(setup, &moves)?;
        // A choice of colour gets half of the time, since a stone may have to follow it.
        while history.moves().len() == moves.len() || matches!(history.swap2(), Some(Stage::Placing { .. })) {
            let share = if matches!(history.swap2(), Some(Stage::Choosing { .. })) { 0.5 } else { 1.0 };
            let mv = self.think(history.clone(), 1, share, command)?;
            match swap2::colour_taken_by(mv) {
                Some(Side::First) => break,
                Some(Side::Second) => history = history.frozen(),
                None => history.play(mv)?,
            }
        }
        (self.stones, self.to_move) = (Vec::new(), Side::First);
        history.moves().iter().try_for_each(|mv| self.place(mv.cell()))?;
        let added: Vec<_> =
            history.moves()[moves.len()..].iter().map(|mv| write_cell(setup.position.size(), mv.cell())).collect();
        say(if added.is_empty() { "SWAP".to_owned() } else { added.join(" ") });
        Ok(())
    }

    fn finish(&mut self, listing: Listing, lines: &[String], command: &Command) -> Outcome {
        if listing == Listing::Swap {
            return self.swap(lines, command);
        }
        self.size()?;
        self.arrange(lines, listing == Listing::Play)?;
        if listing == Listing::Play { self.play(1, command) } else { Ok(()) }
    }

    fn show_the_forbidden(&self) -> Outcome {
        let position = self.position()?;
        let digits = self.game.forbidden(&position).iter().map(|cell| position.size().column_and_row(cell));
        say(format_args!("FORBID {}.", digits.map(|(x, y)| format!("{x:02}{y:02}")).collect::<String>()));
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
        if let Some((listing, mut lines)) = self.listing.take() {
            if word == "DONE" {
                return self.finish(listing, &lines, command);
            }
            // One line more than any board has is enough to be refused.
            let is_a_stone = Self::urgency(&command.text) == Urgency::None;
            lines.extend((is_a_stone && lines.len() <= Cell::LIMIT).then(|| command.text.clone()));
            self.listing = Some((listing, lines));
            return Ok(());
        }
        match word.as_str() {
            "START" | "RECTSTART" => self.start(self.read_size(rest)?),
            "RESTART" => self.start(self.size()?),
            "INFO" => {
                self.note(rest);
                self.warm_up();
            }
            "BEGIN" => self.play(1, command)?,
            "TURN" => {
                self.parameters()?;
                self.place(self.read_cell(rest)?)?;
                self.play(1, command)?;
            }
            "BOARD" => self.listing = Some((Listing::Play, Vec::new())),
            "YXBOARD" => self.listing = Some((Listing::Keep, Vec::new())),
            "SWAP2BOARD" => self.listing = Some((Listing::Swap, Vec::new())),
            "TAKEBACK" => {
                let cell = self.read_cell(rest)?;
                let place = self.stones.iter().position(|stone| stone.0 == cell).ok_or("there is no stone there")?;
                self.to_move = self.stones.remove(place).1;
                say("OK");
            }
            "PLAY" => {
                let cell = self.read_cell(rest)?;
                self.place(cell)?;
                say(write_cell(self.size()?, cell));
            }
            "YXNBEST" => self.play(
                rest.parse()
                    .ok()
                    .filter(|&lines| lines > 0)
                    .ok_or_else(|| Unexpected::new("a count of moves", rest))?,
                command,
            )?,
            "YXSHOWFORBID" => self.show_the_forbidden()?,
            "YXHASHCLEAR" => self.thinker.begin_a_game(),
            "YXSHOWINFO" => say(format_args!("MESSAGE INFO MAX_THREAD_NUM {}", Limits::MAX_THREADS)),
            "YXSTOP" | "STOP" => {}
            "ABOUT" => say(concat!(
                "name=\"Filetto\", version=\"",
                env!("CARGO_PKG_VERSION"),
                "\", author=\"",
                env!("CARGO_PKG_AUTHORS"),
                "\""
            )),
            _ => say(format_args!("UNKNOWN command {}", quoted(&word))),
        }
        Ok(())
    }
}
