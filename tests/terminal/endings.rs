use std::io::{Read, Write};

use super::*;

#[test]
fn signals_give_the_terminal_back_and_keep_the_game() {
    for signal in [libc::SIGTERM, libc::SIGHUP, libc::SIGINT] {
        let home = home();
        open(home.path(), ENDLESS)
            .expect("Your move")
            .send("\r")
            .expect("is thinking")
            .signal(signal)
            .expect_clean_exit();
        assert!(history(home.path()).contains(r#""moves":["e5"]"#));
    }
}

#[test]
fn after_kill_9_the_menu_continues_the_game() {
    let home = home();
    let mut pty = open(home.path(), TRIS);
    pty.expect("Your move").send("4").expect_turn("1. 4 0");
    eventually(|| history(home.path()).contains(r#"["4","0"]"#));
    pty.signal(libc::SIGKILL);
    open(home.path(), &[])
        .expect("Continue: Tris, you against Clockwork")
        .send("\r")
        .expect_turn("1. 4 0")
        .send("8")
        .expect_turn("2. 8 1");
}

/// Once as the terminal's own process, and once under a shell that ignores the hang-up and passes nothing on.
#[test]
fn closing_the_terminal_ends_the_process_idle_or_mid_search() {
    let scripts = [r#"exec "$0" "$@""#, r#"trap '' HUP; "$0" "$@"; exit $?"#];
    for (script, arguments) in scripts.into_iter().flat_map(|script| [(script, TRIS), (script, ENDLESS)]) {
        let home = home();
        let pair = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
        let mut child = pair
            .slave
            .spawn_command(command("sh", home.path(), &[&["-c", script, FILETTO], arguments].concat()))
            .unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let mut writer = pair.master.take_writer().unwrap();
        let mut parser = pty::screen(80, 24);
        let mut bytes = [0; 4096];
        for (text, keys) in [("Your move", "\r"), (" 1. ", "")] {
            while !parser.screen().contents().contains(text) {
                let count = reader.read(&mut bytes).unwrap();
                assert!(count > 0, "{}", parser.screen().contents());
                parser.process(&bytes[..count]);
            }
            writer.write_all(keys.as_bytes()).unwrap();
        }
        drop((reader, writer, pair));
        eventually(|| child.try_wait().unwrap().is_some());
        assert!(child.wait().unwrap().success(), "{script}");
        assert!(history(home.path()).contains("playing"));
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_repaints() {
    let home = home();
    let mut pty = shell(home.path(), r#"set -m; "$0" play tris --second script; echo "in the shell"; read line; fg"#);
    pty.expect("Your move").send("4").expect_turn("1. 4 0").send("\x1a").expect("in the shell");
    assert!(pty.is_given_back());
    pty.send("\r").expect_turn("1. 4 0").send("8").expect_turn("2. 8 1").send("q").expect_clean_exit();
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back_and_a_stopped_job_can_be_killed() {
    let home = home();
    let script = r#"set -m; "$0" play tris; echo "in the shell"; kill %1; bg; wait %1; echo "status $?""#;
    let mut pty = shell(home.path(), script);
    let job = pty.expect("Your move").master.process_group_leader().unwrap();
    // SAFETY: `kill` takes no pointers.
    assert_eq!(unsafe { libc::kill(job, libc::SIGTSTP) }, 0);
    assert!(pty.expect("in the shell").expect("status 0").is_given_back());
}

#[test]
fn it_refuses_to_run_unseen() {
    let home = home();
    shell(home.path(), r#""$0" > /dev/null; echo "status $?""#).expect("needs a terminal").expect("status 1");
    shell(home.path(), r#"TERM=dumb "$0"; echo "status $?""#).expect("dumb").expect("status 1");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_memory_for_its_usual_table_the_solver_still_proves() {
    let home = home();
    let mut pty = shell(home.path(), r#"ulimit -v 300000; exec "$0" play spacca --second perfect"#);
    pty.expect("Your move").send("\r").expect("Proved: you win");
    pty.send("q").expect_clean_exit();
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_of_the_worker_is_told_and_the_game_goes_on() {
    let home = home();
    let mut pty = shell(home.path(), r#"FILETTO_TEST_PANIC=1 exec "$0" play tris --second script"#);
    pty.expect("Your move").send("4").expect("The computer failed").send("m").expect_turn("1. 4 0");
    assert!(!String::from_utf8_lossy(&pty.sent).contains("panicked"));
    pty.send("L").expect("asked").send("q").expect_clean_exit();
}
