//! The shortest win, the shortest loss and the skies that cannot be reached, as far as a sky is small enough to tell.

use serde::Serialize;

use super::par::Pars;
use super::routes::{self, Routes};
use super::rules::{blast, ring, sky};
use crate::games::bitboard::Bitboard;
use crate::model::Position;
use crate::search::Budget;
use crate::words::grouped;

#[derive(Serialize)]
pub struct Fields {
    board: String,
    /// From one central star, which some skies cannot win.
    shortest_win: Option<Shortest>,
    /// This and the next are only worked out for 3×3.
    shortest_loss: Option<Shortest>,
    /// Each as the cells that hold stars.
    unreachable: Option<Vec<Vec<String>>>,
    skies: u64,
    winnable: u64,
    /// How many skies are 0, 1, 2, … shots from the win.
    skies_by_distance: Vec<u64>,
}

#[derive(Serialize)]
struct Shortest {
    shots: usize,
    ways: Option<u64>,
    example: Vec<String>,
}

impl Fields {
    pub fn compute(pars: &mut Pars, opening: Position) -> Self {
        let size = opening.size();
        pars.search_until(&Budget::unlimited(), |_| false).expect("nothing stops it");
        let mut stars = sky(opening);
        let mut example = Vec::new();
        while let Some(cell) = pars.best_shots(stars).first() {
            example.push(opening.move_name(cell));
            stars = stars ^ blast(size, cell);
        }
        let facts = Self {
            board: size.to_string(),
            shortest_win: (stars == ring(size)).then_some(Shortest { shots: example.len(), ways: None, example }),
            shortest_loss: None,
            unreachable: None,
            skies: 1 << size.area(),
            winnable: pars.layers().iter().sum(),
            skies_by_distance: pars.layers().to_vec(),
        };
        if size == routes::SIZE { facts.with_routes(opening) } else { facts }
    }

    fn with_routes(self, opening: Position) -> Self {
        let routes = Routes::from(sky(opening));
        let shortest = |end| {
            let example = opening.move_names(routes.shots_to(end));
            routes.to(end).map(|reached| Shortest { shots: example.len(), ways: Some(reached.ways), example })
        };
        let unreachable = routes::every_sky().filter(|&stars| routes.to(stars).is_none());
        Self {
            shortest_win: shortest(ring(routes::SIZE)),
            shortest_loss: shortest(Bitboard::NONE),
            unreachable: Some(unreachable.map(|stars| opening.move_names(stars)).collect()),
            ..self
        }
    }

    pub fn text(&self, with_examples: bool) -> String {
        let shortest = |way: &Shortest| {
            let ways = way.ways.map(|ways| format!(", in {ways} ways")).unwrap_or_default();
            let example = if with_examples { format!(", such as\n  {}", way.example.join(" ")) } else { String::new() };
            format!("{} shots{ways}{example}", way.shots)
        };
        let no_win = || "none, from one central star".to_owned();
        let mut lines = vec![format!("Shortest win: {}", self.shortest_win.as_ref().map_or_else(no_win, shortest))];
        lines.extend(self.shortest_loss.as_ref().map(|way| format!("Shortest loss: {}", shortest(way))));
        if let Some(skies) = &self.unreachable {
            lines.push(format!("Skies that cannot be reached: {} of {}", skies.len(), self.skies));
            lines.extend(
                skies.iter().map(|stars| format!("  the one with {} stars, in cells {}", stars.len(), stars.join(" "))),
            );
        }
        let counts: Vec<_> = self.skies_by_distance.iter().map(u64::to_string).collect();
        lines.push(format!("Skies that can be won: {} of {}", grouped(self.winnable), grouped(self.skies)));
        lines.push(format!("Most shots needed: {}", counts.len() - 1));
        lines.push(format!("Skies at 0, 1, 2, ... shots from the win:\n  {}", counts.join(", ")));
        lines.join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{STARS, position};

    #[test]
    fn the_three_questions_have_their_answers() {
        let facts = Fields::compute(&mut Pars::new(routes::SIZE), STARS.usual_opening());
        for (way, shots, ways, end) in
            [(facts.shortest_win, 11, 960, ring(routes::SIZE)), (facts.shortest_loss, 5, 24, Bitboard::NONE)]
        {
            let way = way.unwrap();
            assert_eq!((way.shots, way.ways, way.example.len()), (shots, Some(ways), shots));
            assert_eq!(sky(position(STARS, &way.example.join(" "))), end);
        }
        assert_eq!(facts.unreachable.unwrap().iter().map(Vec::len).collect::<Vec<_>>(), [9]);
        assert_eq!(facts.winnable, 511);
        assert_eq!(facts.skies_by_distance, [1, 1, 4, 14, 36, 61, 92, 124, 91, 51, 31, 5]);
    }
}
