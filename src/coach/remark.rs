//! What the review screen says of a move: one point to a sentence.

use super::review::{Grade, Judgement, Review};
use crate::grid::Move;
use crate::model::coaching::{MoveVerdict, Values};
use crate::model::{History, Position, Voice};
use crate::search::Verdict;
use crate::words::sentence;

/// "at d4", or "in column 6".
fn place(position: Position, mv: Move) -> String {
    let words = position.move_in_words(mv);
    format!("{} {words}", if words == position.move_name(mv) { "at" } else { "in" })
}

pub fn on_the_move(review: &Review, history: &History, ply: usize, voice: &Voice) -> String {
    let (position, mv, judged) = (history.position_after(ply), history.moves()[ply], &review.judgements[ply]);
    if position.game().is_solitaire() {
        return sentence(&judged.reason);
    }
    let (mover, after, left) = (position.to_move(), position.after(mv), review.appraisals[ply + 1]);
    let Judgement { verdict, grade, missed_win, better, .. } = *judged;
    let instead = |words: &str| better.map(|better| format!("{words} {}", position.move_in_words(better)));
    let was_lost = review.was_lost(ply);
    let how_soon =
        |moves: u8| left.proof.best.filter(|_| moves == 1).map_or(format!("in {moves} moves"), |win| place(after, win));
    let points = match (missed_win, better, left.proof.verdict) {
        (Some(1), Some(win), _) => [Some(format!("{} missed a win {}", voice.name(mover), place(position, win))), None],
        (Some(moves), ..) => {
            [Some(format!("{} missed a win in {moves} moves", voice.name(mover))), instead("it starts with")]
        }
        (.., Verdict::Win(distance)) if review.is_a_missed_block(ply) => {
            let block =
                review.appraisals[ply].best().map(|block| format!("the defence was {}", position.move_in_words(block)));
            [Some(format!("this lets {} win {}", voice.name(!mover), how_soon(distance.moves))), block]
        }
        _ if verdict == MoveVerdict::Slower && was_lost => {
            [Some("this loses sooner".to_owned()), instead("the longest defence was")]
        }
        _ if verdict == MoveVerdict::Slower => [Some("this still wins".to_owned()), instead("the quickest way was")],
        (.., Verdict::Win(distance)) if grade > Some(Grade::Good) => {
            [Some(format!("this lets {} win {}", voice.name(!mover), how_soon(distance.moves))), instead("better was")]
        }
        _ if was_lost => {
            [Some("the game was already lost".to_owned()), Some(voice.evaluation(after, left.evaluation()))]
        }
        _ if let Some(kept) = judged.chance.filter(|_| grade > Some(Grade::Good)) => {
            let had = (100.0 * (kept.value() + judged.loss)).round();
            [
                Some(format!("{} estimated chances fell from {had}% to {}%", voice.whose(mover), kept.percent())),
                instead("better looks"),
            ]
        }
        _ => {
            let values = Values {
                best: review.appraisals[ply].proof.verdict,
                played: position.value_of_move(mv, left.proof.verdict),
            };
            [
                Some(format!("this {}", position.game().idea(position, mv, values).effect)),
                Some(voice.evaluation(after, left.evaluation())),
            ]
        }
    };
    points.into_iter().flatten().map(sentence).collect::<Vec<_>>().join(" ")
}
