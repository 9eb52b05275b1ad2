//! Tournaments on the screen, and bots in the arcade.

use super::*;
use crate::app::Tournament;
use crate::model::Setup;
use crate::search::Limits;
use crate::tournament::Plan;

fn show(players: [&str; 3]) -> Rig {
    let plan = Plan {
        setup: Setup::given(TRIS.usual_opening()),
        players: players.map(|code| crate::model::Seat::from_code(TRIS, code).unwrap()).to_vec(),
        games: 2,
        swaps: true,
        openings: [].into(),
        clock: Some("10s".parse().unwrap()),
        limits: Limits { repeatable: true, ..Limits::one_thread(Limits::USUAL_TIME) },
        seed: Seed(1),
    };
    Rig::start(None, |cx| Tournament::open(plan, false, cx))
}

#[test]
fn a_show_plays_every_game_and_a_review_costs_nobody_time() {
    let mut rig = show(["perfect", "random", "minimax:1"]);
    rig.shows("Game 1 of 6").hides("Finished games").think();
    // The others have ended behind the game on show, whose own result is held back.
    assert_eq!(rig.app.screen().downcast::<Tournament>().unwrap().finished.len(), 5);
    rig.wait(1000).press("Enter").think().shows("Review").wait(60_000).press("Esc").wait(1).hides("Result");
    rig.press("Esc").shows("End the tournament").press("n");
    for _ in 0..20 {
        rig.think().wait(1000);
    }
    rig.shows("Final").shows("1st").shows(" 1 Oracle").sized(200, 55).shows("±").press("Esc");
    assert!(rig.is_at_menu());
    assert_eq!(rig.app.cx.last_table.unwrap().rows().iter().map(|row| row.games).sum::<u32>(), 12);
}

#[cfg(unix)]
fn with_a_bot(on_go: &str, players: [&str; 2]) -> (Rig, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    let script =
        format!("while read w r; do case $w in ugi) echo ugiok;; isready) echo readyok;; go) {on_go};; esac; done");
    let settings = format!("[bots.ada]\ncommand = '''sh -c \"{script}\"'''\n[bots.lost]\ncommand = 'no-such-program'");
    std::fs::write(home.path().join("config.toml"), settings).unwrap();
    (Rig::start(Some(&home), game_of(TRIS, players, "")), home)
}

#[cfg(unix)]
#[test]
fn a_bots_search_is_shown_and_so_is_its_failure() {
    let (mut rig, _home) = with_a_bot("echo info depth 7 nodes 42 score cp 35; echo bestmove 4", ["human", "bot:ada"]);
    rig.think().play("0").wait(1).shows("Depth 7").shows("Nodes 42").shows("Its own score: +35");
    rig.play("1").shows("Ada played \"4\"").shows("1 won");

    let (mut rig, _home) = with_a_bot("echo KeyError >&2; exit 3", ["bot:ada", "human"]);
    rig.think().shows("Ada ended with exit").shows("KeyError");

    let (mut rig, _home) = with_a_bot("echo bestmove 4", ["human", "bot:ada"]);
    assert_eq!(rig.shows("Waiting for ada").press("0").think().wait(1_000).moves(), "0 4");

    let (mut rig, _home) = with_a_bot(":", ["bot:lost", "human"]);
    assert!(rig.think().shows("lost cannot start").is_at_menu());
}
