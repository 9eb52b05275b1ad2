//! The analysis board's keys in each of its modes, and its dealings with the worker thread.

use super::played::Played;
use super::{Explorer, ExplorerMode, whole_tree};
use crate::app::context::LeftAnalysis;
use crate::app::modes::drill;
use crate::app::screen::cycled;
use crate::app::{Context, Explaining, Popup, Prompt, Screen, SlowMotion, Target, Transition, moves};
use crate::keys::{Action, Commands, maps};
use crate::model::{History, Position, Record, Seat, Seats, Setup};
use crate::store::{Change, Question, Reply, Request, Selection, Slot};
use crate::words::{counted, sentence};

/// The depth at which slow motion opens: the least at which a branch can be cut.
const FIRST_DEPTH: usize = 2;

impl Screen for Explorer {
    fn commands(&self, cx: &Context) -> Commands {
        match self.mode {
            ExplorerMode::Moves => maps::ANALYSIS
                .commands()
                .labelled(Action::Choose, self.record.game().words.verb)
                .when(self.analysts(cx).len() > 1, &[Action::Analyst])
                .when(self.record.game().sides.len() == 2, &[Action::Drill]),
            ExplorerMode::Played(_) => {
                maps::PLAYED_HERE.commands().when(self.record.game().sides.len() == 2, &[Action::Drill])
            }
            ExplorerMode::Preview { .. } => maps::BEST_LINE.commands(),
            ExplorerMode::Editing(_) => maps::EDITOR.commands(),
            ExplorerMode::Opponent(_) => maps::OPPONENT.commands(),
        }
    }

    fn position_on_show(&self) -> Option<Position> {
        Some(self.record.history.position())
    }

    fn moves_on_show(&self) -> Option<History> {
        Some(self.record.history.truncated(self.record.history.moves().len()))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let is_arrow = action.is_an_arrow();
        let game = self.record.game();
        match (&mut self.mode, action) {
            (ExplorerMode::Moves, _) if is_arrow => {
                self.cursor = moves::aim_after(self.position(), self.cursor, action, cx);
            }
            (ExplorerMode::Editing(_), _) if is_arrow => {
                self.cursor = moves::cursor_after(self.board().size(), self.cursor, action);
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
            (&mut ExplorerMode::Played(chosen), _) => return self.act_on_the_played(chosen, action, cx),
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
                *seat = cycled(&cx.settings.bots.seats(game), *seat, action);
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

    fn written(&mut self, prompt: &Prompt, cx: &mut Context) {
        match prompt {
            Prompt::Comment(text) => self.annotate(text),
            Prompt::Title(title) => {
                let _ = self.record.details.set_title(title);
                self.save(cx);
                cx.store(Change::Title(self.slot, title.clone()));
            }
            _ => {}
        }
    }

    fn stored(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        match reply {
            Reply::Played(position, continuations) => self.played.receive(*position, continuations),
            Reply::MissedLines(slot, missed) if slot == self.slot => {
                return drill::open(slot, &self.record, &missed, cx);
            }
            _ => {}
        }
        Transition::Stay
    }

    /// Games may have been played or deleted meanwhile.
    fn enter(&mut self, _cx: &mut Context) {
        self.played = Played::default();
    }

    fn point(&mut self, target: Target, click: bool, cx: &mut Context) -> bool {
        let cells = self.board().size().cells();
        match (target, &mut self.mode) {
            (Target::Cell(cell), ExplorerMode::Moves | ExplorerMode::Editing(_)) if cells.contains(cell) => {
                self.cursor = cell;
            }
            (Target::Item(n), ExplorerMode::Opponent(seat)) => {
                *seat = cx.settings.bots.seats(self.record.game()).get(n).copied().unwrap_or(*seat);
            }
            (Target::Item(n), ExplorerMode::Played(chosen)) if n < self.played.moves().len() => *chosen = n,
            (Target::Item(node), ExplorerMode::Moves) if click && node < self.record.history.nodes().len() => {
                self.navigate(|history| history.go_to(Some(node)));
                return false;
            }
            _ => return false,
        }
        true
    }

    fn work(&mut self, cx: &mut Context) -> Transition {
        self.played.keep_up_with(self.position(), cx);
        if self.findings.finished || matches!(self.mode, ExplorerMode::Editing(_)) {
            return Transition::Stay;
        }
        match self.analyst {
            Some(seat) if self.position().outcome().is_none() => self.findings.ask_a_player(seat, &self.record, cx),
            _ => self.findings.ask_the_coach(self.position(), cx),
        }
        Transition::Stay
    }

    fn leave(&mut self, cx: &mut Context) {
        if self.has_unsaved_work {
            let key = cx.settings.keys.name(Action::Analyse);
            cx.say(format!("The variations are not saved. Until you quit, {key} in the menu brings them back."));
            let Self { slot, cursor, analyst, .. } = *self;
            cx.left_analyses.push(LeftAnalysis { slot, record: self.record.clone(), cursor, analyst });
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
                self.analyst = cycled(&self.analysts(cx), self.analyst, Action::Right);
                self.findings.forget();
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
                    return Transition::confirm(
                        format!("Delete {}, from this one on?", counted(count, "move")),
                        action,
                    );
                }
            },
            Action::Clear => return self.replace_the_tree(action, cx),
            Action::Save => self.save(cx),
            Action::Title => return Transition::Popup(Popup::Prompt(Prompt::for_the_title_of(&self.record))),
            Action::Drill if self.record.history.nodes().is_empty() => cx.refuse("Play the lines to drill first."),
            Action::Drill => {
                // The lines that are missed are kept with the tree, so that has to be stored.
                if self.has_unsaved_work || matches!(self.slot, Slot::New(_)) {
                    self.save(cx);
                }
                cx.store(Question::MissedLines(self.slot));
            }
            Action::PlayedHere => self.mode = ExplorerMode::Played(0),
            Action::Export => cx.store(Request::Export(whole_tree(&self.record))),
            Action::PlayOn | Action::SlowMotion if self.position().outcome().is_some() => {
                cx.refuse("The game is over here. Step back first.");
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

    fn act_on_the_played(&mut self, chosen: usize, action: Action, cx: &mut Context) -> Transition {
        let last = self.played.moves().len().saturating_sub(1);
        match (action, self.played.moves().get(chosen).map(|played| played.mv)) {
            (Action::Up, _) => self.mode = ExplorerMode::Played(chosen.saturating_sub(1)),
            (Action::Down, _) => self.mode = ExplorerMode::Played((chosen + 1).min(last)),
            (Action::Choose | Action::Right, Some(mv)) => {
                self.mode = ExplorerMode::Played(0);
                self.play(&[mv], cx);
            }
            (Action::Left | Action::StepBack, _) => {
                self.mode = ExplorerMode::Played(0);
                return self.act_on_moves(Action::StepBack, cx);
            }
            (Action::ShowGames, Some(mv)) => {
                return Transition::PastGames(Selection::Through(Box::new(self.position()), mv));
            }
            (Action::Back | Action::PlayedHere, _) => self.mode = ExplorerMode::Moves,
            (Action::Choose | Action::Right | Action::ShowGames, None) => {}
            _ => {
                self.mode = ExplorerMode::Moves;
                return self.act(action, cx);
            }
        }
        Transition::Stay
    }

    fn replace_the_tree(&mut self, action: Action, cx: &mut Context) -> Transition {
        if self.has_unsaved_work && !(self.record.history.nodes().is_empty() && self.record.history.is_bare()) {
            Transition::confirm("Delete the moves and variations that are not saved?", action)
        } else {
            self.confirmed(action, cx)
        }
    }

    /// The player keeps the side to move. With no other side, the chosen seat takes that one.
    fn play_on(&mut self, seat: Seat, cx: &mut Context) -> Transition {
        self.mode = ExplorerMode::Moves;
        let game = self.record.game();
        let to_move = self.position().to_move();
        let seats = Seats::new(game, |_| Seat::Person).with(game.opponent(to_move).unwrap_or(to_move), seat);
        let history = self.record.history.truncated(self.record.history.moves().len());
        let record = Record::new(history, seats, cx.new_seed(), cx.timestamp());
        Transition::Play(Box::new(Record { assisted: true, ..record }))
    }
}
