//! The Smart Game Format, with its variations, comments and marks.

mod write;

use sgf_parse::unknown_game::Prop;
use sgf_parse::{Color, Double, GameTree, SgfNode, SgfProp};

pub use write::write;

use super::super::rules::{BOARDS, RULE_SETS};
use super::{FOUL, is_forbidden, record, setup};
use crate::grid::{Cell, Cells, Move, Side, Size};
use crate::model::{
    Annotation, BadBoard, BadRecord, Forfeit, History, Illegal, Impossible, Kind, Mark, Parameters, Position, Record,
    Records, RuleSet, Setup, Termination,
};
use crate::words::quoted;

type Node = SgfNode<Prop>;

/// The parser takes a frame of the stack for each.
const MOST_NODES: usize = 12_000;
const LONGEST_COMMENT: usize = 10_000;
const DEEPEST_VARIATION: usize = 200;

#[derive(Debug, thiserror::Error)]
enum BadSgf {
    #[error("this is not well-formed SGF ({0})")]
    Syntax(#[from] sgf_parse::SgfParseError),
    #[error(
        "the game has more than {MOST_NODES} nodes, or a comment of more than {LONGEST_COMMENT} bytes, or variations more than {DEEPEST_VARIATION} deep"
    )]
    TooLarge,
    #[error("it is a record of {0}, not of Gomoku, which is GM[4]")]
    OtherGame(String),
    #[error("{0} cannot be read")]
    Invalid(String),
    #[error(transparent)]
    Board(#[from] BadBoard),
    #[error(transparent)]
    Impossible(#[from] Impossible),
    #[error("move {0} ({1}): {2}")]
    Move(usize, String, Illegal),
    #[error("stones can be set up only before the first move or variation")]
    LateSetup,
    #[error("a node has two moves")]
    TwoMoves,
}

pub fn recognises(text: &str) -> bool {
    text.trim_start().strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

pub fn encoding(text: &str) -> Option<&str> {
    Some(text.split_once("CA[")?.1.split_once(']')?.0)
}

/// The length of the game that a text starts with, and how many nodes it has. The parser then holds one at a time.
fn extent(text: &str) -> (usize, usize) {
    let (mut depth, mut nodes, mut is_in_a_value, mut bytes) = (0, 0, false, text.bytes().enumerate());
    while let Some((place, byte)) = bytes.next() {
        match (byte, is_in_a_value) {
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b']', _) => is_in_a_value = byte == b'[',
            (b';', false) => nodes += 1,
            (b'(', false) => depth += 1,
            (b')', false) if depth == 1 => return (place + 1, nodes),
            (b')', false) => depth -= 1,
            _ => {}
        }
    }
    (text.len(), nodes)
}

pub fn read<'a>(mut text: &'a str, rule: Option<&'static RuleSet>, now: jiff::Timestamp) -> Records<'a> {
    let mut line = 1;
    Box::new(std::iter::from_fn(move || {
        let (before, rest) = text.split_at(text.find('(')?);
        let (length, nodes) = extent(rest);
        let first_line = line + before.matches('\n').count();
        (line, text) = (first_line + rest[..length].matches('\n').count(), &rest[length..]);
        let game = if nodes > MOST_NODES { Err(BadSgf::TooLarge) } else { game(&rest[..length], rule, now) };
        Some(game.map_err(|cause| BadRecord::new(first_line, cause)))
    }))
}

fn game(text: &str, rule: Option<&'static RuleSet>, now: jiff::Timestamp) -> Result<(Record, bool), BadSgf> {
    // Some editors write Go's number, or none. Under another, the parser leaves the points as they are written.
    let is_marked_as_go = text.contains("GM[1]") || !text.contains("GM[");
    let text = if text.contains("GM[") { text.replacen("GM[1]", "GM[4]", 1) } else { text.replacen(';', ";GM[4]", 1) };
    let Some(GameTree::Unknown(root)) = sgf_parse::parse(&text)?.pop() else {
        return Err(BadSgf::OtherGame("Go".to_owned()));
    };
    let simple = |name: &str| match root.get_property(name)? {
        Prop::PB(text) | Prop::PW(text) | Prop::RE(text) | Prop::RU(text) | Prop::DT(text) => {
            Some(text.text.trim()).filter(|text| !text.is_empty())
        }
        _ => None,
    };
    let size = match (root.get_property("GM"), root.get_property("SZ")) {
        (Some(other), _) if *other != Prop::GM(4) => {
            return Err(BadSgf::OtherGame(format!("the game {}", quoted(&other.to_string()))));
        }
        (_, None | Some(Prop::SZ((9 | 13 | 19, _)))) if is_marked_as_go => {
            return Err(BadSgf::OtherGame("Go".to_owned()));
        }
        (_, Some(&Prop::SZ((width, height)))) => BOARDS.choose(width.into(), height.into(), None)?,
        (_, Some(other)) => return Err(BadSgf::Invalid(quoted(&other.to_string()))),
        (_, None) => BOARDS.usual(),
    };
    let named = simple("RU").map(|name| match name {
        "0" => Ok(&RULE_SETS[0]),
        "1" => Ok(&RULE_SETS[1]),
        "4" => Ok(&RULE_SETS[2]),
        name => BOARDS.rule(name),
    });
    let mut history = History::new(start(&root, size.with_rule(named.transpose()?.or(rule).or(size.rule)))?);
    let has_a_foul = follow(&root, &mut history, 0)?;
    history.go_to_the_end_of_the_main_line();
    let date = simple("DT").and_then(|date| {
        jiff::civil::DateTime::strptime("%Y-%m-%d %H:%M:%S", format!("{} 00:00:00", date.replace('.', "-")).get(..19)?)
            .ok()
    });
    let started = date.and_then(|date| jiff::tz::TimeZone::system().to_timestamp(date).ok());
    let mut record = record(history, [simple("PB"), simple("PW")], started.unwrap_or(now));
    if record.outcome().is_none() {
        conclude(&mut record, simple("RE").unwrap_or_default(), has_a_foul);
    }
    Ok((record, started.is_some()))
}

/// Takes the file's word for how a game ended that its moves do not end. With no word, a tree is an analysis.
fn conclude(record: &mut Record, result: &str, has_a_foul: bool) {
    let result = result.to_uppercase();
    let loser = Side::BOTH.into_iter().find(|&side| result.starts_with(["W+", "B+"][side]));
    let is_to_move = loser == Some(record.history.position().to_move());
    match (loser, result.get(2..3)) {
        _ if has_a_foul => record.termination = Some(FOUL),
        (Some(_), Some("T")) if is_to_move => record.termination = Some(Termination::Forfeit(Forfeit::Time)),
        (Some(_), Some("F")) if is_to_move => record.termination = Some(FOUL),
        (Some(loser), _) => record.resigned = Some(loser),
        _ if result == "0" || result == "DRAW" => record.termination = Some(Termination::Agreed),
        _ if record.history.nodes().len() > record.history.moves().len() => record.kind = Kind::Analysis,
        _ => {}
    }
}

fn cell(size: Size, letters: &str) -> Option<Cell> {
    let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = letters.trim().as_bytes() else { return None };
    size.at((column - b'a').into(), (row - b'a').into())
}

/// The side and the letters of a node's move.
fn move_in(node: &Node) -> Option<(Side, &str)> {
    node.properties().find_map(|property| match property {
        Prop::B(letters) => Some((Side::First, letters.as_str())),
        Prop::W(letters) => Some((Side::Second, letters.as_str())),
        _ => None,
    })
}

fn start(root: &Node, parameters: Parameters) -> Result<Setup, BadSgf> {
    let (mut pieces, mut to_move) = ([Cells::NONE; 2], None);
    for node in root.main_variation().take_while(|node| move_in(node).is_none()) {
        for property in node.properties() {
            let (side, points) = match property {
                Prop::AB(points) => (Side::First, points),
                Prop::AW(points) => (Side::Second, points),
                Prop::AE(points) => {
                    let erased: Cells = points.iter().filter_map(|letters| cell(parameters.size, letters)).collect();
                    pieces = pieces.map(|stones| stones - erased);
                    continue;
                }
                Prop::PL(colour) => {
                    to_move = Some(if *colour == Color::Black { Side::First } else { Side::Second });
                    continue;
                }
                _ => continue,
            };
            let cells: Option<Cells> = points.iter().map(|letters| cell(parameters.size, letters)).collect();
            let taken = pieces[!side];
            pieces[side] |= cells
                .filter(|&cells| (cells & taken).is_empty())
                .ok_or_else(|| BadSgf::Invalid(quoted(&property.to_string())))?;
        }
    }
    let first_mover = root.main_variation().find_map(move_in).map(|(side, _)| side);
    Ok(Setup::given(Position::arranged(setup(parameters).game(), parameters, pieces, first_mover.or(to_move))?))
}

/// Plays a node and all below it, and comes back. Says whether its main line ends with a forbidden move.
fn follow(mut node: &Node, history: &mut History, depth: usize) -> Result<bool, BadSgf> {
    let (size, start) = (history.position().size(), history.moves().len());
    let mut has_a_foul = false;
    loop {
        if node.properties().filter(|property| matches!(property, Prop::B(_) | Prop::W(_))).count() > 1 {
            return Err(BadSgf::TwoMoves);
        }
        if let Some((side, letters)) = move_in(node) {
            let (place, written) = (history.moves().len() + 1, quoted(&format!("{}[{letters}]", ["B", "W"][side])));
            let played = match cell(size, letters).map(Move::from) {
                _ if letters.is_empty() => Err(Illegal::Unplayable("nobody passes in Gomoku")),
                None => Err(Illegal::OffBoard { range: format!("it is {size}") }),
                Some(_) if side != history.position().to_move() => {
                    Err(Illegal::Unplayable("it is the other side's turn"))
                }
                Some(mv) if node.children.is_empty() && is_forbidden(history, mv) => {
                    let remark = format!("{} is forbidden.", history.position().move_name(mv));
                    history.annotation_mut().say(&remark);
                    has_a_foul = true;
                    Ok(())
                }
                Some(mv) => history.branch(mv),
            };
            played.map_err(|reason| BadSgf::Move(place, written, reason))?;
        }
        let sets_up = node.properties().any(|property| matches!(property, Prop::AB(_) | Prop::AW(_) | Prop::AE(_)));
        if sets_up && (depth > 0 || !history.moves().is_empty()) {
            return Err(BadSgf::LateSetup);
        }
        let annotation = annotation(node, history)?;
        history.annotation_mut().merge(&annotation);
        if history.annotation_mut().comment().is_some_and(|comment| comment.len() > LONGEST_COMMENT) {
            return Err(BadSgf::TooLarge);
        }
        match &node.children[..] {
            [only] => node = only,
            _ if depth == DEEPEST_VARIATION => return Err(BadSgf::TooLarge),
            children => {
                for (place, child) in children.iter().enumerate() {
                    has_a_foul |= follow(child, history, depth + 1)? && place == 0;
                }
                break;
            }
        }
    }
    (start..history.moves().len()).for_each(|_| _ = history.undo());
    Ok(has_a_foul)
}

/// Labels and marks on the board become words of the comment.
fn annotation(node: &Node, history: &History) -> Result<Annotation, BadSgf> {
    let (position, mut annotation) = (history.position(), Annotation::default());
    let name = |letters: &str| {
        cell(position.size(), letters).map_or_else(|| letters.to_owned(), |cell| position.move_name(cell))
    };
    for property in node.properties() {
        let mut words: Vec<String> = Vec::new();
        match property {
            Prop::C(text) | Prop::GC(text) => words.push(text.text.clone()),
            Prop::N(text) => words.push(text.text.clone()),
            Prop::LB(labels) => {
                words.extend(labels.iter().map(|(letters, label)| format!("{}: {}", name(letters), label.text)))
            }
            Prop::CR(points) | Prop::MA(points) | Prop::SQ(points) | Prop::TR(points) => {
                words.extend(points.iter().map(|letters| format!("[{}]", name(letters))))
            }
            Prop::TE(emphasis) => {
                annotation.mark = Some(if *emphasis == Double::Two { Mark::Brilliant } else { Mark::Good })
            }
            Prop::BM(emphasis) => {
                annotation.mark = Some(if *emphasis == Double::Two { Mark::Blunder } else { Mark::Poor })
            }
            Prop::IT => annotation.mark = Some(Mark::Interesting),
            Prop::DO => annotation.mark = Some(Mark::Dubious),

            Prop::Invalid(..) if ["B", "W", "AB", "AW", "C"].contains(&property.identifier().as_str()) => {
                return Err(BadSgf::Invalid(quoted(&property.to_string())));
            }
            _ => {}
        }
        words.sort();
        annotation.say(&words.join(" "));
    }
    Ok(annotation)
}
