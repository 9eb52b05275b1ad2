//! All that the menu offers besides a game, each for the game that is chosen.

use strum::VariantArray;

use crate::app::{Context, Entries, Options, Progressing, Records, Screen, SetupForm, Transition, start};
use crate::coach::lesson::Lesson;
use crate::coach::puzzle;
use crate::keys::Action;
use crate::model::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Extra {
    SetUp,
    Learn,
    Puzzle,
    Daily,
    Rush,
    Mistakes,
    WatchAGame,
    Tournament,
    Analysis,
    SlowMotion,
    Facts,
    Ratings,
    Records,
    Settings,
}

/// One of the menu's entries. If it has several extras, it opens a list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub name: &'static str,
    pub about: &'static str,
    pub extras: &'static [Extra],
}

impl Group {
    pub const ALL: [Self; 7] = {
        use Extra::*;
        [
            Self::only(&[SetUp]),
            Self::only(&[Learn]),
            Self { name: "Puzzles", about: "find the winning move", extras: &[Puzzle, Daily, Rush, Mistakes] },
            Self { name: "Watch", about: "see computers play and think", extras: &[WatchAGame, Tournament] },
            Self { name: "Study", about: "try moves, or follow a search", extras: &[Analysis, SlowMotion, Facts] },
            Self { name: "Progress", about: "your ratings and past games", extras: &[Ratings, Records] },
            Self::only(&[Settings]),
        ]
    };

    const fn only(extras: &'static [Extra; 1]) -> Self {
        let (name, about) = extras[0].words();
        Self { name, about, extras }
    }

    pub fn offered_by(self, game: Game) -> Vec<Extra> {
        self.extras.iter().copied().filter(|extra| extra.is_offered_by(game)).collect()
    }
}

impl Extra {
    fn is_offered_by(self, game: Game) -> bool {
        match self {
            Self::Facts => game.facts.is_some(),
            Self::Tournament => game.sides.len() == 2,
            Self::Learn => !game.lesson.is_empty(),
            Self::Puzzle | Self::Daily | Self::Rush | Self::Mistakes => game.puzzles.is_some(),
            _ => true,
        }
    }

    /// Its name, and a few words on it.
    pub const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::SetUp => ("Set up", "opponent, friend, board, clock"),
            Self::Learn => ("Learn", "the game in a few short steps"),
            Self::Puzzle => ("A puzzle", "one that suits your rating"),
            Self::Daily => ("Daily", "today's, the same for all"),
            Self::Rush => ("Rush", "how many in three minutes?"),
            Self::Mistakes => ("Mistakes", "your own, to try again"),
            Self::WatchAGame => ("A game", "with the thinking on show"),
            Self::Tournament => ("Tournament", "computers, all against all"),
            Self::Analysis => ("Analysis", "try any move, see its worth"),
            Self::SlowMotion => ("Slow motion", "a search, step by step"),
            Self::Facts => ("Facts", "what is proved of this game"),
            Self::Ratings => ("Ratings", "how strong you have become"),
            Self::Records => ("Past games", "scores, and games to review"),
            Self::Settings => ("Settings", "colours, thinking time, keys"),
        }
    }

    /// The action that opens it from other screens too.
    pub fn action(self) -> Option<Action> {
        match self {
            Self::SlowMotion => Some(Action::SlowMotion),
            Self::Analysis => Some(Action::Analyse),
            Self::Facts => Some(Action::Facts),
            _ => None,
        }
    }

    pub(super) fn open(self, cx: &mut Context) -> Transition {
        let game = cx.settings.game;
        let setup = cx.settings.setup(game);
        match self {
            Self::SetUp => SetupForm::open(cx),
            Self::Learn => start::lesson(cx, Lesson { game, index: cx.progress_in(game).lesson }),
            Self::Puzzle => start::rated_puzzle(cx, setup.position.opening()),
            Self::Daily => start::puzzle(cx, puzzle::Request::daily(game.usual_opening(), cx.today())),
            Self::Rush => start::rush(cx, game),
            Self::Mistakes => start::mistake(cx, game, None),
            Self::WatchAGame => start::watched_game(cx, setup),
            Self::Tournament => Entries::open(setup, cx),
            Self::Analysis => start::analysis_again(cx, setup),
            Self::SlowMotion => start::slow_motion(game),
            Self::Facts => start::facts(cx, setup.position, false),
            Self::Ratings => Transition::Open(Screen::Progress(Progressing { game })),
            Self::Records => Transition::Open(Screen::Records(Records::default())),
            Self::Settings => Transition::Open(Screen::Options(Options::default())),
        }
    }
}
