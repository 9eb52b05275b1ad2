//! The three questions that the course leaves open.

use serde::Serialize;

use crate::engines::stars::{Routes, par};
use crate::games::{Position, Sky};

#[derive(Serialize)]
pub struct Facts {
    shortest_win: Shortest,
    shortest_loss: Shortest,
    /// Each as the cells that hold stars.
    unreachable: Vec<Vec<String>>,
    winnable: usize,
    /// How many skies are 0, 1, 2, … shots from the win.
    skies_by_distance: Vec<usize>,
}

#[derive(Serialize)]
struct Shortest {
    shots: u8,
    ways: u64,
    example: Vec<String>,
}

impl Facts {
    pub fn compute() -> Self {
        let (routes, start) = (Routes::from(Sky::START), Position::Stars(Sky::START));
        let shortest = |sky| {
            let reached = routes.to(sky).expect("the game can be both won and lost");
            Shortest { shots: reached.shots, ways: reached.ways, example: start.cell_names(routes.shots_to(sky)) }
        };
        let at_distance = |shots| Sky::all().filter(|&sky| par(sky) == Some(shots)).count();
        Self {
            shortest_win: shortest(Sky::WON),
            shortest_loss: shortest(Sky::EMPTY),
            unreachable: Sky::all()
                .filter(|&sky| routes.to(sky).is_none())
                .map(|sky| start.cell_names(sky.stars()))
                .collect(),
            winnable: Sky::all().filter_map(par).count(),
            skies_by_distance: (0..=u8::MAX).map(at_distance).take_while(|&count| count > 0).collect(),
        }
    }

    pub fn text(&self) -> String {
        let shortest =
            |way: &Shortest| format!("{} shots, in {} ways, such as\n  {}", way.shots, way.ways, way.example.join(" "));
        let unreachable: Vec<_> = self
            .unreachable
            .iter()
            .map(|stars| format!("  the one with {} stars, in cells {}", stars.len(), stars.join(" ")))
            .collect();
        let counts: Vec<_> = self.skies_by_distance.iter().map(usize::to_string).collect();
        format!(
            "Shortest win: {}\nShortest loss: {}\nSkies that cannot be reached: {} of {}\n{}\n\
             Skies that can be won: {}\nSkies at 0, 1, 2, ... shots from the win:\n  {}",
            shortest(&self.shortest_win),
            shortest(&self.shortest_loss),
            unreachable.len(),
            Sky::COUNT,
            unreachable.join("\n"),
            self.winnable,
            counts.join(", "),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameKind;
    use crate::games::notation::position;

    #[test]
    fn the_three_questions_have_their_answers() {
        let facts = Facts::compute();
        for (way, shots, ways, end) in
            [(&facts.shortest_win, 11, 960, Sky::WON), (&facts.shortest_loss, 5, 24, Sky::EMPTY)]
        {
            assert_eq!((way.shots, way.ways, way.example.len()), (shots, ways, usize::from(shots)));
            assert_eq!(position(GameKind::Stars, &way.example.join(" ")), Position::Stars(end));
        }
        assert_eq!(facts.unreachable.iter().map(Vec::len).collect::<Vec<_>>(), [9]);
        assert_eq!(facts.winnable, 511);
        assert_eq!(facts.skies_by_distance, [1, 1, 4, 14, 36, 61, 92, 124, 91, 51, 31, 5]);
    }
}
