//! Matches between two apps, whose messages the test carries.

mod simulation;

use super::matches::plan;
use super::*;
use crate::app::modes::matches::MatchPlan;
use crate::app::{Lobby, LobbyRole};
use crate::model::{Seat, Start};
use crate::net::protocol::{Act, State};
use crate::net::{Invitation, LinkError, LinkEvent};

pub struct Pair {
    pub host: Rig,
    pub guest: Rig,
    homes: [tempfile::TempDir; 2],
}

fn usual_plan() -> MatchPlan {
    plan(TRIS, Seat::Friend, 2, "1+0")
}

impl Rig {
    fn hear(&mut self, event: LinkEvent) -> &mut Self {
        self.send(Event::Link(self.link.as_ref().unwrap().code, event));
        self
    }

    fn hosting(home: &tempfile::TempDir, plan: &MatchPlan) -> Self {
        let mut host =
            Self::start(Some(home), |_| Lobby::open(LobbyRole::Host { plan: Box::new(plan.clone()), listen: None }));
        let bound = "127.0.0.1:4774".parse().unwrap();
        host.hear(LinkEvent::Listening { bound, shown: vec![bound] });
        host
    }

    fn joining(home: &tempfile::TempDir, host: &Self) -> Self {
        let Link { address, code, .. } = host.link.clone().unwrap();
        let invitation = Invitation { address, code };
        Self::start(Some(home), |_| Lobby::open(LobbyRole::Join { invitation, name: None }))
    }
}

impl Pair {
    fn new() -> Self {
        Self::playing(&usual_plan())
    }

    pub fn playing(plan: &MatchPlan) -> Self {
        let mut pair = Self::apart(plan);
        pair.connect();
        pair
    }

    fn apart(plan: &MatchPlan) -> Self {
        let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let mut host = Rig::hosting(&homes[0], plan);
        let guest = Rig::joining(&homes[1], host.shows("filetto join 127.0.0.1:4774/"));
        Self { host, guest, homes }
    }

    fn connect(&mut self) {
        self.greet(crate::games::codes(|_| true));
        self.deliver();
    }

    fn greet(&mut self, games: Vec<&str>) {
        self.host.outbox.clear();
        self.guest.outbox.clear();
        let guest = self.guest.link.clone().unwrap().guest.unwrap();
        self.host.hear(LinkEvent::Admitted {
            guest,
            name: None,
            games: games.into_iter().map(str::to_owned).collect(),
        });
        self.guest.hear(LinkEvent::Welcomed);
    }

    fn cut(&mut self) {
        for rig in [&mut self.host, &mut self.guest] {
            let _ = rig.hear(LinkEvent::Down(LinkError::Lost));
        }
    }

    pub fn deliver(&mut self) {
        while !(self.host.outbox.is_empty() && self.guest.outbox.is_empty()) {
            for message in std::mem::take(&mut self.host.outbox) {
                let _ = self.guest.hear(LinkEvent::Heard(message));
            }
            for message in std::mem::take(&mut self.guest.outbox) {
                let _ = self.host.hear(LinkEvent::Heard(message));
            }
        }
    }

    /// Each key is marked with whose it is: `h4` or `gEnter`.
    pub fn press(&mut self, keys: &str) -> &mut Self {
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

    pub fn stored(&self) -> [Vec<String>; 2] {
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
    pair.both_have("4 0 1").host.wait(64_000);
    pair.deliver();
    pair.guest.shows("Bo ran out of time");
}

#[test]
fn either_side_can_be_started_again_and_each_keeps_one_row_a_game() {
    let mut pair = Pair::new();
    pair.press("h0 g3 h1").cut();
    pair.host = Rig::hosting(&pair.homes[0], &usual_plan());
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
    pair.host.wait(64_000);
    pair.deliver();
    pair.both_have("0 3 1 4 8").guest.shows("Bo ran out of time");
}

#[test]
fn neither_side_believes_what_the_rules_forbid() {
    let mut pair = Pair::new();
    let Some(Message::State(honest)) = pair.host.press("4").outbox.last().cloned() else { panic!("a move is sent") };
    pair.deliver();
    let cheat = |ply, text: &str| {
        LinkEvent::Heard(Message::Act { number: 1, ply, left: None, act: Act::Move(text.to_owned()) })
    };
    for event in [cheat(1, "4"), cheat(1, "9"), cheat(1, "\x1b[2J"), cheat(0, "0")] {
        let _ = pair.host.hear(event);
    }
    for moves in ["4 4", "4 0 1", "0", ""] {
        let state = State { moves: moves.split_terminator(' ').map(str::to_owned).collect(), ..*honest.clone() };
        pair.guest.hear(LinkEvent::Heard(Message::State(Box::new(state)))).shows("is ignored");
    }
    pair.both_have("4").press("g0").host.hear(cheat(2, "8"));
    pair.both_have("4 0");
}

#[test]
fn a_take_back_that_crosses_a_move_leaves_both_with_the_same_game() {
    let mut pair = Pair::new();
    pair.press("h4 hu").guest.press("y 0");
    pair.deliver();
    pair.both_have("").press("h4 g0 h1 gu").host.press("y");
    pair.guest.press("2");
    pair.deliver();
    pair.both_have("4").press("g8").both_have("4 8");
}

#[test]
fn a_yes_answers_only_the_offer_that_was_read() {
    let mut pair = Pair::new();
    pair.press("h4 g0 gu gb hy").both_have("4").press("g0 h1 gu").guest.press("2 b");
    pair.deliver();
    pair.host.wait(50).press("y").shows("a new offer").wait(1_000).press("y").shows("A draw is agreed");
}

#[test]
fn leaving_while_the_link_is_down_stands() {
    let mut pair = Pair::new();
    pair.press("h4").cut();
    pair.guest.press("n y").hides("has left");
    pair.guest = Rig::joining(&pair.homes[1], &pair.host);
    pair.connect();
    pair.host.shows("Bo resigned. Ada wins!").shows("Another match");
}

#[test]
fn a_guest_is_charged_its_own_time_and_not_that_of_a_host_who_is_away() {
    let mut pair = Pair::new();
    pair.press("h4").guest.wait(2_000).press("0");
    pair.host.wait(5_000);
    pair.deliver();
    assert_eq!(pair.host.session().referee.time_left(crate::grid::Side::Second).as_secs(), 58);
}

#[test]
fn a_guest_who_lacks_the_game_is_sent_its_name_and_the_host_waits_on() {
    let mut pair = Pair::apart(&plan(testing::TOY, Seat::Friend, 1, ""));
    pair.greet(vec![TRIS.code]);
    assert!(matches!(&pair.host.outbox[..], [Message::State(state)] if state.game == "toy"));
    pair.host.shows("has no Toy").shows("Waiting for your friend");
}

#[test]
fn a_start_that_cannot_be_found_leaves_both_a_way_on() {
    let setup = testing::on_board(SPACCA, "5x5/3").starting(Start::Fair).unwrap();
    let mut pair = Pair::playing(&MatchPlan { setup, ..plan(SPACCA, Seat::Friend, 1, "") });
    pair.guest.shows("is choosing a start");
    pair.host.think().shows("No fair start was found");
    pair.press("hEnter hEnter").both_have("c3");
}

#[test]
fn a_state_that_could_not_be_stored_and_read_back_is_refused() {
    let mut pair = Pair::apart(&usual_plan());
    pair.greet(vec![TRIS.code]);
    let Some(Message::State(honest)) = pair.host.outbox.pop() else { panic!("a guest is sent the state") };
    let states = [
        State { start: "par 7".to_owned(), ..*honest.clone() },
        State { ended: Some("dead".to_owned()), ..*honest.clone() },
        State { milliseconds: [u32::MAX; 2], ..*honest },
    ];
    for state in states {
        pair.guest
            .press("Right")
            .hear(LinkEvent::Heard(Message::State(Box::new(state))))
            .shows("cannot be played here");
    }
    assert!(pair.stored()[1].is_empty());
}

#[test]
fn variations_outlive_a_game_that_closes_the_analysis_board() {
    let mut pair = Pair::new();
    pair.press("h0 g3 h1 g4 h2 ha hu h8 gx gEsc gy");
    assert_eq!(pair.host.app.unsaved_analyses().count(), 1);
}

#[test]
fn a_resumed_match_listens_only_where_it_is_asked_to() {
    let home = tempfile::tempdir().unwrap();
    let host = |listen: Option<&str>| {
        Rig::start(Some(&home), |_| {
            Lobby::open(LobbyRole::Host { plan: Box::new(usual_plan()), listen: listen.map(str::to_owned) })
        })
    };
    host(None).hear(LinkEvent::Admitted {
        guest: crate::net::Token::random(),
        name: None,
        games: vec![TRIS.code.to_owned()],
    });
    let link = host(Some("127.0.0.1:0")).link.unwrap();
    assert_eq!((link.address.as_str(), link.is_port_fixed, link.guest.is_some()), ("127.0.0.1:4774", false, true));
}
