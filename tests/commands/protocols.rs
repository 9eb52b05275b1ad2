//! Filetto as a bot.

use super::*;

/// The answers, without the reports on a search.
fn answers(command: &str, input: &str) -> Vec<String> {
    let run = Filetto::new().feed(command, input.as_bytes());
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    let is_a_report =
        |line: &str| ["MESSAGE", "info depth", "id ", "option "].iter().any(|start| line.starts_with(start));
    run.out.lines().filter(|line| !is_a_report(line)).map(str::to_owned).collect()
}

#[test]
fn ugi_answers_and_carries_on_after_a_bad_line() {
    let input = "ugi\nnonsense\nposition startpos moves 0 0\nposition startpos moves 0 3 1 4\nquery p1turn\ngo depth 3\n\
                 position fen xxx/oo./... o\nquery result\ngo\n";
    let said = answers("ugi tris", input);
    assert!(said[1..3].iter().all(|line| line.starts_with("info string error")), "{said:?}");
    assert_eq!(said[3..], ["response true", "bestmove 2", "response p1win", "bestmove none"]);
}

#[test]
fn an_endless_search_ends_when_told_to_or_with_its_input() {
    for ending in ["stop\n", "quit\n", ""] {
        let said = answers("ugi gomoku", &format!("position startpos moves h8 i9\ngo infinite\n{ending}"));
        assert!(said.len() == 1 && said[0].starts_with("bestmove "), "{said:?}");
    }
    let said = answers("gomocup", "INFO timeout_turn 9999999\nSTART 15\nTURN 7,7\nyxstop\n");
    assert!(said.len() == 2 && said[1].contains(','), "{said:?}");
}

#[test]
fn a_search_with_no_limit_for_the_mover_gets_the_usual_time() {
    let said = answers("ugi gomoku", "position startpos moves h8\ngo p1time 100\n");
    assert!(said.len() == 1 && said[0].starts_with("bestmove "), "{said:?}");
}

#[test]
fn a_refused_turn_and_a_stop_leave_the_board_as_it_was() {
    let input =
        "INFO max_node 100\nSTART 15\nINFO rule 8\nTURN 7,7\nINFO rule 0\nTURN 7,7\nBOARD\n7,7,2\nYXSTOP\nDONE\n";
    let errors: Vec<_> = answers("gomocup", input).iter().map(|line| line.starts_with("ERROR")).collect();
    assert_eq!(errors, [false, true, false, false]);
}

#[test]
fn the_gomocups_commands_are_answered_in_any_case_and_with_any_line_end() {
    let four = "3,3,1\r4,3,1\r5,3,1\r6,3,1\r2,3,2\r0,0,2\r0,9,2\r9,9,2\r";
    let input = format!(
        "TURN 1,1\nINFO max_node 2000\r\nstart 4\nstart 15\nfoo\nboard\r{four}done\rTAKEBACK 7,3\nTURN 3,3\nTURN 99,1\nRECTSTART 10,12\nRESTART\nABOUT\nEND\n"
    );
    let said = answers("gomocup", &input);
    let starts: Vec<_> = said.iter().map(|line| line.split([' ', '=']).next().unwrap()).collect();
    assert_eq!(starts, ["ERROR", "ERROR", "OK", "UNKNOWN", "7,3", "OK", "ERROR", "ERROR", "OK", "OK", "name"]);
}

#[test]
fn a_manager_that_wants_a_move_when_only_a_forbidden_one_is_left_gets_it() {
    let board =
        "xxoooxxxo/oooxoo.xx/oxxxooxxx/xoxxooxox/xoxxxoxoo/oxooxxxoo/oooxxooxx/ooooxxxoo/xxoxooxox".replace('/', "");
    let stone = |(n, sign): (usize, char)| Some(format!("{},{},{}\n", n % 9, n / 9, "xo".find(sign)? + 1));
    let stones: String = board.char_indices().filter_map(stone).collect();
    assert_eq!(answers("gomocup", &format!("INFO rule 4\nSTART 9\nBOARD\n{stones}DONE\n")), ["OK", "6,1"]);
}

#[test]
fn it_opens_a_swap2_and_shows_what_renju_forbids() {
    let threes = "7,5,1\n0,0,2\n7,6,1\n0,2,2\n5,7,1\n0,4,2\n6,7,1\n0,14,2\n";
    let said = answers(
        "gomocup",
        &format!(
            "INFO timeout_turn 50\nSTART 15\nSWAP2BOARD\nDONE\nINFO rule 4\nyxboard\n{threes}done\nyxshowforbid\n"
        ),
    );
    assert_eq!((said[1].split(' ').count(), said[2].as_str()), (3, "FORBID 0707."));
}

#[test]
fn nothing_is_answered_for_a_position_that_was_refused() {
    let said =
        answers("ugi tris", "position startpos moves 4\nposition startpos moves 4 4\ngo depth 1\nquery p1turn\n");
    assert_eq!(
        said.iter().map(|line| &line[..13]).collect::<Vec<_>>(),
        ["info string e", "info string e", "bestmove none", "info string e"]
    );
    let said = answers(
        "gomocup",
        "INFO max_node 100\nSTART 15\nYXBOARD 7,7,2 7,7,1 DONE\nYXNBEST 1\nYXBOARD 7, 7, 2 DONE\nYXNBEST 1\n",
    );
    assert_eq!(said.iter().map(|line| line.starts_with("ERROR")).collect::<Vec<_>>(), [false, true, true, false]);
}

/// What Yixin-Board is told after the lines with which it begins, without the reports on a search.
fn in_yixin_board(session: &str) -> Vec<String> {
    let start = "info show_detail 1\nyxshowinfo\nSTART 15 15\nINFO timeout_turn 2000000\nINFO max_node 3000\n\
                 INFO hash_size 16384\nINFO caution_factor 1\nINFO pondering 0\nINFO rule 2\ninfo usedatabase 1\n";
    let run = Filetto::new().feed("gomocup", format!("{start}{}\n", session.replace("; ", "\n")).as_bytes());
    let is_a_report = |line: &str| {
        ["OK", "MESSAGE depth", "MESSAGE REALTIME", "MESSAGE INFO"].iter().any(|start| line.starts_with(start))
    };
    run.out.lines().filter(|line| !is_a_report(line)).map(|line| line.replace("MESSAGE ", "")).collect()
}

#[test]
fn a_session_of_yixin_board_gets_its_moves_rows_first() {
    let threes = "5,7,1; 0,0,2; 6,7,1; 2,0,2; 7,5,1; 4,0,2; 7,6,1; 14,0,2; done";
    assert_eq!(in_yixin_board(&format!("start 15 15; yxboard; {threes}; yxshowforbid")), ["FORBID 0707."]);

    let four = "start 20 10; board; 1,15,1; 1,14,2; 1,16,1; 5,5,2; 1,17,1; 7,5,2; 1,18,1; 9,9,2; done";
    let session = format!(
        "yxquerydatabaseall; 7,7; done; yxsetdatabase; start.db; {four}; yxblock; 1,19; done; {four}; yxblockreset; {four}"
    );
    let said = in_yixin_board(&session);
    assert_eq!([&said[1], &said[3], &said[5]], ["DATABASE DONE", "1,19", "1,19"]);
    assert!(said[4] != "1,19" && said[4].starts_with(char::is_numeric), "{said:?}");
}

#[test]
fn yixin_boards_opening_rules_are_answered_step_by_step() {
    let kinds = |session: &str| {
        let kind = |line: &String| line.split(' ').take(2).collect::<Vec<_>>().join(" ");
        in_yixin_board(session).iter().map(kind).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(kinds("yxswap2step1"), "SWAP2 MOVE1, SWAP2 MOVE2, SWAP2 MOVE3");
    assert_eq!(in_yixin_board("INFO rule 0; yxboard; 7,7,2; 0,0,1; 7,8,2; done; yxswap2step2"), ["SWAP2 SWAP1 YES"]);
    assert_eq!(in_yixin_board("yxboard; 0,0,2; 7,7,1; 0,14,2; 7,8,1; 14,0,2; done; yxswap2step3"), ["SWAP2 SWAP2 NO"]);
    let three = "7,7; 6,7; 6,8; done";
    let four = "7,7; 6,7; 6,8; 8,6";
    let session = format!(
        "yxsoosorvstep1; yxsoosorvstep2; {three}; yxsoosorvstep3; {three}; yxsoosorvstep4 2; {four}; done; yxsoosorvstep5 2; {four}; done"
    );
    assert_eq!(
        kinds(&session).replace("SOOSORV ", ""),
        "MOVE1, MOVE2, MOVE3, SWAP1, MOVE4, SWAP2, MOVE5, MOVE5, MOVE5, MOVE5"
    );
    assert_eq!(in_yixin_board(&format!("yxsoosorvstep6; {four}; 7,8; 0,0; done")), ["SOOSORV MOVE5C 0 0"]);
}
