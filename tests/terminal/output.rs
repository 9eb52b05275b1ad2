use super::*;

/// All that is sent during a short game.
fn sent_with(variables: &[(&str, &str)], options: &[&str]) -> String {
    let home = home();
    let mut command = command(FILETTO, home.path(), &[TRIS, options].concat());
    variables.iter().for_each(|(name, value)| command.env(name, value));
    let mut pty = Pty::spawn(command, 80, 24);
    pty.expect("Your move").send("4").expect("1. 4 0").send("x").expect("Rematch").expect("quit");
    assert!((0..24).any(|row| (0..80).any(|column| pty.parser.screen().cell(row, column).unwrap().inverse())));
    pty.send("q").expect_clean_exit();
    String::from_utf8(pty.sent.clone()).unwrap()
}

#[test]
fn colours_fall_back_to_what_the_terminal_has() {
    assert!(sent_with(&[("COLORTERM", "truecolor")], &[]).contains("38;2;"));
    let indexed = sent_with(&[], &[]);
    assert!(indexed.contains("38;5;") && !indexed.contains("8;2;"));
    let sixteen = sent_with(&[("TERM", "linux")], &[]);
    let number = |rest: &str| rest.split([';', 'm']).next().unwrap().parse::<u8>().unwrap();
    assert!(
        sixteen.split("8;5;").skip(1).map(number).max().is_some_and(|highest| highest < 16)
            && !sixteen.contains("8;2;")
    );
}

#[test]
fn no_color_sends_none_and_keeps_bold_and_reverse() {
    let sent = sent_with(&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")], &[]);
    assert!(!sent.contains("8;5;") && !sent.contains("8;2;") && sent.contains("\x1b[1m"));
}

#[test]
fn ascii_sends_nothing_else() {
    assert!(sent_with(&[], &["--ascii"]).is_ascii());
}

#[cfg(target_os = "linux")]
#[test]
fn no_thread_wakes_when_idle() {
    let home = home();
    let mut pty = open(home.path(), TRIS);
    pty.expect("Your move").send("4L").expect("by script");
    let switches = || -> Vec<String> {
        let tasks = std::fs::read_dir(format!("/proc/{}/task", pty.child.process_id().unwrap())).unwrap();
        let statuses = tasks.map(|task| std::fs::read_to_string(task.unwrap().path().join("status")).unwrap());
        statuses.map(|status| status.lines().filter(|line| line.contains("ctxt")).collect()).collect()
    };
    // Once the animation is over there comes a long spell in which nothing runs. With a polling thread it never would.
    eventually(|| {
        let before = switches();
        std::thread::sleep(std::time::Duration::from_millis(600));
        switches() == before
    });
}
