//! The options that make a setup: the game, its board, and where it starts.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::{BadInput, complain};
use crate::games;
use crate::model::notation::{self, Reading};
use crate::model::{Game, History, Name, Parameters, Setup, Start, Terms, TimeControl, diagram};
use crate::words::listed;

#[derive(Args)]
pub struct BoardChoice {
    /// The size of the board, in a game that has a choice
    #[arg(long, value_name = "WxH")]
    board: Option<String>,
    /// How many in a row win, in a game that has a choice
    #[arg(long, value_name = "K")]
    line: Option<usize>,
    #[arg(long, value_name = "R", help = super::help::rules())]
    rule: Option<String>,
}

#[derive(Args)]
pub struct GameChoice {
    #[arg(value_name = "GAME", ignore_case = true, value_parser = games_by_code())]
    pub game: Game,
    #[command(flatten)]
    board: BoardChoice,
}

#[derive(Args)]
pub struct PositionChoice {
    #[command(flatten)]
    choice: GameChoice,
    /// Start from these rows, such as "x../.o./..." or, with the side to move, "x../.o./... o"
    #[arg(long, value_name = "DIAGRAM")]
    position: Option<String>,
}

#[derive(Args)]
pub struct Opening {
    /// The usual start, stones already placed from which no win is found, or stones that the players place
    #[arg(long, ignore_case = true, value_parser = starts_by_code())]
    start: Option<Start>,
    /// A random start that takes exactly so many moves to win, in a game with a par
    #[arg(long, value_name = "N", conflicts_with_all = ["start", "position"])]
    par: Option<u8>,
    /// The same seed gives the same games
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

/// Any of these makes a match.
#[derive(Args)]
pub struct MatchTerms {
    /// Play a match between these players, such as "Ada,Bo"
    #[arg(long, value_name = "A,B", value_parser = names)]
    pub names: Option<[Option<Name>; 2]>,
    /// Play a match of so many games, changing sides after each
    #[arg(long, value_name = "N", value_parser = Terms::read_games)]
    games: Option<u32>,
    /// Each player's time for a game: 3+2 (minutes, and seconds added a move) or 30s
    #[arg(long, value_name = "C")]
    clock: Option<TimeControl>,
}

fn names(text: &str) -> Result<[Option<Name>; 2], BadInput> {
    let (first, second) = text.split_once(',').unwrap_or((text, ""));
    let name = |text: &str| (!text.trim().is_empty()).then(|| text.parse::<Name>()).transpose().map_err(BadInput::new);
    if second.contains(',') { Err(BadInput::new("a match has two players")) } else { Ok([name(first)?, name(second)?]) }
}

impl MatchTerms {
    pub fn is_given(&self) -> bool {
        self.names.is_some() || self.games.is_some() || self.clock.is_some()
    }

    pub fn terms(&self) -> Terms {
        Terms { games: self.games.unwrap_or(1), clock: self.clock }
    }
}

fn games_by_code() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(games::codes(|_| true)).try_map(|code| games::from_code(&code))
}

fn starts_by_code() -> impl TypedValueParser<Value = Start> {
    let rules = games::ALL.iter().flat_map(|game| game.opening_rules);
    let codes = ["empty", "fair"].into_iter().chain(rules.map(|rule| rule.code));
    PossibleValuesParser::new(codes).map(|code| {
        games::ALL.iter().find_map(|&game| Start::from_code(game, &code)).expect("the codes are those of the games")
    })
}

fn only_for(is_for: impl Fn(Game) -> bool) -> String {
    format!("only for {}", listed(&games::codes(is_for), "and"))
}

impl BoardChoice {
    pub fn parameters(&self, game: Game) -> Result<Parameters, BadInput> {
        let boards = game.boards;
        let sized = self.board.as_ref().map_or(Ok(boards.usual()), |board| boards.read(board));
        let chosen = sized.and_then(|Parameters { size, win_length, rule }| {
            Ok(boards.choose(size.width(), size.height(), self.line.or(win_length.map(usize::from)))?.with_rule(rule))
        });
        let chosen = chosen.map_err(|limits| match boards.win_lengths {
            None if self.line.is_some() || !boards.has_choice() => BadInput(format!(
                "--board is {}, and --line {}",
                only_for(|game| game.boards.has_choice()),
                only_for(|game| game.boards.win_lengths.is_some())
            )),
            _ => BadInput::new(limits),
        })?;
        match &self.rule {
            None => Ok(chosen),
            Some(_) if boards.rules.is_empty() => {
                Err(BadInput(format!("{} has one set of rules, so it takes no --rule", game.code)))
            }
            Some(name) => Ok(chosen.with_rule(Some(boards.rule(name).map_err(BadInput::new)?))),
        }
    }
}

impl GameChoice {
    pub fn setup(&self) -> Result<Setup, BadInput> {
        Ok(Setup::usual(self.game, self.board.parameters(self.game)?))
    }
}

impl PositionChoice {
    pub fn game(&self) -> Game {
        self.choice.game
    }

    pub fn setup(&self) -> Result<Setup, BadInput> {
        let usual = self.choice.setup()?;
        let Some(text) = &self.position else { return Ok(usual) };
        let read = diagram::read_with_doubt(self.game(), usual.parameters(), text);
        let (position, doubt) = read.map_err(|cause| BadInput(format!("--position: {cause}")))?;
        // The setup is asked for again for each line of a batch.
        static WARNING: std::sync::Once = std::sync::Once::new();
        WARNING.call_once(|| {
            if let Some(doubt) = doubt {
                complain(format_args!("warning: {doubt}"));
            }
        });
        self.checked(Setup::given(position))
    }

    /// A diagram has a size of its own, which `--board` must not contradict.
    fn checked(&self, setup: Setup) -> Result<Setup, BadInput> {
        let asked = self.choice.setup()?.position.size();
        let found = setup.position.size();
        if self.choice.board.board.is_some() && asked != found {
            return Err(BadInput(format!("the diagram is {found}, but --board is {asked}")));
        }
        Ok(setup)
    }

    /// Plays a move list from the position, and says so if the list could have been meant another way.
    pub fn history(&self, moves: &str) -> Result<History, BadInput> {
        let stated = self.setup()?;
        let Reading { history, warning } = notation::read(stated, moves).map_err(BadInput::new)?;
        self.checked(history.setup())?;
        if self.position.is_some() && history.setup() != stated {
            return Err(BadInput::new("the moves start with a diagram that differs from --position"));
        }
        if let Some(warning) = warning {
            complain(format_args!("warning: {warning}"));
        }
        Ok(history)
    }

    /// The setup of a game that is to be played, with the start that was asked for or else the one that suits.
    pub fn opened(&self, opening: &Opening) -> Result<Setup, BadInput> {
        let setup = self.setup()?;
        let start = match opening.start() {
            None if self.position.is_none() => return Ok(Setup::suggested(self.game(), setup.parameters())),
            None | Some(Start::Usual) => return Ok(setup),
            Some(_) if self.position.is_some() => {
                return Err(BadInput::new("--position and --start fair cannot be combined"));
            }
            Some(start) => start,
        };
        let is_alike = |other: &Start| *other == start || (other.par().is_some() && start.par().is_some());
        let is_offered = |game: Game| game.starts(game.boards.usual()).iter().any(is_alike);
        if !is_offered(self.game()) {
            let option = if start.par().is_some() { "--par".to_owned() } else { format!("--start {}", start.code()) };
            return Err(BadInput(format!("{option} is {}", only_for(is_offered))));
        }
        setup.starting(start).map_err(BadInput::new)
    }
}

impl Opening {
    fn start(&self) -> Option<Start> {
        self.par.map(Start::Par).or(self.start)
    }

    /// Whether the start is left to chance.
    pub fn is_dealt(&self) -> bool {
        matches!(self.start(), Some(Start::Fair | Start::Procedure(_) | Start::Par(_)))
    }
}
