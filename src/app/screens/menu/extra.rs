//! All that the menu offers besides a game, each for the game that is chosen.

use crate::app::modes::{demo, lesson, mistake, puzzle, rush};
use crate::app::screens::facts;
use crate::app::{
    Context, Entries, Explorer, Options, Progressing, Records, SetupForm, SlowMotion, Transition, dealing,
};
use crate::coach::lesson::Lesson;
use crate::coach::puzzle::Request;
use crate::keys::Action;
use crate::model::{Game, Seat, Seats, Setup, Start};

/// One of the menu's entries. If it has several extras, it opens a list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub name: &'static str,
    pub about: &'static str,
    pub extras: &'static [Extra],
}

impl Group {
    pub const ALL: &[Self] = &[
        Self::only(&[Extra::SET_UP]),
        Self::only(&[Extra::LEARN]),
        Self {
            name: "Puzzles",
            about: "find the winning move",
            extras: &[Extra::PUZZLE, Extra::DAILY, Extra::RUSH, Extra::MISTAKES],
        },
        Self { name: "Watch", about: "see computers play and think", extras: &[Extra::WATCH, Extra::TOURNAMENT] },
        Self {
            name: "Study",
            about: "try moves, or follow a search",
            extras: &[Extra::ANALYSIS, Extra::SLOW_MOTION, Extra::FACTS],
        },
        Self { name: "Progress", about: "your ratings and past games", extras: &[Extra::RATINGS, Extra::PAST_GAMES] },
        Self::only(&[Extra::SETTINGS]),
    ];

    const fn only(extras: &'static [Extra; 1]) -> Self {
        Self { name: extras[0].name, about: extras[0].about, extras }
    }

    pub fn offered_by(self, game: Game) -> Vec<Extra> {
        self.extras.iter().copied().filter(|extra| (extra.is_offered_by)(game)).collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Extra {
    pub name: &'static str,
    pub about: &'static str,
    /// The action that opens it from other screens too.
    pub shortcut: Option<Action>,
    is_offered_by: fn(Game) -> bool,
    /// It is given the chosen game, as that is set up.
    opener: fn(Setup, &mut Context) -> Transition,
}

impl Extra {
    pub const SET_UP: Self = Self::new("Set up", "opponent, friend, board, clock", |_, cx| SetupForm::open(cx));
    pub const LEARN: Self = Self {
        is_offered_by: |game| !game.lesson.is_empty(),
        ..Self::new("Learn", "the game in a few short steps", learn)
    };
    pub const PUZZLE: Self = Self {
        is_offered_by: has_puzzles,
        ..Self::new("A puzzle", "one that suits your rating", |setup, cx| {
            puzzle::open_rated(setup.position.opening(), cx)
        })
    };
    pub const DAILY: Self =
        Self { is_offered_by: has_puzzles, ..Self::new("Daily", "today's, the same for all", daily) };
    pub const RUSH: Self = Self {
        is_offered_by: has_puzzles,
        ..Self::new("Rush", "how many in three minutes?", |setup, cx| rush::open(setup.game(), cx))
    };
    pub const MISTAKES: Self = Self {
        is_offered_by: has_puzzles,
        ..Self::new("Mistakes", "your own, to try again", |setup, cx| mistake::open(setup.game(), cx))
    };
    pub const WATCH: Self = Self::new("A game", "with the thinking on show", watch);
    pub const TOURNAMENT: Self = Self {
        is_offered_by: |game| game.sides.len() == 2,
        ..Self::new("Tournament", "computers, all against all", |setup, cx| Entries::open(setup, cx))
    };
    pub const ANALYSIS: Self = Self {
        shortcut: Some(Action::Analyse),
        ..Self::new("Analysis", "try any move, see its worth", Explorer::open_again)
    };
    pub const SLOW_MOTION: Self = Self {
        shortcut: Some(Action::SlowMotion),
        ..Self::new("Slow motion", "a search, step by step", |setup, _| SlowMotion::open_the_example(setup.game()))
    };
    pub const FACTS: Self = Self {
        shortcut: Some(Action::Facts),
        is_offered_by: |game| game.facts.is_some(),
        ..Self::new("Facts", "what is proved of this game", |setup, cx| facts::open(cx, setup.position, false))
    };
    pub const RATINGS: Self = Self::new("Ratings", "how strong you have become", |setup, _| {
        Transition::open(Progressing { game: setup.game() })
    });
    pub const PAST_GAMES: Self =
        Self::new("Past games", "scores, and games to study", |_, _| Transition::open(Records::default()));
    pub const SETTINGS: Self =
        Self::new("Settings", "colours, thinking time, keys", |_, _| Transition::open(Options::default()));

    const fn new(name: &'static str, about: &'static str, opener: fn(Setup, &mut Context) -> Transition) -> Self {
        Self { name, about, shortcut: None, is_offered_by: |_| true, opener }
    }

    pub(super) fn open(self, cx: &mut Context) -> Transition {
        (self.opener)(cx.settings.setup(cx.settings.game), cx)
    }
}

impl PartialEq for Extra {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Extra {}

fn has_puzzles(game: Game) -> bool {
    game.puzzles.is_some()
}

fn learn(setup: Setup, cx: &mut Context) -> Transition {
    let game = setup.game();
    lesson::open(Lesson { game, index: cx.progress_in(game).lesson }, cx)
}

fn daily(setup: Setup, cx: &mut Context) -> Transition {
    puzzle::open(Request::daily(setup.game().usual_opening(), cx.today()))
}

/// A game that is worth watching, if the board has such, or else best play on both sides.
fn watch(setup: Setup, cx: &mut Context) -> Transition {
    match demo::exhibition(setup.position, cx) {
        Some(record) if setup.start != Start::Given => Transition::Play(Box::new(record)),
        _ => {
            let best = Seat::Computer(setup.game().best_level());
            dealing::game(cx, setup, Seats::new(setup.game(), |_| best))
        }
    }
}
