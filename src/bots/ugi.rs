//! Our side of UGI, the Universal Game Interface, when the bot is the other program.

use super::claims::Claims;
use super::client::{Client, Heard, TIME_TO_START};
use super::process::{Process, Wait};
use crate::grid::{Move, Side};
use crate::model::{Decision, Failure, Forfeit, History, Position, Turn, diagram};
use crate::search::{Analysis, Limits, Seed, Stop};

const THREADS: &str = "Threads";
const OPTIONS: [&str; 5] = ["Game", "Board", "Line", "Rule", THREADS];

/// One of a bot's options.
struct Declared {
    /// As the bot spells it.
    name: String,
    /// What follows `type`.
    words: Vec<String>,
}

impl Declared {
    fn new(name: &str, words: &[&str]) -> Self {
        Self { name: name.to_owned(), words: words.iter().map(|word| word.to_lowercase()).collect() }
    }

    fn after(&self, keyword: &str) -> impl Iterator<Item = &String> {
        self.words.windows(2).filter(move |pair| pair[0] == keyword).map(|pair| &pair[1])
    }

    fn allows(&self, value: &str) -> bool {
        let bound = |keyword| self.after(keyword).next()?.parse::<i64>().ok();
        let is_in_range =
            |number: i64| bound("min").is_none_or(|min| min <= number) && bound("max").is_none_or(|max| number <= max);
        let is_a_choice = self.after("var").next().is_none() || self.after("var").any(|choice| choice == value);
        is_a_choice && value.parse().ok().is_none_or(is_in_range)
    }
}

#[derive(Default)]
pub struct Ugi {
    knows_the_board: bool,
    /// The seed of the game that it was last asked about, and how many moves that had.
    last_turn: Option<(Seed, usize)>,
    claims: Claims,
}

fn get_ready(process: &mut Process, commands: &str, wait: &mut Wait) -> Result<(), Failure> {
    process.ask(&format!("{commands}isready\n"));
    process.expect(wait, "readyok", |line| (line == "readyok").then_some(()))
}

impl Ugi {
    fn position(&self, history: &History) -> String {
        let start = history.setup().position;
        let usual = start.game().boards.usual();
        let is_usual = start.parameters().with_rule(usual.rule) == usual;
        let from = if start == start.opening() && (is_usual || self.knows_the_board) {
            "startpos".to_owned()
        } else {
            format!("fen {}", diagram::write(start))
        };
        let moves = if history.moves().is_empty() {
            String::new()
        } else {
            format!(" moves {}", history.move_names().join(" "))
        };
        format!("position {from}{moves}")
    }
}

fn go(turn: &Turn) -> String {
    let clocks = turn.clocks.map(|(control, left)| {
        let [first, second] = left.map(|left| left.as_millis());
        let added = control.increment.as_millis();
        format!(" p1time {first} p2time {second} p1inc {added} p2inc {added}")
    });
    let nodes = turn.node_limit().map(|nodes| format!(" nodes {nodes}"));
    let time = (turn.limits.time < Limits::MAX_TIME || (clocks.is_none() && nodes.is_none()))
        .then(|| format!(" movetime {}", turn.limits.time.as_millis()));
    format!("go{}", [clocks, nodes, time].into_iter().flatten().collect::<String>())
}

impl Client for Ugi {
    fn greet(
        &mut self,
        process: &mut Process,
        opening: Position,
        threads: usize,
        wait: &mut Wait,
    ) -> Result<(), Failure> {
        let mut declared: [Option<Declared>; OPTIONS.len()] = Default::default();
        process.ask("ugi\n");
        process.expect(wait, "ugiok", |line| {
            if let ["option", "name", name, "type", ref rest @ ..] = line.split_whitespace().collect::<Vec<_>>()[..]
                && let Some(place) = OPTIONS.iter().position(|option| option.eq_ignore_ascii_case(name))
            {
                declared[place] = Some(Declared::new(name, rest));
            }
            (line == "ugiok").then_some(())
        })?;
        let parameters = opening.parameters();
        let values = [
            Some(opening.game().code.to_owned()),
            Some(parameters.size.to_string()),
            parameters.win_length.map(|length| length.to_string()),
            parameters.rule.map(|rule| rule.name.to_owned()),
            Some(threads.to_string()),
        ];
        let usual = opening.game().boards.usual();
        // With no option it would play the usual game. A diagram tells it the board, but nothing tells it these.
        let is_unusual =
            [false, false, parameters.win_length != usual.win_length, parameters.rule != usual.rule, false];
        let mut settings = String::new();
        for (place, (option, value)) in declared.iter().zip(values).enumerate() {
            let (name, Some(value)) = (OPTIONS[place], value) else { continue };
            let lacks = |what: String| {
                Err(Failure::new(Forfeit::Crash, format!("declares no {what}, and would play another game")))
            };
            match option {
                None if is_unusual[place] => return lacks(format!("option {name}")),
                Some(option) if name != THREADS && !option.allows(&value) => return lacks(format!("{name} {value}")),
                Some(option) => settings += &format!("setoption name {} value {value}\n", option.name),
                None => {}
            }
        }
        let [_, board, ..] = &declared;
        *self = Self { knows_the_board: board.is_some(), ..Self::default() };
        get_ready(process, &settings, wait)
    }

    fn prepare(&mut self, process: &mut Process, turn: &Turn, stop: &Stop) -> Result<bool, Failure> {
        let ply = turn.history.moves().len();
        if self.last_turn.replace((turn.seed, ply)).is_none_or(|(seed, earlier)| seed != turn.seed || earlier > ply) {
            get_ready(process, "uginewgame\n", &mut Wait::new(TIME_TO_START, stop))?;
        }
        Ok(true)
    }

    fn ask(&mut self, process: &mut Process, turn: &Turn) -> Option<Decision> {
        self.claims = Claims::default();
        // UGI has no word for the choice of a colour.
        if turn.history.opening_step().is_some_and(|step| step.may_choose) {
            return Some(Decision::TakeSide(Side::Second));
        }
        process.ask(&format!("{}\n{}\n", self.position(&turn.history), go(turn)));
        None
    }

    fn hear(&mut self, line: &str, turn: &Turn) -> Heard {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("info", rest) => self.claims.read(rest),
            ("bestmove", rest) => {
                let position = turn.history.position();
                let name = rest.split_whitespace().next().unwrap_or_default();
                let legal = position.parse_move(name).and_then(|mv| position.play(mv).map(|_| mv));
                return match legal {
                    Ok(mv) => Heard::Decision(Decision::Move(mv)),
                    Err(cause) => Heard::Illegal(name.to_owned(), cause.to_string()),
                };
            }
            _ => {}
        }
        Heard::Chatter
    }

    fn analysis(&mut self, position: Position, _mv: Option<Move>) -> Analysis {
        self.claims.analysis(position, |position, name| position.parse_move(name).ok())
    }

    fn command_to_hurry(&self) -> &'static str {
        "stop\n"
    }

    fn command_to_end(&self) -> &'static str {
        "quit\n"
    }
}
