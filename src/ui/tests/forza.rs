use super::*;

#[test]
fn a_column_is_picked_by_a_digit_the_arrows_or_a_click() {
    let mut rig = Rig::game(FORZA, ["human"; 2], "");
    rig.press("4 Left Up Enter");
    let top_of_the_last_column = rig.session().position().size().at(6, 0).unwrap();
    rig.send(Event::Click(Target::Cell(top_of_the_last_column)));
    assert_eq!(rig.type_move("1").moves(), "4 3 7 1");
    rig.press("4 4 4 4 4 4").shows("that column is full");
}

#[test]
fn review_leads_with_the_move_that_lost_and_not_with_one_that_only_failed_to_delay() {
    let mut rig = Rig::game(FORZA, ["human", "beginner"], "1 4 1 6 2 4 7 5 7 3");
    rig.think().play("v").shows("The move that mattered").shows("You missed a win in 21");
    rig.play("End Left").shows("The game was already lost");
}

#[test]
fn the_panel_says_when_a_move_is_from_the_book() {
    let mut rig = Rig::game(FORZA, ["perfect", "human"], "");
    assert_eq!(rig.think().wait(2_000).shows("book").shows("Proved: Oracle wins in 20").moves(), "4");
}

#[test]
fn a_hint_that_is_not_proved_in_time_says_so() {
    let mut rig = Rig::start(None, |cx| {
        cx.settings.time = Duration::from_millis(20);
        let history = crate::model::History::new(testing::on_board(FORZA, "8x7"));
        start::game_from(cx, history, testing::seats(FORZA, ["human"; 2]), Seed(1))
    });
    rig.sized(160, 40).play("t t").shows("proved; the estimate is");
}

#[test]
fn after_a_wrong_try_the_footer_offers_another() {
    let mut rig = Rig::menu();
    rig.press("Right").play("2").shows("Enter drop").play("Enter").shows("Enter try again");
    rig.press("Enter").shows("Enter drop");
}
