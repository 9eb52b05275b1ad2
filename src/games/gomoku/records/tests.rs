use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_16LE};
use proptest::prelude::*;

use super::FORMATS;
use crate::grid::Side::{First, Second};
use crate::model::Outcome::{Draw, Won};
use crate::model::{BadRecord, Detail, Forfeit, Imported, Kind, Outcome, Record, Source, Termination};
use crate::testing::{GOMOKU, seeded_cases};

const MOVES: &str = ";B[hh];W[hg];B[jf]";
const BEFORE_A_FOUL: &str = ";B[hh];W[aa];B[ih];W[ca];B[jg];W[ea];B[jf];W[ga]";
const OVERLINE: &str = ";B[ah];W[aa];B[bh];W[ca];B[ch];W[ea];B[eh];W[ga];B[fh];W[ia];B[dh]";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n1,15,10\n9,8,0\n2,15,0\n10,8,0\n3,15,0\n11,8,0\n4,15,0\n12,8,5\nada.zip\nbo.zip\n-1\n2,Renju15\n";
const SGF: &str = "(;FF[4]GM[4]SZ[15]RU[1]PB[Ada]PW[Bo]RE[W+R]C[a \\] test]\n;B[hh]TE[1](;W[ih]C[close];B[ig])(;W[aa]BM[2]LB[ih:here]))";

fn import(source: Source) -> Result<Vec<Imported>, BadRecord> {
    let format = FORMATS.iter().find(|format| (format.recognises)(source.text)).unwrap();
    (format.read)(GOMOKU, source).collect()
}

fn read(text: &str) -> Result<Vec<Record>, BadRecord> {
    Ok(import(Source::of_text(text))?.into_iter().map(|game| game.record).collect())
}

/// A game with these properties, and then these moves.
fn sgf(properties: &str, moves: &str) -> Record {
    read(&format!("(;GM[4]SZ[15]{properties}{moves})")).unwrap().remove(0)
}

fn exported(format: usize, record: &Record) -> String {
    FORMATS[format].write.unwrap()(record).unwrap()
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
    let expected =
        ("15x15 renju".into(), "h8 a1 i8 b1 j8 c1 k8 d1 l8".into(), Some(Won(First)), "ada.zip v bo.zip".into());
    for text in [PSQ, &PSQ.replace('\n', "\r\n"), &PSQ.replace('\n', "\r"), &PSQ.repeat(2)] {
        assert!(read(text).unwrap().iter().all(|record| essence(record) == expected), "{text}");
    }
}

#[test]
fn sgf_keeps_variations_comments_and_marks() {
    let moves = "{a ] test} h8! i8 {close} (a15?? {i8: here}) i9";
    assert_eq!(
        essence(&read(SGF).unwrap()[0]),
        ("15x15 standard".into(), moves.into(), Some(Won(Second)), "Ada v Bo".into())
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
fn a_last_move_that_is_forbidden_or_taken_loses_the_game() {
    let foul = Some(Termination::Forfeit(First, Forfeit::IllegalMove));
    for rest in [";B[jh]", ";B[jh];", ";B[jh];C[oops]", ";B[jh];W[]"] {
        assert_eq!(sgf("RU[4]", &format!("{BEFORE_A_FOUL}{rest}")).termination, foul, "{rest}");
    }
    assert_eq!(read("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n8,8,7\n").unwrap()[0].termination, foul);
}

#[test]
fn a_result_is_read_and_no_cause_is_made_up() {
    for (properties, termination) in [
        ("RE[黑胜]", Some(Termination::Declared(Won(First)))),
        ("RE[白胜]", Some(Termination::Declared(Won(Second)))),
        ("RE[和棋]", Some(Termination::Declared(Draw))),
        ("RE[B+]", Some(Termination::Declared(Won(First)))),
        ("RE[b+resign]", Some(Termination::Resigned(Second))),
        ("RE[B+T]", Some(Termination::Forfeit(Second, Forfeit::Time))),
        ("RE[W+T]", Some(Termination::Forfeit(First, Forfeit::Time))),
        ("RE[W+F]", Some(Termination::Forfeit(First, Forfeit::Unstated))),
        ("RE[B+1]TE[Black win by time forfeit]", Some(Termination::Forfeit(Second, Forfeit::Time))),
        ("RE[Void]", None),
    ] {
        let record = sgf(properties, MOVES);
        assert_eq!(record.termination, termination, "{properties}");
        for format in [0, 1] {
            assert_eq!(read(&exported(format, &record)).unwrap(), std::slice::from_ref(&record), "{properties}");
        }
    }
    assert!(exported(1, &sgf("RE[先手超时]", MOVES)).contains("RE[先手超时]"));
    assert!(import(Source::of_text(&format!("(;GM[4]RE[W+T]{MOVES})"))).unwrap()[0].doubt.is_some());
}

#[test]
fn every_ending_of_our_own_comes_back_from_either_format() {
    let dead = crate::testing::history(GOMOKU, "").setup();
    let dead = crate::model::notation::parse(
        crate::model::Setup::usual(GOMOKU, dead.game().boards.read("5x5").unwrap()),
        "a1 b1 c1 a2 b2 e2 d3 c3 a4 b4 e5 d5 e4 c4 d1 d4 c5 b3 a5",
    );
    let open = Record::example(GOMOKU, "h8 h9 j10", ["human", "expert"]);
    let dead = Record { history: dead.unwrap(), termination: Some(Termination::Dead), ..open.clone() };
    assert!(dead.history.position().is_dead());
    let forfeits = [Forfeit::Time, Forfeit::IllegalMove, Forfeit::Crash].map(|how| Termination::Forfeit(Second, how));
    let ends =
        [Termination::Resigned(First), Termination::Resigned(Second), Termination::Agreed].into_iter().chain(forfeits);
    for record in ends.map(|end| Record { termination: Some(end), ..open.clone() }).chain([dead, open.clone()]) {
        for format in [0, 1] {
            let again = read(&exported(format, &record)).unwrap().remove(0);
            assert_eq!((again.termination, essence(&again)), (record.termination, essence(&record)));
        }
    }
}

#[test]
fn the_judges_last_line_gives_the_result_of_an_undecided_board() {
    let outcome = |moves: &str, last: &str| {
        read(&format!("Piskvorky 15x15, 11:11, 0\n{moves}a.zip\nb.zip\n{last}\n")).unwrap()[0].outcome()
    };
    let three_dealt = "8,8,0\n9,9,0\n7,7,0\n6,6,120\n";
    assert_eq!(outcome(three_dealt, "-1\n1,Renju"), Some(Won(Second)));
    assert_eq!(outcome(three_dealt, "-1\n0,Renju"), Some(Draw));
    assert_eq!(outcome(three_dealt, "-1"), None);
    assert_eq!(outcome("8,8,5\n9,9,5\n", "-1\n1,Renju"), Some(Won(First)));
    assert_eq!(outcome("8,8,0\n9,9,0\n", "-1\n0,Renju"), None);
}

#[test]
fn names_details_dates_and_comments_come_back_as_written() {
    let details =
        "PB[O'Brien]PW[Rossi, Ada]EV[Cup #3 {open}]RO[2]PC[Bari]GN[\"a\\]b\\\\\"]BR[5d]WR[2 kyu]RU[Taraguchi-10]";
    let record = sgf("", &format!(";{details}DT[2019-08-05,06]C[one\r\n  two\\\nthree]{MOVES}"));
    assert_eq!(record.players(), "O'Brien v Rossi, Ada");
    assert_eq!(record.details.get(Detail::Title), Some("\"a]b\\\""));
    assert_eq!(record.history.annotation(None).comment(), Some("one\n  twothree"));
    assert_eq!(record.history.setup().parameters().to_string(), "15x15 renju");
    let text = exported(1, &record);
    assert!(["SZ[15]", "DT[2019-08-05,06]", "RU[Taraguchi-10]", "WR[2 kyu]"].iter().all(|part| text.contains(part)));
    assert_eq!(read(&text).unwrap(), [record]);

    assert_eq!(sgf("PB[[Club]Ada]PW[Master]", MOVES).players(), "[Club]Ada v Master");
    for (written, date) in [
        ("2011-3-7", "2011-03-07"),
        ("2019-08-05,06", "2019-08-05"),
        ("2019-08,09", "2019-08"),
        ("1996-05", "1996-05"),
        ("2024年3月7日", "2024-03-07"),
        ("7 March 2011", "2011-03-07"),
        ("long ago", "unknown"),
    ] {
        assert_eq!(sgf(&format!("DT[{written}]"), MOVES).date.text(), date);
    }
}

#[test]
fn each_game_is_in_its_own_encoding_and_none_is_guessed() {
    let names = |bytes: &[u8], encoding: Option<&'static Encoding>| {
        let text = crate::text::decode(bytes, encoding).text;
        let games = import(Source { bytes, encoding, ..Source::of_text(&text) }).map_err(|bad| bad.to_string())?;
        assert!(games.iter().all(|game| game.record.history.moves().len() == 3));
        Ok::<_, String>(games.iter().map(|game| game.record.players()).collect::<Vec<_>>().join(", "))
    };
    let game = |named: &str| format!("(;GM[4]SZ[15]PB[山田]PW[伊能]{named}{MOVES})\n");
    let encoded = |encoding: &'static Encoding, named: &str| encoding.encode(&game(named)).0.into_owned();
    assert!(names(&encoded(SHIFT_JIS, ""), None).unwrap_err().contains("--encoding"));
    assert_eq!(names(&encoded(SHIFT_JIS, ""), Some(SHIFT_JIS)).unwrap(), "山田 v 伊能");
    assert_eq!(names(&encoded(GBK, "CA[UTF-8]"), Some(GBK)).unwrap(), "山田 v 伊能");
    let mixed = [encoded(SHIFT_JIS, "CA[Shift_JIS]"), game("").into_bytes(), encoded(GBK, "CA[gb2312]")].concat();
    assert_eq!(names(&mixed, None).unwrap(), ["山田 v 伊能"; 3].join(", "));
    let utf16: Vec<u8> = format!("\u{feff}{}", game("CA[gb2312]")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!([names(&utf16, None), names(&utf16[2..], Some(UTF_16LE))].map(Result::unwrap), ["山田 v 伊能"; 2]);
}

#[test]
fn a_game_keeps_its_own_moves_and_result_wherever_the_rest_stands() {
    let three = "(;GM[4]PB[A];B[hh]C[see [1] :( sad])(;GM[4]PB[[Club]B :)];B[aa])(;GM[4];B[cc]PB[C])";
    assert_eq!(
        read(three).unwrap().iter().map(Record::players).collect::<Vec<_>>(),
        ["A v ?", "[Club]B :) v ?", "C v ?"]
    );
    assert_eq!(sgf("", &format!("{BEFORE_A_FOUL};B[oo];W[on]RE[W+R]")).outcome(), Some(Won(Second)));
    let record = sgf("RU[4]RE[W+F]", &format!("{BEFORE_A_FOUL}(;B[jh])(;B[gh]C[better];W[fh])"));
    assert_eq!((record.outcome(), record.history.moves().len()), (Some(Won(Second)), 8));
    assert!(record.written_moves()[7].contains("j8 is forbidden. A variation: g8 {better"));
}

#[test]
fn what_other_editors_write_is_read() {
    assert_eq!(sgf("AB[fh:hh]AW[aa][bb]", "").history, sgf("AB[fh][gh][hh]AW[aa][bb]", "").history);
    assert_eq!(sgf("", &format!("{MOVES};W[];B[tt]")).history, sgf("", MOVES).history);
    assert_eq!(sgf("PlayerBlack[Ada]RU[Japanese]", ";Black[hh]").players(), "Ada v ?");
    assert_eq!(read(&format!("(;GM[5]AP[ZJRenju]SZ[15]{MOVES})")).unwrap()[0].history, sgf("", MOVES).history);
    let points: Vec<String> = ('a'..='o').flat_map(|x| ('a'..='o').map(move |y| format!("{x}{y}"))).collect();
    let replies = |first| points.iter().filter(|&point| point != first).map(|point| format!("(;W[{point}])")).collect();
    let library: String =
        points.iter().map(|first| format!("(;B[{first}]{})", String::clone(&replies(first)))).collect();
    assert_eq!(sgf("", &library).history.nodes().len(), 225 * 225);
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn any_text_gives_a_printable_error_or_games_that_come_back(
        text in r"\(;GM\[4\]([();]|;B\[[h-i]h\];W\[[h-j]i\]|(C|PB|RE|DT|RU|AB|LB)\[([hi+BRT:é\n\x1b\[\]\\]|2020-1){0,4}\]){0,9}\){1,3}",
    ) {
        match read(&text) {
            Ok(records) => for record in records {
                prop_assert_eq!(read(&exported(1, &record)).unwrap(), [record]);
            },
            Err(mistake) => prop_assert!(!mistake.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn openings_are_offsets_from_the_centre() {
    let moves: Vec<_> =
        read("2,0, 1,-1\n\n-7,7\n").unwrap().iter().map(|record| record.written_moves().join(" ")).collect();
    assert_eq!(moves, ["j8 i9", "a1"]);
    let on_twenty = Source { size: Some(crate::grid::Size::new(20, 20)), ..Source::of_text("-7,-8, -6,-9, -3,-9") };
    assert_eq!(import(on_twenty).unwrap()[0].record.written_moves(), ["d18", "e19", "h19"]);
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
        (&format!("(;GM[4];B[hh];C[{}])", "a".repeat(11_000)), "more than 10000 bytes"),
        ("(;GM[4];B[hh];W[hg]);B[jf];W[aa])", "a move stands outside"),
        ("Piskvorky 15x15, 11:11, 0\n8,8\n1O,9\n7,7", "line 3: \"1O,9\" is not a move"),
        ("(;GM[4]SZ[30])", "sides of 5 to 20"),
        ("(;GM[4];B[hh]", "not well-formed"),
        (&format!("(;GM[4]{})", ";".repeat(1_000_000)), "more than 1000000 nodes"),
        (&format!("(;GM[4]{})", "XX[a]".repeat(20_000)), "more than 10000 values"),
        (&format!("(;GM[4]RE[W+F]{OVERLINE})"), "on the board Black has five or more in a row. The file names no rule"),
        (&format!("(;GM[4]RU[4]{BEFORE_A_FOUL};B[jh];W[oo])"), "move 9"),
        ("(;GM[4];B[hh];W[];B[ii])", "a pass can only end a game"),
        ("(;GM[4]PB[Club]Ada];B[hh])", "makes no sense after \"PB[Club]\""),
        ("-7,-8, -6,-9", "--board"),
        (&format!("{}{}", "(;GM[4](;)".repeat(3_000), ")".repeat(3_000)), "more than 1000 variations"),
        ("Piskvorky 15x15, 11:11, 0\n16,1,0", "line 2: move 1 (\"16,1,0\"): that is off the board"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n8;9;0\n9,9,0", "line 3: \"8;9;0\" is not a move"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\na\nb\n-1\n1,Caro", "there is no rule \"Caro\""),
    ] {
        let refusal = read(text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
