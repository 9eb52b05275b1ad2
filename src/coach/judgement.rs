//! Judges one move, from the evaluations of the positions before and after it.

use std::cmp::Ordering;

use super::survey::Appraisal;
use crate::grid::Move;
use crate::model::Position;
use crate::model::coaching::{Idea, MoveVerdict, Values};
use crate::search::{Chance, Evaluation, Finding, Standing, Verdict};

/// How good a move is, by a proof or by an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// Its name in JSON, and on the screen.
    pub fn code(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
    /// `loss` is what a move has cost its player, in points that they could expect.
    fn of_loss(loss: f64) -> Self {
        match loss {
            ..0.05 => Self::Good,
            ..0.12 => Self::Inaccuracy,
            ..0.25 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    /// What it counts for in the accuracy.
    pub(super) fn percent(self) -> usize {
        match self {
            Self::Good => 100,
            Self::Inaccuracy => 50,
            Self::Mistake => 25,
            Self::Blunder => 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// What is proved.
    pub verdict: MoveVerdict,
    /// There is none until both positions have had a look.
    pub grade: Option<Grade>,
    /// The grade rests on an estimate.
    pub is_estimated: bool,
    /// What the player can expect after the move.
    pub chance: Option<Chance>,
    /// The points that the move has cost.
    pub loss: f64,
    /// The length of a proved win that the move may have let go.
    pub missed_win: Option<u8>,
    pub better: Option<Move>,
    /// What was wrong with a mistake or a blunder.
    pub flaw: Flaw,
    pub reason: String,
}

/// The moves that show why another was a mistake, each with what a check of the position says that it does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flaw {
    /// The start of a win that the player had.
    pub missed: Option<Idea>,
    /// The opponent's reply.
    pub punishment: Option<(Move, Idea)>,
}

fn verdict(Values { best, played }: Values) -> MoveVerdict {
    if !best.is_proved() || !played.is_proved() {
        return MoveVerdict::Unknown;
    }
    if best.standing() != played.standing() {
        return MoveVerdict::Blunder;
    }
    // A distance that is only a bound still decides, if the true one can differ only in the same direction.
    let (best_is_known, played_is_known) = match best {
        Verdict::Loss(_) => (played.is_final(), best.is_final()),
        _ => (best.is_final(), played.is_final()),
    };
    match played.merit().cmp(&best.merit()) {
        Ordering::Less if played_is_known => MoveVerdict::Slower,
        Ordering::Equal | Ordering::Greater if best_is_known => MoveVerdict::Best,
        _ => MoveVerdict::Unknown,
    }
}

pub(super) fn judgement(position: Position, mv: Move, before: Appraisal, after: Appraisal) -> Judgement {
    let game = position.game();
    let left = position.evaluation_of_move(mv, after.evaluation());
    let values = Values { best: before.proof.verdict, played: left.verdict() };
    let verdict = verdict(values);
    let chances = before.evaluation().chance().zip(left.chance());
    let is_estimated = chances.is_some() && !(values.best.is_proved() && values.played.is_proved());
    let loss = chances.map_or(0.0, |(had, kept)| had.value() - kept.value());
    let is_let_go =
        values.played.standing() != Standing::Win && before.best() != Some(mv) && Grade::of_loss(loss) > Grade::Good;
    let missed_win = values
        .best
        .distance()
        .filter(|_| is_let_go && values.best.standing() == Standing::Win)
        .map(|distance| distance.moves);
    let grade = chances.map(|_| match verdict {
        MoveVerdict::Blunder => Grade::Blunder,
        MoveVerdict::Slower => Grade::Inaccuracy,
        // The estimate may fall after the best move too, as it looks a ply further.
        _ if before.best() == Some(mv) => Grade::Good,
        _ if missed_win.is_some() => Grade::of_loss(loss).max(Grade::Mistake),
        _ => Grade::of_loss(loss),
    });
    let mut reason = match (chances.filter(|_| is_estimated), missed_win) {
        (Some(_), Some(moves)) => format!("passes up a proved win within {moves}"),
        (Some((had, _)), None) => estimated_remark(position.after(mv), had, left, after, grade > Some(Grade::Good)),
        (None, _) => game.remark(position, mv, values).unwrap_or_else(|| remark(position, mv, values, after.proof)),
    };
    let better = before.best().filter(|&best| best != mv && grade > Some(Grade::Good));
    if let Some(best) = better {
        let name = position.move_in_words(best);
        reason += &match values.best {
            Verdict::Unknown => format!("; {name} looks better"),
            Verdict::Loss(_) => format!("; {name} would only have delayed the loss"),
            Verdict::Win(_) | Verdict::Draw => {
                let effect = game.idea(position, best, Values { played: values.best, ..values }).effect;
                format!("; {name} was better: it {effect}")
            }
        };
    }
    let flaw = if grade >= Some(Grade::Mistake) && game.sides.len() == 2 {
        flaw(position, mv, before, after)
    } else {
        Flaw::default()
    };
    Judgement { verdict, grade, is_estimated, chance: left.chance(), loss, missed_win, better, flaw, reason }
}

fn flaw(position: Position, mv: Move, before: Appraisal, after: Appraisal) -> Flaw {
    let idea =
        |position: Position, mv, verdict| position.game().idea(position, mv, Values { best: verdict, played: verdict });
    let [had_a_win, allows_a_win] =
        [before, after].map(|appraisal| appraisal.proof.verdict.standing() == Standing::Win);
    let win = before.best().filter(|_| had_a_win);
    // Where only a win was missed, there is nothing to punish.
    let reply = after.best().filter(|_| (allows_a_win || !had_a_win) && position.after(mv).outcome().is_none());
    Flaw {
        missed: win.map(|win| idea(position, win, before.proof.verdict)),
        punishment: reply.map(|reply| (reply, idea(position.after(mv), reply, after.proof.verdict))),
    }
}

/// `had` and `left` are for the player who has just moved.
fn estimated_remark(position: Position, had: Chance, left: Evaluation, after: Appraisal, is_worse: bool) -> String {
    let mover = position.game().piece(!position.to_move()).with_article();
    let reply = after.proof.best.filter(|_| matches!(after.proof.verdict, Verdict::Win(_)));
    let start = reply.map(|reply| format!(", starting with {}", position.move_in_words(reply))).unwrap_or_default();
    match left {
        Evaluation::Estimated(kept) if is_worse => {
            format!("by estimate, the chances of {mover} fall from {}% to {}%", had.percent(), kept.percent())
        }
        Evaluation::Proved(_) if is_worse => format!(
            "by estimate, the chances of {mover} were {}%, and now {}{start}",
            had.percent(),
            position.describe(after.proof.verdict)
        ),
        _ => position.describe_evaluation(after.evaluation()),
    }
}

fn remark(position: Position, mv: Move, values: Values, after: Finding) -> String {
    let now = position.after(mv).describe(after.verdict);
    match (verdict(values), values.best) {
        (MoveVerdict::Best, _) => format!("{}; {now}", position.game().idea(position, mv, values).effect),
        (MoveVerdict::Slower, Verdict::Win(_)) => format!("still wins, but more slowly: {now}"),
        (MoveVerdict::Slower, _) => format!("loses sooner than it had to: {now}"),
        (MoveVerdict::Blunder, best) => {
            let reply = after.best.filter(|_| matches!(after.verdict, Verdict::Win(_)));
            let punishment = reply.map(|reply| format!(", starting with {}", position.move_in_words(reply)));
            format!("throws away the {}: {now}{}", best.standing(), punishment.unwrap_or_default())
        }
        (MoveVerdict::Unknown, best) if best.is_proved() && values.played.is_proved() => {
            format!("keeps the result; {now}, but the exact distance is not proved")
        }
        (MoveVerdict::Unknown, _) => "not proved".to_owned(),
    }
}
