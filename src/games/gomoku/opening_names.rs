//! The names of Renju's 26 openings.

use crate::grid::{Cells, Side};
use crate::model::{History, Position};

/// Black's first stone is on h8. These are White's, and Black's second.
#[rustfmt::skip]
const OPENINGS: [(&str, &str, &str); 26] = [
    // The direct openings.
    ("h9", "h10", "Kansei"), ("h9", "i10", "Keigetsu"), ("h9", "j10", "Sosei"), ("h9", "i9", "Kagetsu"),
    ("h9", "j9", "Zangetsu"), ("h9", "i8", "Ugetsu"), ("h9", "j8", "Kinsei"), ("h9", "h7", "Shogetsu"),
    ("h9", "i7", "Kyugetsu"), ("h9", "j7", "Shingetsu"), ("h9", "h6", "Zuisei"), ("h9", "i6", "Sangetsu"),
    ("h9", "j6", "Yusei"),
    // The indirect ones.
    ("i9", "j10", "Chosei"), ("i9", "j9", "Kyogetsu"), ("i9", "j8", "Kosei"), ("i9", "j7", "Suigetsu"),
    ("i9", "j6", "Ryusei"), ("i9", "i8", "Ungetsu"), ("i9", "i7", "Hogetsu"), ("i9", "i6", "Rangetsu"),
    ("i9", "h7", "Gingetsu"), ("i9", "h6", "Myojo"), ("i9", "g7", "Shagetsu"), ("i9", "g6", "Meigetsu"),
    ("i9", "f6", "Suisei"),
];

/// Only the usual board has them, under any rule.
pub fn of(history: &History) -> Option<&'static str> {
    let stones_at_the_start = history.setup().position.arrangement().taken().len();
    let moves = 3_usize.checked_sub(stones_at_the_start).filter(|&moves| moves <= history.moves().len())?;
    let position = history.position_after(moves);
    if !position.is_on_a_rated_board() {
        return None;
    }
    let is_this_one = |&&(white, black, _): &&(&str, &str, &str)| {
        let stones = [points(position, &["h8", black]), points(position, &[white])];
        position.mirrors().any(|mirror| Side::BOTH.map(|side| mirror.cells(position.pieces(side))) == stones)
    };
    OPENINGS.iter().find(is_this_one).map(|&(.., name)| name)
}

fn points(position: Position, names: &[&str]) -> Cells {
    names.iter().map(|name| position.parse_move(name).expect("the table names points").cell()).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::testing::{GOMOKU, history};

    #[test]
    fn every_opening_has_one_name_in_all_its_mirror_images() {
        let start = history(GOMOKU, "h8");
        let size = start.position().size();
        let near = |reach| {
            size.cells().into_iter().filter(move |&cell| (1..=reach).contains(&size.distance(cell, size.centre())))
        };
        let mut named = BTreeSet::new();
        for white in near(1) {
            for black in near(2).filter(|&black| black != white) {
                let game = History::from_moves(start.setup(), &[size.centre(), white, black].map(Into::into)).unwrap();
                named.insert((game.position().up_to_mirrors(), of(&game).unwrap()));
            }
        }
        assert_eq!(named.len(), 26);
        assert_eq!(named.iter().map(|&(_, name)| name).collect::<BTreeSet<_>>().len(), 26);
    }

    #[test]
    fn a_game_keeps_the_name_of_its_opening() {
        let names = ["h8 h9 i9", "h8 g7 i7 a1 b2", "h8 h9", "h8 h9 k8"].map(|moves| of(&history(GOMOKU, moves)));
        assert_eq!(names, [Some("Kagetsu"), Some("Hogetsu"), None, None]);
    }
}
