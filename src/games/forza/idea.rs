//! The idea behind a move. The proof decides which of the things that a move does is the reason for it.

use super::solver::{Geometry, Node, follow_up};
use super::threats::Threats;
use crate::games::bitboard::Bitboard;
use crate::games::lines::idea::quiet;
use crate::grid::{Cell, Side};
use crate::model::Position;
use crate::model::coaching::Idea;
use crate::search::{Standing, Verdict};
use crate::words::listed;

/// `value` is what the move is worth to its player.
pub fn of(position: Position, cell: Cell, value: Verdict) -> Idea {
    let before = Threats::of(position);
    let side = position.to_move();
    let seen = Move { before, after: before.after(cell), cell, side, enemy: position.game().piece(!side).name, value };
    let idea = (seen.decisive())
        .or_else(|| seen.forced())
        .or_else(|| seen.follow_up())
        .or_else(|| seen.threatening())
        .or_else(|| seen.careful())
        .unwrap_or_else(|| seen.quiet());
    Idea { stones: idea.stones - cell, ..idea }
}

struct Move {
    before: Threats,
    after: Threats,
    cell: Cell,
    side: Side,
    enemy: &'static str,
    value: Verdict,
}

impl Move {
    fn columns(&self, cells: Bitboard) -> String {
        let mut names = self.before.position.move_names(cells);
        names.sort_by_key(|name| (name.len(), name.clone()));
        names.dedup();
        format!("column{} {}", if names.len() == 1 { "" } else { "s" }, listed(&names, "and"))
    }

    fn own(&self, teaser: &str, effect: String, threats: Bitboard) -> Option<Idea> {
        Some(Idea::new(teaser, effect, self.after.board.stones_behind(self.side, threats)))
    }

    /// Whether the other side can win at once after it.
    fn is_fatal(&self) -> bool {
        !self.after.open_threats(!self.side).is_empty()
    }

    /// It wins now, or with its next stone whatever the reply.
    fn decisive(&self) -> Option<Idea> {
        let won = self.after.position.winning_cells();
        let open = self.after.open_threats(self.side);
        if !won.is_empty() {
            return Some(Idea::new("You can make four in a row.", "makes four in a row", won));
        }
        if self.is_fatal() || self.after.position.outcome().is_some() || !self.after.safe_moves().is_empty() {
            return None;
        }
        let threats = self.after.board.threats(self.side);
        let next_up: Bitboard =
            threats.iter().filter(|&threat| self.after.under(threat.into()).meets(self.after.playable())).collect();
        let idea = match open.len() {
            0 => self.own(
                "You can leave the other side no safe move.",
                format!("leaves {} no safe move: each is under a threat", self.enemy),
                next_up,
            ),
            1 => self.own(
                "You can stack one threat on another.",
                format!("stacks two threats in {}: blocking the lower opens the upper", self.columns(open)),
                open | next_up.iter().filter(|&upper| self.after.under(upper.into()) == open).collect::<Bitboard>(),
            ),
            _ => self.own(
                "You can make two threats at once.",
                format!("makes two threats at once, in {}", self.columns(open)),
                open,
            ),
        }?;
        let is_a_block = self.before.open_threats(!self.side).contains(self.cell);
        Some(if is_a_block { Idea::block(idea.teaser, Some(idea.effect), idea.stones) } else { idea })
    }

    fn forced(&self) -> Option<Idea> {
        let dangers = self.before.open_threats(!self.side);
        if dangers.contains(self.cell) {
            let is_a_three = !self.is_fatal() && !self.after.open_threats(self.side).is_empty();
            let besides = is_a_three.then(|| "makes a three".to_owned());
            let teaser = format!("Your opponent can win in {}.", self.columns(dangers));
            return Some(Idea::block(teaser, besides, self.before.board.stones_behind(!self.side, dangers)));
        }
        let opened = self.after.open_threats(!self.side) - dangers;
        (dangers.is_empty() && !opened.is_empty() && self.before.safe_moves().is_empty()).then(|| {
            Idea::new(
                "You must move, and every move is under a threat.",
                "has to go under a threat, as every move does",
                self.after.board.stones_behind(!self.side, opened),
            )
        })
    }

    /// From here on, answering in the same column is enough for what the move is worth.
    fn follow_up(&self) -> Option<Idea> {
        let position = self.after.position;
        if position.outcome().is_some() || self.after.board.is_dead() || !self.after.open_threats(self.side).is_empty()
        {
            return None;
        }
        let geometry = Geometry::of(position.size());
        let node = Node::of(position, geometry);
        let bound = follow_up::upper_bound(node, geometry)?;
        let end = match self.value {
            // A quicker win has another idea.
            Verdict::Win(distance) if bound < 0 && distance.moves > 3 => "wins",
            Verdict::Draw => "holds the draw",
            _ => return None,
        };
        let (top, other) = if position.size().height().is_multiple_of(2) { ("even", "odd") } else { ("odd", "even") };
        let threats = self.after.board.threats(self.side);
        let effect = if node.room % 2 == 0 {
            format!("claims the {top} rows: answering on top of each disc {end}")
        } else {
            format!("keeps a threat on an {other} row: {} will run out of safe moves", self.enemy)
        };
        self.own("Count the rows: who is left with the moves that nobody wants?", effect, threats)
    }

    fn threatening(&self) -> Option<Idea> {
        if self.is_fatal() {
            return None;
        }
        let open = self.after.open_threats(self.side);
        if !open.is_empty() {
            return self.own(
                "Force a reply with a three.",
                format!("makes a three that forces {}", self.columns(open)),
                open,
            );
        }
        if self.value.standing() == Standing::Loss {
            return None;
        }
        if let Some(lower) = (self.after.stacks(self.side) - self.before.stacks(self.side)).first() {
            let both = Bitboard::from(lower) | self.before.position.size().offset(lower, 0, -1)?;
            return self.own(
                "You can stack one threat on another.",
                format!("stacks two threats in {}", self.columns(both)),
                both,
            );
        }
        let made = self.after.board.threats(self.side) - self.before.board.threats(self.side);
        let threat = made.iter().max_by_key(|&threat| self.after.suits(self.side, threat))?;
        let row = self.after.row(threat);
        let column = self.columns(threat.into());
        let parity = if row.is_multiple_of(2) { "even" } else { "odd" };
        let own = self.before.position.game().piece(self.side).name;
        match self.after.suits(self.side, threat) {
            true => self.own(
                &format!("Make a threat on an {parity} row."),
                format!("makes a threat in {column} on an {parity} row, {row}, which suits {own}"),
                threat.into(),
            ),
            false => self.own(
                "Make a threat that waits higher up.",
                format!("makes a threat in {column} on row {row}"),
                threat.into(),
            ),
        }
    }

    fn careful(&self) -> Option<Idea> {
        if self.is_fatal() || self.after.position.outcome().is_some() {
            return None;
        }
        let theirs = self.before.board.threats(!self.side);
        if self.before.safe_moves().len() == 1 && self.before.playable().has_several() {
            let effect = "is the only move that is not under a threat";
            return Some(Idea::new(
                "Only one move is safe.",
                effect,
                self.before.board.stones_behind(!self.side, theirs),
            ));
        }
        let passed = self.before.passed();
        let fork = passed.forks().first().filter(|_| self.after.forks().is_empty())?;
        let forked = passed.after(fork);
        let teaser = "Your opponent is about to make two threats at once.";
        Some(Idea::new(
            teaser,
            "stops two threats at once",
            forked.board.stones_behind(!self.side, forked.open_threats(!self.side)) - fork,
        ))
    }

    fn quiet(&self) -> Idea {
        let waiting = self.after.board.threats(self.side);
        if self.value.standing() != Standing::Win || waiting.is_empty() {
            return quiet(self.before.board, self.cell, self.value);
        }
        let threats = if waiting.has_several() { "threats" } else { "threat" };
        let effect = format!("waits, keeping the {threats} in {}", self.columns(waiting));
        Idea::new("A waiting move wins: keep your threat.", effect, self.after.board.stones_behind(self.side, waiting))
    }
}
