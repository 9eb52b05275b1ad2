//! A night sky, in which a shot star bursts into the cells that it flips.

use super::Stars;
use super::par::longest;
use super::rules::{blast, ring, sky};
use crate::grid::{Cell, Move};
use crate::model::look::{Animation, Form, Ground, Label, Look, Overlay, Picture, Scenery, Sprite, Tint, Words};
use crate::model::{History, Outcome, Parameters, Position, Setup, Start};
use crate::search::Verdict;
use crate::words::counted;

const STAR: Sprite = Sprite { name: "stars", letter: '*', sign: "★", tint: Tint::Gold, form: Form::Star };
const HOLE: Sprite = Sprite { name: "black holes", letter: '.', sign: "◦", tint: Tint::Dusk, form: Form::BlackHole };

pub const WORDS: Words = Words {
    turn: "shot",
    verb: "shoot",
    again: "Play again",
    pictures: "The goal, and the flips",
    values_key: "W5 wins in 5 shots. L loses.",
    fewest: Some("Fewest shots"),
    ..Words::new("Shooting Stars", "a puzzle for one", "Shoot stars until they form a ring")
};

pub const SCENERY: Scenery = Scenery {
    ground: Ground::Night,
    pieces: &[STAR],
    vacancy: Some(HOLE),
    animation: Animation::Burst,
    example: ".**/.**/.*.",
};

pub const OVERLAYS: &[Overlay] =
    &[Overlay { title: "Threats", key: "Shots that would end the game are marked.", labels: endings }];

impl Look for Stars {
    /// What shooting the star under the cursor would do to each cell.
    fn preview(&self, position: Position, mv: Move) -> Vec<Label> {
        let cursor = mv.cell();
        let label = |cell| {
            if sky(position).contains(cell) {
                Label::new(cell, "turns off", Tint::Dusk).or_briefly("off")
            } else {
                Label::new(cell, "turns on", Tint::Gold).or_briefly("on")
            }
        };
        blast(position.size(), cursor).iter().filter(|_| sky(position).contains(cursor)).map(label).collect()
    }

    /// The ring, and what one shot of each kind flips, in the top left of the sky.
    fn pictures(&self, Parameters { size, .. }: Parameters) -> Vec<Picture> {
        let picture = |title, about, [width, height]: [usize; 2], sign: &dyn Fn(Cell) -> (&'static str, Tint)| {
            let row = |row| (0..width).filter_map(|column| size.at(column, row)).map(sign).collect();
            Picture { title, about, rows: (0..height).map(row).collect() }
        };
        let shot = |title, about, shot: Cell| {
            picture(title, about, [3, 3], &|cell| match (cell == shot, blast(size, shot).contains(cell)) {
                (true, _) => (STAR.sign, STAR.tint),
                (_, true) => ("+", Tint::Accent),
                _ => ("·", Tint::Quiet),
            })
        };
        let in_the_ring =
            |cell| if ring(size).contains(cell) { (STAR.sign, STAR.tint) } else { (HOLE.sign, HOLE.tint) };
        vec![
            picture("goal", "the ring", [size.width(), size.height()], &in_the_ring),
            shot("corner", "flips its block", Cell::new(0)),
            shot("side", "flips along its edge", Cell::new(1)),
            shot("inner", "flips a cross", Cell::new(size.width() + 1)),
        ]
    }

    fn progress(&self, history: &History, par: Verdict) -> Option<String> {
        let par = match par {
            Verdict::Win(distance) => format!("best possible {distance}"),
            Verdict::Unknown if history.position().outcome().is_some() => String::new(),
            Verdict::Unknown => "best possible …".to_owned(),
            Verdict::Loss(_) | Verdict::Draw => "cannot be won".to_owned(),
        };
        Some(format!("Shots {}  {par}", history.played().len()))
    }

    fn score(&self, wins: u32, losses: u32) -> String {
        format!("won {wins} lost {losses}")
    }

    fn praise(&self, history: &History) -> Option<String> {
        Some(format!("A ring in {}.", counted(history.played().len(), "shot")))
    }

    fn about_board(&self, parameters: Parameters) -> String {
        format!("up to {} shots", longest(parameters.size))
    }

    fn about_start(&self, setup: Setup) -> (String, &'static str) {
        match setup.start {
            Start::Par(par) => (format!("{par}-shot"), "a random sky that takes so many"),
            _ => ("one star".to_owned(), "in the middle, as in 1976"),
        }
    }
}

fn endings(position: Position) -> Vec<Label> {
    let ending = |cell: Cell| match position.after(cell).outcome()? {
        Outcome::Won(_) => Some(Label::new(cell, "wins!", Tint::Good).or_briefly("W")),
        Outcome::Draw | Outcome::Failed => Some(Label::new(cell, "loses!", Tint::Bad).or_briefly("L")),
    };
    position.legal_moves().iter().map(Move::cell).filter_map(ending).collect()
}
