//! Two whole apps in simulated time, with random keys, over a link that delays, breaks and comes back.

use std::collections::VecDeque;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::grid::Side;
use crate::model::Record;
use crate::testing::seeded_cases;

const HOST: usize = 0;
const GUEST: usize = 1;
/// All times here are in milliseconds.
const TICK: u64 = 100;
const CLOCK: u64 = 12_000;
const INCREMENT: u64 = 2_000;
const LONGEST_SILENCE: u64 = 3_500;

#[derive(Clone, Debug)]
enum Step {
    Press(usize, &'static str),
    Wait(u64),
    /// From now on a message takes so long.
    Delay(u64),
    /// What is on the way is lost. Each end notices so much later.
    Cut([u64; 2]),
    Suspend(usize, u64),
    /// With `true` it quits first, and otherwise it is killed.
    Restart(usize, bool),
}

fn step() -> impl Strategy<Value = Step> {
    let keys = [
        "0", "1", "2", "3", "4", "5", "6", "7", "8", "0", "2", "4", "6", "8", "u", "u", "u", "y", "y", "y", "b", "n",
        "Enter", "Enter", "x y", "y 1", "u 7",
    ];
    let ticks = |most: u64| (0..=most / TICK).prop_map(|ticks| ticks * TICK);
    prop_oneof![
        40 => (0..2usize, select(keys.to_vec())).prop_map(|(end, keys)| Step::Press(end, keys)),
        16 => ticks(600).prop_map(Step::Wait),
        2 => ticks(6_000).prop_map(Step::Wait),
        2 => ticks(900).prop_map(Step::Delay),
        1 => [ticks(LONGEST_SILENCE), ticks(LONGEST_SILENCE)].prop_map(Step::Cut),
        1 => (0..2usize, ticks(20_000)).prop_map(|(end, time)| Step::Suspend(end, time)),
        1 => (0..2usize, any::<bool>()).prop_map(|(end, quits)| Step::Restart(end, quits)),
    ]
}

struct World {
    pair: Pair,
    plan: MatchPlan,
    now: u64,
    delay: u64,
    /// To each end, with the time of arrival.
    on_the_way: [VecDeque<(u64, Message)>; 2],
    /// While the link is broken: when each end notices, or `None` once it has.
    breakage: Option<[Option<u64>; 2]>,
    /// For each end, how long its screen has said that it is its player's move, in each game.
    could_move: [std::collections::HashMap<(u32, u32), u64>; 2],
}

fn game_of(record: &Record) -> (u32, u32) {
    record.round.as_ref().map(|round| (round.id.0, round.number)).unwrap()
}

impl World {
    fn end(&mut self, end: usize) -> &mut Rig {
        if end == HOST { &mut self.pair.host } else { &mut self.pair.guest }
    }

    fn take(&mut self, step: &Step) {
        match *step {
            Step::Press(end, keys) => _ = self.end(end).press(keys),
            Step::Wait(time) => self.pass(time, None),
            Step::Delay(delay) => self.delay = delay,
            Step::Cut(noticed) => self.cut(noticed),
            Step::Suspend(end, time) => {
                self.end(end).send(Event::Suspend);
                self.cut([self.delay; 2]);
                self.pass(time, Some(end));
            }
            Step::Restart(end, quits) => self.restart(end, quits),
        }
        self.carry();
    }

    fn cut(&mut self, noticed: [u64; 2]) {
        self.on_the_way = Default::default();
        self.breakage = self.breakage.or(Some(noticed.map(|after| Some(self.now + after))));
    }

    fn restart(&mut self, end: usize, quits: bool) {
        // A match that is over, or was cut short, would not be taken up again by the same command.
        let record = self.pair.host.session().record();
        if !record.is_open() || !self.plan.describes(record) {
            return;
        }
        if quits {
            self.end(end).send(Event::Quit);
        }
        self.cut([self.delay; 2]);
        *self.end(end) = if end == HOST {
            Rig::hosting(&self.pair.homes[HOST], &self.plan)
        } else {
            Rig::joining(&self.pair.homes[GUEST], &self.pair.host)
        };
    }

    fn pass(&mut self, time: u64, suspended: Option<usize>) {
        for _ in 0..time / TICK {
            self.now += TICK;
            for end in [HOST, GUEST].into_iter().filter(|&end| Some(end) != suspended) {
                let session = self.end(end).session();
                let game = game_of(session.record());
                let is_its_move = !session.is_over() && session.record().seats.takes_keys(session.position().to_move());
                *self.could_move[end].entry(game).or_default() += if is_its_move { TICK } else { 0 };
                self.end(end).wait(TICK);
            }
            self.carry();
            if suspended.is_none() && self.breakage == Some([None; 2]) {
                self.mend();
            }
        }
    }

    fn mend(&mut self) {
        self.breakage = None;
        self.pair.greet(crate::games::codes(|_| true));
    }

    /// Takes what each end has sent, and hands over all that is due.
    fn carry(&mut self) {
        loop {
            for end in [HOST, GUEST] {
                let sent = std::mem::take(&mut self.end(end).outbox);
                let due = self.now + self.delay;
                if self.breakage.is_none() {
                    self.on_the_way[1 - end].extend(sent.into_iter().map(|message| (due, message)));
                }
                let now = self.now;
                if self.breakage.as_mut().is_some_and(|notices| notices[end].take_if(|at| *at <= now).is_some()) {
                    self.end(end).hear(LinkEvent::Down(LinkError::Lost));
                }
            }
            let Some(end) = [HOST, GUEST]
                .into_iter()
                .find(|&end| self.on_the_way[end].front().is_some_and(|&(due, _)| due <= self.now))
            else {
                return;
            };
            let (_, message) = self.on_the_way[end].pop_front().unwrap();
            let notice = self.end(end).hear(LinkEvent::Heard(message)).app.cx.notice.clone();
            assert!(!notice.is_some_and(|notice| notice.text.contains("ignored")), "an honest host was not believed");
        }
    }

    /// By the host's record, which is the one that counts.
    fn check_the_clocks(&self) {
        let record = self.pair.host.session().record();
        for (end, side) in [(HOST, record.seats.own_side()), (GUEST, !record.seats.own_side())] {
            let moves = (1..record.history.moves().len())
                .filter(|&ply| record.history.position_after(ply).to_move() == side)
                .count() as u64;
            let earned = CLOCK + moves * INCREMENT;
            let left = record.round.as_ref().unwrap().time_left[side].as_millis() as u64;
            let could_move = self.could_move[end].get(&game_of(record)).copied().unwrap_or_default();
            assert!(left <= earned, "end {end} has {left} ms, and has earned {earned}");
            assert!(
                earned - left <= could_move,
                "end {end} was charged {} ms, and could move for {could_move}",
                earned - left
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(250))]

    #[test]
    fn both_ends_come_to_agree_and_no_clock_is_wronged(steps in proptest::collection::vec(step(), 1..150)) {
        let plan = plan(TRIS, Seat::Friend, 20, "12s+2");
        let pair = Pair::playing(&plan);
        let mut world = World { pair, plan, now: 0, delay: 200, on_the_way: Default::default(), breakage: None, could_move: Default::default() };
        for step in &steps {
            world.take(step);
            world.check_the_clocks();
        }
        world.delay = 0;
        world.pass(LONGEST_SILENCE + 10 * TICK, None);
        world.check_the_clocks();
        let [host, guest] = [HOST, GUEST].map(|end| {
            let record = world.end(end).session().record();
            let round = record.round.as_ref().unwrap();
            let score = Side::BOTH.map(|side| round.points(record.outcome())[side]);
            (game_of(record), record.history.move_names(), record.outcome(), score, round.terms)
        });
        prop_assert_eq!(host, guest);
    }
}
