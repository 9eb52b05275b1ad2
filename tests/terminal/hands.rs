//! Repeats, double clicks and broken sequences. These tests are about timing, so they pause on purpose.

use std::time::Duration;

use super::*;

fn pause(milliseconds: u64) {
    std::thread::sleep(Duration::from_millis(milliseconds));
}

/// Every key sent so far has been dealt with once the help has opened and closed.
fn settled(pty: &mut Pty) -> &mut Pty {
    pty.send("?").expect("Rules and keys").send("?");
    assert!(pty.read_until(|pty| !pty.parser.screen().contents().contains("Rules and keys")));
    pty
}

#[test]
fn a_double_click_on_the_daily_puzzle_plays_no_stone() {
    let home = home();
    let mut pty = open(home.path(), &[]);
    let (row, line) = pty
        .expect("Puzzles")
        .send("3")
        .expect("2 Daily")
        .parser
        .screen()
        .rows(0, 80)
        .enumerate()
        .find(|(_, line)| line.contains("2 Daily"))
        .unwrap();
    let click = format!("\x1b[<0;{};{}M", line[..line.find("Daily").unwrap()].chars().count() + 1, row + 1);
    pty.send(&click.repeat(2)).expect("Streak");
    assert!(!settled(&mut pty).parser.screen().contents().contains("Not that one"));
    pty.expect("Your move");
}

#[test]
fn enter_held_on_the_winning_move_leaves_the_result_until_it_is_pressed_again() {
    let home = home();
    let mut pty = open(home.path(), &["play", "tris", "--second", "human", "--moves", "0 1 8 2"]);
    pty.expect("to move").send("\r");
    pause(400);
    pty.send(&"\r".repeat(20)).expect("Player 1 wins!");
    settled(&mut pty).expect("Player 1 wins!").send("\r").expect("to move").send("q").expect_clean_exit();
    assert_eq!(history(home.path()).lines().count(), 1);
}

#[test]
fn only_esc_is_esc_and_no_part_of_a_sequence_is_a_move() {
    let home = home();
    let mut pty = open(home.path(), TRIS);
    pty.expect("Your move").send("\x1b[1;3D").send("\x1b");
    pause(5);
    pty.send("[A?").expect("Rules and keys").send("\x1b\x1b[<35;48;12M\x1b[<35;");
    pause(5);
    pty.send("7;6M\r").expect_turn("1. 0 4").send("\x1b").expect("Continue").send("q").expect_clean_exit();
    assert!(history(home.path()).contains(r#""moves":["0","4"]"#));
}

#[test]
fn an_unknown_key_holds_up_no_resize_and_an_open_paste_no_ctrl_c() {
    let home = home();
    let mut pty = open(home.path(), TRIS);
    pty.expect("Your move").send("\x1b[E");
    pty.master.resize(portable_pty::PtySize { cols: 40, rows: 10, ..Default::default() }).unwrap();
    pty.expect("too small").send("\x1b[200~abc\x03").expect_clean_exit();
}
