//! Matches: at one keyboard, against a computer, and between two apps whose messages the test carries.

use super::*;
use crate::app::start::MatchPlan;
use crate::app::{Errand, Lobby};
use crate::model::{Name, Seat, Seats, Start, Terms};
use crate::net::protocol::{Act, State};
use crate::net::{Invitation, News, Trouble};

fn plan(game: Game, opponent: Seat, games: u32, clock: &str) -> MatchPlan {
    MatchPlan {
        setup: testing::usual(game),
        seats: Seats::new(game, |side| [Seat::Person, opponent][side]),
        names: ["Ada", "Bo"].map(|name| Some(Name::tamed(name))),
        terms: Terms { games, clock: clock.parse().ok() },
    }
}

fn local(home: Option<&tempfile::TempDir>, plan: MatchPlan) -> Rig {
    Rig::start(home, |cx| start::first_round(cx, plan, None))
}

#[test]
fn the_score_follows_the_person_and_the_match_goes_on_after_a_break() {
    let home = tempfile::tempdir().unwrap();
    local(Some(&home), plan(TRIS, Seat::Person, 3, "")).press("0 3 1 4 2").shows("Ada wins!").shows("Ada leads 1–0");
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.shows("Ada v Bo, game 2 of 3")
        .press("Enter Enter")
        .shows("✕ Bo to move")
        .press("0 3 1 4 2")
        .shows("Level at 1–1");
    rig.press("n 4 b")
        .shows("Bo offers a draw")
        .press("y")
        .shows("The match is drawn, 1.5–1.5")
        .press("Esc")
        .hides("Continue");
}

#[test]
fn each_fair_start_is_played_from_both_sides() {
    let fair = testing::usual(SPACCA).starting(Start::Fair).unwrap();
    let mut rig = local(None, MatchPlan { setup: fair, ..plan(SPACCA, Seat::Person, 4, "") });
    let starts = [(); 4].map(|()| (rig.moves(), rig.press("x y Enter").is_at_menu()).0);
    assert!(starts[0] == starts[1] && starts[1] != starts[2] && starts[2] == starts[3], "{starts:?}");
}

#[test]
fn the_clock_starts_with_the_first_move_adds_its_increment_and_ends_the_game() {
    let mut rig = local(None, plan(TRIS, Seat::Person, 1, "10s+2"));
    rig.wait(60_000).press("4").wait(3_000).shows("0:07").press("0").shows("0:09").shows("0:10");
    rig.wait(9_999).hides("out of time").wait(1).shows("Ada ran out of time").shows("Bo wins the match 1–0");
}

#[test]
fn help_is_off_and_a_take_back_needs_consent() {
    let mut rig = local(None, plan(TRIS, Seat::Person, 1, ""));
    ["t", "o", "a", "y", "f"].iter().for_each(|key| _ = rig.press(key).shows("off until the game ends"));
    assert_eq!(rig.press("4 0 u").shows("Bo asks to take back").press("n").moves(), "4 0");
    assert_eq!(rig.press("u y").moves(), "4");
    assert_eq!(rig.press("u 1 y").moves(), "4 1");
}

#[test]
fn a_computer_takes_a_draw_only_if_it_cannot_win() {
    let mut rig = local(None, plan(TRIS, Seat::Computer(TRIS.best_level()), 2, "1+0"));
    rig.play("4 b").shows("A draw is agreed").play("n").shows("game 2 of 2");
    let free = rig.session().position().legal_moves();
    let edge =
        ["1", "3"].into_iter().find(|&edge| free.contains(rig.session().position().parse_cell(edge).unwrap())).unwrap();
    assert_eq!(rig.play(edge).play("u").session().record.history.moves().len(), 1);
    local(None, plan(SPACCA, Seat::Computer(SPACCA.best_level()), 1, ""))
        .type_move("a1")
        .think()
        .play("b")
        .shows("plays on");
}

#[test]
fn a_match_is_set_up_from_the_menu() {
    let mut rig = Rig::menu();
    rig.click("Friends").press("Down Down Down Right Down Right Down Enter A d a Enter Down Enter");
    rig.shows("game 1 of 4")
        .shows("Ada")
        .shows("0:30")
        .press("n")
        .shows("end the match")
        .press("y")
        .shows("wins the match 1–0");
    assert!(rig.press("Esc").is_at_menu());
}

struct Pair {
    host: Rig,
    guest: Rig,
    homes: [tempfile::TempDir; 2],
}

impl Rig {
    fn hear(&mut self, news: News) -> &mut Self {
        self.send(Event::Link(self.link.as_ref().unwrap().code, news));
        self
    }

    fn hosting(home: &tempfile::TempDir) -> Self {
        let mut host = Self::start(Some(home), |_| {
            Lobby::open(Errand::Host { plan: Box::new(plan(TRIS, Seat::Friend, 2, "1+0")), listen: None })
        });
        let bound = "127.0.0.1:4774".parse().unwrap();
        host.hear(News::Listening { bound, shown: bound });
        host
    }

    fn joining(home: &tempfile::TempDir, host: &Self) -> Self {
        let invitation: Invitation = host.app.cx.connection.invitation.clone().unwrap();
        Self::start(Some(home), |_| Lobby::open(Errand::Join { invitation, name: None }))
    }
}

impl Pair {
    fn new() -> Self {
        let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let mut host = Rig::hosting(&homes[0]);
        let guest = Rig::joining(&homes[1], host.shows("filetto join 127.0.0.1:4774/"));
        let mut pair = Self { host, guest, homes };
        pair.connect();
        pair
    }

    fn connect(&mut self) {
        self.host.outbox.clear();
        self.guest.outbox.clear();
        let guest = self.guest.link.clone().unwrap().guest.unwrap();
        self.host.hear(News::Admitted { guest, name: None });
        self.guest.hear(News::Welcomed);
        self.deliver();
    }

    fn cut(&mut self) {
        [&mut self.host, &mut self.guest].into_iter().for_each(|rig| _ = rig.hear(News::Down(Trouble::Lost)));
    }

    fn deliver(&mut self) {
        while !(self.host.outbox.is_empty() && self.guest.outbox.is_empty()) {
            std::mem::take(&mut self.host.outbox)
                .into_iter()
                .for_each(|message| _ = self.guest.hear(News::Heard(message)));
            std::mem::take(&mut self.guest.outbox)
                .into_iter()
                .for_each(|message| _ = self.host.hear(News::Heard(message)));
        }
    }

    /// Each key is marked with whose it is: `h4` or `gEnter`.
    fn press(&mut self, keys: &str) -> &mut Self {
        for (who, key) in keys.split(' ').map(|key| key.split_at(1)) {
            if who == "h" { &mut self.host } else { &mut self.guest }.press(key);
            self.deliver();
        }
        self
    }

    #[track_caller]
    fn both_have(&mut self, moves: &str) -> &mut Self {
        assert_eq!([self.host.moves(), self.guest.moves()], [moves; 2]);
        self
    }

    fn stored(&self) -> [Vec<String>; 2] {
        self.homes.each_ref().map(|home| {
            let games = Database::new(home.path().join("filetto.db")).page_after(None, 99).unwrap();
            games.iter().map(|stored| stored.record.history.move_names().join(" ")).collect()
        })
    }
}

#[test]
fn moves_that_the_link_swallowed_arrive_when_it_is_back_and_the_clocks_stand_meanwhile() {
    let mut pair = Pair::new();
    pair.press("h4 h0").both_have("4").guest.press("0");
    pair.cut();
    pair.host.wait(600_000).shows("The clocks are").shows("1:00");
    pair.connect();
    pair.both_have("4 0").host.press("1");
    pair.cut();
    pair.connect();
    pair.both_have("4 0 1").host.wait(60_000);
    pair.deliver();
    pair.guest.shows("Bo ran out of time");
}

#[test]
fn either_side_can_be_started_again_and_each_keeps_one_row_a_game() {
    let mut pair = Pair::new();
    pair.press("h0 g3 h1").cut();
    pair.host = Rig::hosting(&pair.homes[0]);
    pair.connect();
    pair.press("g4").cut();
    pair.guest = Rig::joining(&pair.homes[1], &pair.host);
    pair.connect();
    pair.press("h2 gEnter").host.shows("Bo is ready");
    pair.press("hEnter g4 h0 hx hy").guest.shows("Ada resigned").shows("The match is drawn, 1–1");
    assert_eq!(pair.stored(), [["0 3 1 4 2", "4 0"]; 2]);
}

#[test]
fn offers_cross_the_link_both_ways() {
    let mut pair = Pair::new();
    pair.press("h4 g0 hu gy").both_have("").press("h4 g0 gu hy").both_have("4");
    pair.press("gb hn").guest.shows("Ada says no.");
    pair.press("hb gy").host.shows("A draw is agreed");
    pair.press("gv gEsc hEnter gEnter g4 gn gy").host.shows("Ada wins the match 1.5–0.5");
}

#[test]
fn a_move_that_comes_too_late_does_not_count() {
    let mut pair = Pair::new();
    pair.press("h0 g3 h1 g4 h8").guest.press("5").shows("Bo wins!");
    pair.host.wait(60_000);
    pair.deliver();
    pair.both_have("0 3 1 4 8").guest.shows("Bo ran out of time");
}

#[test]
fn neither_side_believes_what_the_rules_forbid() {
    let mut pair = Pair::new();
    pair.press("h4").host.wait(1_000);
    let Some(Message::State(honest)) = pair.host.outbox.pop() else { panic!("the clock sends the state") };
    let cheat = |ply, text: &str| News::Heard(Message::Act { number: 1, ply, act: Act::Move(text.to_owned()) });
    [cheat(1, "4"), cheat(1, "9"), cheat(1, "\x1b[2J"), cheat(0, "0")]
        .into_iter()
        .for_each(|news| _ = pair.host.hear(news));
    for moves in ["4 4", "4 0 1", "0", ""] {
        let state = State { moves: moves.split_terminator(' ').map(str::to_owned).collect(), ..*honest.clone() };
        pair.guest.hear(News::Heard(Message::State(Box::new(state)))).shows("is ignored");
    }
    pair.both_have("4").press("g0").host.hear(cheat(2, "8"));
    pair.both_have("4 0");
}
