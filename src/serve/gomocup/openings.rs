//! The openings that the players make themselves: swap2 in both dialects, and Yixin-Board's Soosyrv.

use rand::seq::IteratorRandom;

use super::state::{Gomocup, Outcome, Step};
use crate::bots::gomocup::SWAP2;
use crate::grid::{Cell, Mirror, Move, Moves, Side};
use crate::model::{History, Setup, Start};
use crate::search::{Analysis, Evaluation};
use crate::serve::{Command, say};

/// For the side to move.
fn chance(analysis: &Analysis) -> f64 {
    Evaluation::new(analysis.verdict, analysis.chance).chance().map_or(0.5, |chance| chance.value())
}

fn yes_or_no(answer: bool) -> &'static str {
    if answer { "YES" } else { "NO" }
}

impl Gomocup {
    fn history(&self, start: Start, cells: &[Cell]) -> Outcome<History> {
        let moves: Vec<Move> = cells.iter().copied().map(Move::from).collect();
        Ok(History::from_moves(Setup::usual(self.game, self.parameters()?).starting(start)?, &moves)?)
    }

    fn announce(&self, what: &str, cell: Cell, more: &str) -> Outcome {
        let (first, second) = self.coordinates(self.size()?, cell);
        say(format_args!("MESSAGE {what} {first} {second}{more}"));
        Ok(())
    }

    /// The stones that it adds, and the colour that it takes. As White it makes its next move too, if it `plays_on`.
    fn swap2(&mut self, placed: &[Cell], plays_on: bool, command: &Command) -> Outcome<(Vec<Cell>, Option<Side>)> {
        if !matches!(placed.len(), 0 | 3 | 5) {
            return Err("swap2 has 0, 3 or 5 stones".into());
        }
        let start = Start::from_code(self.game, SWAP2).ok_or("this game has no swap2")?;
        let mut history = self.history(start, placed)?;
        let mut taken = None;
        while history.moves().len() == placed.len() || history.opening_step().is_some_and(|step| !step.may_choose) {
            // A choice of colour gets half of the time, since a stone may have to follow it.
            let share = if history.opening_step().is_some_and(|step| step.may_choose) { 0.5 } else { 1.0 };
            let analysis = self.think(self.info.turn(history.clone(), share, &self.thinker)?, command)?;
            let Some(colour) = analysis.taken_side else {
                history.play(analysis.choice().ok_or("the game is over")?)?;
                continue;
            };
            taken = Some(colour);
            if colour == Side::First || !plays_on {
                break;
            }
            history = history.frozen();
        }
        self.clear();
        for mv in history.moves() {
            self.place(mv.cell())?;
        }
        Ok((self.played().split_off(placed.len()), taken))
    }

    pub(super) fn swap2_board(&mut self, placed: &[Cell], command: &Command) -> Outcome {
        let (added, _) = self.swap2(placed, true, command)?;
        let added = added.into_iter().map(|cell| self.write_cell(cell)).collect::<Outcome<Vec<_>>>()?;
        say(if added.is_empty() { "SWAP".to_owned() } else { added.join(" ") });
        Ok(())
    }

    pub(super) fn swap2_for_yixin(&mut self, placed: &[Cell], command: &Command) -> Outcome {
        let (added, taken) = self.swap2(placed, false, command)?;
        for (number, cell) in (placed.len() + 1..).zip(added) {
            self.announce(&format!("SWAP2 MOVE{number}"), cell, "")?;
        }
        if let Some(colour) = taken {
            say(format_args!("MESSAGE SWAP2 SWAP{} {}", placed.len() / 2, yes_or_no(colour == Side::First)));
        }
        Ok(())
    }

    /// Any of Renju's 26 openings.
    pub(super) fn open_soosyrv(&mut self) -> Outcome {
        let size = self.size()?;
        self.clear();
        for reach in 0..3 {
            let is_open = |&cell: &Cell| size.distance(size.centre(), cell) <= reach && !self.played().contains(&cell);
            let cell = size.cells().iter().filter(is_open).choose(&mut rand::rng()).ok_or("the board is too small")?;
            self.place(cell)?;
            self.announce(&format!("SOOSORV MOVE{}", reach + 1), cell, "")?;
        }
        Ok(())
    }

    pub(super) fn soosyrv(&mut self, step: Step, stones: &[Cell], command: &Command) -> Outcome {
        let (opening, offers) = stones.split_at(stones.len().min(4));
        let history = self.history(Start::Usual, opening)?;
        match step {
            Step::FirstSwap => {
                let (_, for_white) = self.best_moves(&history, 1, command)?[0];
                say(format_args!("MESSAGE SOOSORV SWAP1 {}", yes_or_no(for_white < 0.5)));
            }
            // The opponent may still swap, so Black has to offer more moves the better it stands.
            Step::FourthMove => {
                let (cell, for_white) = self.best_moves(&history, 1, command)?[0];
                let offers = (1.0 + 16.0 * (0.5 - for_white)).clamp(1.0, 8.0) as usize;
                self.announce("SOOSORV MOVE4", cell, &format!(" {offers}"))?;
            }
            // White will choose the worst of the offers.
            Step::SecondSwap(count) => {
                let is_worse = self.best_moves(&history, count, command)?.iter().any(|&(_, for_black)| for_black < 0.5);
                say(format_args!("MESSAGE SOOSORV SWAP2 {}", yes_or_no(is_worse)));
            }
            Step::Offer(count) => {
                let best = self.best_moves(&history, count, command)?;
                say("MESSAGE SOOSORV MOVE5 REFRESH");
                for (cell, _) in best {
                    self.announce("SOOSORV MOVE5", cell, "")?;
                }
                say("MESSAGE SOOSORV MOVE5 DONE");
            }
            Step::Choice => {
                let mut values = Vec::new();
                for &offer in offers {
                    let after = self.history(Start::Usual, &[opening, &[offer]].concat())?;
                    let turn = self.info.turn(after, 1.0 / offers.len() as f32, &self.thinker)?;
                    values.push((offer, chance(&self.think(turn, command)?)));
                }
                let (best, _) =
                    values.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).ok_or("nothing is offered")?;
                self.announce("SOOSORV MOVE5C", best, "")?;
            }
        }
        Ok(())
    }

    /// So many moves with their chances, the best first, and none a mirror image of another.
    fn best_moves(&mut self, history: &History, count: usize, command: &Command) -> Outcome<Vec<(Cell, f64)>> {
        let position = history.position();
        let image = |cell| Mirror::representative(position.size().mirrors(), position.arrangement().pieces, cell);
        let mut best = Vec::new();
        let mut excluded = Moves::NONE;
        while best.len() < count && !(position.legal_moves() - excluded).is_empty() {
            let mut turn = self.info.turn(history.clone(), 1.0 / count as f32, &self.thinker)?;
            turn.scope.excluded = excluded;
            let analysis = self.think(turn, command)?;
            let mv = analysis.choice().ok_or("the game is over")?;
            best.push((mv.cell(), chance(&analysis)));
            excluded |= position
                .free()
                .iter()
                .filter(|&cell| image(cell) == image(mv.cell()))
                .map(Move::from)
                .collect::<Moves>();
        }
        if best.is_empty() { Err("the game is over".into()) } else { Ok(best) }
    }
}
