//! Runs any method of search on any game.

use super::{Engine, Outcome, Position};
use crate::grid::{Move, Moves, Side};
use crate::search::textbook::{self, Method, Report, Searchable};
use crate::search::trace::Value;
use crate::search::{Budget, Score};

impl Searchable for Position {
    fn moves(self) -> Moves {
        self.legal_moves()
    }

    fn likeliest_moves_first(self) -> Vec<Move> {
        let mut moves: Vec<Move> = self.legal_moves().iter().collect();
        moves.sort_by_cached_key(|&mv| std::cmp::Reverse(self.game().promise(&self, mv)));
        moves
    }

    fn child(self, mv: Move) -> Self {
        self.after(mv)
    }

    fn maximises(self) -> bool {
        self.to_move() == Side::First
    }

    fn final_value(self) -> Option<Value> {
        self.outcome().map(|outcome| match outcome {
            Outcome::Won(side) => Score::WIN * side.sign(),
            Outcome::Draw => 0,
            Outcome::Failed => -Score::WIN,
        } as Value)
    }

    fn estimate(self) -> Value {
        self.game().score_of(&self).value() as Value
    }
}

impl dyn Engine + '_ {
    /// Searches from nothing, so that the counts can be compared.
    pub fn search_by(&mut self, method: Method, position: Position, depth: usize, budget: &Budget) -> Report {
        if method != Method::Prover || position.outcome().is_some() {
            return textbook::search(position, method, depth, budget);
        }
        self.forget();
        let finding = self.solve_weakly(position, budget);
        let value = Score::proved(finding.verdict, position.to_move()).map(|score| score.value() as Value);
        Report { value, best: finding.best, leaves: None, counts: budget.counts() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::trace::{Departure, Moment, Recorder, Trace};
    use crate::testing::{SPACCA, STARS, TRIS, position};

    fn traced(method: Method, position: Position, depth: usize, recorder: Recorder) -> (Report, Trace) {
        let budget = Budget::unlimited().traced_by(&recorder);
        (position.game().usual_engine().search_by(method, position, depth, &budget), recorder.finish())
    }

    fn moments(trace: &Trace) -> Vec<Moment> {
        std::iter::successors(trace.first(), |&moment| trace.next(moment)).collect()
    }

    #[test]
    fn the_empty_tris_board_takes_the_known_counts() {
        let runs = [Method::Minimax, Method::AlphaBeta, Method::Ordered]
            .map(|method| traced(method, TRIS.usual_opening(), 9, Recorder::default()));
        let [minimax, alpha_beta, ordered] = runs.each_ref().map(|(report, _)| (report.counts.nodes, report.leaves));
        assert_eq!([minimax, alpha_beta], [(549_946, Some(255_168)), (18_297, Some(7_330))]);
        assert!(ordered < alpha_beta && runs.iter().all(|(report, trace)| report.value == Some(0) && !trace.is_full));
    }

    #[test]
    fn in_each_example_the_first_player_moves_and_alpha_beta_cuts() {
        for game in [TRIS, SPACCA, crate::testing::FORZA, crate::testing::GOMOKU] {
            let (example, depth) = game.search_example;
            let position = position(game, example);
            let nodes = [Method::Minimax, Method::AlphaBeta, Method::Ordered]
                .map(|method| traced(method, position, depth, Recorder::default()).0.counts.nodes);
            assert!(
                position.to_move() == crate::grid::Side::First && nodes[0] > nodes[1] && nodes[1] >= nodes[2],
                "{example}: {nodes:?}"
            );
            assert!(game != SPACCA || 3 * nodes[1] <= 2 * nodes[0], "the first that a class sees saves a third");
        }
    }

    #[test]
    fn every_method_agrees_with_its_trace_and_with_the_same_search_untraced() {
        let examples = crate::games::ALL.iter().map(|&game| (game, game.search_example.0, game.search_example.1));
        for (game, moves, depth) in
            examples.chain([(TRIS, "4 0 8", 9), (SPACCA, "d4 c3 e4", 2), (SPACCA, "c5 d6 d5", 1), (STARS, "4", 5)])
        {
            let position = position(game, moves);
            let mut values = Vec::new();
            for &method in game.methods() {
                let (report, trace) = traced(method, position, depth, Recorder::default());
                let plain = game.usual_engine().search_by(method, position, depth, &Budget::unlimited());
                assert_eq!(
                    (plain.value, plain.best, &plain.counts.candidates),
                    (report.value, report.best, &report.counts.candidates)
                );
                assert_eq!(
                    (trace.nodes_at(trace.last()), trace.cutoffs_at(trace.last())),
                    (plain.counts.nodes, plain.counts.cutoffs)
                );
                let forwards = moments(&trace);
                assert_eq!(forwards.last(), Some(&trace.last()));
                assert!(forwards.windows(2).all(|pair| trace.previous(pair[1]) == Some(pair[0])));
                if method != Method::Prover {
                    assert_eq!(
                        report.counts.candidates.iter().map(|(_, nodes)| nodes).sum::<u64>() + 1,
                        report.counts.nodes
                    );
                    values.push(report.value);
                }
            }
            assert!(values.iter().all(|value| value.is_some() && *value == values[0]), "{moves}");
        }
    }

    #[test]
    fn a_trace_that_is_full_ends_the_search_and_can_still_be_stepped_through() {
        let (report, trace) = traced(Method::Minimax, TRIS.usual_opening(), 9, Recorder::holding(100));
        assert!(trace.is_full && report.value.is_none());
        assert_eq!((trace.nodes_at(trace.last()), trace.visit(0).departure), (100, Departure::Unfinished));
        assert_eq!(moments(&trace).last(), Some(&trace.last()));
    }
}
