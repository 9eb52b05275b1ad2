//! A game that brings only its rules and its look is served by everything else.

use super::link::Pair;
use super::matches::plan;
use super::*;
use crate::app::modes::matches::MatchPlan;
use crate::model::{Seat, Setup};
use crate::store::game_file;
use crate::testing::TOY;

#[test]
fn it_is_played_from_the_menu_stored_and_reviewed() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.click("Toy")
        .hides("Puzzles")
        .hides("Learn")
        .click("Study")
        .shows("Analysis")
        .hides("Facts")
        .press("Esc")
        .click("Play ");
    rig.play("t t").shows("proved; the estimate is even");
    for name in "a1 i1 a9 i9 c1 g1 c9 g9 a3 i3 a7 i7".split(' ') {
        if !rig.session().is_over() {
            rig.type_move(name).think();
        }
    }
    rig.shows("Lookahead wins");
    let mut rig = Rig::start(Some(&home), |_| Transition::Stay);
    rig.open(Extra::PAST_GAMES)
        .press("Enter")
        .think()
        .shows("Review · Toy")
        .shows("Accuracy ✕ ~")
        .shows("The likely turning point");
}

#[test]
fn it_is_hosted_on_400_cells_with_its_rule_set_and_a_move_that_is_no_cell() {
    let setup = Setup::usual(TOY, TOY.boards.read("20x20 misere").unwrap());
    let mut pair = Pair::playing(&MatchPlan { setup, ..plan(TOY, Seat::Friend, 1, "") });
    for (n, name) in "t20 pass s20 a1 t19 pass s19".split(' ').enumerate() {
        if n % 2 == 0 { &mut pair.host } else { &mut pair.guest }.type_move(name);
        pair.deliver();
    }
    pair.guest.sized(120, 40).shows("Bo wins!");
    assert_eq!(pair.stored(), [["t20 pass s20 a1 t19 pass s19"]; 2]);
    let text = game_file::write(pair.guest.session().record());
    assert!(text.contains("format: 4\nboard: 20x20\nrule: misere\n"), "{text}");
    let imported =
        game_file::read(crate::model::Source::of_text(&text), Timestamp::UNIX_EPOCH).next().unwrap().unwrap();
    assert_eq!(imported.record.history, pair.guest.session().record().history);
}
