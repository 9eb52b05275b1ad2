//! The analysis board's keys in each of its modes, and its dealings with the worker thread.

use super::{Explorer, ExplorerMode, Findings};
use crate::app::screen::{Behaviour, cycled};
use crate::app::{
    Answer, Command, Context, Explaining, Job, OnYes, Popup, Prompt, SlowMotion, Target, Transition, moves, start,
};
use crate::bots::Stall;
use crate::keys::Action;
use crate::keys::Action::{ChangeTurn, Clear, GoToBest, RemovePiece, StepBack, StepForward};
use crate::model::{History, Position, Record, Seat, Seats, Setup, Turn};
use crate::search::Limits;
use crate::store::{Change, Request};
use crate::words::{counted, sentence};

/// The depth at which slow motion opens: the least at which a branch can be cut.
const FIRST_DEPTH: usize = 2;

impl Behaviour for Explorer {
    fn commands(&self, cx: &Context) -> Vec<Command> {
        use Action::{
            Back, Choose, Delete, Edit, Export, First, Last, Left, NextVariation, PlayOn, PreviousVariation, Promote,
            Right, Save, ShowLine, SlowMotion, TypeMove,
        };
        match self.mode {
            ExplorerMode::Moves => [
                Command::list([
                    (Choose, self.record.game().words.verb),
                    (StepBack, "step"),
                    (StepForward, "step"),
                    (Action::Why, "why"),
                    (SlowMotion, "slow motion"),
                    (ShowLine, "best line"),
                    (Edit, "edit"),
                    (Back, "back"),
                ]),
                Vec::from_iter(
                    (self.analysts(cx).len() > 1).then_some(Command { action: Action::Analyst, label: "ask a bot" }),
                ),
                Command::list([
                    (PlayOn, "play on"),
                    (Action::Comment, "comment"),
                    (Save, "save"),
                    (PreviousVariation, "variation"),
                    (NextVariation, "variation"),
                    (Promote, "make main"),
                    (Delete, "delete move"),
                ]),
                Command::list([
                    (Export, "export"),
                    (GoToBest, "go to best"),
                    (First, "first, last"),
                    (Last, "first, last"),
                    (TypeMove, "type moves"),
                    (Clear, "new board"),
                ]),
                Command::arrows("move"),
            ]
            .concat(),
            ExplorerMode::Preview { .. } => Command::list([
                (Left, "step"),
                (Right, "step"),
                (Choose, "add to the moves"),
                (Back, "close"),
                (ShowLine, "close"),
            ]),
            ExplorerMode::Editing(_) => [
                Command::list([
                    (Choose, "piece"),
                    (Edit, "done"),
                    (ChangeTurn, "who moves"),
                    (RemovePiece, "remove"),
                    (Clear, "clear"),
                    (Back, "cancel"),
                    (TypeMove, "diagram"),
                ]),
                Command::arrows("move"),
            ]
            .concat(),
            ExplorerMode::Opponent(_) => {
                [Command::arrows("choose"), Command::list([(Choose, "play"), (Back, "cancel")])].concat()
            }
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let is_arrow = matches!(action, Action::Up | Action::Down | Action::Left | Action::Right);
        let game = self.record.game();
        match (&mut self.mode, action) {
            (ExplorerMode::Moves, _) if is_arrow => {
                self.cursor = moves::aim_after(self.position(), self.cursor, action, cx)
            }
            (ExplorerMode::Editing(_), _) if is_arrow => {
                self.cursor = moves::cursor_after(self.board().size(), self.cursor, action)
            }
            (ExplorerMode::Moves | ExplorerMode::Editing(_), Action::TypeMove) => {
                return Transition::Popup(Popup::Prompt(Prompt::Move(String::new())));
            }
            (ExplorerMode::Moves, Action::Why) => {
                return Explaining::open(
                    self.position(),
                    self.record.history.moves().last().copied(),
                    crate::model::Voice::of(&self.record),
                );
            }
            (ExplorerMode::Moves, _) => return self.act_on_moves(action, cx),
            (_, Action::Back | Action::ShowLine) => {
                self.mode = ExplorerMode::Moves;
                self.keep_cursor_on_the_board();
            }
            (ExplorerMode::Preview { played, .. }, Action::Left) => *played = played.saturating_sub(1),
            (ExplorerMode::Preview { line, played }, Action::Right) => *played = (*played + 1).min(line.len()),
            (ExplorerMode::Preview { line, played }, _) => {
                let taken = line[..if *played == 0 { line.len() } else { *played }].to_vec();
                self.mode = ExplorerMode::Moves;
                self.play(&taken, cx);
            }
            (ExplorerMode::Opponent(seat), _) if is_arrow => {
                *seat = cycled(&cx.settings.bots.seats(game), *seat, action)
            }
            (&mut ExplorerMode::Opponent(seat), _) => return self.play_on(seat, cx),
            (ExplorerMode::Editing(editor), Action::Choose) => editor.cycle(self.cursor),
            (ExplorerMode::Editing(editor), Action::RemovePiece) => editor.remove(self.cursor.into()),
            (ExplorerMode::Editing(editor), Action::Clear) => editor.remove(editor.sketch().parameters.size.cells()),
            (ExplorerMode::Editing(editor), Action::ChangeTurn) => editor.change_turn(),
            (ExplorerMode::Editing(editor), _) => match editor.position() {
                Err(cause) => cx.refuse(sentence(&cause)),
                Ok(position) if position == self.position() => self.mode = ExplorerMode::Moves,
                Ok(_) => return self.replace_the_tree(Action::Edit, cx),
            },
        }
        Transition::Stay
    }

    fn confirmed(&mut self, action: Action, cx: &mut Context) -> Transition {
        let start = match (action, &self.mode) {
            (Action::Delete, _) => {
                self.navigate(History::delete);
                return Transition::Stay;
            }
            (_, ExplorerMode::Editing(editor)) => editor.position().unwrap_or(self.position()),
            _ => self.position().opening(),
        };
        *self = Self { cursor: self.cursor, ..Self::new(History::new(Setup::given(start)), cx) };
        Transition::Stay
    }

    fn digit(&mut self, digit: char, cx: &mut Context) -> Option<Transition> {
        let (ExplorerMode::Moves | ExplorerMode::Editing(_)) = self.mode else { return None };
        Some(moves::by_digit(self.board(), digit, cx).map_or(Transition::Stay, |mv| {
            self.point_to(Some(mv));
            if let ExplorerMode::Moves = self.mode {
                self.play(&[mv], cx);
                return Transition::Stay;
            }
            self.act(Action::Choose, cx)
        }))
    }

    fn typed(&mut self, text: &str, cx: &mut Context) -> Transition {
        if let ExplorerMode::Editing(_) = self.mode {
            if let Some(typed) = moves::typed(self.position(), text, cx) {
                self.mode = ExplorerMode::editing(typed.position());
                self.keep_cursor_on_the_board();
            }
            Transition::Stay
        } else {
            self.play_typed(text, cx)
        }
    }

    fn commented(&mut self, text: &str) {
        self.annotate(text);
    }

    fn point(&mut self, target: Target, click: bool, cx: &mut Context) -> bool {
        let cells = self.board().size().cells();
        match (target, &mut self.mode) {
            (Target::Cell(cell), ExplorerMode::Moves | ExplorerMode::Editing(_)) if cells.contains(cell) => {
                self.cursor = cell
            }
            (Target::Item(n), ExplorerMode::Opponent(seat)) => {
                *seat = cx.settings.bots.seats(self.record.game()).get(n).copied().unwrap_or(*seat)
            }
            (Target::Item(node), ExplorerMode::Moves) if click && node < self.record.history.nodes().len() => {
                self.navigate(|history| history.go_to(Some(node)));
                return false;
            }
            _ => return false,
        }
        true
    }

    fn job(&self, cx: &Context) -> Option<Job> {
        let is_wanted = !self.findings.finished && !matches!(self.mode, ExplorerMode::Editing(_));
        if let Some(seat) = self.analyst.filter(|_| self.position().outcome().is_none()) {
            let history = self.record.history.truncated(self.record.history.moves().len());
            let turn = Box::new(Turn::new(history, cx.limits(), self.record.seed));
            return is_wanted.then_some(Job::Move { seat, stall: Stall::One, turn });
        }
        let goes_on = !cx.limits().repeatable;
        let limits = Limits {
            time: if goes_on { Limits::MAX_TIME } else { cx.limits().time },
            repeatable: false,
            ..cx.limits()
        };
        is_wanted.then(|| Job::Explore { position: self.position(), limits })
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Transition {
        match answer {
            Answer::Thinking(analysis) => {
                self.findings.values = crate::coach::survey::of_the_leaders(&analysis);
                self.findings.analysis = Some(analysis);
            }
            Answer::Moved(_, analysis) => {
                self.findings = Findings { analysis: Some(analysis), finished: true, ..Findings::default() }
            }
            Answer::Forfeited(failure) => return self.answer(Answer::Failed(format!("the bot {}", failure.what)), cx),
            Answer::Values { values, finished } => {
                self.findings.values = values;
                self.findings.finished = finished;
            }
            Answer::Failed(cause) => {
                self.findings.finished = true;
                cx.warn(&format!("The analysis failed: {cause}."));
            }
            _ => {}
        }
        Transition::Stay
    }
    fn leave(&mut self, cx: &mut Context) {
        if self.has_unsaved_work {
            let key = cx.settings.keys.name(Action::Analyse);
            cx.say(format!("The variations are not saved. Until you quit, {key} in the menu brings them back."));
            cx.left_analyses.push(self.clone());
        }
    }
}

impl Explorer {
    /// What the cursor moves over, which in the editor can be another size.
    fn board(&self) -> Position {
        if let ExplorerMode::Editing(editor) = &self.mode { editor.position_for_keys() } else { self.position() }
    }

    fn analysts(&self, cx: &Context) -> Vec<Option<Seat>> {
        let bots = cx.settings.bots.seats(self.record.game()).into_iter().filter(|seat| seat.is_bot());
        std::iter::once(None).chain(bots.map(Some)).collect()
    }

    fn keep_cursor_on_the_board(&mut self) {
        let size = self.board().size();
        self.cursor = size.cell(self.cursor.index()).unwrap_or(size.centre());
    }

    fn act_on_moves(&mut self, action: Action, cx: &mut Context) -> Transition {
        let game = self.record.game();
        let mut unless = |is_done: bool, refusal: &str| {
            if !is_done {
                cx.refuse(refusal);
            }
        };
        match action {
            Action::StepBack => unless(self.navigate(History::undo).is_some(), "This is the start."),
            Action::StepForward => unless(self.navigate(History::forward).is_some(), "This is the end of the line."),
            Action::NextVariation | Action::PreviousVariation => {
                let switched = self.navigate(|history| history.switch_variation(action == Action::NextVariation));
                unless(switched, "There is no other variation. Step back and play another move to begin one.");
            }
            Action::Promote => {
                let promoted = self.navigate(History::promote);
                self.has_unsaved_work |= promoted;
                unless(promoted, "This is the main line already.");
            }
            Action::First => self.navigate(|history| history.go_to(None)),
            Action::Last => self.navigate(|history| while history.forward().is_some() {}),
            Action::Choose => self.play(&[self.position().move_at(self.cursor)], cx),
            Action::Analyst => {
                (self.analyst, self.findings) =
                    (cycled(&self.analysts(cx), self.analyst, Action::Right), Findings::default())
            }
            Action::GoToBest => self.point_to(self.best_moves().first()),
            Action::ShowLine => self.preview(cx),
            Action::Comment => {
                let history = &self.record.history;
                return Transition::Popup(Popup::Prompt(Prompt::Comment(history.annotation(history.current()).text())));
            }
            Action::Edit => self.mode = ExplorerMode::editing(self.position()),
            Action::Delete => match self.record.history.deletable() {
                0 => cx.refuse("There is no move to delete."),
                count => {
                    return Popup::confirm(
                        format!("Delete {}, from this one on?", counted(count, "move")),
                        OnYes::Command(action),
                    );
                }
            },
            Action::Clear => return self.replace_the_tree(action, cx),
            Action::Save => {
                self.has_unsaved_work = false;
                cx.store(Change::Save(self.slot, self.to_store()));
            }
            Action::Export => cx.store(Request::Export(self.to_store())),
            Action::PlayOn | Action::SlowMotion if self.position().outcome().is_some() => {
                cx.refuse("The game is over here. Step back first.")
            }
            Action::PlayOn => self.mode = ExplorerMode::Opponent(Seat::Computer(game.best_level())),
            Action::SlowMotion => {
                return SlowMotion::open(self.position(), FIRST_DEPTH);
            }
            Action::Back => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }

    fn replace_the_tree(&mut self, action: Action, cx: &mut Context) -> Transition {
        if self.has_unsaved_work && !(self.record.history.nodes().is_empty() && self.record.history.is_bare()) {
            Popup::confirm("Delete the moves and variations that are not saved?", OnYes::Command(action))
        } else {
            self.confirmed(action, cx)
        }
    }

    /// The player keeps the side to move. With no other side, the chosen seat takes that one.
    fn play_on(&mut self, seat: Seat, cx: &mut Context) -> Transition {
        self.mode = ExplorerMode::Moves;
        let (game, to_move) = (self.record.game(), self.position().to_move());
        let seats = Seats::new(game, |_| Seat::Person).with(game.opponent(to_move).unwrap_or(to_move), seat);
        let history = self.record.history.truncated(self.record.history.moves().len());
        let record = Record::new(history, seats, cx.new_seed(), cx.timestamp());
        start::new_record(Record { assisted: true, ..record }, cx)
    }
}
