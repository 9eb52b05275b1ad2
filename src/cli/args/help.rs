//! The parts of the help that are not about one option.

use crate::games;
use crate::model::{Game, RuleSet};
use crate::words::listed;

pub const EXAMPLES: &str = "\
Examples:
  filetto                                 open the menu
  filetto play spacca --second classic    play the 1998 design
  filetto host spacca --games 4           play a friend at another terminal
  filetto puzzle spacca --daily           solve today's puzzle
  filetto analyze spacca d4 c3            prove who wins a position
  filetto why spacca d4 c3                show how it is won
  filetto analyze forza 4453              the same, with stones that fall
  filetto play stars --board 5x5 --par 8  a random sky that takes 8 shots
  filetto analyze tris x../.o./...        analyse a diagram
  filetto explore spacca d4               open the analysis board
  filetto trace tris --method minimax     count the work of a search
  filetto review tris 4 0 8 1 2 5 6       find the move that lost
  filetto tournament tris random rules    rate levels and bots, all against all
  filetto facts stars                     answer the puzzle's three questions

Settings and games are kept in your usual folders, or in FILETTO_HOME if it is set.
Exit status: 0 done, 1 failed, 2 bad arguments or input.";

pub fn levels() -> String {
    let line = |game: &Game| {
        let named: Vec<_> = game.levels.iter().map(|level| level.name).collect();
        let rivals = game.rivals.last().map(|last| format!(", rival, rival:1 to {}", last.name));
        format!("\n  {:<9}{}{}", game.code, named.join(", "), rivals.unwrap_or_default())
    };
    let others = "Games for two also have random and bot:NAME. The solved ones have minimax:N and alphabeta:N.";
    format!("Levels:{}\n{others}", games::ALL.iter().map(line).collect::<String>())
}

pub fn rules() -> String {
    let names = |rules: &[RuleSet]| listed(&rules.iter().map(|rule| rule.name).collect::<Vec<_>>(), "or");
    let choices = games::ALL
        .iter()
        .filter(|game| !game.boards.rules.is_empty())
        .map(|game| format!("; in {}, {}", game.code, names(game.boards.rules)));
    format!("The rule set, in a game that has a choice{}", choices.collect::<String>())
}

pub fn distances() -> String {
    let range = |game: &Game| {
        format!("{} to {} in {}", game.puzzle_distances().start(), game.puzzle_distances().end(), game.code)
    };
    format!(
        "Win in so many moves: {}",
        games::ALL.iter().filter(|game| game.puzzles.is_some()).map(range).collect::<Vec<_>>().join(", ")
    )
}

pub fn motifs() -> String {
    let lines = games::ALL.iter().flat_map(|game| {
        game.motifs().iter().map(|motif| format!("\n  {:<8}{:<11}{}", game.code, motif.name, motif.about))
    });
    format!("Motifs:{}", lines.collect::<String>())
}

pub const GAME_FILE: &str = "A game file:\n  game: spacca\n  second: classic\n  moves: d4 c3 e4";
