use proptest::prelude::*;

use super::*;
use crate::model::{Forfeit, Status, Termination};
use crate::testing::{any_game, seeded_cases};

const CLEAN: &str = "game: spacca\nboard: 6x5/4\nsecond: classic\nassisted: yes\nmoves: d4 c3\n  e5\n";

fn games(text: &str) -> Result<Vec<Record>, BadLine> {
    read(Source::of_text(text), Timestamp::UNIX_EPOCH).map(|game| Ok(game?.record)).collect()
}

#[test]
fn files_as_people_save_them_read_like_a_clean_one() {
    let loose = "# my game\n\n  Game = Spacca \nmoves:\n1. D4, C3\n# the middle\n2. e5\n\tASSISTED : True\nboard: 6X5\nsecond: \"classic\"";
    for text in [
        &CLEAN.replace('\n', "\r\n"),
        &format!("\u{feff}{CLEAN}"),
        &CLEAN.to_uppercase(),
        CLEAN.trim_end(),
        loose,
        &CLEAN.replace('\n', "\r"),
        &format!("My games: 2026\n=====\n{CLEAN}"),
    ] {
        assert_eq!(games(text), games(CLEAN), "{text}");
    }
    assert_eq!(games(CLEAN).unwrap()[0].history.move_names(), ["d4", "c3", "e5"]);
    assert_eq!(games(&CLEAN.repeat(3)).unwrap().len(), 3);
    assert_eq!(games(&[CLEAN; 3].join("\nGame 2\n对局, 2026\n")), games(&CLEAN.repeat(3)));
}

#[test]
fn a_mistake_names_its_line_and_cause() {
    for (text, message) in [
        ("# old Mac\rgame: tris\r4 4\r", "line 3: move 2"),
        ("first: rules\ngame: tris", "line 1: a game starts with"),
        ("d4 c3\ngame: spacca", "line 1: a game starts with"),
        ("game: tris\n4 {the\ncentre", "line 2: a { is opened"),
        ("game: tris\nposition: xxx/ooo/...", "line 2: position: both sides"),
        ("game: stars\nboard: 4x4\nposition: .../.*./...", "line 3: position: the diagram is 3x3"),
        ("game: spacca\nd4\n\nmovs: e4\n\ngame: tris", "line 4: \"movs\" is not a field"),
        ("game: spacca\nd4\n\ne4 resigns\n\ngame: tris", "line 4: move 3"),
        ("gme: tris\n4\ngame: tris", "line 1: a game starts with"),
        ("g\0a\0m\0e\0", "line 1: it is not text, or is UTF-16"),
        ("d4 c3", "line 1: a game starts with"),
        ("game: chess", "line 1: game: expected stars, tris, spacca, forza"),
        ("game: tris\n\n4 0\n4", "line 4: move 3 (\"4\"): that cell is taken"),
        ("game: tris\nfirst: classic", "line 2: first: \"classic\" does not play tris"),
        ("game: tris\nloser: me", "line 2: \"loser\" is not a field"),
        ("game: tris\n0 3 1 4 2\nwinner: second", "line 3: winner: the game ends with another result"),
        ("game: tris\nformat: 5", "line 2: format: this version of Filetto reads formats 1 to 4, not 5"),
        ("game: tris\nseed: 1\nseed: 2", "line 3: seed is given twice"),
        ("game: tris\ndate: 01/02/2026", "line 2: date: expected a date such as"),
        ("game: tris\n0 3 1 4 2\nresigned: first", "line 3: resigned: the game is already over"),
        ("game: spacca\nboard: 20x20/5", "line 2: board: a board is WxH"),
        (&format!("game: tris\n#{}", "x".repeat(notation::LINE_LIMIT)), "line 2: it is longer than the limit"),
    ] {
        let error = games(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded_cases(256))]

    #[test]
    fn export_then_import_gives_the_same_game(
        history in any_game(), seed: u64, assisted: bool, end in 0..8usize, title in "[ -~é王“\u{3000}]{0,12}", comment in "([a#{}\\\\\n\u{3000}]| |u000a|wwwwwwwwwwwwwwwwwwww){0,40}", preset in 0..4usize, player: usize, second in 0..2_000_000_000i64,
    ) {
        let players = Seat::all(history.game());
let mut history = history;
let mut details = Details::default();
        history.annotation_mut().say(&comment);
        details.set(Detail::Title, &title).unwrap();
        let ends = [
            Termination::Resigned(Side::First),
            Termination::Forfeit(Side::First, Forfeit::Unstated),
            Termination::Forfeit(Side::Second, Forfeit::Time),
            Termination::Declared(Outcome::Won(Side::Second)),
            Termination::Declared(Outcome::Draw),
        ];
        let is_open = history.position().outcome().is_none() && history.game().sides.len() == 2;
        let record = Record {
            termination: ends.get(end).copied().filter(|_| is_open),
            details,
            round: None,
            link: None,
            kind: if seed.is_multiple_of(4) { Kind::Analysis } else { Kind::Game },
            seats: Seats::usual(history.game()).with(Side::First, players[player % players.len()]),
            history: history.with_preset(preset),
            seed: Seed(seed),
            assisted,
            date: Date::Moment(Timestamp::from_second(second).unwrap()),
        }.starting(None);
        prop_assert_eq!(games(&write(&record)), Ok(vec![record]));
    }

    #[test]
    fn any_text_gives_games_or_a_printable_error(
        text in "(game: (tris|stars|spacca)\n)?(((game|board|position|start|kind|first|date|seed|preset|resigned|moves)[:=])?([0-9a-e x/\x1b]|.){0,8}\r?\n){0,5}",
    ) {
        match games(&text) {
            Ok(records) => prop_assert_eq!(games(&records.iter().map(write).collect::<String>()), Ok(records)),
            Err(mistake) => prop_assert!(!mistake.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn a_game_of_a_match_keeps_its_place_and_its_names() {
    let text =
        "game: tris\nsecond: friend\nround: 2 of 4\nscore: 0.5, 0.5\nclock: 3+2\nleft: 171.25, 0\nended: time\n4";
    let mut record = games(text).unwrap().remove(0);
    assert_eq!(record.status(), Status::Won);
    record.round.as_mut().unwrap().names = ["#1 {Ada}, \"Jr\"", "\\u0041'; game: 王"].map(|name| name.parse().unwrap());
    assert_eq!(games(&write(&record)).unwrap(), [record]);
    assert_eq!(games(&format!("Round: 3\nMatch: the final\n{CLEAN}")), games(CLEAN));
}

#[test]
fn no_line_of_a_game_is_taken_for_the_title_of_the_next() {
    let first = |text: &str| games(&format!("{text}\n\ngame: tris")).unwrap().remove(0);
    assert!(first("game: tris\nmoves: 4 0\n# who played\nnames: Ada, Bo\nclock: 3+2").round.is_some());
    assert_eq!(first("game: forza\nmoves: 1. 44\n\n2. 5353").history.moves().len(), 6);
}

#[test]
fn games_with_no_match_number_belong_together_only_if_their_players_do() {
    let id = |names| games(&format!("game: tris\nround: 1 of 4\nnames: {names}")).unwrap().remove(0).round.unwrap().id;
    assert_eq!(id("Ada, Bo"), id("Bo, Ada"));
    assert_ne!(id("Ada, Bo"), id("Cy, Di"));
}

#[test]
fn a_game_that_contradicts_itself_or_never_ends_is_refused() {
    for (text, cause) in [
        ("game: stars\nended: agreed", "nobody to agree with"),
        ("game: tris\nresigned: first\nended: time", "also said to be resigned"),
        ("game: stars\nboard: 4x4\nmoves: .../.*./... 4", "board: the moves start with a diagram that differs"),
        ("game: tris\nposition: x../.../...\nmoves: .x./.../... 4", "position: the moves start with a diagram"),
        (&format!("game: stars\n{}", "4 4 4 4 4\n".repeat(220_000)), "limit of 2 MiB"),
    ] {
        let refusal = games(text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_stalemate_in_an_older_format_stays_a_draw() {
    let moves = "game: gomoku\nrule: renju\nposition: xxooxxx/oooxxox/xoxxxox/oo..oxx/xxxoxxo/xxxoxxo o\nmoves: d3\n";
    assert_eq!(games(moves).unwrap()[0].outcome(), Some(Outcome::Won(Side::Second)));
    let old = games(&format!("{moves}format: 3")).unwrap();
    assert_eq!(old[0].outcome(), Some(Outcome::Draw));
    assert_eq!(games(&write(&old[0])).unwrap(), old);
}
