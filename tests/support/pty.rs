//! A program on a real pseudo-terminal. Waits are for what is on the screen, never for a length of time.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

pub const FILETTO: &str = env!("CARGO_BIN_EXE_filetto");
/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// Everything that the program has sent.
    pub sent: Vec<u8>,
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

/// A command with a known environment, and its files in `home`.
pub fn command(program: &str, home: &Path, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.cwd(std::env::temp_dir());
    command.env("FILETTO_HOME", home);
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    for name in &["COLORTERM", "NO_COLOR", "TERM_PROGRAM", "TMUX", "STY", "COLUMNS", "LINES"] {
        command.env_remove(name);
    }
    command
}

/// A blank screen to play output into.
pub fn screen(cols: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0)
}

impl Pty {
    pub fn spawn(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let input = pair.master.take_writer().unwrap();
        let parser = screen(cols, rows);
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            master: pair.master,
            parser,
            sent: Vec::new(),
            input,
            output,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in output until something is true, or there is no more. Says which.
    pub fn read_until(&mut self, is_true: impl Fn(&Self) -> bool) -> bool {
        let deadline = Instant::now() + PATIENCE;
        while !is_true(self) {
            let Ok(bytes) = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) else {
                return false;
            };
            self.parser.process(&bytes);
            self.sent.extend(bytes);
        }
        true
    }

    /// The `ADDRESS:PORT/CODE` that a host shows.
    pub fn invitation(&mut self) -> String {
        let screen = self.expect("You move first").parser.screen().contents();
        screen.split("filetto join ").nth(1).unwrap().split_whitespace().next().unwrap().to_owned()
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(
            self.read_until(|pty| pty.parser.screen().contents().contains(text)),
            "no {text:?} in\n{}",
            self.parser.screen().contents()
        );
        self
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
