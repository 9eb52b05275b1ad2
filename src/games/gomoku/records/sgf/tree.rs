//! A game's stones, moves, variations and comments.

use super::super::common::{is_forbidden, off_the_board};
use super::error::BadSgf;
use super::syntax::{Property, Token, Tokens};
use crate::grid::{Cell, Cells, Move, Side, Size};
use crate::model::{Annotation, Game, History, Illegal, Mark, Parameters, Position, Setup, notation};

/// Some editors open a bracket for every move.
const DEEPEST_VARIATION: usize = 1_000;
/// A game file folds its lines at spaces.
const LONGEST_WORD: usize = 10_000;

pub struct Tree {
    /// At the end of its main line.
    pub history: History,
    /// The forbidden move is not in the history.
    pub ends_with_a_foul: bool,
}

/// A position that has been read. A file may come back to it in a later variation, so it lists what follows it.
struct Branch {
    position: Position,
    ply: usize,
    annotation: Annotation,
    replies: Vec<(Move, usize)>,
}

/// A move that only the end of a line can have, with the refusal for any move that follows it.
#[derive(Clone)]
struct Closing {
    is_a_foul: bool,
    place: usize,
    written: String,
    reason: Illegal,
}

struct Reader {
    branches: Vec<Branch>,
    current: usize,
    closing: Option<Closing>,
}

pub fn read(game: Game, text: &str, parameters: Parameters, has_a_result: bool) -> Result<Tree, BadSgf> {
    let (start, setup_nodes) = start(game, text, parameters)?;
    let mut reader = Reader { branches: vec![Branch::new(start.position, 0)], current: 0, closing: None };
    let mut tokens = Tokens::new(text);
    let mut nodes = 0;
    // Where each open bracket goes back to, and how many nodes came before it.
    let mut forks = Vec::new();
    let mut end_of_the_game = None;
    let mut has_left_the_setup = false;
    while let Some(token) = tokens.next()? {
        match token {
            Token::Open if has_left_the_setup => return Err(BadSgf::LateSetup),
            Token::Open if forks.len() == DEEPEST_VARIATION => {
                return Err(BadSgf::TooLarge(DEEPEST_VARIATION, "variations within each other"));
            }
            Token::Open => forks.push((reader.current, reader.closing.clone(), nodes)),
            Token::Close => {
                let is_a_foul = reader.closing.as_ref().is_some_and(|closing| closing.is_a_foul);
                end_of_the_game.get_or_insert((reader.current, is_a_foul));
                let nodes_before;
                (reader.current, reader.closing, nodes_before) =
                    forks.pop().expect("only a bracket that was opened is a token");
                has_left_the_setup |= nodes_before < setup_nodes;
            }
            Token::Node(node) => {
                nodes += 1;
                if nodes > setup_nodes && node.iter().any(sets_up) {
                    return Err(BadSgf::LateSetup);
                }
                reader.take(&node)?;
            }
        }
    }
    let (last, ends_with_a_foul) = end_of_the_game.unwrap_or_default();
    // A variation from the last position would pass for the game itself, so it becomes a comment there.
    if (has_a_result || ends_with_a_foul) && !reader.branches[last].replies.is_empty() {
        let annotation = std::mem::take(&mut reader.branches[last].annotation);
        let sequel = notation::words(&reader.history_from(last)).join(" ");
        let last = &mut reader.branches[last];
        *last = Branch { annotation, ..Branch::new(last.position, last.ply) };
        last.annotation.say(&format!("A variation: {sequel}"));
    }
    let mut history = reader.history_from(0);
    history.go_to_the_end_of_the_main_line();
    Ok(Tree { history, ends_with_a_foul })
}

impl Branch {
    fn new(position: Position, ply: usize) -> Self {
        Self { position, ply, annotation: Annotation::default(), replies: Vec::new() }
    }
}

fn cell(size: Size, letters: &str) -> Option<Cell> {
    let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = letters.trim().as_bytes() else { return None };
    size.at((column - b'a').into(), (row - b'a').into())
}

/// One point, or a rectangle such as `fh:hh`.
fn cells(size: Size, value: &str) -> Option<Cells> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (left, top) = size.column_and_row(cell(size, from)?);
    let (right, bottom) = size.column_and_row(cell(size, to)?);
    let rows = top.min(bottom)..=top.max(bottom);
    rows.flat_map(|row| (left.min(right)..=left.max(right)).map(move |column| size.at(column, row))).collect()
}

fn mover(property: &Property) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| property.is(["B", "W"][side]))
}

fn sets_up(property: &Property) -> bool {
    ["AB", "AW", "AE"].iter().any(|name| property.is(name)) && !property.value.trim().is_empty()
}

/// The position before the first move, and how many nodes it takes to set it up.
fn start(game: Game, text: &str, parameters: Parameters) -> Result<(Setup, usize), BadSgf> {
    let mut pieces = [Cells::NONE; 2];
    let mut to_move = None;
    let mut tokens = Tokens::new(text);
    let mut nodes = 0;
    let mut setup_nodes = 0;
    while let Some(token @ (Token::Open | Token::Node(_))) = tokens.next()? {
        let Token::Node(node) = token else { continue };
        nodes += 1;
        for property in node.iter().filter(|property| sets_up(property)) {
            let side = Side::BOTH.into_iter().find(|&side| property.is(["AB", "AW"][side]));
            let is_free = |cells: &Cells| side.is_none_or(|side| (*cells & pieces[!side]).is_empty());
            let cells = cells(parameters.size, property.value).filter(is_free);
            let cells = cells.ok_or_else(|| BadSgf::Invalid(property.quoted()))?;
            match side {
                Some(side) => pieces[side] |= cells,
                None => pieces = pieces.map(|stones| stones - cells),
            }
            setup_nodes = nodes;
        }
        if let Some(player) = node.iter().find(|property| property.is("PL")) {
            to_move = Some(if ["W", "w", "2"].contains(&player.value.trim()) { Side::Second } else { Side::First });
        }
        if let Some(first_mover) = node.iter().find_map(mover) {
            to_move = Some(first_mover);
            break;
        }
    }
    let position = Position::arranged(game, parameters, pieces, to_move)?;
    Ok((Setup::given(position), setup_nodes))
}

impl Reader {
    fn take(&mut self, node: &[Property]) -> Result<(), BadSgf> {
        let mut moves = node.iter().filter_map(|property| Some((mover(property)?, property)));
        if let Some((side, property)) = moves.next() {
            if moves.next().is_some() {
                return Err(BadSgf::TwoMoves);
            }
            self.play(side, property)?;
        }
        if node.iter().flat_map(|property| property.value.split(' ')).any(|word| word.len() > LONGEST_WORD) {
            return Err(BadSgf::TooLarge(LONGEST_WORD, "bytes of text with no space"));
        }
        let branch = &mut self.branches[self.current];
        annotate(&mut branch.annotation, node, branch.position);
        Ok(())
    }

    fn history_from(&self, root: usize) -> History {
        let mut history = History::new(Setup::given(self.branches[root].position));
        self.copy(root, &mut history);
        history
    }

    fn copy(&self, branch: usize, history: &mut History) {
        *history.annotation_mut() = self.branches[branch].annotation.clone();
        for &(mv, reply) in &self.branches[branch].replies {
            history.branch(mv).expect("it was checked when it was read");
            self.copy(reply, history);
            history.undo();
        }
    }

    fn step(&mut self, mv: Move) -> Result<(), Illegal> {
        let fresh = self.branches.len();
        let branch = &mut self.branches[self.current];
        if let Some(&(_, known)) = branch.replies.iter().find(|&&(reply, _)| reply == mv) {
            self.current = known;
            return Ok(());
        }
        if fresh > History::MOST_NODES {
            return Err(Illegal::GameTooLong);
        }
        let next = Branch::new(branch.position.play(mv)?, branch.ply + 1);
        branch.replies.push((mv, fresh));
        self.branches.push(next);
        self.current = fresh;
        Ok(())
    }

    fn play(&mut self, side: Side, property: &Property) -> Result<(), BadSgf> {
        let position = self.branches[self.current].position;
        let place = self.branches[self.current].ply + 1;
        let closing = |is_a_foul, reason| Closing { is_a_foul, place, written: property.quoted(), reason };
        let mv = cell(position.size(), property.value).map(Move::from);
        if mv.is_none() && ["", "tt"].contains(&property.value.trim()) {
            self.closing.get_or_insert_with(|| closing(false, Illegal::Unplayable("a pass can only end a game")));
            return Ok(());
        }
        if let Some(Closing { place, written, reason, .. }) = self.closing.take() {
            return Err(BadSgf::Move(place, written, reason));
        }
        let played = match mv {
            None => Err(off_the_board(position.size())),
            Some(_) if side != position.to_move() => Err(Illegal::Unplayable("it is the other side's turn")),
            Some(mv) => self.step(mv),
        };
        match (played, mv) {
            (Ok(()), _) => {}
            (Err(reason), Some(mv)) if side == position.to_move() && is_forbidden(position, mv) => {
                self.branches[self.current].annotation.say(&format!("{} is forbidden.", position.move_name(mv)));
                self.closing = Some(closing(true, reason));
            }
            (Err(reason), _) => return Err(BadSgf::Move(place, property.quoted(), reason)),
        }
        Ok(())
    }
}

/// Labels and marks on the board become words of the comment.
fn annotate(annotation: &mut Annotation, node: &[Property], position: Position) {
    let size = position.size();
    for property in node {
        let is_any = |names: &[&str]| names.iter().any(|name| property.is(name));
        let is_stressed = property.value.trim() == "2";
        if is_any(&["C", "GC", "N"]) {
            annotation.say(&property.text());
        } else if let Some((point, label)) =
            property.is("LB").then(|| property.text()).as_deref().and_then(|text| text.split_once(':'))
        {
            let name = cell(size, point).map_or(point.to_owned(), |cell| position.move_name(cell));
            annotation.say(&format!("{name}: {label}"));
        } else if is_any(&["CR", "MA", "SQ", "TR"]) {
            for cell in cells(size, property.value).into_iter().flatten() {
                annotation.say(&format!("[{}]", position.move_name(cell)));
            }
        } else if property.is("TE") && !property.value.contains(char::is_alphabetic) {
            annotation.mark = Some(if is_stressed { Mark::Brilliant } else { Mark::Good });
        } else if property.is("BM") {
            annotation.mark = Some(if is_stressed { Mark::Blunder } else { Mark::Poor });
        } else if property.is("IT") {
            annotation.mark = Some(Mark::Interesting);
        } else if property.is("DO") {
            annotation.mark = Some(Mark::Dubious);
        }
    }
}
