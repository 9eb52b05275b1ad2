use jiff::Timestamp;

use super::*;
use crate::grid::Side::{First, Second};
use crate::model::{Forfeit, MatchId, Name, Outcome, Round, Terms};
use crate::search::Seed;
use crate::testing::{TRIS, history, seats};

fn at(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn record(moves: &str, clock: &str) -> Record {
    let round =
        Round::first(MatchId(1), Terms { games: 4, clock: clock.parse().ok() }, ["A", "B"].map(Name::sanitized));
    Record {
        round: Some(round),
        ..Record::new(history(TRIS, moves), seats(TRIS, ["human"; 2]), Seed(0), Timestamp::UNIX_EPOCH)
    }
}

fn times(referee: &Referee) -> [u64; 2] {
    Side::BOTH.map(|side| referee.time_left(side).as_secs())
}

#[test]
fn what_is_refused_changes_nothing() {
    let mut referee = Referee::new(record("4", ""), at(0));
    let before = referee.record().clone();
    for (side, act, refusal) in [
        (First, Act::Move(Move::new(0)), Refusal::OutOfTurn),
        (First, Act::Forfeit(Forfeit::Crash), Refusal::OutOfTurn),
        (Second, Act::Move(Move::new(4)), Illegal::Unplayable("that cell is taken").into()),
        (Second, Act::Accept(Offer::Draw), Refusal::NoSuchOffer),
        (Second, Act::Offer(Offer::Takeback), Refusal::NothingToTakeBack),
        (Second, Act::Ready(true), Refusal::NotOver),
    ] {
        assert_eq!(referee.rule(side, act, at(0)), Err(refusal));
    }
    assert_eq!((referee.record(), referee.offer()), (&before, None));
}

#[test]
fn an_offer_is_neither_swapped_nor_accepted_by_its_maker() {
    let mut referee = Referee::new(record("4", ""), at(0));
    assert_eq!(referee.rule(First, Act::Offer(Offer::Takeback), at(0)), Ok(Ruling::Offered));
    assert_eq!(referee.rule(First, Act::Offer(Offer::Draw), at(0)), Err(Refusal::OfferIsOpen));
    assert_eq!(referee.rule(First, Act::Accept(Offer::Takeback), at(0)), Err(Refusal::NoSuchOffer));
    assert_eq!(referee.rule(Second, Act::Accept(Offer::Draw), at(0)), Err(Refusal::NoSuchOffer));
}

#[test]
fn a_move_after_the_flag_is_too_late_and_a_halted_clock_does_not_run() {
    let mut referee = Referee::new(record("4", "10s"), at(0));
    referee.call_time(at(4));
    referee.halt_the_clocks(true);
    referee.call_time(at(100));
    referee.halt_the_clocks(false);
    assert_eq!(times(&referee), [10, 6]);
    assert_eq!(referee.rule(Second, Act::Move(Move::new(0)), at(106)), Ok(Ruling::Ended));
    assert_eq!((referee.record().outcome(), referee.record().history.moves().len()), (Some(Outcome::Won(First)), 1));
}

#[test]
fn a_remote_player_is_believed_only_within_the_allowance() {
    let mut referee = Referee::new(record("4", "60s"), at(0));
    referee.await_reports_from(Second);
    for second in 1..=10 {
        referee.call_time(at(second));
        referee.report_time(Second, at(3600));
    }
    referee.rule(Second, Act::Move(Move::new(0)), at(10)).unwrap();
    assert_eq!(times(&referee), [60, 54]);
}

#[test]
fn a_take_back_after_a_restart_still_returns_the_increment() {
    let mut referee = Referee::new(record("4 0", "30s+10"), at(0));
    referee.rule(Second, Act::Offer(Offer::Takeback), at(0)).unwrap();
    assert_eq!(referee.rule(First, Act::Accept(Offer::Takeback), at(5)), Ok(Ruling::TookBack));
    assert_eq!(times(&referee), [30, 20]);
}
