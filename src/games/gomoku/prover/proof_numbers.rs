//! Depth-first proof-number search. The attacker only makes threats, and the defender tries all that could meet them.

use super::super::board::{Board, ForcedMove, Pattern, Point, Points, Threat};
use super::super::search::moves;
use super::super::{EFFORT_OF_A_NODE, fours};
use super::table::{Numbers, Table, Win};
use super::{Means, Question};
use crate::grid::Side;
use crate::search::{Meter, Stopped};

/// For the win by fours that a move threatens, and for one that the attacker has already.
const NODES_FOR_FOURS: usize = 60;

pub struct Search<'a> {
    pub board: Board,
    pub attacker: Side,
    pub table: &'a mut Table,
    pub meter: Meter<'a>,
    pub nodes_left: u64,
    /// Turns the key of a position into that of a like one, whose winning move is tried first.
    pub likeness: Option<u64>,
}

struct Child {
    point: Point,
    key: u64,
    numbers: Numbers,
}

/// A node's moves, unless it is settled without them.
enum Expansion {
    Won(Win),
    Held,
    /// With what comes of a defence that is not among them.
    Moves(Vec<Child>, Option<Win>),
}

impl Search<'_> {
    /// The same position is another matter with the other side attacking.
    pub fn key(&self, board_key: u64) -> u64 {
        if self.attacker == Side::First { !board_key } else { board_key ^ 1 }
    }

    pub fn known_win(&self) -> Option<Win> {
        self.table.win(self.key(self.board.key()))
    }

    fn count(&mut self, nodes: usize) {
        self.meter.count(nodes);
        self.meter.surcharge += (EFFORT_OF_A_NODE - 1) * nodes as u64;
        self.nodes_left = self.nodes_left.saturating_sub(nodes as u64);
    }

    /// Settles the position on the board.
    pub fn ask(&mut self, question: Question) -> Result<Option<Win>, Stopped> {
        let (numbers, win) = match self.known_win().filter(|win| win.moves <= question.most_moves) {
            Some(win) => return Ok(Some(win)),
            None => self.search(question, Numbers { proof: Numbers::NEVER, disproof: Numbers::NEVER })?,
        };
        Ok(win.filter(|_| numbers == Numbers::PROVED))
    }

    /// Works until either number reaches its limit.
    fn search(&mut self, question: Question, limits: Numbers) -> Result<(Numbers, Option<Win>), Stopped> {
        self.count(1);
        self.meter.check().and(if self.nodes_left == 0 { Err(Stopped) } else { Ok(()) })?;
        let key = self.key(self.board.key());
        let before = self.nodes_left;
        let is_attacking = self.board.to_move() == self.attacker;
        let (numbers, win) = match if is_attacking { self.attacks(question) } else { self.defences(question) } {
            Expansion::Won(win) if win.moves <= question.most_moves => (Numbers::PROVED, Some(win)),
            Expansion::Won(_) | Expansion::Held => (Numbers::DISPROVED, None),
            Expansion::Moves(children, otherwise) => self.search_children(children, otherwise, question, limits)?,
        };
        self.table.put(key, question, numbers, win, before - self.nodes_left);
        Ok((numbers, win))
    }

    fn search_children(
        &mut self,
        mut children: Vec<Child>,
        otherwise: Option<Win>,
        question: Question,
        limits: Numbers,
    ) -> Result<(Numbers, Option<Win>), Stopped> {
        let is_attacking = self.board.to_move() == self.attacker;
        let next = if is_attacking { question.after_a_move() } else { question };
        // The mover needs one child to go its way, and the other side needs all.
        let own = |numbers: Numbers| {
            if is_attacking { [numbers.proof, numbers.disproof] } else { [numbers.disproof, numbers.proof] }
        };
        let numbers_of = |[one, all]: [u32; 2]| {
            if is_attacking { Numbers { proof: one, disproof: all } } else { Numbers { proof: all, disproof: one } }
        };
        let mut wins = Vec::new();
        for child in &mut children {
            child.numbers = self.table.numbers(child.key, next).unwrap_or(child.numbers);
            let win = self.table.win(child.key).filter(|_| child.numbers == Numbers::PROVED);
            wins.extend(win.map(|win| Win { best: child.point, ..win }));
        }
        let [one_limit, all_limit] = own(limits);
        loop {
            let mut best = 0;
            let mut least = Numbers::NEVER;
            let mut second = Numbers::NEVER;
            let mut all = 0;
            for (index, child) in children.iter().enumerate() {
                let [one, every] = own(child.numbers);
                all = (all + every).min(Numbers::NEVER - 1);
                if one < least {
                    (best, second, least) = (index, least, one);
                } else {
                    second = second.min(one);
                }
            }
            if least == 0 || all == 0 {
                let win = match is_attacking {
                    true => wins.iter().min_by_key(|win| win.moves).map(|win| Win { moves: win.moves + 1, ..*win }),
                    false => wins
                        .iter()
                        .max_by_key(|win| win.moves)
                        .filter(|_| least != 0)
                        .map(|win| Win { moves: win.moves.max(otherwise.map_or(0, |other| other.moves)), ..*win }),
                };
                return Ok((if win.is_some() { Numbers::PROVED } else { Numbers::DISPROVED }, win));
            }
            if least >= one_limit || all >= all_limit {
                return Ok((numbers_of([least, all]), None));
            }
            // Staying a little longer than is due saves going back and forth.
            let limits =
                numbers_of([one_limit.min(second + second / 2 + 1), all_limit - all + own(children[best].numbers)[1]]);
            let point = children[best].point;
            self.board.play(point);
            let result = self.search(next, limits);
            self.board.undo();
            let (numbers, win) = result?;
            children[best].numbers = numbers;
            wins.extend(win.map(|win| Win { best: point, ..win }));
        }
    }

    fn children(&mut self, points: Points, first_guess: impl Fn(&Board, Point) -> Numbers) -> Vec<Child> {
        let child = |point| Child {
            point,
            key: self.key(self.board.key_after(point)),
            numbers: first_guess(&self.board, point),
        };
        points.iter().map(child).collect()
    }

    fn fours(&mut self, question: Question) -> Option<fours::Sequence> {
        let find = if question.means == Means::HiddenThreats { fours::find_among_all } else { fours::find };
        let (sequence, nodes) = find(&mut self.board, question.most_moves.into(), NODES_FOR_FOURS);

        self.count(nodes);
        sequence
    }

    fn attacks(&mut self, question: Question) -> Expansion {
        let side = self.attacker;
        if let Some(best) = self.board.winning_move() {
            return Expansion::Won(Win { moves: 1, best });
        }
        let points = match self.board.forced_move() {
            ForcedMove::Win(_) | ForcedMove::Lose(_) => return Expansion::Held,
            _ if question.most_moves < 2 => return Expansion::Held,
            ForcedMove::Block(point) => Points::from_iter([point]),
            ForcedMove::None => {
                if let Some(sequence) = self.fours(question) {
                    return Expansion::Won(Win { moves: fours::length(&sequence) as u8, best: sequence[0] });
                }
                let weakest = match question.means {
                    _ if question.most_moves < 3 => Threat::Four,
                    Means::Fours => Threat::Four,
                    Means::Threes => Threat::Three,
                    Means::Threats | Means::HiddenThreats => Threat::Preparing,
                };
                let mut threats = self.board.making_at_least(side, weakest);
                if question.means == Means::HiddenThreats && weakest == Threat::Preparing {
                    threats |= self.twos();
                }
                // Against a three, the attacker has to block as well, and may keep a threat that it has.
                let points = moves::defences(&mut self.board).unwrap_or(threats);
                self.board.allowed(points)
            }
        };
        let likely = self
            .likeness
            .and_then(|likeness| self.table.win(self.key(self.board.key()) ^ likeness))
            .map(|win| win.best);
        let guess = |board: &Board, point: Point| {
            let helpers =
                board.patterns(point, side).into_iter().filter(|pattern| *pattern >= Pattern::OpenTwo).count() as u32;
            let proof = match board.threat(point, side) {
                _ if likely == Some(point) => return Numbers { proof: 1, disproof: 1 },
                Threat::None | Threat::Preparing => 24,
                Threat::Three | Threat::Four | Threat::LeadingFour => 12,
                _ => 2,
            };
            Numbers {
                proof: if likely.is_some() { 20 } else { 1 } * proof / helpers.max(1).pow(2).min(proof),
                disproof: 1,
            }
        };
        Expansion::Moves(self.children(points, guess), None)
    }

    /// Where the attacker makes an open two.
    fn twos(&self) -> Points {
        let makes_a_two =
            |&point: &Point| self.board.patterns(point, self.attacker).into_iter().any(Pattern::is_open_two);
        self.board.candidates().iter().filter(makes_a_two).collect()
    }

    fn defences(&mut self, question: Question) -> Expansion {
        let (points, otherwise) = match self.board.forced_move() {
            ForcedMove::Win(_) => return Expansion::Held,
            ForcedMove::Lose(best) => return self.lost_unless_stalemated(Win { moves: 1, best }),
            ForcedMove::Block(point) => (Points::from_iter([point]), None),
            ForcedMove::None if question.means == Means::Fours => return Expansion::Held,
            ForcedMove::None => {
                self.board.pass();
                let threat = self.fours(question).map(|sequence| (fours::zone(&mut self.board, &sequence), sequence));
                self.board.pass();
                let Some((zone, sequence)) = threat else { return Expansion::Held };
                // Any other move loses to those fours.
                let win = Win { moves: fours::length(&sequence) as u8, best: sequence[0] };
                let points = self.board.allowed(zone);
                if points.is_empty() {
                    return self.lost_unless_stalemated(win);
                }
                (points, Some(win))
            }
        };
        Expansion::Moves(self.children(points, |_, _| Numbers { proof: 2, disproof: 1 }), otherwise)
    }

    /// The defender's moves that need an answer of their own, and the win after any other, unless there is no threat.
    pub fn urgent_defences(&mut self) -> Option<(Vec<Point>, Option<Win>)> {
        let Expansion::Moves(children, otherwise) = self.defences(Question::ANY_WIN) else { return None };
        Some((children.into_iter().map(|child| child.point).collect(), otherwise))
    }

    /// The defender is given a legal move. With none the game is over, and a win by that was found a move earlier.
    fn lost_unless_stalemated(&mut self, win: Win) -> Expansion {
        let side = self.board.to_move();
        let legal =
            [win.best].into_iter().chain(self.board.free().iter()).find(|&point| self.board.allows(point, side));
        legal.map_or(Expansion::Held, |best| Expansion::Won(Win { best, ..win }))
    }
}
