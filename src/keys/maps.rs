//! The key map of each screen. The footer, the help and `docs/keys.md` are all made from these.

use super::Action::{self, *};
use super::Commands;

/// All that a screen can offer. Neighbours with one label are shown as one entry.
pub struct KeyMap {
    #[cfg_attr(not(test), expect(dead_code, reason = "it is the heading in the docs, which a test writes"))]
    pub title: &'static str,
    pub entries: &'static [(Action, &'static str)],
}

impl KeyMap {
    pub fn commands(&self) -> Commands {
        Commands::of(self.entries)
    }

    fn has(&self, action: Action) -> bool {
        self.entries.iter().any(|&(own, _)| own == action)
    }
}

/// Whether some screen offers both, so that they cannot have the same key.
pub fn meet(one: Action, other: Action) -> bool {
    let is_global = |action| EVERYWHERE.has(action) || LOG.has(action);
    is_global(one) || is_global(other) || ALL.iter().any(|map| map.has(one) && map.has(other))
}

const ALL: &[KeyMap] = &[
    EVERYWHERE,
    LOG,
    MENU,
    SET_UP,
    GAME,
    WATCHING,
    COLOURS,
    MATCH,
    OFFER,
    LOBBY,
    PUZZLE,
    RUSH,
    DRILL,
    RESULTS,
    SEARCHES,
    REVIEW,
    WHY,
    ANALYSIS,
    BEST_LINE,
    PLAYED_HERE,
    EDITOR,
    OPPONENT,
    METHODS,
    SLOW_MOTION,
    ENTRIES,
    TOURNAMENT,
    RATINGS,
    PAST_GAMES,
    SETTINGS,
];

pub const EVERYWHERE: KeyMap = KeyMap {
    title: "Everywhere",
    entries: &[(Numbers, "move numbers"), (Action::Copy, "copy as text"), (Log, "log"), (Help, "help"), (Quit, "quit")],
};

pub const LOG: KeyMap = KeyMap {
    title: "While the log is open",
    entries: &[(PageUp, "scroll log"), (PageDown, "scroll log"), (LogLevel, "log level")],
};

pub const MENU: KeyMap = KeyMap {
    title: "The menu",
    entries: &[
        (Choose, "open"),
        (Left, "game"),
        (Right, "game"),
        (Up, "choose"),
        (Down, "choose"),
        (Harder, "ladder"),
        (Easier, "ladder"),
        (Analyse, "analysis board"),
        (SlowMotion, "slow motion"),
        (Facts, "facts"),
        (TypeMove, "type a board"),
        (Back, "back"),
    ],
};

pub const SET_UP: KeyMap = KeyMap {
    title: "Set up",
    entries: &[
        (Up, "choose"),
        (Down, "choose"),
        (Left, "change"),
        (Right, "change"),
        (Choose, "play"),
        (Back, "back"),
        (TypeMove, "type"),
    ],
};

pub const GAME: KeyMap = KeyMap {
    title: "A game",
    entries: &[
        (Left, "move"),
        (Up, "move"),
        (Down, "move"),
        (Right, "move"),
        (Choose, "play"),
        (Hint, "hint"),
        (Why, "why"),
        (Undo, "undo"),
        (Back, "back"),
        (ShowLine, "its plan"),
        (Opinion, "its opinion"),
        (Analyse, "analyse"),
        (Overlay, "marks"),
        (TypeMove, "type a move"),
        (NewGame, "new game"),
        (Redo, "redo"),
        (Facts, "facts"),
        (Resign, "resign"),
        (MoveNow, "move now"),
    ],
};

pub const WATCHING: KeyMap = KeyMap {
    title: "Watching computers play",
    entries: &[
        (Pause, "pause"),
        (Step, "step"),
        (Faster, "speed"),
        (Slower, "speed"),
        (Undo, "undo"),
        (Why, "why"),
        (Save, "keep the game"),
        (Back, "back"),
        (ShowLine, "its plan"),
        (Analyse, "analyse"),
        (Overlay, "marks"),
        (NewGame, "new game"),
        (Redo, "redo"),
        (Facts, "facts"),
        (MoveNow, "move now"),
    ],
};

pub const COLOURS: KeyMap = KeyMap {
    title: "Choosing a colour",
    entries: &[
        (TakeBlack, "take Black"),
        (TakeWhite, "take White"),
        (Left, "move"),
        (Up, "move"),
        (Down, "move"),
        (Right, "move"),
        (Choose, "play"),
        (Undo, "undo"),
        (Back, "back"),
        (ShowLine, "its plan"),
        (TypeMove, "type a move"),
        (NewGame, "new game"),
        (Resign, "resign"),
        (MoveNow, "move now"),
    ],
};

pub const MATCH: KeyMap = KeyMap {
    title: "A match",
    entries: &[
        (Left, "move"),
        (Up, "move"),
        (Down, "move"),
        (Right, "move"),
        (Choose, "play"),
        (OfferDraw, "offer draw"),
        (Undo, "take back"),
        (Resign, "resign"),
        (Back, "back"),
        (TypeMove, "type a move"),
        (EndMatch, "end the match"),
        (MoveNow, "move now"),
        (Opinion, "its opinion"),
    ],
};

pub const OFFER: KeyMap = KeyMap {
    title: "Answering an offer",
    entries: &[
        (Accept, "accept"),
        (Decline, "decline"),
        (Left, "move"),
        (Up, "move"),
        (Down, "move"),
        (Right, "move"),
        (Choose, "play"),
        (OfferDraw, "offer draw"),
        (Undo, "take back"),
        (Resign, "resign"),
        (Back, "back"),
        (TypeMove, "type a move"),
        (MoveNow, "move now"),
    ],
};

pub const LOBBY: KeyMap = KeyMap {
    title: "Waiting for a friend",
    entries: &[(Choose, "type the line again"), (Right, "another address"), (Back, "give up")],
};

pub const PUZZLE: KeyMap = KeyMap {
    title: "A puzzle or a lesson",
    entries: &[
        (Left, "move"),
        (Up, "move"),
        (Down, "move"),
        (Right, "move"),
        (Choose, "play"),
        (Hint, "hint"),
        (Why, "why"),
        (Undo, "undo"),
        (Back, "back"),
        (Overlay, "marks"),
        (TypeMove, "type a move"),
        (Skip, "skip"),
        (Harder, "harder"),
        (Easier, "easier"),
        (MoveNow, "move now"),
    ],
};

pub const RUSH: KeyMap = KeyMap {
    title: "Rush",
    entries: &[
        (Left, "move"),
        (Up, "move"),
        (Down, "move"),
        (Right, "move"),
        (Choose, "play"),
        (Skip, "skip"),
        (TypeMove, "type a move"),
        (Back, "give up"),
    ],
};

pub const DRILL: KeyMap = KeyMap {
    title: "A drill",
    entries: &[
        (Left, "move"),
        (Up, "move"),
        (Down, "move"),
        (Right, "move"),
        (Choose, "play"),
        (Hint, "show the move"),
        (SwapSides, "other side"),
        (Skip, "skip"),
        (Back, "back"),
        (TypeMove, "type a move"),
    ],
};

pub const RESULTS: KeyMap = KeyMap {
    title: "After a game",
    entries: &[
        (Left, "choose"),
        (Up, "choose"),
        (Down, "choose"),
        (Right, "choose"),
        (Choose, "go"),
        (Back, "back"),
        (NewGame, "rematch"),
        (SwapSides, "swap sides"),
        (Review, "review"),
        (Why, "why"),
        (ShowLine, "its thinking"),
        (Analyse, "analyse"),
        (Undo, "undo"),
        (Facts, "facts"),
        (Harder, "harder"),
        (Easier, "easier"),
        (Save, "keep the game"),
        (PlayOn, "play on"),
        (Picture, "save a picture"),
        (Film, "save a film"),
    ],
};

pub const SEARCHES: KeyMap = KeyMap {
    title: "The computer's searches",
    entries: &[
        (Left, "step"),
        (Up, "step"),
        (Down, "step"),
        (Right, "step"),
        (Back, "back"),
        (First, "first, last"),
        (Last, "first, last"),
    ],
};

pub const REVIEW: KeyMap = KeyMap {
    title: "A review",
    entries: &[
        (Left, "step"),
        (Up, "step"),
        (Down, "step"),
        (Right, "step"),
        (Choose, "try again"),
        (Why, "why"),
        (ShowLine, "better line"),
        (TurningPoint, "next mistake"),
        (Analyse, "analyse"),
        (Deeper, "look deeper"),
        (Overlay, "marks"),
        (First, "first move"),
        (Last, "last move"),
        (Back, "back"),
        (Picture, "save a picture"),
        (Film, "save a film"),
    ],
};

pub const WHY: KeyMap = KeyMap {
    title: "Why",
    entries: &[
        (Left, "step"),
        (Right, "step"),
        (Up, "defence"),
        (Down, "defence"),
        (Choose, "next"),
        (Why, "why here"),
        (Back, "back"),
        (TypeMove, "try a move"),
        (First, "first, last"),
        (Last, "first, last"),
    ],
};

pub const ANALYSIS: KeyMap = KeyMap {
    title: "The analysis board",
    entries: &[
        (Choose, "play"),
        (StepBack, "step"),
        (StepForward, "step"),
        (PlayedHere, "played here"),
        (Why, "why"),
        (ShowLine, "best line"),
        (SlowMotion, "slow motion"),
        (Edit, "edit"),
        (Back, "back"),
        (Analyst, "ask a bot"),
        (PlayOn, "play on"),
        (Comment, "comment"),
        (Save, "save"),
        (Title, "save with a title"),
        (Drill, "drill"),
        (PreviousVariation, "variation"),
        (NextVariation, "variation"),
        (Promote, "make main"),
        (Delete, "delete move"),
        (Export, "export"),
        (GoToBest, "go to best"),
        (First, "first, last"),
        (Last, "first, last"),
        (TypeMove, "type moves"),
        (Clear, "new board"),
        (Left, "move"),
        (Up, "move"),
        (Down, "move"),
        (Right, "move"),
    ],
};

pub const BEST_LINE: KeyMap = KeyMap {
    title: "The best line, on the analysis board",
    entries: &[(Left, "step"), (Right, "step"), (Choose, "add to the moves"), (Back, "close"), (ShowLine, "close")],
};

pub const PLAYED_HERE: KeyMap = KeyMap {
    title: "Played here, on the analysis board",
    entries: &[
        (Up, "choose"),
        (Down, "choose"),
        (Choose, "play"),
        (Right, "play"),
        (Left, "step back"),
        (StepBack, "step back"),
        (ShowGames, "its games"),
        (Back, "close"),
        (PlayedHere, "close"),
        (Title, "save with a title"),
        (Save, "save"),
        (Drill, "drill"),
        (PlayOn, "play on"),
        (TypeMove, "type moves"),
    ],
};

pub const EDITOR: KeyMap = KeyMap {
    title: "Editing a position",
    entries: &[
        (Choose, "piece"),
        (Edit, "done"),
        (ChangeTurn, "who moves"),
        (RemovePiece, "remove"),
        (Clear, "clear"),
        (Back, "cancel"),
        (TypeMove, "diagram"),
        (Left, "move"),
        (Up, "move"),
        (Down, "move"),
        (Right, "move"),
    ],
};

pub const OPPONENT: KeyMap = KeyMap {
    title: "Choosing who to play on against",
    entries: &[
        (Left, "choose"),
        (Up, "choose"),
        (Down, "choose"),
        (Right, "choose"),
        (Choose, "play"),
        (Back, "cancel"),
    ],
};

pub const METHODS: KeyMap = KeyMap {
    title: "Slow motion: the methods",
    entries: &[(Choose, "watch"), (Up, "method"), (Down, "method"), (Left, "depth"), (Right, "depth"), (Back, "back")],
};

pub const SLOW_MOTION: KeyMap = KeyMap {
    title: "Slow motion: one search",
    entries: &[
        (Left, "step"),
        (Right, "step"),
        (NextCutoff, "next cut"),
        (Choose, "run"),
        (Down, "step over"),
        (Back, "back"),
        (Faster, "speed"),
        (Slower, "speed"),
        (Up, "step out"),
        (First, "first, last"),
        (Last, "first, last"),
        (Pause, "run"),
        (Step, "one step"),
    ],
};

pub const ENTRIES: KeyMap = KeyMap {
    title: "A tournament's players",
    entries: &[
        (Choose, "begin"),
        (Up, "choose"),
        (Down, "choose"),
        (Left, "change"),
        (Right, "change"),
        (Back, "back"),
    ],
};

pub const TOURNAMENT: KeyMap = KeyMap {
    title: "A tournament",
    entries: &[
        (Choose, "review"),
        (Up, "which game"),
        (Down, "which game"),
        (Pause, "pause"),
        (Skip, "next game"),
        (Faster, "speed"),
        (Slower, "speed"),
        (Step, "step"),
        (MoveNow, "move now"),
        (Back, "back"),
    ],
};

pub const RATINGS: KeyMap = KeyMap { title: "Ratings", entries: &[(Left, "game"), (Right, "game"), (Back, "back")] };

pub const PAST_GAMES: KeyMap = KeyMap {
    title: "Past games",
    entries: &[
        (Choose, "open"),
        (Search, "search"),
        (Analyse, "analyse"),
        (Title, "title"),
        (Drill, "drill"),
        (Up, "choose"),
        (Down, "choose"),
        (Delete, "delete"),
        (Reset, "reset all"),
        (Back, "back"),
        (Review, "review any"),
        (PageUp, "jump"),
        (PageDown, "jump"),
    ],
};

pub const SETTINGS: KeyMap = KeyMap {
    title: "Settings",
    entries: &[(Up, "choose"), (Down, "choose"), (Left, "change"), (Right, "change"), (Choose, "set"), (Back, "back")],
};

#[cfg(test)]
mod tests {
    use std::fmt::Write;

    use strum::VariantArray;

    use super::*;

    const TABLES_BEGIN: &str = "## Everywhere";

    fn tables() -> String {
        let mut text = String::new();
        for map in ALL {
            writeln!(text, "\n## {}\n\n| Keys | Does | Name in the settings |\n|---|---|---|", map.title).unwrap();
            for group in map.entries.chunk_by(|one, other| one.1 == other.1) {
                let keys = group.iter().flat_map(|(action, _)| action.default_keys());
                let keys: Vec<String> = keys.map(|key| format!("`{key}`")).collect();
                let names: Vec<String> = group.iter().map(|(action, _)| format!("`{action}`")).collect();
                writeln!(text, "| {} | {} | {} |", keys.join(" "), group[0].1, names.join(" ")).unwrap();
            }
        }
        text.trim_start().to_owned()
    }

    #[test]
    fn the_docs_have_these_maps() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
        let old = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        let new = old[..old.find(TABLES_BEGIN).unwrap()].to_owned() + &tables();
        if std::env::var_os("WRITE_DOCS").is_some() {
            std::fs::write(path, new).unwrap();
        } else {
            assert!(old == new, "run this test with WRITE_DOCS=1 to bring docs/keys.md up to date");
        }
    }

    #[test]
    fn every_action_is_on_some_screen_and_no_key_means_two_things_there() {
        for &one in Action::VARIANTS {
            assert!(ALL.iter().any(|map| map.has(one)), "{one}");
            for &other in Action::VARIANTS.iter().filter(|&&other| other != one && meet(one, other)) {
                assert!(one.default_keys().iter().all(|key| !other.default_keys().contains(key)), "{one}, {other}");
            }
        }
    }
}
