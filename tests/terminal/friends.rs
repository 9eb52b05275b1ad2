//! Two programs on two terminals, over loopback.

use std::io::Write;
use std::net::{TcpListener, TcpStream};

use super::relay::Relay;
use super::*;

const HOST: &[&str] =
    &["host", "tris", "--listen", "127.0.0.1:0", "--names", "Ada,Bo", "--games", "4", "--clock", "5+2"];

/// The one who is to move presses each key in turn.
fn take_turns<'a>(mut mover: &'a mut Pty, mut waiter: &'a mut Pty, keys: &str) {
    for key in keys.split(' ') {
        mover.expect("Your move").send(key);
        assert!(mover.read_until(|pty| !pty.parser.screen().contents().contains("Your move")));
        std::mem::swap(&mut mover, &mut waiter);
    }
}

fn on_to_game(number: u32, ptys: [&mut Pty; 2]) {
    let waiting = ptys.map(|pty| pty.expect("Next game").send("n"));
    for pty in waiting {
        let _ = pty.expect(&format!("game {number} of 4"));
    }
}

#[test]
fn a_timed_match_of_four_games_survives_a_cut_and_the_death_of_either_program() {
    let homes = [home(), home()];
    let mut host = open(homes[0].path(), HOST);
    let invitation = host.invitation();
    let (address, code) = invitation.split_once('/').unwrap();
    let relay = Relay::to(address);
    let join = ["join", &format!("{}/{code}", relay.address)];
    let mut guest = open(homes[1].path(), &join);
    take_turns(&mut host, &mut guest, "0 3 1 4 2");
    on_to_game(2, [host.expect("Ada leads 1–0"), guest.expect("Ada wins.")]);

    take_turns(&mut guest, &mut host, "0 3");
    guest.expect("Your move");
    relay.cut(true);
    guest.send("1").expect("No link");
    host.expect("No link").expect("stopped.");
    relay.cut(false);
    take_turns(&mut host, &mut guest, "4 2");
    on_to_game(3, [host.expect("Level at 1–1"), &mut guest]);

    take_turns(&mut host, &mut guest, "0 3 1");
    eventually(|| history(homes[0].path()).contains(r#"["0","3","1"]"#));
    host.signal(libc::SIGKILL).child.wait().unwrap();
    guest.expect("No link");
    host = open(homes[0].path(), HOST);
    take_turns(&mut guest, &mut host, "4 2");
    on_to_game(4, [&mut host, &mut guest]);

    take_turns(&mut guest, &mut host, "4 0");
    eventually(|| history(homes[1].path()).contains(r#"["4","0"]"#));
    guest.signal(libc::SIGKILL).child.wait().unwrap();
    host.expect("No link");
    guest = open(homes[1].path(), &[]);
    guest.expect("Continue: Tris, Bo v Ada, game 4 of 4").send("\r");
    take_turns(&mut guest, &mut host, "8");
    host.expect("Your move").send("b");
    guest.expect("Ada offers a draw").send("y");
    for (mut pty, home) in [host, guest].into_iter().zip(&homes).rev() {
        pty.expect("A draw is agreed")
            .expect("Ada wins the match")
            .send("v")
            .expect("Review")
            .send("q")
            .expect_clean_exit();
        let moves =
            |line: &str| serde_json::from_str::<serde_json::Value>(line).unwrap()["moves"].as_array().unwrap().len();
        assert_eq!(history(home.path()).lines().map(moves).collect::<Vec<_>>(), [5, 5, 5, 3]);
    }
}

#[test]
fn a_wrong_code_a_third_player_and_a_closed_port_are_each_explained() {
    let homes = [home(), home(), home()];
    let mut host = open(homes[0].path(), HOST);
    let invitation = host.invitation();
    let (address, _) = invitation.split_once('/').unwrap();
    open(homes[2].path(), &["join", &format!("{address}/000-000-000")]).expect("The code is wrong");
    let mut guest = open(homes[1].path(), &["join", &invitation, "--name", "Cy"]);
    guest.expect("Cy (you)");
    open(homes[2].path(), &["join", &invitation]).expect("already has its two players");
    open(homes[2].path(), &["host", "tris", "--listen", address]).expect("is busy");
    take_turns(&mut host, &mut guest, "4 0");
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    open(homes[2].path(), &["join", &format!("{closed}/000-000-000")]).expect("connection was refused");
}

#[test]
fn a_name_with_escape_codes_never_reaches_the_terminal() {
    let home = home();
    let mut host = open(home.path(), HOST);
    let invitation = host.invitation();
    let (address, code) = invitation.split_once('/').unwrap();
    let mut guest = TcpStream::connect(address).unwrap();
    writeln!(guest, r#"{{"type":"hello","version":1,"games":["tris","spacca"],"code":"{code}","token":"t","name":"\u001b]0;Eve\u0007"}}"#)
        .unwrap();
    host.expect("]0;Eve").send("q").expect_clean_exit();
    assert!(!host.sent.contains(&7) && !history(home.path()).contains("u001b"));
}
