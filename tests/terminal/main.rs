//! The real binary on a real pseudo-terminal.

#![cfg(unix)]

mod endings;
mod files;
mod friends;
mod hands;
mod output;
mod pictures;
mod playing;
#[path = "../support/pty.rs"]
mod pty;
mod relay;

use std::path::Path;

use pty::{FILETTO, Pty, command};
use tempfile::TempDir;

/// A game in which the computer is thinking, and would be for an hour.
const ENDLESS: &[&str] =
    &["play", "spacca", "--board", "8x8", "--line", "5", "--second", "perfect", "--time", "3600000"];
const TRIS: &[&str] = &["play", "tris", "--second", "script"];

fn home() -> TempDir {
    tempfile::tempdir().unwrap()
}

fn open(home: &Path, arguments: &[&str]) -> Pty {
    Pty::spawn(command(FILETTO, home, arguments), 80, 24)
}

/// Runs a shell script on the terminal, with the binary as `$0`.
fn shell(home: &Path, script: &str) -> Pty {
    Pty::spawn(command("sh", home, &["-c", script, FILETTO]), 80, 24)
}

/// What `filetto history --json` prints.
fn history(home: &Path) -> String {
    let output =
        std::process::Command::new(FILETTO).env("FILETTO_HOME", home).args(["history", "--json"]).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// Asks again until something is true.
#[track_caller]
fn eventually(mut is_true: impl FnMut() -> bool) {
    let tries = (0..3000).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(10)));
    assert!(tries.into_iter().any(|_| is_true()));
}

impl Pty {
    fn signal(&mut self, signal: i32) -> &mut Self {
        // SAFETY: `kill` takes no pointers.
        assert_eq!(unsafe { libc::kill(self.child.process_id().unwrap() as i32, signal) }, 0);
        self
    }

    /// Waits for a turn in the move list of Tris, whichever signs stand before its cells.
    #[track_caller]
    fn expect_turn(&mut self, turn: &str) -> &mut Self {
        let without_signs = |pty: &Self| pty.parser.screen().contents().replace(['✕', '○', 'x', 'o', 'X', 'O'], "");
        assert!(self.read_until(|pty| without_signs(pty).contains(turn)), "no {turn:?} in\n{}", without_signs(self));
        self
    }

    /// Whether the screen, the cursor and the mouse are as a shell expects them.
    fn is_given_back(&self) -> bool {
        let screen = self.parser.screen();
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse)
    }

    /// Waits for a clean exit that leaves the terminal as it was found.
    #[track_caller]
    fn expect_clean_exit(&mut self) {
        self.read_until(|_| false);
        let found = portable_pty::native_pty_system().openpty(Default::default()).unwrap().master.get_termios();
        assert!(self.is_given_back(), "{}", self.parser.screen().contents());
        assert_eq!(self.master.get_termios(), found);
        assert!(self.child.wait().unwrap().success());
    }
}
