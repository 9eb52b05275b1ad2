//! What the coach says of Shooting Stars.

use super::Stars;
use super::rules::{Region, region, sky};
use crate::games::bitboard::Bitboard;
use crate::grid::Move;
use crate::model::coaching::{Aim, Coach, Exercise, Idea, Motif, MoveVerdict, Values};
use crate::model::{History, Outcome, Parameters, Position, Refutation};
use crate::search::Verdict;
use crate::words::counted;

pub const RING: Motif = Motif::new("ring", "the shortest way to the ring", 3, 11);

pub const LESSON: &[Exercise] = &[
    Exercise {
        title: "The centre",
        text: "Shooting the centre flips a cross. It is the last shot of every win. Make the ring.",
        aim: Aim::WinIn(1),
        position: "*.*/.*./*.*",
    },
    Exercise {
        title: "A side",
        text: "A side flips its whole edge. Light the two corners at the top, then make the ring.",
        aim: Aim::WinIn(2),
        position: ".*./.*./*.*",
    },
    Exercise {
        title: "A corner",
        text: "A corner flips its block of four, and is the only way to light the centre. Win in three shots.",
        aim: Aim::WinIn(3),
        position: "*../*../*.*",
    },
];

fn shots(verdict: Verdict) -> Option<String> {
    if let Verdict::Win(distance) = verdict { Some(counted(distance.moves.into(), "shot")) } else { None }
}

/// What a shot leaves, when it is worth `played`.
fn effect(position: Position, mv: Move, played: Verdict) -> String {
    match (position.after(mv).outcome(), played) {
        (Some(Outcome::Won(_)), _) => "completes the ring".to_owned(),
        (Some(_), _) => "empties the sky".to_owned(),
        (None, Verdict::Win(distance)) => format!("leaves {} to go", counted(usize::from(distance.moves) - 1, "shot")),
        (None, Verdict::Unknown) => "is not proved to help".to_owned(),
        (None, _) => "changes nothing that matters: no way leads to the ring".to_owned(),
    }
}

impl Coach for Stars {
    fn goal(&self, Parameters { size, .. }: Parameters) -> Option<String> {
        let ring = if size.area() == 9 {
            "Eight stars around an empty centre"
        } else {
            "Stars all round the edge, and none inside,"
        };
        Some(format!("Shoot a star to flip it and the cells near it. {ring} win."))
    }

    fn describe(&self, position: &Position, verdict: Verdict) -> String {
        match (position.outcome(), shots(verdict)) {
            (Some(Outcome::Won(_)), _) => "the ring is made".to_owned(),
            (Some(_), _) => "the sky is empty".to_owned(),
            (None, Some(shots)) => format!("the ring is {shots} away"),
            (None, None) if verdict.is_proved() => "the ring cannot be reached".to_owned(),
            (None, None) => "not proved".to_owned(),
        }
    }

    fn task(&self, _position: Position, _distance: u8, shots: &str) -> String {
        format!("Make the ring in {shots}.")
    }

    fn idea(&self, position: Position, mv: Move, values: Values) -> Idea {
        let size = position.size();
        let wanted = region(position.size(), mv.cell());
        let place = match wanted {
            Region::Corner => "a corner",
            Region::Edge => "a side",
            Region::Inner if size.area() == 9 => "the centre",
            Region::Inner => "the inner stars",
        };
        let teaser = match shots(values.best) {
            Some(shots) => format!("The ring is {shots} away. Look at {place}."),
            None => crate::words::sentence(position.describe(values.best)),
        };
        let stones: Bitboard = sky(position).iter().filter(|&star| region(size, star) == wanted).collect();
        Idea::new(teaser, effect(position, mv, values.played), stones)
    }

    fn why_wrong(&self, position: Position, mv: Move, _aim: Aim, refutation: Refutation) -> String {
        format!("Shooting {} {}.", position.move_name(mv), effect(position, mv, refutation.verdict.before_own_move()))
    }

    fn remark(&self, position: Position, mv: Move, Values { best, played }: Values) -> Option<String> {
        let effect = effect(position, mv, played);
        match (best, played) {
            (Verdict::Unknown, _) | (_, Verdict::Unknown) => None,
            (Verdict::Win(fewest), Verdict::Win(taken)) if taken.moves > fewest.moves => {
                Some(format!("{effect}, which wastes {}", counted((taken.moves - fewest.moves).into(), "shot")))
            }
            _ => Some(effect),
        }
    }

    /// The shot that emptied the sky, or else the first that was wasted.
    fn turning_point(&self, grades: &[MoveVerdict]) -> Option<usize> {
        let first = |wanted| grades.iter().position(|&grade| grade == wanted);
        first(MoveVerdict::Blunder).or_else(|| first(MoveVerdict::Slower))
    }

    fn par_position(&self, history: &History) -> Option<Position> {
        Some(history.position_after(history.preset()))
    }
}
