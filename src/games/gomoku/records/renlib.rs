//! RenLib's libraries: one tree of moves on a 15×15 board, with comments.
//!
//! After the header come the nodes, each followed by all that come from it. A node is a point and a byte of flags.

use super::common::{is_forbidden, strangers_game};
use crate::games::gomoku::rules::RULE_SETS;
use crate::grid::{Move, Size};
use crate::model::{BadRecord, Date, Details, Game, History, Imported, Kind, Record, Records, Setup, Source};
use crate::words::{counted, grouped};

const HEADER_BYTES: usize = 20;
const BOARD: Size = Size::new(15, 15);

const HAS_A_SIBLING: u8 = 0x80;
const HAS_NO_CHILD: u8 = 0x40;
/// Early versions have a flag of their own for it.
const HAS_A_COMMENT: u8 = 0x20 | 0x08;
/// Two more bytes of flags follow.
const IS_EXTENDED: u8 = 0x01;
/// In the second of those: a text to show on the point.
const HAS_A_LABEL: u8 = 0x01;
/// Parts a comment's heading from the rest.
const END_OF_THE_HEADING: &str = "\u{8}";

#[derive(Debug, thiserror::Error)]
enum BadLibrary {
    #[error("the library is cut short")]
    CutShort,
    #[error("the library is damaged at byte {0}: {1}")]
    Damaged(usize, String),
    #[error("the library has more than the limit of {} moves", grouped(History::MOST_NODES as u64))]
    TooLarge,
    #[error("the library has no moves")]
    Empty,
}

/// The byte before the name is 0xff, which is another sign in each encoding.
pub fn recognises(text: &str) -> bool {
    let mut signs = text.chars();
    signs.next().is_some_and(|first| !first.is_ascii()) && signs.as_str().starts_with("RenLib")
}

pub fn read(game: Game, source: Source) -> Records {
    Box::new(std::iter::once(read_the_tree(game, source).map_err(BadRecord::in_the_file)))
}

fn read_the_tree(game: Game, source: Source) -> Result<Imported, BadLibrary> {
    let nodes = nodes(source.bytes)?;
    let board = game.boards.usual().with_rule(source.rule.or(RULE_SETS.last()));
    let mut tree = Tree { history: History::new(Setup::usual(game, board)), path: Vec::new(), left_out: 0 };
    let has_an_end = nodes.iter().any(|node| node.is_an_end);
    let mut garbled_as = None;
    for node in nodes {
        if !tree.add(&node)? {
            continue;
        }
        for bytes in node.texts {
            let text = crate::text::decode(bytes, source.encoding);
            garbled_as = garbled_as.or(text.garbled_as);
            tree.history.annotation_mut().say(&text.text.replace(END_OF_THE_HEADING, "\n"));
        }
    }
    let Tree { mut history, left_out, .. } = tree;
    if history.nodes().is_empty() {
        return Err(BadLibrary::Empty);
    }
    history.go_to_the_end_of_the_main_line();

    let mut doubts = Vec::new();
    if !has_an_end {
        doubts.push("it has no mark at its end, so it is one saved position, or else is cut short".to_owned());
    }
    if left_out > 0 {
        let moves = counted(left_out, "move");
        doubts.push(format!("left out {moves} that the rules do not allow: from a pass, a foul or a five on"));
    }
    if let Some(encoding) = garbled_as {
        doubts.push(format!("some comments are not {}, and are garbled; --encoding names another", encoding.name()));
    }
    Ok(Imported {
        record: Record { kind: Kind::Analysis, ..strangers_game(history, Date::Unknown, Details::default()) },
        is_identified: true,
        is_rule_assumed: source.rule.is_none(),
        doubt: (!doubts.is_empty()).then(|| BadRecord::in_the_file(doubts.join("; "))),
    })
}

struct Node<'a> {
    offset: usize,
    /// How many nodes lead to it.
    depth: usize,
    /// There is none for a pass, or for a root that only holds the first moves together.
    mv: Option<Move>,
    is_an_end: bool,
    /// Its comment and its label.
    texts: Vec<&'a [u8]>,
}

fn nodes(file: &[u8]) -> Result<Vec<Node<'_>>, BadLibrary> {
    let mut rest = file.get(HEADER_BYTES..).ok_or(BadLibrary::CutShort)?;
    if rest.is_empty() {
        return Err(BadLibrary::Empty);
    }
    let mut nodes = Vec::new();
    // The depths at which a node is still to come, the next one last.
    let mut expected = vec![0];
    let mut is_one_open_line = true;
    while let Some(depth) = expected.pop() {
        // RenLib saves a single position so, with no mark at its end.
        if rest.is_empty() && is_one_open_line {
            break;
        }
        if nodes.len() == History::MOST_NODES {
            return Err(BadLibrary::TooLarge);
        }
        let offset = file.len() - rest.len();
        let [point, flags] = take_two(&mut rest)?;
        let [_, more_flags] = if flags & IS_EXTENDED != 0 { take_two(&mut rest)? } else { [0; 2] };
        let mut texts = Vec::new();
        for is_there in [flags & HAS_A_COMMENT != 0, more_flags & HAS_A_LABEL != 0] {
            if is_there {
                texts.push(take_a_text(&mut rest)?);
            }
        }
        nodes.push(Node { offset, depth, mv: move_on(point, offset)?, is_an_end: flags & HAS_NO_CHILD != 0, texts });
        is_one_open_line &= flags & (HAS_A_SIBLING | HAS_NO_CHILD) == 0;
        if flags & HAS_A_SIBLING != 0 {
            expected.push(depth);
        }
        if flags & HAS_NO_CHILD == 0 {
            expected.push(depth + 1);
        }
    }
    // Editors and transfers add such bytes to the end of a file.
    if rest.iter().all(|byte| b"\0\r\n\x1a".contains(byte)) {
        Ok(nodes)
    } else {
        Err(BadLibrary::Damaged(file.len() - rest.len(), "more follows the end of its tree".to_owned()))
    }
}

fn take_two(bytes: &mut &[u8]) -> Result<[u8; 2], BadLibrary> {
    let (&two, rest) = bytes.split_first_chunk().ok_or(BadLibrary::CutShort)?;
    *bytes = rest;
    Ok(two)
}

/// It ends with a zero, and is padded to an even length.
fn take_a_text<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], BadLibrary> {
    let length = bytes.iter().position(|&byte| byte == 0).ok_or(BadLibrary::CutShort)?;
    let (text, rest) = bytes.split_at_checked((length + 1).next_multiple_of(2)).ok_or(BadLibrary::CutShort)?;
    *bytes = rest;
    Ok(&text[..length])
}

/// The high half of the byte is the row, from 0 at the top. The low half is the column, from 1.
fn move_on(point: u8, offset: usize) -> Result<Option<Move>, BadLibrary> {
    if point == 0 {
        return Ok(None);
    }
    let cell = usize::from(point % 16).checked_sub(1).and_then(|column| BOARD.at(column, usize::from(point / 16)));
    cell.map(|cell| Some(cell.into())).ok_or_else(|| BadLibrary::Damaged(offset, "a move is off the board".to_owned()))
}

struct Tree {
    history: History,
    /// What has become of each node on the way to the last one.
    path: Vec<Fate>,
    left_out: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Root,
    Played,
    LeftOut,
}

impl Tree {
    /// Says whether the node is now on the board.
    fn add(&mut self, node: &Node) -> Result<bool, BadLibrary> {
        for fate in self.path.drain(node.depth..) {
            if fate == Fate::Played {
                self.history.undo();
            }
        }
        let position = self.history.position();
        let fate = match node.mv {
            None if node.depth == 0 => Fate::Root,
            Some(mv)
                if self.path.last() != Some(&Fate::LeftOut)
                    && position.outcome().is_none()
                    && !is_forbidden(position, mv) =>
            {
                let damaged = |cause| BadLibrary::Damaged(node.offset, format!("{}: {cause}", position.move_name(mv)));
                self.history.branch(mv).map_err(damaged)?;
                Fate::Played
            }
            _ => Fate::LeftOut,
        };
        self.left_out += usize::from(fate == Fate::LeftOut);
        self.path.push(fate);
        // No line on this board is longer, even with a pass for every stone.
        if self.path.len() > 2 * BOARD.area() {
            return Err(BadLibrary::Damaged(node.offset, "a line goes on without end".to_owned()));
        }
        Ok(fate != Fate::LeftOut)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{self, GOMOKU, seeded_cases};

    fn file(nodes: &[u8]) -> Vec<u8> {
        [b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], nodes].concat()
    }

    fn import(bytes: &[u8]) -> Result<Imported, String> {
        let text = crate::text::decode(bytes, None).text;
        read(GOMOKU, Source { bytes, ..Source::of_text(&text) }).next().unwrap().map_err(|bad| bad.to_string())
    }

    fn moves(nodes: &[u8]) -> String {
        import(&file(nodes)).unwrap().record.written_moves().join(" ")
    }

    fn write(history: &History, parent: Option<usize>, bytes: &mut Vec<u8>) {
        let children: Vec<usize> = history.children(parent).collect();
        for &child in &children {
            let (column, row) = BOARD.column_and_row(history.nodes()[child].mv.cell());
            let comment = history.annotation(Some(child)).comment();
            let flags = u8::from(Some(&child) != children.last()) * HAS_A_SIBLING
                + u8::from(history.children(Some(child)).next().is_none()) * HAS_NO_CHILD
                + u8::from(comment.is_some()) * 0x08;
            bytes.extend([(16 * row + column + 1) as u8, flags]);
            bytes.extend(comment.into_iter().flat_map(|text| text.bytes().chain([0])));
            bytes.resize(bytes.len().next_multiple_of(2), 0);
            write(history, Some(child), bytes);
        }
    }

    #[test]
    fn variations_comments_and_labels_are_read() {
        assert!(recognises(&crate::text::decode(&file(&[]), None).text));
        assert_eq!(
            moves(b"\0\0\x78\0\x68\x88Top\x08more\0\0\x69\x40\x79\x41\0\x01A\0\r\n"),
            "h8 h9 {Top\\u000amore} (i8 {A}) i9"
        );
    }

    #[test]
    fn a_saved_position_has_no_mark_at_its_end() {
        assert_eq!(moves(b"\x78\0\x68\0"), "h8 h9");
    }

    #[test]
    fn a_line_that_the_rules_do_not_allow_is_left_out_with_a_warning() {
        let game = import(&file(b"\x78\0\0\x80\x79\x40\x68\x40")).unwrap();
        assert_eq!(game.record.written_moves(), ["h8", "h9"]);
        assert!(game.doubt.unwrap().to_string().starts_with("left out 2 moves"));
    }

    #[test]
    fn a_damaged_or_endless_library_is_refused() {
        let refusal = |nodes: &[u8]| import(&file(nodes)).unwrap_err();
        assert_eq!(refusal(b"\x78\0\x68\xc0"), "the library is cut short");
        assert_eq!(refusal(b"\x78\x48no end"), "the library is cut short");
        assert_eq!(refusal(b"\x78\0\x78\x40"), "the library is damaged at byte 22: h8: that point is taken");
        assert_eq!(refusal(b"\xf1\x40"), "the library is damaged at byte 20: a move is off the board");
        assert_eq!(refusal(b"\x78\x40\x68\x40"), "the library is damaged at byte 22: more follows the end of its tree");
        assert!(refusal(&[&[0; 2000][..], b"\0\x40"].concat()).ends_with("a line goes on without end"));
        assert_eq!(refusal(&b"\x78\xc0".repeat(300_000)), "the library has more than the limit of 200,000 moves");
    }

    proptest! {
        #![proptest_config(seeded_cases(100))]

        #[test]
        fn a_tree_comes_back_whole_and_no_damage_causes_a_panic(
            steps in prop::collection::vec((0..4_usize, 0..225_usize, "[a-zé]{0,3}"), 1..60),
            (place, byte) in any::<(prop::sample::Index, u8)>(),
        ) {
            let mut tree = History::new(testing::on_board(GOMOKU, "15x15 renju"));
            for (back, point, comment) in steps {
                for _ in 1..back {
                    tree.undo();
                }
                if tree.branch(Move::new(point)).is_ok() {
                    tree.annotation_mut().say(&comment);
                }
            }
            let mut bytes = file(&[]);
            write(&tree, None, &mut bytes);
            prop_assert_eq!(import(&bytes).unwrap().record.history.nodes().to_vec(), tree.nodes());

            let place = place.index(bytes.len());
            prop_assert!(import(&bytes[..place]).ok().is_none_or(|game| game.doubt.is_some()));
            bytes[place] = byte;
            if let Ok(game) = import(&bytes) {
                prop_assert!(!game.record.history.nodes().is_empty());
            }
        }
    }
}
