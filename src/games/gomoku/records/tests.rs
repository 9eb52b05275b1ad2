use jiff::Timestamp;

use super::FORMATS;
use crate::grid::Side;
use crate::model::{BadRecord, Forfeit, Kind, Outcome, Record, Termination};

const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n1,15,10\n9,8,0\n2,15,0\n10,8,0\n3,15,0\n11,8,0\n4,15,0\n12,8,5\nada.zip\nbo.zip\n-1\n2,Renju15\n";
const SGF: &str = "(;FF[4]GM[4]SZ[15]RU[1]PB[Ada]PW[Bo]RE[W+R]C[a \\] test]\n;B[hh]TE[1](;W[ih]C[close];B[ig])(;W[aa]BM[2]LB[ih:here]))";

fn read(text: &str) -> Result<Vec<Record>, BadRecord> {
    let format = FORMATS.iter().find(|format| (format.recognises)(text)).unwrap();
    (format.read)(text, None, Timestamp::UNIX_EPOCH).map(|game| Ok(game?.0)).collect()
}

fn essence(record: &Record) -> (String, String, Option<Outcome>, String) {
    (
        record.history.setup().parameters().to_string(),
        record.written_moves().join(" "),
        record.outcome(),
        record.players(),
    )
}

#[test]
fn psq_takes_its_winner_from_the_board_whatever_its_line_ends() {
    let expected = (
        "15x15 renju".into(),
        "h8 a1 i8 b1 j8 c1 k8 d1 l8".into(),
        Some(Outcome::Won(Side::First)),
        "ada.zip v bo.zip".into(),
    );
    for text in [PSQ, &PSQ.replace('\n', "\r\n"), &PSQ.replace('\n', "\r"), &PSQ.repeat(2)] {
        assert!(read(text).unwrap().iter().all(|record| essence(record) == expected), "{text}");
    }
}

#[test]
fn sgf_keeps_variations_comments_and_marks() {
    let moves = "{a ] test} h8! i8 {close} (a15?? {i8: here}) i9";
    assert_eq!(
        essence(&read(SGF).unwrap()[0]),
        ("15x15 standard".into(), moves.into(), Some(Outcome::Won(Side::Second)), "Ada v Bo".into())
    );
    let study = &read("(;GM[1]SZ[15];B[hh](;W[ih])(;W[ig]))").unwrap()[0];
    assert_eq!((study.kind, study.written_moves().join(" ")), (Kind::Analysis, "h8 i8 (i9)".into()));
}

#[test]
fn a_stone_that_is_set_up_can_be_erased() {
    let position = |text| read(text).unwrap()[0].history.position();
    assert_eq!(position("(;GM[4]AB[aa][bb]AW[cc];AE[aa];B[hh])"), position("(;GM[4]AB[bb]AW[cc];B[hh])"));
}

#[test]
fn what_is_written_reads_back() {
    let diagram = "(;GM[4]SZ[9:7]AB[aa][bb]AW[cc]PL[B];B[dd])";
    for (format, text) in [(0, PSQ), (1, PSQ), (1, SGF), (1, diagram)] {
        let record = read(text).unwrap().remove(0);
        let again = read(&FORMATS[format].write.unwrap()(&record).unwrap()).unwrap().remove(0);
        assert_eq!((essence(&again), again.history.position()), (essence(&record), record.history.position()));
    }
}

#[test]
fn a_last_move_that_is_forbidden_loses_the_game() {
    let record = &read("(;GM[4]RU[4];B[hh];W[aa];B[ih];W[ca];B[jg];W[ea];B[jf];W[ga];B[jh])").unwrap()[0];
    assert_eq!(
        (record.termination, record.outcome()),
        (Some(Termination::Forfeit(Forfeit::IllegalMove)), Some(Outcome::Won(Side::Second)))
    );
}

#[test]
fn openings_are_offsets_from_the_centre() {
    let moves: Vec<_> =
        read("2,0, 1,-1\n\n-7,7\n").unwrap().iter().map(|record| record.written_moves().join(" ")).collect();
    assert_eq!(moves, ["j8 i9", "a1"]);
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    for (text, cause) in [
        ("(;GM[3];B[hh])", "not of Gomoku"),
        ("(;GM[1]SZ[19]KM[6.5];B[pd])", "a record of Go"),
        ("(;GM[4];B[hh])\n(;GM[4];B[hp])", "line 2: move 1 (\"B[hp]\"): that is off the board"),
        ("(;GM[4]RU[8];B[hh])", "there is no rule \"8\""),
        ("(;GM[4];B[hh];B[ii])", "the other side's turn"),
        ("(;GM[4];B[hh]W[ii])", "two moves"),
        ("(;GM[4](;AB[aa]AW[bb];B[hh])(;AB[cc]AW[dd];B[ii]))", "before the first move or variation"),
        (&format!("(;GM[4];B[hh];C[{}];C[{}])", "a".repeat(9_000), "b".repeat(9_000)), "more than 10000 bytes"),
        ("Piskvorky 15x15, 11:11, 0\n8,8\n1O,9\n7,7", "line 3: \"1O,9\" is not a move"),
        ("(;GM[4]SZ[30])", "sides of 5 to 20"),
        ("(;GM[4];B[hh]", "not well-formed"),
        (&format!("({})", ";".repeat(1_000_000)), "more than 12000 nodes"),
        (&format!("{}{}", "(;GM[4](;)".repeat(3_000), ")".repeat(3_000)), "more than 200 deep"),
        ("Piskvorky 15x15, 11:11, 0\n16,1,0", "line 2: move 1 (\"16,1,0\"): that is off the board"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n8;9;0\n9,9,0", "line 3: \"8;9;0\" is not a move"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\na\nb\n-1\n1,Caro", "there is no rule \"Caro\""),
    ] {
        let refusal = read(text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
