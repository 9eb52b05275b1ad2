//! The analysis board: a tree of variations to walk and to change, analysed as the player goes.

mod controls;
mod editor;
mod findings;
mod played;

pub use editor::Editor;
use findings::Findings;
use played::Played;

use crate::app::context::LeftAnalysis;
use crate::app::{Context, Transition, moves};
use crate::grid::{Cell, Move, Moves};
use crate::model::{Annotation, History, Kind, Position, Record, Seat, Seats, Setup, Start};
use crate::search::{Evaluation, Seed};
use crate::store::{Change, Slot};

#[derive(Clone, Debug)]
pub enum ExplorerMode {
    Moves,
    /// A line is shown on the board, and so many of its moves are played out.
    Preview {
        line: Vec<Move>,
        played: usize,
    },
    Editing(Box<Editor>),
    /// Choosing who to play on against.
    Opponent(Seat),
    /// Choosing among the moves of stored games, by a place in their list.
    Played(usize),
}

impl ExplorerMode {
    fn editing(position: Position) -> Self {
        Self::Editing(Box::new(Editor::new(position)))
    }
}

#[derive(Clone, Debug)]
pub struct Explorer {
    pub record: Record,
    pub cursor: Cell,
    pub mode: ExplorerMode,
    pub findings: Findings,
    pub played: Played,
    /// Who is asked in place of the coach.
    pub analyst: Option<Seat>,
    /// Nothing is stored there until the player saves.
    slot: Slot,
    /// The player has added moves since the last save.
    has_unsaved_work: bool,
}

impl Explorer {
    pub(in crate::app) fn open(history: History, cx: &mut Context) -> Transition {
        Self::open_with_analyst(history, None, cx)
    }

    /// A whole game, with only its first so many moves on the board.
    pub(super) fn open_after(count: usize, history: &History, cx: &mut Context) -> Transition {
        let mut history = history.clone().with_preset(0);
        for _ in count..history.moves().len() {
            history.undo();
        }
        Self::open(history, cx)
    }

    pub fn open_with_analyst(history: History, analyst: Option<Seat>, cx: &mut Context) -> Transition {
        Transition::open(Self { analyst, ..Self::new(history, cx) })
    }

    /// The board as it was left, if that was on this setup's board.
    pub(super) fn open_again(setup: Setup, cx: &mut Context) -> Transition {
        let is_alike = |left: &LeftAnalysis| left.record.history.position().opening() == setup.position.opening();
        match cx.left_analyses.iter().rposition(is_alike) {
            Some(place) if setup.start != Start::Given => {
                let LeftAnalysis { slot, record, cursor, analyst } = cx.left_analyses.remove(place);
                Transition::open(Self { cursor, analyst, has_unsaved_work: true, ..Self::saved(slot, record) })
            }
            _ => Self::open(History::new(Setup::given(setup.position)), cx),
        }
    }

    fn new(history: History, cx: &mut Context) -> Self {
        let start = if history.setup().stated_diagram().is_some() { Start::Given } else { Start::Usual };
        let seats = Seats::new(history.game(), |_| Seat::Person);
        let record = Record::new(history.with_start(start), seats, Seed(0), cx.timestamp());
        Self::saved(cx.new_slot(), Record { kind: Kind::Analysis, assisted: start == Start::Given, ..record })
    }

    pub(super) fn saved(slot: Slot, record: Record) -> Self {
        let cursor = record.history.position().size().centre();
        let record = Record { history: record.history.with_preset(0), ..record };
        Self {
            record,
            cursor,
            mode: ExplorerMode::Moves,
            findings: Findings::default(),
            played: Played::default(),
            analyst: None,
            slot,
            has_unsaved_work: false,
        }
    }

    pub fn position(&self) -> Position {
        self.record.history.position()
    }

    /// The moves that are proved to be best, or until then the engine's choice.
    pub fn best_moves(&self) -> Moves {
        let Some(analysis) = &self.findings.analysis else { return Moves::NONE };
        let is_as_good =
            |&&(_, value): &&(Move, Evaluation)| analysis.verdict.is_final() && value.verdict() == analysis.verdict;
        self.findings.values.iter().filter(is_as_good).map(|&(mv, _)| mv).chain(analysis.choice()).collect()
    }

    /// Walks or changes the tree, and forgets what was found if that leads to another position.
    fn navigate<T>(&mut self, change: impl FnOnce(&mut History) -> T) -> T {
        let position = self.position();
        let size = self.record.history.nodes().len();
        let result = change(&mut self.record.history);
        self.has_unsaved_work |= self.record.history.nodes().len() != size;
        if self.position() != position {
            self.findings.forget();
        }
        result
    }

    fn play(&mut self, line: &[Move], cx: &mut Context) {
        for &mv in line {
            self.point_to(Some(mv));
            if let Err(reason) = self.navigate(|history| history.branch(mv)) {
                return moves::refuse(self.position(), mv, &reason, cx);
            }
        }
    }

    fn point_to(&mut self, mv: Option<Move>) {
        self.cursor = mv.and_then(|mv| self.position().cell_of(mv)).unwrap_or(self.cursor);
    }

    fn play_typed(&mut self, text: &str, cx: &mut Context) -> Transition {
        let Some(typed) = moves::typed(self.position(), text, cx) else { return Transition::Stay };
        if typed.setup().position == self.position() {
            self.has_unsaved_work |= !typed.is_bare();
            if let Err(reason) = self.navigate(|history| history.graft(&typed)) {
                cx.refuse(crate::words::sentence(reason));
            }
            self.point_to(typed.last_move());
        } else if !typed.nodes().is_empty() || !typed.is_bare() {
            // The editor would keep only the position, so the tree gets a board of its own.
            return Transition::open(Self { has_unsaved_work: true, ..Self::new(typed, cx) });
        } else {
            // The editor shows it first, as taking it would replace the tree.
            self.cursor = typed.position().size().centre();
            self.mode = ExplorerMode::editing(typed.position());
        }
        Transition::Stay
    }

    fn annotate(&mut self, text: &str) {
        let history = &mut self.record.history;
        let annotation = Annotation::from_text(text, history.current().is_some());
        self.has_unsaved_work |= annotation != *history.annotation(history.current());
        *history.annotation_mut() = annotation;
    }

    fn save(&mut self, cx: &mut Context) {
        self.has_unsaved_work = false;
        cx.store(Change::Save(self.slot, whole_tree(&self.record)));
    }

    fn preview(&mut self, cx: &mut Context) {
        match self.findings.analysis.as_ref().map(|analysis| analysis.pv.clone()).filter(|line| !line.is_empty()) {
            Some(line) => self.mode = ExplorerMode::Preview { line, played: 0 },
            None if self.position().outcome().is_some() => cx.refuse("The game is over here."),
            None => cx.refuse("The engine has no line yet."),
        }
    }

    pub(in crate::app) fn unsaved(&self) -> Option<Box<Record>> {
        self.has_unsaved_work.then(|| whole_tree(&self.record))
    }
}

/// An analysis as it is stored.
pub fn whole_tree(record: &Record) -> Box<Record> {
    let mut record = record.clone();
    record.history.go_to_the_end_of_the_main_line();
    Box::new(record)
}
