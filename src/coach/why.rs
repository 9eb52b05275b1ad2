//! Why a position is won, lost or drawn: best play to the end, and the answer to every defence.

use crate::grid::{Move, Moves};
use crate::model::coaching::Values;
use crate::model::{Engine, Position};
use crate::search::{Analysis, Budget, Chance, Evaluation, Finding, Limits, Seed, Stop, Verdict};
use crate::words::{counted, listed, sentence};

/// Enough to see whether the answer to one defence beats another as quickly.
const NODES_TO_REUSE: u64 = 3_000;
const TIME_TO_EXPECT: std::time::Duration = std::time::Duration::from_secs(1);
/// Later moves of a line that is not proved are little more than a guess.
const MOVES_TO_EXPECT: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub mv: Move,
    /// Where its player could then win at once.
    pub threats: Moves,
    /// It blocks the one cell where the other side would win at once.
    pub is_forced: bool,
    /// What it does, such as "makes an occhiello".
    pub effect: String,
}

/// Moves of the losing side that one answer beats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defence {
    pub moves: Moves,
    /// There is none in a game for one, or if the time ran out.
    pub answer: Option<Move>,
    /// On the position after any of the moves.
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    pub position: Position,
    pub verdict: Verdict,
    /// What the side to move can expect, if nothing is proved of an unsolved game.
    pub estimate: Option<Chance>,
    /// With a proof, it stops short of the end only if the time ran out.
    pub line: Vec<Step>,
    /// The longest first. They hold every legal move, if the side to move is lost.
    pub defences: Vec<Defence>,
}

impl Why {
    /// Calls `report` once the line is known, since the defences can take longer.
    pub fn work(engine: &mut dyn Engine, position: Position, budget: &Budget, report: impl FnOnce(&Self)) -> Self {
        let mut finding = engine.solve(position, budget);
        // A solver that has given up with time to spare leaves that to the search.
        if finding.verdict == Verdict::Unknown && budget.spend(0).is_ok() {
            let limits =
                Limits { time: budget.timer.allowed().min(TIME_TO_EXPECT), threads: budget.threads, repeatable: false };
            let analysis =
                engine.analyse(position, position.game().best_level(), Seed(0), &Budget::new(limits, &budget.stop));
            if !analysis.verdict.is_proved() {
                return Self::expecting(position, &analysis);
            }
            finding = Finding { verdict: analysis.verdict, best: analysis.choice() };
        }
        let line = line(engine, position, finding, budget);
        let mut why = Self { position, verdict: finding.verdict, estimate: None, line, defences: Vec::new() };
        if let Verdict::Loss(_) = why.verdict {
            report(&why);
            why.defences = defences(engine, position, budget);
        }
        why
    }

    fn expecting(position: Position, analysis: &Analysis) -> Self {
        let moves = analysis.pv.iter().take(MOVES_TO_EXPECT);
        let line = moves
            .scan(position, |reached, &mv| {
                Some(step(std::mem::replace(reached, reached.after(mv)), mv, Verdict::Unknown))
            })
            .collect();
        Self { position, verdict: Verdict::Unknown, estimate: analysis.chance, line, defences: Vec::new() }
    }

    pub fn evaluation(&self) -> Evaluation {
        Evaluation::new(self.verdict, self.estimate)
    }

    /// What the line is.
    pub fn title(&self) -> &'static str {
        if self.estimate.is_some() { "Expected play" } else { "Best play" }
    }

    pub fn position_after(&self, steps: usize) -> Position {
        self.line.iter().take(steps).fold(self.position, |position, step| position.after(step.mv))
    }

    /// The whole explanation in a few sentences.
    pub fn text(&self) -> String {
        let mut story = String::new();
        for (n, step) in self.line.iter().enumerate() {
            let link = match n {
                0 => "",
                _ if step.is_forced => ", so ",
                _ => "; then ",
            };
            story += &format!("{link}{} {}", self.position.move_name(step.mv), step.effect);
        }
        let verdict = sentence(self.position.describe_evaluation(self.evaluation()));
        if story.is_empty() { verdict } else { format!("{verdict} {}: {story}.", self.title()) }
    }
}

impl Defence {
    /// Its moves, by name if they are few.
    pub fn label(&self, position: Position, most: usize) -> String {
        if self.moves.len() > most {
            counted(self.moves.len(), "move")
        } else {
            listed(&position.move_names(self.moves), "or")
        }
    }

    /// What comes of them, such as "e4: balls win in 2".
    pub fn fate(&self, position: Position) -> String {
        self.fate_by(position, |position, verdict| position.describe(verdict))
    }

    pub fn fate_by(&self, position: Position, describe: impl Fn(Position, Verdict) -> String) -> String {
        let result = self.moves.first().map(|mv| describe(position.after(mv), self.verdict)).unwrap_or_default();
        self.answer.map(|answer| format!("{}: ", position.move_name(answer))).unwrap_or_default() + &result
    }
}

fn line(engine: &mut dyn Engine, mut position: Position, mut finding: Finding, budget: &Budget) -> Vec<Step> {
    let mut steps = Vec::new();
    while let Finding { verdict, best: Some(best) } = finding {
        let next = step(position, best, verdict);
        position = position.after(next.mv);
        steps.push(next);
        finding = engine.solve(position, budget);
    }
    steps
}

fn step(position: Position, best: Move, verdict: Verdict) -> Step {
    let game = position.game();
    let side = position.to_move();
    let dangers = game.opponent(side).map_or(Moves::NONE, |enemy| position.threats(enemy));
    let dangers = if position.threats(side).is_empty() { dangers } else { Moves::NONE };
    // Against two threats every move loses alike, but a person would block one.
    let mv = (dangers & position.legal_moves()).first().unwrap_or(best);
    let threats = position.after(mv).threats(side);
    let is_forced = dangers == mv.into();
    let idea = game.idea(position, mv, Values { best: verdict, played: verdict });
    let effect = match (dangers.len(), idea.besides) {
        (0, _) => idea.effect,
        _ if !dangers.contains(mv) => "is played, as the block is forbidden".to_owned(),
        (1, Some(also)) => format!("is forced, and {also}"),
        (1, None) => "is forced".to_owned(),
        _ => "can block only one".to_owned(),
    };
    Step { mv, threats, is_forced, effect }
}

fn defences(engine: &mut dyn Engine, position: Position, budget: &Budget) -> Vec<Defence> {
    let mut groups: Vec<Defence> = Vec::new();
    for mv in position.legal_moves() {
        let after = position.after(mv);
        let Finding { verdict, best } = engine.solve(after, budget);
        // Several answers often win alike. Taking one that is known already keeps the groups few.
        let mut beats = |answer: Move| {
            let small = Budget::counting(NODES_TO_REUSE, &Stop::default());
            after
                .play(answer)
                .is_ok_and(|next| after.value_of_move(answer, engine.solve(next, &small).verdict) == verdict)
        };
        let mut alike = groups.iter_mut().filter(|group| group.verdict == verdict);
        match alike.find(|group| group.answer == best || group.answer.is_some_and(&mut beats)) {
            Some(group) => group.moves |= mv,
            None => groups.push(Defence { moves: mv.into(), answer: best, verdict }),
        }
    }
    groups.sort_by_key(|group| (group.verdict.merit(), group.moves.len()));
    groups
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Game;
    use crate::testing::{SPACCA, STARS, TRIS, position};

    fn why(game: Game, moves: &str) -> Why {
        let budget = Budget::unlimited();
        Why::work(game.usual_engine().as_mut(), position(game, moves), &budget, |_| {})
    }

    #[test]
    fn a_line_reaches_the_end_in_the_proved_number_of_moves() {
        for (game, moves, plies) in
            [(SPACCA, "", 11), (SPACCA, "d4", 10), (SPACCA, "c4 a1 d4 g1", 3), (TRIS, "4", 8), (STARS, "", 11)]
        {
            let why = why(game, moves);
            assert_eq!(why.line.len(), plies, "{}", why.text());
            assert!(why.position_after(plies).outcome().is_some());
        }
    }

    #[test]
    fn the_story_names_what_is_forced() {
        assert_eq!(
            why(TRIS, "0 1 4").text(),
            "Crosses win in 2. Best play: 8 is forced; then 3 makes a fork; then 5 can block only one; \
             then 6 makes three in a row."
        );
    }

    #[test]
    fn every_defence_is_listed_once_with_an_answer_that_wins_as_stated() {
        for (game, moves) in [(SPACCA, "d4"), (SPACCA, "c4 c3 d3 e4 e5 b5 d5"), (TRIS, "0 1 4")] {
            let Why { position, verdict, defences, .. } = why(game, moves);
            let mut engine = game.usual_engine();
            let mut left = position.legal_moves();
            assert_eq!(defences[0].verdict, verdict.reversed());
            for (group, mv) in defences.iter().flat_map(|group| group.moves.iter().map(move |mv| (group, mv))) {
                assert!(left.contains(mv));
                left = left - mv;
                let values = engine.values(position.after(mv), group.answer.unwrap(), u64::MAX, &Stop::default());
                assert_eq!([values.best, values.played], [group.verdict; 2]);
            }
            assert!(left.is_empty());
        }
    }
}
