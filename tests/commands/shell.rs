//! What a shell sees: errors, exit statuses, signals, completions and the manual.

use super::*;

#[test]
fn bad_arguments_are_named_on_standard_error_with_status_2() {
    for (line, message) in [
        ("analyze spacca d4 d4", "move 2 (\"d4\"): that cell is taken"),
        ("play tris --moves 9", "off the board"),
        ("review stars 0", "no star there"),
        ("analyze spacca --board 9x9", "at most 64 cells"),
        ("facts spacca --line 7", "a line of 3 to 6"),
        ("analyze tris --board 4x4", "--board is only for stars, spacca, forza and gomoku"),
        ("analyze tris --player classic", "does not play tris"),
        ("match spacca --first human --second casual", "needs a computer player"),
        ("puzzle spacca --distance 8 --json", "from 2 to 7"),
        ("analyze tris --position xxx/ooo/...", "both sides have already won"),
        ("review spacca --position ..../.../....", "ragged"),
        ("play stars --position .../.o./...", "not a sign"),
        ("analyze stars --board 4x4 --position .../.*./...", "the diagram is 3x3"),
        ("play stars --board 4x4 --par 13", "from 1 to 12"),
        ("play tris --par 3", "only for stars"),
        ("match tris --position xxx/oo./... --first rules --second rules", "already over"),
        ("analyze tris --position x../.o./... xx./oo./...", "differs from --position"),
        ("fair-starts tris", "no start called"),
        ("export 1", "no stored game 1"),
        ("import \x1b[2Jgone", "gone"),
        ("analyze \x1b]0;title\x07", "invalid value"),
    ] {
        let run = Filetto::new().feed(line, b"");
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(message), "{line}: {}", run.err);
        assert!(!run.err.contains(['\x1b', '\x07']));
    }
}

#[test]
fn shell_support_is_printed() {
    let filetto = Filetto::new();
    assert!(filetto.text("--version").starts_with("filetto 0.") && filetto.text("--help").contains("Examples:"));
    assert!(filetto.text("completions bash").contains("analyze") && filetto.text("man").contains(".TH filetto 1"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_search_with_what_it_has() {
    use std::os::unix::process::ExitStatusExt;
    let filetto = Filetto::new();
    let mut child = filetto.spawn("analyze spacca - --board 8x8 --line 5 --time 600000 --threads 1 --json");
    // The answer to the first line shows that it is ready for the signal, and the second is long.
    writeln!(child.stdin.as_mut().unwrap(), "a1 a8 b1 b8 c1 c8 d1 h4\nstart").unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(answers.next().unwrap().contains("\"win\""));
    std::thread::sleep(std::time::Duration::from_millis(200));
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
    assert_eq!(objects(&answers.next().unwrap())[0]["result"], "unknown");
    assert_eq!(child.wait().unwrap().signal(), Some(2));
}

#[test]
fn the_manual_is_one_page_with_every_option_and_bash_knows_the_levels_and_themes() {
    let filetto = Filetto::new();
    let page = filetto.text("man");
    assert!(page.contains("\\-\\-no\\-book") && page.contains(".SS fair\\-starts") && !page.contains("play(1)"));
    let script = filetto.text("completions bash");
    let offer =
        |option: &str| script.split(&format!(" {option})")).nth(1).unwrap().split(";;").next().unwrap().to_owned();
    assert!(offer("--second").contains("classic") && offer("--theme").contains("colorblind"));
    assert!(!offer("--board").contains("compgen -f") && offer("--log-file").contains("compgen -f"));
}
