use super::*;

/// All that is sent during a short game.
fn sent_with(variables: &[(&str, &str)], options: &[&str]) -> String {
    let home = home();
    let mut command = command(FILETTO, home.path(), &[TRIS, options].concat());
    for (name, value) in variables {
        command.env(name, value);
    }
    let mut pty = Pty::spawn(command, 80, 24);
    pty.expect("Your move").send("4").expect_turn("1. 4 0").send("xy").expect("Rematch").expect("quit");
    assert!((0..24).any(|row| (0..80).any(|column| pty.parser.screen().cell(row, column).unwrap().inverse())));
    pty.send("q").expect_clean_exit();
    String::from_utf8(pty.sent.clone()).unwrap()
}

#[test]
fn colours_fall_back_to_what_the_terminal_has() {
    assert!(sent_with(&[("COLORTERM", "truecolor")], &[]).contains("38;2;"));
    assert!(!sent_with(&[("COLORTERM", "truecolor"), ("TERM", "screen-256color")], &[]).contains("8;2;"));
    let indexed = sent_with(&[], &[]);
    assert!(indexed.contains("38;5;") && !indexed.contains("8;2;"));
    for terminal in ["linux", "xterm"] {
        let sixteen = sent_with(&[("TERM", terminal)], &[]);
        assert!(sixteen.contains("\x1b[91m") && !sixteen.contains("8;5;") && !sixteen.contains("8;2;"), "{terminal}");
    }
    for terminal in ["alacritty", "foot", "xterm-kitty"] {
        assert!(sent_with(&[("TERM", terminal)], &[]).contains("38;2;"), "{terminal}");
    }
}

#[test]
fn the_colorblind_theme_has_no_red_or_green_on_sixteen_colours() {
    let sent = sent_with(&[("TERM", "xterm")], &["--theme", "colorblind"]);
    assert!(
        sent.contains("\x1b[93m")
            && ["31", "32", "91", "92"].iter().all(|color| !sent.contains(&format!("\x1b[{color}m")))
    );
}

#[test]
fn a_plain_locale_or_console_gets_ascii_unless_the_user_chose_otherwise() {
    for variable in [("LC_ALL", "C"), ("LC_ALL", "it_IT.ISO-8859-1"), ("TERM", "linux"), ("TERM", "vt220")] {
        assert!(sent_with(&[variable], &[]).is_ascii(), "{variable:?}");
    }
    let home = home();
    std::fs::write(home.path().join("config.toml"), "ascii = false").unwrap();
    shell(home.path(), r#"LC_ALL=C "$0" play tris"#).expect("✕ Your move");
}

#[test]
fn a_terminal_with_no_size_gets_that_of_the_environment_or_the_usual_one() {
    for (variables, rows) in [("COLUMNS=70 LINES=20", 20), ("", 24)] {
        let home = home();
        let mut pty = shell(home.path(), &format!(r#"stty rows 0 cols 0; {variables} "$0" play tris"#));
        assert_eq!(
            pty.expect("Your move").expect("quit").parser.screen().rows(0, 80).position(|row| row.contains("quit")),
            Some(rows - 1)
        );
    }
}

#[test]
fn no_color_sends_none_and_keeps_bold_and_reverse() {
    let sent = sent_with(&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")], &[]);
    assert!(!sent.contains("8;5;") && !sent.contains("8;2;") && sent.contains("\x1b[1m"));
}

#[test]
fn a_theme_in_the_settings_comes_before_no_color() {
    let home = home();
    std::fs::write(home.path().join("config.toml"), "theme = \"light\"").unwrap();
    let mut command = command(FILETTO, home.path(), TRIS);
    command.env("NO_COLOR", "1");
    let mut pty = Pty::spawn(command, 80, 24);
    pty.expect("Your move").send("q").expect_clean_exit();
    assert!(String::from_utf8_lossy(&pty.sent).contains("38;5;"));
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
