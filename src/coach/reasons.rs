//! The words for a computer player's reasons.

use crate::grid::Move;
use crate::model::Position;
use crate::model::coaching::Values;
use crate::search::{Analysis, News, Reason, Verdict};
use crate::words::counted;

/// It follows the move: "Chose d4: …".
pub fn of_the_choice(position: Position, analysis: &Analysis) -> String {
    let result = position.describe(analysis.verdict);
    let effect = || analysis.choice().map(|mv| effect_of(position, mv)).unwrap_or_default();
    match &analysis.reason {
        Reason::Pending => String::new(),
        Reason::GameOver => format!("the game is over: {result}"),
        Reason::Proved => format!("{result}, proved"),
        Reason::ProvedAtDepth(depth) => format!("{result}, proved at depth {depth}"),
        Reason::Exhaustive => format!("searched every game from here: {result}"),
        Reason::Optimal => of_an_optimal_move(analysis.verdict, &result),
        Reason::FromTheBook => format!("{}, from the opening book", of_an_optimal_move(analysis.verdict, &result)),
        Reason::BestScore { depth } => format!("the best score at depth {depth}; not proved"),
        Reason::BestTextbookValue { plies } => {
            format!("it has the best value, {} ahead; not proved", counted(*plies, "move"))
        }
        Reason::LooksGood { depth } => format!("looks good at depth {depth}; not proved"),
        Reason::Survives { moves } => format!("a promising move that does not lose within {moves}; not proved"),
        Reason::MostPromising => "the most promising move; not proved".to_owned(),
        Reason::Estimated => format!("it {}; not proved", effect()),
        Reason::BestSoFar => "time ran out, and it was the best so far".to_owned(),
        Reason::NotRefuted => "not proved in the time given: the most promising move that was not refuted".to_owned(),
        Reason::BestGuess => "not proved in the time given: the move that looks best".to_owned(),
        Reason::Random => "it was picked at random".to_owned(),
        Reason::CoinToss => "it tossed a coin".to_owned(),
        Reason::Noticed => format!("it {}", effect()),
        Reason::Rule(rule) => rule.to_string(),
        Reason::Claimed => match &analysis.claim {
            Some(claim) => format!("its own score is {claim}; not proved"),
            None => "it gives no reason".to_owned(),
        },
        Reason::Balances => "it leaves the position most even".to_owned(),
        Reason::CanBeBalanced => "the next stone can even it out".to_owned(),
        Reason::TooEvenToChoose => "the colours look even, so it adds two stones".to_owned(),
        Reason::BetterSide(chance) => format!("it gives that colour {}%", chance.percent()),
    }
}

fn of_an_optimal_move(verdict: Verdict, result: &str) -> String {
    match verdict {
        Verdict::Win(distance) if distance.exact => format!("{result}, proved: the fastest win"),
        Verdict::Loss(distance) if distance.exact => format!("{result}, proved: the longest defence"),
        Verdict::Win(_) | Verdict::Loss(_) => format!("{result}, proved"),
        Verdict::Draw => "a draw, proved: this move holds it".to_owned(),
        Verdict::Unknown => "this move is proved not to lose, but a win is not proved either way".to_owned(),
    }
}

/// A sentence. Without `names_moves` it gives nothing away.
pub fn of_the_news(position: Position, news: News, names_moves: bool) -> String {
    let name = |mv| position.move_name(mv);
    match news {
        News::ForcedLoss => "Sees that every move loses.".to_owned(),
        News::ForcedWin(mv) if names_moves => format!("Found a forced win, starting with {}.", name(mv)),
        News::ForcedWin(_) => "Found a forced win.".to_owned(),
        News::NewBestMove { depth, .. } if !names_moves => format!("Changed its mind at depth {depth}."),
        News::NewBestMove { depth, old, refutation: Some(reply), .. } => {
            let effect = effect_of(position.after(old), reply);
            format!("Changed its mind at depth {depth}: {} is met by {}, which {effect}.", name(old), name(reply))
        }
        News::NewBestMove { depth, old, new, refutation: None } => {
            format!("Changed its mind at depth {depth}: {} now looks better than {}.", name(new), name(old))
        }
    }
}

fn effect_of(position: Position, mv: Move) -> String {
    position.game().idea(position, mv, Values::default()).effect
}
