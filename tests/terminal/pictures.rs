//! Boards in pixels, in a terminal that says that it can show them.

use super::*;

const GAME: &[&str] = &["play", "gomoku", "--first", "human", "--second", "human", "--moves", "h8 h9 i9 g7"];
const LAST_QUESTION: &str = "\x1b[c";
const END_OF_A_FRAME: &str = "\x1b[?2026l";
/// What each kind of terminal answers, and how a picture for it begins.
const TERMINALS: [(&str, &str); 3] = [
    ("\x1b_Gi=31;OK\x1b\\\x1b[6;17;8t\x1b[?62c", "\x1b_Ga=T"),
    ("\x1b[6;17;8t\x1b[?1;0;256S\x1b[?63;4c", "\x1bP"),
    ("\x1bP>|iTerm2 3.5\x1b\\\x1b[6;17;8t\x1b[?62;4c", "\x1b]1337;File="),
];

impl Pty {
    fn has_sent(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.sent).contains(text)
    }

    /// Presses keys, and counts the bytes up to the end of the frame that shows `text`.
    fn bytes_until(&mut self, keys: &str, text: &str) -> usize {
        let before = self.sent.len();
        self.send(keys).expect(text);
        assert!(self.read_until(|pty| pty.sent.ends_with(END_OF_A_FRAME.as_bytes())));
        self.sent.len() - before
    }
}

#[test]
fn each_protocol_is_found_with_no_key_lost_and_a_step_sends_little() {
    for (answers, picture) in TERMINALS {
        let home = home();
        let mut pty = Pty::spawn(command(FILETTO, home.path(), GAME), 120, 35);
        assert!(pty.read_until(|pty| pty.has_sent(LAST_QUESTION)));
        pty.send(&format!(":{answers}k5\r")).expect("5. k5");
        assert!(pty.read_until(|pty| pty.has_sent(picture)));
        pty.bytes_until("h", "j5");
        assert!(pty.bytes_until("h", "i5") < 10_000);
        assert!(pty.bytes_until("\r", "6. i5") < 100_000);
        pty.send("q").expect_clean_exit();
        assert_eq!(pty.has_sent("\x1b_Ga=d,d=A"), picture.contains("_G"));
    }
}

#[test]
fn a_silent_terminal_gets_text_and_a_multiplexer_is_not_asked() {
    for is_multiplexed in [false, true] {
        let home = home();
        let mut command = command(FILETTO, home.path(), GAME);
        if is_multiplexed {
            command.env("TERM", "tmux-256color");
        }
        let mut pty = Pty::spawn(command, 80, 24);
        pty.expect("┼").send("q").expect_clean_exit();
        assert_eq!(pty.has_sent(LAST_QUESTION), !is_multiplexed);
    }
}

#[test]
fn a_finished_game_is_saved_as_a_picture_which_is_never_sent_to_the_terminal() {
    let home = home();
    let mut pty = open(home.path(), &["play", "tris", "--first", "human", "--second", "human"]);
    pty.expect("to move")
        .send("03142")
        .expect("Rematch")
        .send("P")
        .send("P")
        .expect("Exported")
        .send("q")
        .expect_clean_exit();
    assert!(std::fs::read(home.path().join("exports/tris-1.png")).unwrap().starts_with(b"\x89PNG"));
    open(home.path(), &["export", "1", "--as", "gif"]).expect("not for a terminal");
}
