//! A drill of a stored tree: the computer plays its branches, and the player has to find their own moves.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use super::{Card, Choice, Mode};
use crate::app::{Context, Play, Session, Transition, Trial};
use crate::coach::drill::{self, Line};
use crate::grid::{Move, Moves, Side};
use crate::keys::{Action, Commands, maps};
use crate::model::{Detail, History, Record, Seat, Seats, Setup};
use crate::referee::{Act, Referee};
use crate::store::{Change, DrillLine, Slot};
use crate::words::{counted, listed};

/// What stays the same from one line to the next.
struct Course {
    slot: Slot,
    tree: History,
    title: String,
    side: Side,
    lines: Vec<Line>,
    /// As they were stored when the drill began, for either side.
    missed: Vec<DrillLine>,
}

#[derive(Clone)]
struct Drill {
    course: Rc<Course>,
    /// The lines that are not yet known, by their places, the next one first.
    queue: VecDeque<usize>,
    /// The line on the board. It changes if the player picks another of their own moves.
    line: usize,
    has_slipped: bool,
}

/// It begins with the side that has most to make up for.
pub fn open(slot: Slot, record: &Record, missed: &[DrillLine], cx: &mut Context) -> Transition {
    let tree = &record.history;
    let side = missed.first().map_or(tree.setup().position.to_move(), |line| line.side);
    let title = record.details.get(Detail::Title).unwrap_or_default().to_owned();
    let course =
        Course { slot, tree: tree.clone(), title, side, lines: drill::lines(tree, side), missed: missed.to_vec() };
    if course.lines.is_empty() { course.for_the_other_side().begin(cx) } else { course.begin(cx) }
}

impl Course {
    fn begin(self, cx: &mut Context) -> Transition {
        Self::begin_again(&Rc::new(self), cx)
    }

    fn begin_again(course: &Rc<Self>, cx: &mut Context) -> Transition {
        if course.lines.is_empty() {
            cx.refuse(format!(
                "There is no move here for {} to learn.",
                course.tree.game().piece(course.side).with_article()
            ));
            return Transition::Stay;
        }
        let own = course.missed.iter().filter(|line| line.side == course.side);
        let urgency: HashMap<&str, usize> = own.map(|line| line.moves.as_str()).zip(0..).collect();
        let mut queue: Vec<usize> = (0..course.lines.len()).collect();
        if !urgency.is_empty() {
            queue.sort_by_cached_key(|&line| {
                urgency.get(course.stored(line).moves.as_str()).copied().unwrap_or(usize::MAX)
            });
        }
        Drill::pose(Rc::clone(course), queue.into(), cx)
    }

    fn for_the_other_side(&self) -> Self {
        let side = !self.side;
        let lines = drill::lines(&self.tree, side);
        Self {
            slot: self.slot,
            tree: self.tree.clone(),
            title: self.title.clone(),
            side,
            lines,
            missed: self.missed.clone(),
        }
    }

    fn stored(&self, line: usize) -> DrillLine {
        DrillLine { side: self.side, moves: self.tree.position().move_list(&self.lines[line]) }
    }
}

impl Drill {
    /// Plays the first line of a queue, which is not empty.
    fn pose(course: Rc<Course>, queue: VecDeque<usize>, cx: &mut Context) -> Transition {
        let seats =
            Seats::new(course.tree.game(), |side| if side == course.side { Seat::Person } else { Seat::Stranger });
        let mut record =
            Record::new(History::new(Setup::given(course.tree.setup().position)), seats, cx.new_seed(), cx.timestamp());
        record.assisted = false;
        let _ = record.details.set(Detail::name_of(!course.side), "your lines");
        let mut play = Play::new(Referee::playing_to_the_end(record, cx.now), cx);
        play.thinking.is_shown = false;
        let drill = Self { line: queue[0], course, queue, has_slipped: false };
        drill.play_the_other_side(&mut play, cx);
        Session::open(play, drill)
    }

    fn next_move(&self, play: &Play) -> Option<Move> {
        self.course.lines[self.line].get(play.record().history.moves().len()).copied()
    }

    fn play_the_other_side(&self, play: &mut Play, cx: &mut Context) {
        if let Some(mv) = self.next_move(play).filter(|_| !play.is_keyboards_turn()) {
            play.submit(!self.course.side, Act::Move(mv), cx);
        }
        play.is_called_off = self.next_move(play).is_none();
    }

    /// The lines that the game so far is the start of, with their next moves. Those not yet known come first.
    fn ways_on<'a>(&'a self, play: &'a Play) -> impl Iterator<Item = (usize, Move)> + 'a {
        let moves = play.record().history.moves();
        let lines = self.queue.iter().copied().chain(0..self.course.lines.len());
        lines.filter_map(move |line| Some((line, *self.course.lines[line].strip_prefix(moves)?.first()?)))
    }

    fn right_moves(&self, play: &Play) -> String {
        let moves: Moves = self.ways_on(play).map(|(_, mv)| mv).collect();
        listed(&moves.iter().map(|mv| play.position().move_in_words(mv)).collect::<Vec<_>>(), "or")
    }

    fn slip(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.has_slipped, true) {
            cx.store(Change::MissedLine(self.course.slot, self.course.stored(self.line)));
        }
    }

    /// A line that was missed comes again at once.
    fn finish(&mut self, cx: &mut Context) {
        self.queue.retain(|&line| line != self.line);
        if self.has_slipped {
            self.queue.push_front(self.line);
        } else {
            cx.store(Change::KnownLine(self.course.slot, self.course.stored(self.line)));
        }
    }
}

impl Mode for Drill {
    fn commands(&self, _play: &Play) -> Commands {
        maps::DRILL.commands().when(self.queue.len() > 1, &[Action::Skip])
    }

    fn act(&mut self, action: Action, play: &mut Play, cx: &mut Context) -> Transition {
        match (action, self.next_move(play)) {
            (Action::SwapSides, _) => return self.course.for_the_other_side().begin(cx),
            (Action::Skip, _) => {
                self.queue.rotate_left(1);
                return Self::pose(Rc::clone(&self.course), self.queue.clone(), cx);
            }
            (Action::Hint, Some(mv)) => {
                self.slip(cx);
                play.trial = Trial::None;
                play.point_to(mv);
                cx.say(format!("The move is {}.", self.right_moves(play)));
            }
            _ => {}
        }
        Transition::Stay
    }

    fn submit(&mut self, side: Side, act: Act, play: &mut Play, cx: &mut Context) {
        let Act::Move(mv) = act else { return };
        let Some((line, _)) = self.ways_on(play).find(|&(_, next)| next == mv) else {
            self.slip(cx);
            let why = format!("That is not in your lines. They play {} here.", self.right_moves(play));
            play.trial = Trial::Refuted { mv, reply: None, why };
            return;
        };
        if !self.queue.contains(&line) {
            return cx.say("That is right too, but you know those lines already. Find another move.");
        }
        if self.next_move(play) != Some(mv) {
            self.line = line;
        }
        play.submit(side, act, cx);
        self.play_the_other_side(play, cx);
        if play.is_called_off {
            self.finish(cx);
        }
    }

    fn work(&mut self, _play: &mut Play, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    fn card(&self, play: &Play, _cx: &Context) -> Option<Card> {
        let Course { tree, title, side, lines, .. } = self.course.as_ref();
        let task = format!("You play {}. Find the move of your lines.", tree.game().piece(*side).with_article());
        let progress =
            format!("{} of {} known.\n{title}", lines.len() - self.queue.len(), counted(lines.len(), "line"));
        let comment = drill::comment(tree, play.record().history.moves());
        Some(Card {
            title: "Drill".to_owned(),
            text: if play.is_over() { comment.map(str::to_owned) } else { Some(task) },
            note: Some(progress.trim_end().to_owned()),
        })
    }

    fn banner(&self) -> Option<&'static str> {
        Some(if self.has_slipped { "once more" } else { "known" })
    }

    fn headline(&self, _play: &Play) -> Option<String> {
        let headline = match (self.has_slipped, self.queue.is_empty()) {
            (true, _) => "That is the line. It comes back until you play it unaided.",
            (false, false) => "Right, to the end of the line.",
            (false, true) => "Right, and that was the last line.",
        };
        Some(headline.to_owned())
    }

    fn choices(&self, play: &Play, cx: &Context) -> Vec<Choice> {
        let Self { course, queue, .. } = self.clone();
        let mut choices = Vec::new();
        if !queue.is_empty() {
            let course = Rc::clone(&course);
            let label = if self.has_slipped { "This line again" } else { "Next line" };
            choices.push(Choice::new(label, move |_, cx| Self::pose(Rc::clone(&course), queue.clone(), cx)));
        }
        if play.record().outcome().is_none() {
            choices.push(play_on(play, cx).on_key(Action::PlayOn, "play on"));
        }
        choices.push(Choice::acting("Drill the other side", Action::SwapSides).on_key(Action::SwapSides, "other side"));
        if self.queue.is_empty() {
            choices.push(Choice::new("From the start", move |_, cx| Course::begin_again(&course, cx)));
        }
        choices
    }
}

/// Against the rung that the player has come to.
fn play_on(play: &Play, cx: &Context) -> Choice {
    let game = play.record().game();
    let rung = cx.settings.place_on_the_ladder(game).map(|place| &game.ladder[place]);
    let level = rung.and_then(|rung| rung.level()).unwrap_or(game.best_level());
    let open = move |play: &Play, cx: &mut Context| {
        let seats = Seats::person_against(game, play.record().seats.own_side(), level);
        Transition::Play(Box::new(Record::new(play.record().history.clone(), seats, cx.new_seed(), cx.timestamp())))
    };
    Choice::new(format!("Play on against {}", game.name_of(Seat::Computer(level))), open)
}
