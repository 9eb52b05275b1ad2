//! The review screen: a finished game, stepped through while its moves are judged.

use super::{Explaining, Explorer};
use crate::app::jobs::Poll;
use crate::app::jobs::coaching::{BACKGROUND_TIME, ReviewGame, ValueMoves};
use crate::app::modes::retry;
use crate::app::screen::cycled;
use crate::app::{Context, Overlay, Screen, Target, Transition};
use crate::coach::review::{self, Review};
use crate::coach::survey::MoveValues;
use crate::grid::Move;
use crate::keys::{Action, Commands, maps};
use crate::model::{Game, History, Matchup, Position, Record, Seat, Voice};
use crate::search::{Allowance, Evaluation, Standing};
use crate::store::{Change, KeptReview, MistakeFate, Question, Reply, Slot};

/// A deeper review has so many times the nodes, up to a limit of times the usual.
const DEEPER: u64 = 4;
const DEEPEST: u64 = 64;

pub struct Reviewing {
    pub record: Record,
    pub review: Review,
    /// The nodes that went into it, once it is whole.
    nodes_spent: Option<u64>,
    /// The nodes of the review that is wanted.
    nodes: u64,
    /// Where the game is stored, if it is. The review is kept with it.
    slot: Option<Slot>,
    pub overlay: Overlay,
    /// The values of a position's moves, and whether they are all in.
    values: Option<(Position, MoveValues, bool)>,
    mistakes: Vec<Position>,
    /// How many moves are on the board. `None` follows the move that mattered most, until the player takes over.
    chosen: Option<usize>,
}

/// Stores the player's blunders as they are proved, to come back as puzzles. `kept` are those stored so far.
pub(super) fn keep_mistakes(record: &Record, review: &Review, kept: &mut Vec<Position>, cx: &mut Context) {
    keep(record, review.mistakes(&record.history, record.seats.own_side()), kept, cx);
}

fn keep(record: &Record, mistakes: Vec<Position>, kept: &mut Vec<Position>, cx: &mut Context) {
    // Between two people there is no telling whose blunder it was.
    if !matches!(record.seats.matchup(), Matchup::Played(None | Some(Seat::Computer(_) | Seat::Bot(_)))) {
        return;
    }
    for position in mistakes {
        if position.to_move() == record.seats.own_side() && !kept.contains(&position) {
            kept.push(position);
            cx.advance(Change::Mistake(position, MistakeFate::Made));
        }
    }
}

fn usual_nodes(game: Game) -> u64 {
    review::allowance(game, game.time_to_review.unwrap_or(BACKGROUND_TIME)).nodes_in_all
}

impl Reviewing {
    pub(in crate::app) fn new(record: Record, slot: Option<Slot>) -> Self {
        Self {
            review: Review::blank(&record.history),
            nodes_spent: None,
            nodes: usual_nodes(record.game()),
            slot,
            record,
            chosen: None,
            overlay: Overlay::Off,
            values: None,
            mistakes: Vec::new(),
        }
    }

    /// With so many moves on the board.
    pub(super) fn showing(self, count: Option<usize>) -> Self {
        Self { chosen: count, ..self }
    }

    pub fn is_finished(&self) -> bool {
        self.nodes_spent >= Some(self.nodes)
    }

    /// Whether a whole review is on show while a deeper one is made.
    pub fn is_deepening(&self) -> bool {
        self.nodes_spent.is_some() && !self.is_finished()
    }

    /// How many moves are on the board. The last of them is the one that is judged.
    pub fn shown(&self) -> usize {
        self.chosen.or_else(|| self.key_moments().first().map(|ply| ply + 1)).unwrap_or(self.length())
    }

    /// Against a computer, the player's own come first.
    pub fn key_moments(&self) -> Vec<usize> {
        let seats = self.record.seats;
        self.review.key_moments(&self.record.history, |side| seats.takes_keys(side))
    }

    pub fn position(&self) -> Position {
        self.record.history.position_after(self.shown())
    }

    /// What is known so far of the moves from the position on the board.
    pub fn values(&self) -> &[(Move, Evaluation)] {
        self.values.as_ref().filter(|(valued, ..)| *valued == self.position()).map_or(&[], |(_, values, _)| values)
    }

    fn length(&self) -> usize {
        self.record.history.moves().len()
    }

    fn moves_in_words(&self) -> String {
        self.record.history.move_names().join(" ")
    }

    fn value_the_moves(&mut self, cx: &mut Context) {
        let position = self.position();
        let has_values = matches!(self.values, Some((valued, _, true)) if valued == position);
        if self.overlay != Overlay::Values || has_values {
            return;
        }
        let job = ValueMoves { position, threads: cx.limits().threads };
        match cx.jobs.poll(job) {
            Poll::Pending => {}
            Poll::Progress(values) => self.values = Some((position, values, false)),
            Poll::Done(values) => self.values = Some((position, values, true)),
            Poll::Failed(cause) => {
                self.overlay = Overlay::Off;
                cx.warn(&format!("The review failed: {cause}."));
            }
        }
    }

    fn judge_the_game(&mut self, cx: &mut Context) {
        if self.is_finished() {
            return;
        }
        let history = &self.record.history;
        match cx.jobs.poll(ReviewGame { history: history.clone(), allowance: Allowance::counted(self.nodes) }) {
            Poll::Pending => {}
            Poll::Progress(_) if self.is_deepening() => {}
            Poll::Progress(review) => {
                self.review = review;
                keep_mistakes(&self.record, &self.review, &mut self.mistakes, cx);
            }
            Poll::Done(review) => self.finish(review, cx),
            Poll::Failed(cause) => {
                self.nodes_spent = Some(self.nodes);
                cx.warn(&format!("The review failed: {cause}."));
            }
        }
    }

    fn finish(&mut self, review: Review, cx: &mut Context) {
        self.review = review;
        self.nodes_spent = Some(self.nodes);
        if let Some(slot) = self.slot {
            let appraisals = self.review.appraisals.clone();
            cx.store(Change::Review(slot, KeptReview { moves: self.moves_in_words(), nodes: self.nodes, appraisals }));
        }
        // An estimate can change until the review is whole, so only now do the moves that mattered join the mistakes.
        let moments = self.key_moments().into_iter().map(|ply| self.record.history.position_after(ply)).collect();
        keep(&self.record, moments, &mut self.mistakes, cx);
        keep_mistakes(&self.record, &self.review, &mut self.mistakes, cx);
    }

    fn look_deeper(&mut self, cx: &mut Context) {
        let is_settled = self.review.appraisals.iter().all(|appraisal| appraisal.proof.verdict.is_final());
        if !self.is_finished() {
            cx.say("The review is still at work.");
        } else if is_settled {
            cx.say("Every move is proved, so there is nothing deeper to find.");
        } else if self.nodes >= DEEPEST * usual_nodes(self.record.game()) {
            cx.say("This is as deep as a review goes. The analysis board goes further.");
        } else {
            self.nodes *= DEEPER;
            cx.say("Looking four times as long. This review stays until that is done.");
        }
    }

    fn show_the_better_line(&self, cx: &mut Context) -> Transition {
        let ply = self.shown().checked_sub(1);
        let Some((ply, better)) = ply.and_then(|ply| Some((ply, self.review.judgements[ply].better?))) else {
            cx.say("No move has been found to be better than this one.");
            return Transition::Stay;
        };
        Explaining::open(self.record.history.position_after(ply).after(better), Some(better), Voice::of(&self.record))
    }

    fn try_again(&mut self, cx: &mut Context) -> Transition {
        self.chosen = Some(self.shown());
        let before = self.shown().saturating_sub(1);
        let standing = self.review.appraisals[before].proof.verdict.standing();
        if standing == Standing::Loss {
            cx.refuse("The game was already lost here, so no move is better. Step back to where it was not.");
            return Transition::Stay;
        }
        retry::open(self.record.history.truncated(before), cx)
    }
}

impl Screen for Reviewing {
    fn commands(&self, _: &Context) -> Commands {
        maps::REVIEW.commands()
    }

    fn position_on_show(&self) -> Option<Position> {
        Some(self.record.history.position())
    }

    fn moves_on_show(&self) -> Option<History> {
        Some(self.record.history.truncated(self.shown()))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Left | Action::Up => self.chosen = Some(self.shown().saturating_sub(1)),
            Action::Right | Action::Down => self.chosen = Some((self.shown() + 1).min(self.length())),
            Action::First => self.chosen = Some(0),
            Action::Last => self.chosen = Some(self.length()),
            Action::TurningPoint if self.key_moments().is_empty() => {
                cx.say("No move has been found to change the result.");
            }
            Action::TurningPoint => {
                // From one of the moves that mattered it goes on to the next.
                let moments = self.key_moments();
                let here = self.shown().checked_sub(1).filter(|ply| moments.contains(ply));
                self.chosen = here.map(|here| cycled(&moments, here, Action::Right) + 1);
            }
            Action::Choose => return self.try_again(cx),
            Action::Overlay => self.overlay = self.overlay.next(self.record.game()),
            Action::Why => {
                return Explaining::open(
                    self.position(),
                    self.record.history.moves()[..self.shown()].last().copied(),
                    Voice::of(&self.record),
                );
            }
            Action::ShowLine => return self.show_the_better_line(cx),
            Action::Deeper => self.look_deeper(cx),
            Action::Analyse => return Explorer::open_after(self.shown(), &self.record.history, cx),
            Action::Picture | Action::Film => cx.share(&self.record, action),
            Action::Back => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }

    fn point(&mut self, target: Target, click: bool, _cx: &mut Context) -> bool {
        if let (Target::Item(count), true) = (target, click) {
            self.chosen = Some(count.min(self.length()));
        }
        false
    }

    /// The work begins meanwhile, and is dropped if a kept review comes.
    fn enter(&mut self, cx: &mut Context) {
        if let Some(slot) = self.slot.filter(|_| self.nodes_spent.is_none()) {
            cx.store(Question::Review(slot));
        }
    }

    fn stored(&mut self, reply: Reply, _cx: &mut Context) -> Transition {
        if let Reply::Review(slot, kept) = reply
            && Some(slot) == self.slot
            && kept.moves == self.moves_in_words()
            && let Some(review) = Review::restored(&self.record.history, kept.appraisals)
        {
            self.review = review;
            self.nodes_spent = Some(kept.nodes);
            self.nodes = self.nodes.max(kept.nodes);
        }
        Transition::Stay
    }

    fn work(&mut self, cx: &mut Context) -> Transition {
        self.value_the_moves(cx);
        self.judge_the_game(cx);
        Transition::Stay
    }
}
