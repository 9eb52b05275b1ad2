//! What only Gomoku brings to the screen: its board, forbidden points, swap2, and a search that estimates.

use super::link::Pair;
use super::matches::plan;
use super::*;
use crate::app::modes::matches::MatchPlan;
use crate::grid::Side;
use crate::model::{Seat, Setup, Start, notation};
use crate::store::ThemeName;
use crate::testing::{GOMOKU, on_board};

fn swap2() -> Setup {
    testing::usual(GOMOKU).starting(Start::from_code(GOMOKU, "swap2").unwrap()).unwrap()
}

fn on(board: &str, players: [&str; 2], moves: &str) -> Rig {
    let history = notation::parse(on_board(GOMOKU, board), moves).unwrap();
    Rig::start(None, |cx| start::game_from(cx, history, testing::seats(GOMOKU, players), Seed(1)))
}

#[test]
fn the_largest_board_fits_80_by_24_and_a_smaller_window_is_told_what_it_needs() {
    let mut rig = on("20x20", ["human"; 2], "a1 t20");
    let hotspots = rig.frame().1;
    let points: crate::grid::Cells = rig
        .window
        .positions()
        .filter_map(|at| match hotspots.at(at.x, at.y)? {
            Target::Cell(cell) => Some(cell),
            _ => None,
        })
        .collect();
    assert_eq!(points.len(), 400);
    rig.sized(60, 18).shows("70×23").sized(70, 23).hides("needs a window").shows("a b c d");
}

#[test]
fn in_ascii_the_stones_the_last_move_and_their_numbers_can_be_told_apart() {
    let mut rig = on("15x15", ["human"; 2], "f8 g8 h9 j8");
    (rig.app.cx.settings.ascii, rig.app.cx.settings.theme) = (Some(true), ThemeName::Mono);
    rig.shows(". X O[+].(O).").press("#").shows(". 1 2[+].(4).");
}

#[test]
fn a_forbidden_point_is_marked_and_refused_with_its_lines_lit() {
    let mut rig = on("15x15 renju", ["human"; 2], "h8 a1 i8 a3 j9 a5 j10 a9");
    rig.app.cx.settings.theme = ThemeName::Mono;
    rig.shows("✗").type_move("j8").shows("Black may not make two open threes at once");
    assert_eq!(
        (
            rig.text().matches("●*").count() + rig.text().matches("●[").count(),
            rig.session().record().history.moves().len()
        ),
        (4, 8)
    );
}

#[test]
fn a_person_is_led_through_swap2_from_either_seat() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::start(Some(&home), |cx| start::game(cx, swap2(), testing::seats(GOMOKU, ["human", "expert"])));
    rig.shows("Place a black stone")
        .type_move("h8")
        .shows("Place a white stone")
        .type_move("a2")
        .press("u")
        .type_move("a1");
    // It goes on where it was left, and with the white stone in the corner, the computer takes Black.
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.press("Enter")
        .shows("Place a black stone")
        .type_move("i8")
        .think()
        .shows("Black: Owl. White: you.")
        .shows("Your move");
    assert_eq!((rig.moves(), rig.session().record().history.preset()), ("h8 a1 i8".into(), 3));

    let mut rig = Rig::start(None, |cx| start::game(cx, swap2(), testing::seats(GOMOKU, ["expert", "human"])));
    rig.think().shows("Take White").click("Take Black").think();
    assert_eq!(
        (rig.session().record().seats.own_side(), rig.session().record().history.moves().len()),
        (Side::First, 4)
    );
}

#[test]
fn two_terminals_agree_through_a_swap2_with_five_stones() {
    let mut pair = Pair::playing(&MatchPlan { setup: swap2(), ..plan(GOMOKU, Seat::Friend, 2, "1+0") });
    for (is_the_hosts, name) in [(true, "h8"), (true, "i9"), (true, "k6"), (false, "g7"), (false, "e9")] {
        if is_the_hosts { &mut pair.host } else { &mut pair.guest }.type_move(name);
        pair.deliver();
    }
    pair.host.type_move("j9").shows("Choose a colour first");
    pair.press("hb").guest.shows("Black: Ada. White: Bo.").type_move("j9");
    pair.deliver();
    assert_eq!(pair.stored(), [["h8 i9 k6 g7 e9 j9"]; 2]);
    pair.host.shows("Your move");
}

#[test]
fn review_has_no_praise_for_a_move_in_a_lost_game() {
    // From a diagram, so that every position is proved and the review soon ends.
    let lost = crate::model::diagram::write(testing::position(GOMOKU, "a1 h8 a15 i8 o1 j8 h1 k8"));
    let mut rig = on("15x15", ["human", "human"], &format!("{lost} o15 l8"));
    rig.play("v End Left").shows("already lost");
}

#[test]
fn its_moves_are_hidden_from_an_opponent_and_shown_to_a_watcher() {
    on("15x15", ["human", "expert"], "h8")
        .think()
        .shows("Depth")
        .shows("Nodes")
        .shows("%")
        .hides("Best moves, and chances");
    let mut rig = on("15x15", ["master"; 2], "h8 i9 k6");
    rig.app.cx.settings.time = Duration::from_millis(50);
    rig.wait(1).think().shows("Best moves, and chances");
    assert_eq!(rig.session().thinking.latest().unwrap().analysis.leaders.len(), 3);
}

#[test]
fn a_hint_names_the_threat_before_the_move() {
    on("15x15", ["human"; 2], "h8 i9 i8 j9 j6 k9")
        .play("t")
        .shows("White threatens to win")
        .hides("Play ")
        .play("t")
        .shows("stops an open");
}

#[test]
fn a_strangers_game_shows_its_names_its_event_and_its_result() {
    let home = tempfile::tempdir().unwrap();
    let text =
        "game: gomoku\nfirst: stranger\nsecond: stranger\nfirst-name: 許功\nevent: Cup\nresigned: second\nh8 {centre}";
    let games = crate::store::game_file::read(crate::model::Source::of_text(text), Timestamp::UNIX_EPOCH);
    Database::new(home.path().join("filetto.db")).add_examples(games.map(|game| game.unwrap().record));
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.sized(110, 34).open(Extra::PAST_GAMES).shows("Black won").shows("Finish a game");
    rig.press("Enter").shows("Black won by resignation").shows("Cup").shows("centre");
}
