//! `analyze -`, which answers a position on each line.

use super::*;

#[test]
fn a_batch_answers_every_line_and_marks_the_bad_ones() {
    let input = [b"\xef\xbb\xbf# mine\r\n\r\n1. 4, 0\r\n4 4\n\xff\n".as_slice(), &[b'4'; 70_000], b"\nstart"].concat();
    let run = Filetto::new().feed("analyze tris - --json", &input);
    let answers = objects(&run.out);
    assert_eq!((run.status, answers.len()), (2, 5));
    assert_eq!([&answers[0]["moves"], &answers[4]["moves"]], [&json!(["4", "0"]), &json!([])]);
    assert_eq!(answers[1], json!({ "error": "line 4: move 2 (\"4\"): that cell is taken" }));
    assert!(answers[3]["error"].as_str().unwrap().contains("64 KiB"));
}

#[test]
fn a_long_batch_is_read_whichever_way_its_lines_end() {
    for end in ["\n", "\r\n", "\r"] {
        let input = format!("# a comment{end}").repeat(8_000) + "4 0" + end + "9";
        let answers = objects(&Filetto::new().feed("analyze tris - --json", input.as_bytes()).out);
        assert_eq!((answers.len(), &answers[0]["result"]), (2, &json!("draw")));
        assert!(answers[1]["error"].as_str().unwrap().starts_with("line 8002:"), "{answers:?}");
    }
}

#[test]
fn a_batch_answers_line_by_line_and_ends_quietly_on_a_closed_pipe() {
    let filetto = Filetto::new();
    let mut child = filetto.spawn("analyze tris - --json");
    let mut input = child.stdin.take().unwrap();
    let mut answer = String::new();
    writeln!(input, "4").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    while writeln!(input, "4").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(answer.contains("draw") && output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_batch_line_may_start_with_a_diagram_of_any_size() {
    let answers = objects(&Filetto::new().feed("analyze stars - --json", b"*.**/.*.*/*..*\n.*./.*./*.* 1\n").out);
    assert_eq!(fields(&answers[1], "position moves distance"), json!([".*./.*./*.*", ["1"], 1]));
    assert_eq!(answers[0]["position"], "*.**/.*.*/*..*");
}
