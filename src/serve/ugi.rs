//! Filetto as a UGI engine.

use std::error::Error;
use std::time::Duration;

use super::worth::{self, Worth};
use super::{Command, Server, Thinker, Urgency, say};
use crate::games;
use crate::grid::Side;
use crate::model::{Engines, History, Outcome, Parameters, Position, Seat, Setup, TimeControl, Turn, diagram};
use crate::search::{Analysis, Limits, Scope};
use crate::words::{Unexpected, quoted};

const MOST_MEGABYTES: u64 = 16_384;
const MOST_LINES: u64 = 400;
const NO_POSITION: &str = "the last position was refused";

pub struct Ugi {
    thinker: Thinker,
    /// What `startpos` stands for.
    opening: Position,
    /// There is none after a position that was refused, since any answer would be about another.
    history: Option<History>,
    lines: usize,
}

fn number(text: &str, range: std::ops::RangeInclusive<u64>) -> Result<u64, Unexpected> {
    let wanted = || Unexpected::new(format!("a number from {} to {}", range.start(), range.end()), text);
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(wanted)
}

impl Ugi {
    pub fn new(opening: Position, thinker: Thinker) -> Self {
        Self { thinker, opening, history: Some(History::new(Setup::given(opening))), lines: 1 }
    }

    fn introduce(&self) {
        let game = self.opening.game();
        let Parameters { size, win_length, rule } = self.opening.parameters();
        let choices = |names: Vec<&str>| names.iter().map(|name| format!(" var {name}")).collect::<String>();
        let rules = choices(game.boards.rules.iter().map(|rule| rule.name).collect());
        let lengths = win_length.zip(game.boards.win_lengths.as_ref());
        let options = [
            Some(format!(
                "Game type combo default {}{}",
                game.code,
                choices(games::codes(|game| game.sides.len() == 2))
            )),
            Some(format!("Board type string default {size}")),
            // Another game may need these two.
            Some(lengths.map_or("Line type string default <empty>".to_owned(), |(length, range)| {
                format!("Line type spin default {length} min {} max {}", range.start(), range.end())
            })),
            Some(rule.map_or("Rule type string default <empty>".to_owned(), |rule| {
                format!("Rule type combo default {}{rules}", rule.name)
            })),
            Some(format!("Level type string default {}", self.thinker.level.name)),
            Some(format!("Threads type spin default {} min 1 max {}", self.thinker.threads, Limits::MAX_THREADS)),
            Some(format!("Hash type spin default {} min 1 max {MOST_MEGABYTES}", Engines::USUAL_MEGABYTES)),
            Some(format!("MultiPV type spin default 1 min 1 max {MOST_LINES}")),
        ];
        say(concat!("id name Filetto ", env!("CARGO_PKG_VERSION")));
        say(concat!("id author ", env!("CARGO_PKG_AUTHORS")));
        for option in options.into_iter().flatten() {
            say(format_args!("option name {option}"));
        }
        say("ugiok");
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Box<dyn Error>> {
        let mut game = self.opening.game();
        let mut board = self.opening.parameters();
        let resized = |size: crate::grid::Size, length: Option<usize>| {
            game.boards.choose(size.width(), size.height(), length).map(|new| new.with_rule(board.rule))
        };
        match name.to_lowercase().as_str() {
            "game" if value.eq_ignore_ascii_case(game.code) => {}
            "game" => {
                game = Some(games::from_code(value)?)
                    .filter(|game| game.sides.len() == 2)
                    .ok_or("that is a game for one")?;
                let same = Seat::from_code(game, self.thinker.level.name).ok().and_then(Seat::level);
                (board, self.thinker.level) = (game.boards.usual(), same.unwrap_or(game.best_level()));
            }
            "line" | "rule" if matches!(value, "" | "<empty>") => {}
            "board" => board = resized(game.boards.read(value)?.size, board.win_length.map(usize::from))?,
            "line" => board = resized(board.size, Some(number(value, 1..=20)? as usize))?,
            "rule" => board.rule = Some(game.boards.rule(value)?),
            "level" => {
                let levels: Vec<Seat> = game.levels.iter().copied().map(Seat::Computer).collect();
                self.thinker.level = Seat::one_of(&levels, game, value)?.level().ok_or("a bot is no level")?;
            }
            "threads" => self.thinker.threads = number(value, 1..=Limits::MAX_THREADS as u64)? as usize,
            "hash" => self.thinker.keep_within(number(value, 1..=MOST_MEGABYTES)? as usize),
            "multipv" => self.lines = number(value, 1..=MOST_LINES)? as usize,
            _ => return Err(format!("there is no option {}", quoted(name)).into()),
        }
        if self.opening != game.opening(board) {
            self.opening = game.opening(board);
            self.history = Some(History::new(Setup::given(self.opening)));
        }
        Ok(())
    }

    fn read_position(&self, words: &[&str]) -> Result<History, Box<dyn Error>> {
        let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let start = match start {
            ["startpos"] | ["fen", "startpos"] => self.opening,
            ["fen", rows @ ..] => diagram::read(self.opening.game(), self.opening.parameters(), &rows.join(" "))?,
            _ => return Err("a position is startpos or fen DIAGRAM, and then any moves".into()),
        };
        let mut history = History::new(Setup::given(start));
        for name in moves.iter().skip(1) {
            let played = history.position().parse_move(name).and_then(|mv| history.play(mv));
            played.map_err(|cause| format!("cannot play {}: {cause}", quoted(name)))?;
        }
        Ok(history)
    }

    fn read_limits(&self, history: &History, words: &[&str]) -> Result<Turn, Box<dyn Error>> {
        let mut turn =
            Turn { scope: Scope::of_lines(self.lines), ..self.thinker.turn(history.clone(), Limits::MAX_TIME) };
        let side = history.position().to_move() as usize;
        let mut left = None;
        let mut increment = Duration::ZERO;
        let mut words = words.iter().copied().filter(|&word| word != "infinite");
        while let Some(name) = words.next() {
            let text = words.next().unwrap_or_default();
            // A clock that has run out can show less than nothing.
            let value = text
                .parse::<i64>()
                .map_err(|_| Unexpected::new(format!("a number after {}", quoted(name)), text))?
                .max(0) as u64;
            let time = Duration::from_millis(value).min(Limits::MAX_TIME);
            match name {
                "movetime" => turn.limits.time = time,
                "depth" => turn.scope.most_depth = value.max(1) as usize,
                "nodes" => turn.scope.most_nodes = value,
                _ if name == ["p1time", "p2time"][side] => left = Some(time),
                _ if name == ["p1inc", "p2inc"][side] => increment = time,
                "p1time" | "p2time" | "p1inc" | "p2inc" | "movestogo" => {}
                _ => return Err(format!("go has no {}", quoted(name)).into()),
            }
        }
        turn.clocks = left.map(|left| (TimeControl { time: left, increment }, [left; 2]));
        Ok(turn)
    }

    /// Every `go` gets a `bestmove`, since the other program waits for one.
    fn go(&mut self, words: &[&str], command: &Command) {
        let Some(history) = &self.history else {
            say(format_args!("{} {NO_POSITION}", Self::ERROR));
            return say("bestmove none");
        };
        let position = history.position();
        let usual = || self.thinker.turn(history.clone(), Limits::USUAL_TIME);
        let stated = self.read_limits(history, words).inspect_err(|cause| say(format_args!("{} {cause}", Self::ERROR)));
        let has_an_end = |turn: &Turn| {
            turn.limits.time < Limits::MAX_TIME
                || turn.clocks.is_some()
                || turn.scope.most_depth < usize::MAX
                || turn.node_limit().is_some()
        };
        let turn = stated.ok().filter(|turn| words.contains(&"infinite") || has_an_end(turn)).unwrap_or_else(usual);
        let mv = self
            .thinker
            .think(turn, command, |analysis| tell(position, analysis))
            .and_then(|analysis| analysis.choice());
        while words.contains(&"infinite") && !command.stop.is_raised() {
            std::thread::sleep(Duration::from_millis(2));
        }
        say(format_args!("bestmove {}", mv.map_or("none".to_owned(), |mv| position.move_name(mv))));
    }

    fn answer(&self, question: &str) -> Result<String, Box<dyn Error>> {
        let position = self.history.as_ref().ok_or(NO_POSITION)?.position();
        Ok(match (question, position.outcome()) {
            ("p1turn", _) => (position.to_move() == Side::First).to_string(),
            ("gameover", outcome) => outcome.is_some().to_string(),
            ("result", Some(Outcome::Won(side))) => ["p1win", "p2win"][side].to_owned(),
            ("result", Some(_)) => "draw".to_owned(),
            ("result", None) => "none".to_owned(),
            _ => return Err(Unexpected::new("p1turn, gameover or result", question).into()),
        })
    }
}

fn tell(position: Position, analysis @ Analysis { depth, counts, .. }: &Analysis) {
    let lines = worth::lines(position, analysis);
    for (place, (worth, moves)) in (1..).zip(&lines).filter(|(_, (_, moves))| !moves.is_empty()) {
        let place = if lines.len() > 1 { format!(" multipv {place}") } else { String::new() };
        let score = match worth {
            Some(Worth::Points(points)) => format!(" score cp {points}"),
            Some(Worth::WinIn(moves)) => format!(" score mate {moves}"),
            None => String::new(),
        };
        let nodes = counts.nodes;
        let speed = counts.nodes_per_second();
        let time = counts.elapsed.as_millis();
        say(format_args!(
            "info depth {depth}{place}{score} time {time} nodes {nodes} nps {speed} pv {}",
            position.move_list(moves)
        ));
    }
}

impl Server for Ugi {
    const ERROR: &str = "info string error:";

    fn urgency(line: &str) -> Urgency {
        match line.split_whitespace().next().unwrap_or_default() {
            "go" => Urgency::Search { is_endless: line.split_whitespace().any(|word| word == "infinite") },
            "stop" => Urgency::Stop,
            "isready" => Urgency::Ping("readyok"),
            "quit" => Urgency::Quit,
            _ => Urgency::None,
        }
    }

    fn obey(&mut self, command: &Command) -> Result<(), Box<dyn Error>> {
        match command.text.split_whitespace().collect::<Vec<_>>()[..] {
            ["ugi"] => self.introduce(),
            ["isready"] => {
                self.thinker.warm_up(self.opening);
                say("readyok");
            }
            ["setoption", "name", name, "value", ref value @ ..] => self.set(name, &value.join(" "))?,
            ["uginewgame"] => {
                self.thinker.begin_a_game();
                self.history = Some(History::new(Setup::given(self.opening)));
            }
            ["position", ref words @ ..] => {
                self.history = None;
                self.history = Some(self.read_position(words)?);
            }
            ["go", ref words @ ..] => self.go(words, command),
            ["query", question] => say(format_args!("response {}", self.answer(question)?)),
            ["stop"] => {}
            _ => return Err(format!("unknown command {}", quoted(&command.text)).into()),
        }
        Ok(())
    }
}
