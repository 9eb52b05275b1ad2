//! The commands that scripts rely on: their output, their JSON and their exit status.

mod analysis;
mod batches;
#[cfg(unix)]
mod bots;
mod protocols;
mod puzzles;
mod shell;
mod stored;
mod tournaments;
mod training;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// The program, with a folder of its own.
struct Filetto(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Filetto {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn spawn(&self, line: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_filetto"));
        command.args(line.split(' ')).env("FILETTO_HOME", self.0.path()).current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn feed(&self, line: &str, input: &[u8]) -> Run {
        let mut child = self.spawn(line);
        child.stdin.take().unwrap().write_all(input).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    fn text(&self, line: &str) -> String {
        let run = self.feed(line, b"");
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{line}");
        run.out
    }

    #[track_caller]
    fn json(&self, line: &str) -> Vec<Value> {
        objects(&self.text(&format!("{line} --json")))
    }
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The values of some fields, as an array.
fn fields(object: &Value, names: &str) -> Value {
    names.split(' ').map(|name| object.get(name).unwrap_or_else(|| panic!("no {name} in {object}")).clone()).collect()
}
