//! All that the menu offers besides a game, each for the game that is chosen.

use strum::VariantArray;

use crate::app::screen::cycled;
use crate::app::{Context, MatchForm, Options, Progressing, Records, Screen, Transition, start};
use crate::coach::lesson::Lesson;
use crate::coach::puzzle;
use crate::keys::{Action, Key, KeyMap};
use crate::model::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Extra {
    Watch,
    SlowMotion,
    Analysis,
    Facts,
    Learn,
    Puzzles,
    Daily,
    Rush,
    Mistakes,
    Friends,
    Progress,
    Records,
    Settings,
    Tournament,
}

impl Extra {
    const GROUPS: [(&str, &[Self]); 3] = [
        ("See it think", &[Self::Watch, Self::SlowMotion, Self::Analysis, Self::Facts, Self::Tournament]),
        ("Practise", &[Self::Learn, Self::Puzzles, Self::Daily, Self::Rush, Self::Mistakes]),
        ("More", &[Self::Friends, Self::Progress, Self::Records, Self::Settings]),
    ];

    /// What a game has, under headings.
    pub fn groups(game: Game) -> Vec<(&'static str, Vec<Self>)> {
        let offered = |(heading, extras): (&'static str, &[Self])| {
            (heading, extras.iter().copied().filter(|extra| extra.is_offered_by(game)).collect::<Vec<_>>())
        };
        Self::GROUPS.into_iter().map(offered).filter(|(_, extras)| !extras.is_empty()).collect()
    }

    pub(super) fn all(game: Game) -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(move |extra| extra.is_offered_by(game))
    }

    fn is_offered_by(self, game: Game) -> bool {
        match self {
            Self::Facts => game.facts().is_some(),
            Self::Tournament => !game.is_solitaire(),
            Self::Learn => !game.lesson().is_empty(),
            Self::Puzzles | Self::Daily | Self::Rush | Self::Mistakes => game.puzzles().is_some(),
            _ => true,
        }
    }

    /// Its name, and a few words on it.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Watch => ("Watch a game", "the computer plays, and shows its work"),
            Self::SlowMotion => ("Slow motion", "step through a search, move by move"),
            Self::Analysis => ("Analysis board", "try anything, with every move's value"),
            Self::Tournament => ("Tournament", "levels and bots, all against all"),
            Self::Facts => ("Facts", "what is proved of this game"),
            Self::Learn => ("Learn", "the game's ideas, in a few positions"),
            Self::Puzzles => ("Puzzles", "as hard as you are good"),
            Self::Daily => ("Daily", "today's puzzle, the same for everyone"),
            Self::Rush => ("Rush", "puzzles against a three-minute clock"),
            Self::Mistakes => ("Mistakes", "your own blunders, to try again"),
            Self::Friends => ("Friends", "a match, here or from two terminals"),
            Self::Progress => ("Progress", "your ratings and streaks"),
            Self::Records => ("Records", "scores, and all your games"),
            Self::Settings => ("Settings", "colours, thinking time and keys"),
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

    /// Those that have no action are numbered.
    pub fn digit(self) -> Option<char> {
        let numbered = Self::VARIANTS.iter().filter(|extra| extra.action().is_none());
        numbered.zip("1234567890".chars()).find(|&(&extra, _)| extra == self).map(|(_, digit)| digit)
    }

    /// The key that opens it, unless the user has given that another meaning.
    pub fn key(self, keys: &KeyMap) -> Option<Key> {
        let own = self.action().and_then(|action| keys.keys(action).first().copied());
        own.or(self.digit().map(Key::Char).filter(|&key| keys.action(key).is_none()))
    }

    /// The one in the next group to the left or the right, as near to the same row as can be.
    pub(super) fn beside(self, game: Game, arrow: Action) -> Self {
        let groups = Self::groups(game);
        let groups: Vec<&[Self]> = groups.iter().map(|(_, extras)| &extras[..]).collect();
        let place = groups.iter().find_map(|&group| Some((group, group.iter().position(|&extra| extra == self)?)));
        let Some((group, row)) = place else { return self };
        let next = cycled(&groups, group, arrow);
        next[row.min(next.len() - 1)]
    }

    pub(super) fn open(self, cx: &mut Context) -> Transition {
        let game = cx.settings.game;
        let setup = cx.settings.setup(game);
        match self {
            Self::Watch => start::watched_game(cx, setup),
            Self::SlowMotion => start::slow_motion(game),
            Self::Analysis => start::analysis_again(cx, setup),
            Self::Facts => start::facts(cx, setup.position, false),
            Self::Learn => start::lesson(cx, Lesson { game, index: cx.progress_in(game).lesson }),
            Self::Puzzles => start::rated_puzzle(cx, setup.position.opening()),
            Self::Daily => start::puzzle(cx, puzzle::Request::daily(game.usual_opening(), cx.today())),
            Self::Tournament => crate::app::Entries::open(setup, cx),
            Self::Rush => start::rush(cx, game),
            Self::Mistakes => start::mistake(cx, game, None),
            Self::Friends => MatchForm::open(cx),
            Self::Progress => Transition::Open(Screen::Progress(Progressing { game })),
            Self::Records => Transition::Open(Screen::Records(Records::default())),
            Self::Settings => Transition::Open(Screen::Options(Options::default())),
        }
    }
}
