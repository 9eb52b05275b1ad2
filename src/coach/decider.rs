//! One sentence on what decided a game. It rests only on the moves that would have won at once, so it needs no search.

use crate::grid::Side;
use crate::model::{History, Outcome, Record, Voice};
use crate::words::capitalised;

/// There is none for a game that was not decided on the board, or that has one side.
pub fn what_decided(record: &Record, voice: &Voice) -> Option<String> {
    let history = &record.history;
    let sentence = match (record.outcome()?, history.position().outcome()) {
        _ if record.game().sides.len() == 1 => return None,
        (Outcome::Won(winner), Some(_)) => {
            a_missed_win(history, !winner, voice).or_else(|| the_winning_attack(history, winner, voice))?
        }
        (Outcome::Draw, Some(_)) => {
            let missed = Side::BOTH.into_iter().find_map(|side| a_missed_win(history, side, voice));
            missed.unwrap_or_else(|| "neither side ever got a threat past the other".to_owned())
        }
        _ => return None,
    };
    Some(capitalised(&sentence) + ".")
}

fn a_missed_win(history: &History, side: Side, voice: &Voice) -> Option<String> {
    let mut position = history.position_after(history.preset());
    for (ply, &mv) in history.moves().iter().enumerate().skip(history.preset()) {
        if position.to_move() == side
            && let Some(win) = position.threats(side).first()
        {
            return Some(format!(
                "{} could have won at {} on move {}",
                voice.name(side),
                position.move_in_words(win),
                history.game().move_number(ply)
            ));
        }
        position = position.after(mv);
    }
    None
}

fn the_winning_attack(history: &History, winner: Side, voice: &Voice) -> Option<String> {
    let moves = history.moves();
    // The ply of the loser's last move.
    let last_chance = moves.len().checked_sub(2).filter(|&ply| ply >= history.preset())?;
    let position = history.position_after(last_chance);
    if position.to_move() == winner {
        return None;
    }
    let threats = position.threats(winner);
    let winning_move = position.move_in_words(moves[last_chance + 1]);
    let loser = voice.name(!winner);
    let is_forced = |ply: usize| !history.position_after(ply).threats(winner).is_empty();
    Some(match threats.len() {
        0 => format!("{} last move opened {winning_move} for {}", voice.whose(!winner), voice.name(winner)),
        1 if threats.contains(moves[last_chance]) => format!("{loser} had to block, and that opened {winning_move}"),
        1 if position.play(threats.first()?).is_err() => {
            format!("{loser} could not block {winning_move}, which was forbidden")
        }
        1 => format!("{loser} did not block {} threat at {winning_move}", voice.whose(winner)),
        _ => {
            let fork = last_chance.checked_sub(1)?;
            let earlier = (history.preset() + 1..fork).rev().step_by(2).take_while(|&ply| is_forced(ply)).count();
            let name = position.move_in_words(moves[fork]);
            match earlier {
                0 => format!(
                    "after {} {name} on move {}, {loser} could block only one of two threats",
                    voice.whose(winner),
                    history.game().move_number(fork)
                ),
                _ => format!(
                    "from move {} {} a threat with every move, and after {name} two at once",
                    history.game().move_number(fork - 2 * earlier),
                    voice.does(winner, "have")
                ),
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{FORZA, SPACCA, TRIS};

    #[test]
    fn the_sentence_names_what_happened() {
        let cases = [
            (SPACCA, "a1 a2 b1 b2 c1 g7 d1", "Snail did not block your threat at d1."),
            (SPACCA, "c4 a1 d4 g1 e4 b4 f4", "After your e4 on move 3, Snail could block only one of two threats."),
            (SPACCA, "a1 a2 b1 b2 c1 c2 g7 d2", "You could have won at d1 on move 4."),
            (TRIS, "4 0 8 2 1 7 6 3 5", "Neither side ever got a threat past the other."),
        ];
        for (game, moves, sentence) in cases {
            let record = Record::example(game, moves, ["human", "beginner"]);
            assert_eq!(what_decided(&record, &Voice::of(&record)).as_deref(), Some(sentence));
        }
        let unfinished = Record::example(FORZA, "44", ["human", "beginner"]);
        assert_eq!(what_decided(&unfinished, &Voice::of(&unfinished)), None);
    }
}
