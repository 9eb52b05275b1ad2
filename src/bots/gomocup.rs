//! Our side of the Gomocup protocol, when the engine is the other program.

use std::time::{Duration, Instant};

use super::claims::Claims;
use super::client::{Client, Heard};
use super::process::{Process, Wait};
use crate::grid::{Cell, Move, Side, Size};
use crate::model::{Decision, Failure, Forfeit, History, Position, Start, Turn};
use crate::search::{Analysis, Stop};

/// What the Gomocup allows.
const MEMORY: usize = 350 << 20;
/// Some engines never answer a command that they do not know.
const TIME_TO_TRY: Duration = Duration::from_secs(2);
/// Some engines print their move before their search has wound up, and drop any command that comes meanwhile.
const TIME_TO_WIND_UP: Duration = Duration::from_millis(20);
const LONGEST_REFUSAL: usize = 200;
/// The one opening rule that the protocol has a request for.
pub const SWAP2: &str = "swap2";
pub const NO_CLOCK: u128 = i32::MAX as u128;

pub fn write_cell(size: Size, cell: Cell) -> String {
    let (x, y) = size.column_and_row(cell);
    format!("{x},{y}")
}

/// Numbers with commas between them.
pub fn numbers(text: &str) -> Option<Vec<isize>> {
    text.split(',').map(|number| number.trim().parse().ok()).collect()
}

pub fn cell_at(size: Size, x: isize, y: isize) -> Option<Cell> {
    size.at(x.try_into().ok()?, y.try_into().ok()?)
}

#[derive(Default)]
pub struct Gomocup {
    board: Board,
    claims: Claims,
    moved_at: Option<Instant>,
    /// The steps of a swap2 that it has given ahead of their turn, each with its position.
    plan: Vec<(Position, Decision)>,
    is_asked_to_swap: bool,
    /// It is unknown until the engine has been asked.
    knows_swap2: Option<bool>,
    lacks_restart: bool,
    /// The protocol leaves open how a line of play is written.
    counts_rows_from_the_bottom: bool,
}

/// What the engine has on its board.
#[derive(Default, PartialEq)]
enum Board {
    #[default]
    Empty,
    Holding(Box<Position>),
    Unknown,
}

fn first_word(line: &str) -> String {
    line.split_whitespace().next().unwrap_or_default().to_uppercase()
}

/// `OK`, or else the refusal.
fn consent(line: &str) -> Option<Result<(), String>> {
    match first_word(line).as_str() {
        "OK" => Some(Ok(())),
        "ERROR" | "UNKNOWN" => Some(Err(line.to_owned())),
        _ => None,
    }
}

/// Every stone in the order of play, as the mover's or the other side's.
fn stones(history: &History) -> String {
    let start = history.setup().position;
    let position = history.position();
    let [mut blacks, mut whites] = Side::BOTH.map(|side| start.pieces(side).iter());
    let given = std::iter::from_fn(|| Some([blacks.next(), whites.next()]).filter(|pair| *pair != [None; 2]));
    let line = |cell| {
        let is_own = position.pieces(position.to_move()).contains(cell);
        format!("{},{}\r\n", write_cell(position.size(), cell), if is_own { 1 } else { 2 })
    };
    given.flatten().flatten().chain(history.moves().iter().map(|mv| mv.cell())).map(line).collect()
}

fn is_choosing(history: &History) -> bool {
    history.opening_step().is_some_and(|step| step.may_choose)
}

fn needs_swap2(history: &History) -> bool {
    let is_swap2 = matches!(history.setup().start, Start::Procedure(rule) if rule.code == SWAP2);
    is_swap2 && (history.moves().is_empty() || is_choosing(history))
}

fn times(turn: &Turn) -> String {
    let for_the_move = turn.limits.time.min(turn.time_left().unwrap_or(Duration::MAX)).as_millis();
    let for_the_game = turn.clocks.map_or(0, |(control, _)| control.time.as_millis());
    let left = turn.time_left().map_or(NO_CLOCK, |left| left.as_millis());
    let nodes = turn.node_limit().map(|nodes| format!("INFO max_node {nodes}\r\n")).unwrap_or_default();
    format!("INFO timeout_turn {for_the_move}\r\nINFO timeout_match {for_the_game}\r\nINFO time_left {left}\r\n{nodes}")
}

impl Gomocup {
    /// The opponent's move, if that is all that the engine lacks.
    fn news(&self, history: &History) -> Option<Move> {
        let before = history.position_after(history.moves().len().checked_sub(1)?);
        history.last_move().filter(|_| matches!(&self.board, Board::Holding(held) if **held == before))
    }

    /// A decision that needs no request: one that is planned, or a colour for an engine that cannot choose.
    fn ready_decision(&self, history: &History) -> Option<Decision> {
        if let Some(&(position, planned)) = self.plan.first() {
            let is_still_possible = history.opening_step().is_some() || matches!(planned, Decision::Move(_));
            if position == history.position() && is_still_possible {
                return Some(planned);
            }
        }
        let can_be_asked = needs_swap2(history) && self.knows_swap2 != Some(false);
        (is_choosing(history) && !can_be_asked).then_some(Decision::TakeSide(Side::Second))
    }

    /// Checks the stones of an answer, and keeps those that are not yet due.
    fn take(&mut self, line: &str, points: &[Vec<isize>], history: &History) -> Heard {
        self.moved_at = Some(Instant::now());
        let mut position = history.position();
        let wanted: &[usize] = match history.opening_step().filter(|_| self.is_asked_to_swap) {
            Some(step) if !step.may_choose => &[3],
            Some(step) if step.to_place > 0 => &[1, 2],
            _ => &[1],
        };
        if !wanted.contains(&points.len()) {
            return Heard::Illegal(line.to_owned(), "that is the wrong number of stones".to_owned());
        }
        self.knows_swap2 = self.knows_swap2.or(self.is_asked_to_swap.then_some(true));
        let takes_white = self.is_asked_to_swap && points.len() == 1;
        self.plan = Vec::from_iter(takes_white.then_some((position, Decision::TakeSide(Side::Second))));
        for point in points {
            let Some(cell) = cell_at(position.size(), point[0], point[1]) else {
                return Heard::Illegal(line.to_owned(), "that is off the board".to_owned());
            };
            self.plan.push((position, Decision::Move(cell.into())));
            position = match position.play(cell.into()) {
                Ok(next) => next,
                Err(cause) => return Heard::Illegal(line.to_owned(), cause.to_string()),
            };
        }
        self.board = if history.opening_step().is_some() { Board::Unknown } else { Board::Holding(Box::new(position)) };
        Heard::Decision(self.plan.remove(0).1)
    }
}

impl Client for Gomocup {
    fn greet(
        &mut self,
        process: &mut Process,
        opening: Position,
        threads: usize,
        wait: &mut Wait,
    ) -> Result<(), Failure> {
        let size = opening.size();
        let rule = opening.game().gomocup_rule(opening.parameters()).unwrap_or_default();
        let start = match (size.width(), size.height()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        };
        // Before START, so that an engine's setting up is not charged to its first move.
        process
            .ask(&format!("INFO rule {rule}\r\nINFO max_memory {MEMORY}\r\nINFO thread_num {threads}\r\n{start}\r\n"));
        self.board = Board::Empty;
        let answer = process.expect(wait, "OK", consent)?;
        // Some engines forget at START what they were told.
        process.tell(&format!("INFO rule {rule}\r\n"));
        answer.map_err(|refusal| Failure::new(Forfeit::Crash, format!("answered {start} with {refusal:?}")))
    }

    fn prepare(&mut self, process: &mut Process, turn: &Turn, stop: &Stop) -> Result<bool, Failure> {
        if let Some(moved_at) = self.moved_at {
            std::thread::sleep(TIME_TO_WIND_UP.saturating_sub(moved_at.elapsed()));
        }
        let history = &turn.history;
        if self.board == Board::Empty || self.news(history).is_some() || self.ready_decision(history).is_some() {
            return Ok(true);
        }
        if !self.lacks_restart {
            process.ask("RESTART\r\n");
            let answer = process.expect(&mut Wait::new(TIME_TO_TRY, stop), "OK", consent);
            self.lacks_restart = !stop.is_cancelled() && answer != Ok(Ok(()));
            self.board = Board::Empty;
        }
        Ok(!self.lacks_restart)
    }

    fn ask(&mut self, process: &mut Process, turn: &Turn) -> Option<Decision> {
        let history = &turn.history;
        let size = turn.history.position().size();
        if let Some(decision) = self.ready_decision(history) {
            self.plan.drain(..self.plan.len().min(1));
            return Some(decision);
        }
        self.claims = Claims::default();
        self.is_asked_to_swap = self.knows_swap2 != Some(false) && needs_swap2(history);
        let request = match self.news(history) {
            _ if self.is_asked_to_swap => {
                let placed: String = history.moves().iter().map(|mv| write_cell(size, mv.cell()) + "\r\n").collect();
                format!("SWAP2BOARD\r\n{placed}DONE")
            }
            Some(mv) => format!("TURN {}", write_cell(size, mv.cell())),
            None if history.position().arrangement().taken().is_empty() => "BEGIN".to_owned(),
            None => format!("BOARD\r\n{}DONE", stones(history)),
        };
        self.board = Board::Unknown;
        process.ask(&format!("{}{request}\r\n", times(turn)));
        None
    }

    fn hear(&mut self, line: &str, turn: &Turn) -> Heard {
        let rest = line.split_once(' ').map_or("", |(_, rest)| rest);
        let is_choosing = is_choosing(&turn.history);
        match first_word(line).as_str() {
            "MESSAGE" | "DEBUG" => self.claims.read(rest),
            "UNKNOWN" | "ERROR" if self.is_asked_to_swap && self.knows_swap2.is_none() => return Heard::Unknown,
            "SWAP" if is_choosing => {
                self.knows_swap2 = Some(true);
                return Heard::Decision(Decision::TakeSide(Side::First));
            }
            "ERROR" => return Heard::Refusal(line.chars().take(LONGEST_REFUSAL).collect()),
            // An engine that suggests a move does not make it until it is told to.
            "SUGGEST" => {
                let Some(point) = numbers(rest).filter(|point| point.len() == 2) else { return Heard::Chatter };
                return match self.take(line, std::slice::from_ref(&point), &turn.history) {
                    Heard::Decision(Decision::Move(mv)) => {
                        Heard::Suggestion(mv, format!("PLAY {},{}\r\n", point[0], point[1]))
                    }
                    other => other,
                };
            }
            _ => {
                let point = |word: &str| numbers(word).filter(|point| point.len() == 2);
                let points = point(line).map(|one| vec![one]).or_else(|| line.split_whitespace().map(point).collect());
                return points
                    .filter(|points| !points.is_empty())
                    .map_or(Heard::Chatter, |points| self.take(line, &points, &turn.history));
            }
        }
        Heard::Chatter
    }

    fn analysis(&mut self, position: Position, mv: Option<Move>) -> Analysis {
        let reading = |from_the_bottom: bool| {
            self.claims.analysis(position, |position, name| {
                let size = position.size();
                let (x, y) = size.column_and_row(position.cell_of(position.parse_move(name).ok()?)?);
                size.at(x, if from_the_bottom { y } else { size.height() - 1 - y }).map(Move::from)
            })
        };
        let [usual, other] = [self.counts_rows_from_the_bottom, !self.counts_rows_from_the_bottom].map(reading);
        let is_other = mv.is_some() && usual.choice() != mv && other.choice() == mv;
        self.counts_rows_from_the_bottom ^= is_other;
        if is_other { other } else { usual }
    }

    fn withdraw(&mut self) -> bool {
        std::mem::take(&mut self.is_asked_to_swap) && !*self.knows_swap2.get_or_insert(false)
    }

    fn time_to_try(&self, turn: &Turn) -> Option<Duration> {
        (self.knows_swap2.is_none() && needs_swap2(&turn.history)).then_some(TIME_TO_TRY)
    }

    fn command_to_hurry(&self) -> &'static str {
        "YXSTOP\r\n"
    }

    fn command_to_end(&self) -> &'static str {
        "END\r\n"
    }
}
