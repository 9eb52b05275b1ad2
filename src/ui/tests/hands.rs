//! Keys that are not quite the right ones.

use super::*;
use crate::grid::Move;
use crate::search::{Distance, Evaluation, Verdict};

#[test]
fn caps_lock_does_no_harm_and_a_key_that_does_nothing_says_why() {
    let mut rig = Rig::game(TRIS, ["human"; 2], "4 0");
    assert_eq!(rig.press("U").moves(), "4");
    rig.press("г").shows("Latin layout").press("v").shows("The key v does nothing here").press("9").shows("no cell 9");
}

#[test]
fn a_hint_asked_for_twice_at_once_moves_the_cursor() {
    let mut rig = Rig::game(TRIS, ["human"; 2], "0 4 1");
    assert_eq!(rig.press("t t").think().press("Enter").moves(), "0 4 1 2");
}

#[test]
fn the_help_stops_at_its_end() {
    let mut rig = Rig::game(SPACCA, ["human"; 2], "");
    let end = rig.press("?").press(&["Down"; 60].join(" ")).text();
    assert_ne!(rig.press("Up").text(), end);
}

#[test]
fn the_prompt_has_a_limit_and_shows_the_end_of_its_text() {
    let mut rig = Rig::game(SPACCA, ["human"; 2], "");
    rig.send(Event::Paste("漢".repeat(21_844) + " end"));
    rig.hides("limit").shows("end").press("x").shows("limit of 64 KiB");
}

#[test]
fn a_value_that_does_not_fit_is_not_cut_into_another() {
    let mut rig =
        Rig::start(None, |cx| start::game(cx, testing::on_board(SPACCA, "6x10"), testing::seats(SPACCA, ["human"; 2])));
    let (ticket, ..) = rig.sized(60, 18).press("o o o").job.take().unwrap();
    let values = vec![(Move::new(0), Evaluation::Proved(Verdict::Loss(Distance::at_most(15))))];
    rig.send(Event::Answer(ticket, Answer::Done(Box::new(values))));
    rig.shows(" 1  L ").hides("L<1");
}

#[test]
fn a_start_or_a_board_says_what_is_proved_of_it() {
    Rig::menu()
        .open(Extra::SET_UP)
        .press("Down Down Down Down Left Down Right")
        .shows("8×8")
        .shows("or no win found")
        .hides("nobody is ahead");
    let hopeless = |cx: &mut _| start::game(cx, testing::on_board(SPACCA, "3x3/6"), Seats::usual(SPACCA));
    Rig::start(None, hopeless).shows("neither side can win");
}
