//! The library, the review that is kept, drills, and copying.

use super::*;
use crate::app::Reviewing;
use crate::model::{Detail, Record, notation};
use crate::testing::GOMOKU;

const LOST: &str = "h8 h9 a1 i9 c1 g9 e1 j9 g1 k9";

fn home_with(records: impl IntoIterator<Item = Record>) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    Database::new(home.path().join("filetto.db")).add_examples(records);
    home
}

fn game_between(names: [&str; 2], moves: &str) -> Record {
    let mut record = Record::example(GOMOKU, moves, ["human", "human"]);
    record.seats = Seats::new(GOMOKU, |_| crate::model::Seat::Stranger);
    for (detail, text) in
        [(Detail::FirstName, names[0]), (Detail::SecondName, names[1]), (Detail::Event, "Spring Open")]
    {
        record.details.set(detail, text).unwrap();
    }
    record
}

fn past_games(home: &tempfile::TempDir) -> Rig {
    Rig::start(Some(home), |_| Transition::PastGames(Default::default()))
}

fn write<'a>(rig: &'a mut Rig, text: &str) -> &'a mut Rig {
    for letter in text.chars() {
        rig.send(Event::Key(Key::Char(letter)));
    }
    rig
}

#[test]
fn past_games_are_searched_as_one_types_and_can_be_given_a_title() {
    let home = home_with([game_between(["Ada", "Bo"], LOST), game_between(["Cy", "Dee"], "h8 i9")]);
    let mut rig = past_games(&home);
    rig.shows("Ada v Bo").shows("White won").shows("Spring Open").press("/");
    write(&mut rig, "aD").shows("1 game with").hides("Cy v Dee").press("Enter T");
    write(&mut rig, "A quick one").press("Enter").shows("A quick one").press("Esc").shows("Cy v Dee");
    let mut rig = past_games(&home);
    write(rig.press("/"), "quick spring").shows("Ada v Bo").hides("Cy v Dee").press("Esc").shows("Cy v Dee");
}

#[test]
fn the_analysis_board_lists_what_was_played_and_opens_those_games() {
    let games = [(["Ada", "Bo"], "h8 h9 i9 j9"), (["Cy", "Dee"], "h8 g8 g9 g10"), (["Eve", "Flo"], "h8 i9")];
    let home = home_with(games.map(|(names, moves)| game_between(names, moves)));
    let mut rig = past_games(&home);
    rig.press("a").shows("Analysis · freestyle").shows("Played here").press("p Enter Enter Enter");
    rig.sized(60, 18).shows("Freestyle").shows("j9").sized(80, 24);
    rig.shows("Moves · Kagetsu opening").shows("3.i9").shows("j9").press("v");
    rig.shows("2 games that went on with j9").shows("Cy v Dee").hides("Eve").press("Enter");
    assert_eq!(rig.app.screen().downcast::<Reviewing>().unwrap().shown(), 4);
}

#[test]
fn a_review_says_why_is_kept_and_its_moments_can_be_tried_again() {
    let home = home_with([Record::example(SPACCA, "d4 c3 a1 c4 g7 c5 g1 c2", ["human", "casual"])]);
    let mut rig = past_games(&home);
    rig.sized(120, 40).play("v").shows("missed a win").shows("starts with d3, which");
    let first_time = rig.text();
    assert!(rig.app.cx.progress_in(SPACCA).mistakes > 0);

    let mut rig = past_games(&home);
    rig.sized(120, 40).press("v");
    assert!(rig.app.screen().downcast::<Reviewing>().unwrap().is_finished());
    assert_eq!(rig.text(), first_time);

    let reviewing = rig.app.screen().downcast::<Reviewing>().unwrap();
    let better = reviewing.position().move_name(reviewing.review.judgements[reviewing.shown() - 1].better.unwrap());
    rig.play("Enter").type_move("a7").think().shows("Not that one").type_move(&better).think().shows("Right");
}

#[test]
fn a_drill_plays_the_branches_and_brings_missed_lines_back_first() {
    let home = home_with([]);
    let tree = testing::history(GOMOKU, "h8 h9 (i9 i7) i9");
    let mut rig = Rig::start(Some(&home), |cx| Explorer::open_with_analyst(tree, None, cx));
    write(rig.press("T"), "Two moons").press("Enter R").shows("0 of 2 lines known");
    rig.type_move("h8").type_move("i9").shows("Right, to the end").press("Enter").type_move("h8");
    assert_eq!(rig.moves(), "h8 i9");
    rig.type_move("a1").shows("not in your lines").type_move("i7").shows("This line again");

    let mut rig = past_games(&home);
    rig.shows("Two moons").press("R").type_move("h8");
    assert_eq!(rig.moves(), "h8 i9");
    rig.type_move("i7").play("g");
    assert_eq!(rig.session().record().history.moves().len(), 4);

    let mut rig = past_games(&home);
    assert_eq!(rig.press("Down R").type_move("h8").moves(), "h8 h9");
    assert_eq!(rig.press("s").moves(), "h8");
}

#[test]
fn a_drill_counts_only_lines_that_were_played_and_finds_the_side_with_something_to_learn() {
    let home = home_with([]);
    let drill = |moves| {
        let tree = testing::history(GOMOKU, moves);
        let mut rig = Rig::start(Some(&home), |cx| Explorer::open_with_analyst(tree, None, cx));
        rig.press("R");
        rig
    };
    let mut rig = drill("h8 (a1) h9");
    rig.type_move("a1").shows("1 of 2 lines").press("Enter").type_move("a1").shows("know those lines");
    rig.type_move("h8").shows("2 of 2 lines");
    assert_eq!(drill("a1? h8").moves(), "a1");
}

#[test]
fn what_is_copied_is_shown_and_reads_back() {
    for (game, moves, copied) in [
        (GOMOKU, "h8 h10 i9", "h8h10i9"),
        (FORZA, "4 4 5", "445"),
        (SPACCA, "d4 c3", "d4 c3"),
        (TRIS, "", ".../.../..."),
    ] {
        let mut rig = Rig::game(game, ["human", "human"], moves);
        rig.press("C").shows(copied);
        assert_eq!(rig.clipboard, copied);
        assert!(!rig.app.wants_the_mouse());
        let setup = rig.session().record().history.setup();
        assert_eq!(notation::parse(setup, copied).unwrap().position(), rig.session().position());
    }
}
