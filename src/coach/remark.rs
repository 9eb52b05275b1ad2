//! What the review screen says of a move: one point to a sentence.

use super::judgement::{Grade, Judgement};
use super::review::Review;
use crate::grid::Move;
use crate::model::coaching::{MoveVerdict, Values};
use crate::model::{History, Position, Voice};
use crate::search::{Distance, Verdict};
use crate::words::sentence;

pub fn on_the_move(review: &Review, history: &History, ply: usize, voice: &Voice) -> String {
    if history.game().sides.len() == 1 {
        return sentence(&review.judgements[ply].reason);
    }
    let mut points = points(review, history, ply, voice);
    if let Some((reply, idea)) = &review.judgements[ply].flaw.punishment {
        let reply = history.position().move_in_words(*reply);
        let point = match (idea.is_an_attack(), review.appraisals[ply + 1].proof.verdict) {
            (true, _) => format!("this leaves {reply}, which {}", idea.effect),
            (false, Verdict::Win(_)) => format!("this leaves {reply}, which starts a forced win"),
            (false, _) => format!("the best reply looks to be {reply}"),
        };
        // A win of the player's own that they missed is the greater news.
        points.insert(if review.judgements[ply].missed_win.is_some() { points.len() } else { 0 }, point);
    }
    let points: Vec<String> = points.into_iter().map(sentence).collect();
    points.join(" ")
}

fn points(review: &Review, history: &History, ply: usize, voice: &Voice) -> Vec<String> {
    let position = history.position_after(ply);
    let mv = history.moves()[ply];
    let mover = position.to_move();
    let after = position.after(mv);
    let best = review.appraisals[ply].proof.verdict;
    let left = review.appraisals[ply + 1];
    let Judgement { verdict, grade, missed_win, better, chance, loss, .. } = review.judgements[ply];
    let better_move = better.map(|better| position.move_in_words(better));
    let outlook = voice.evaluation(after, left.evaluation());
    let mut points = Vec::new();
    let start_of = |win: Move| match review.judgements[ply].flaw.missed.as_ref().filter(|idea| idea.is_an_attack()) {
        Some(idea) => format!("it starts with {}, which {}", position.move_in_words(win), idea.effect),
        None => format!("it starts with {}", position.move_in_words(win)),
    };

    if let (true, Some(distance), Some(win)) =
        (review.passes_up_a_win(history, ply), best.distance(), review.appraisals[ply].best())
    {
        points.push(format!("{} had a proved win {}", voice.name(mover), how_soon(position, distance, Some(win))));
        points.extend((distance.moves > 1).then(|| start_of(win)));
        points.push("this move is not proved to keep it".to_owned());
    } else if let (Some(_), Some(distance)) = (missed_win, best.distance()) {
        points.push(format!("{} missed a win {}", voice.name(mover), how_soon(position, distance, better)));
        points.extend(better.filter(|_| distance.moves > 1).map(start_of));
    } else if review.was_lost(ply) {
        points.push("the game was already lost".to_owned());
        points.push(better_move.map_or(outlook, |name| format!("playing {name} would only have delayed it")));
    } else if verdict == MoveVerdict::Slower {
        points.push("this still wins".to_owned());
        points.extend(better_move.map(|name| format!("a quicker way was {name}")));
    } else if let (true, Some(kept)) = (grade > Some(Grade::Good), chance) {
        let had = (100.0 * (kept.value() + loss)).round();
        let whose = voice.whose(mover);
        match left.proof.verdict {
            Verdict::Win(distance) if best.is_proved() => {
                points.push(format!(
                    "{} {}",
                    voice.does(!mover, "then win"),
                    how_soon(after, distance, left.proof.best)
                ));
            }
            Verdict::Unknown => {
                points.push(format!("{whose} estimated chances fell from {had}% to {}%", kept.percent()));
            }
            _ => {
                points.push(format!("{whose} estimated chances were {had}%"));
                points.push(format!("now it is proved: {outlook}"));
            }
        }
        let words = if best.is_proved() { "was better" } else { "looks better" };
        points.extend(better_move.map(|name| format!("playing {name} {words}")));
    } else {
        let values = Values { best, played: position.value_of_move(mv, left.proof.verdict) };
        points.push(format!("this {}", position.game().idea(position, mv, values).effect));
        points.push(outlook);
    }
    points
}

/// "at d4" or "in column 6" for a win at once, and otherwise "in 3 moves" or "within 9 moves".
fn how_soon(position: Position, distance: Distance, first_move: Option<Move>) -> String {
    match first_move.filter(|_| distance.moves == 1) {
        Some(mv) if position.move_in_words(mv) == position.move_name(mv) => format!("at {}", position.move_name(mv)),
        Some(mv) => format!("in {}", position.move_in_words(mv)),
        None if distance.moves == 1 => "at once".to_owned(),
        None => format!("{} {} moves", if distance.exact { "in" } else { "within" }, distance.moves),
    }
}
