//! Black and white stones on the points of a wooden board.

use super::Gomoku;
use super::board::Threat;
use super::rules::{board_of, rule_of};
use crate::grid::Side;
use crate::model::look::{Form, Ground, Label, Look, Overlay, Picture, Scenery, Sprite, Tint, Words};
use crate::model::{Parameters, Position, Setup, Start};

const BLACK: Sprite = Sprite { name: "Black", letter: 'x', sign: "●", tint: Tint::Black, form: Form::Ball };
const WHITE: Sprite = Sprite { name: "White", letter: 'o', sign: "○", tint: Tint::White, form: Form::Ball };

pub const OVERLAYS: &[Overlay] = &[Overlay {
    title: "Threats",
    key: "What the next stone would make: 5 five, 4 a four, 3 an open three, ! two threats. A minus marks the other side's.",
    labels: threats,
}];

pub const WORDS: Words = Words {
    values_key: "The best moves, by their chances in percent. W wins and L loses, by proof.",
    unproved_start: "estimated even",
    ..Words::new("Gomoku", "five in a row", "Five in a row, on a big board")
};

pub const SCENERY: Scenery = Scenery::new(Ground::Points, &[BLACK, WHITE], "x..../.xo../.ox../.o.x./..o.x");

impl Look for Gomoku {
    fn pictures(&self, parameters: Parameters) -> Vec<Picture> {
        let two_threes = if rule_of(parameters).restricts(Side::First) {
            picture("two threes", "only White may", "..o./..o./oo!.")
        } else {
            picture("two threes", "one block, two lines", "..x./..x./xx!.")
        };
        vec![
            picture("four", "block it now", "....../oxxxx!/......"),
            picture("open four", "too late to block", "....../!xxxx!/......"),
            picture("open three", "one move from that", "...../!xxx!/....."),
            two_threes,
        ]
    }

    fn about_board(&self, parameters: Parameters) -> String {
        parameters.rule.map_or("", |rule| rule.about).to_owned()
    }

    fn about_start(&self, setup: Setup) -> (String, &'static str) {
        let about = match setup.start {
            Start::Fair => "a few stones, judged to be even",
            _ => "it favours Black, who starts",
        };
        (setup.start.code(), about)
    }
}

fn picture(title: &'static str, about: &'static str, rows: &str) -> Picture {
    let sign = |letter| match letter {
        'x' => (BLACK.sign, BLACK.tint),
        'o' => (WHITE.sign, WHITE.tint),
        '!' => ("!", Tint::Accent),
        _ => ("·", Tint::Quiet),
    };
    Picture { title, about, rows: rows.split('/').map(|row| row.chars().map(sign).collect()).collect() }
}

fn threats(position: Position) -> Vec<Label> {
    let mut board = board_of(&position);
    let mover = position.to_move();
    let mut labels = Vec::new();
    for point in
        (board.making_at_least(Side::First, Threat::Three) | board.making_at_least(Side::Second, Threat::Three)).iter()
    {
        let allowed = [!mover, mover].into_iter().filter(|&side| board.allows(point, side)).collect::<Vec<_>>();
        let Some(side) = allowed.into_iter().max_by_key(|&side| board.threat(point, side)) else { continue };
        let text = match board.threat(point, side) {
            Threat::Five => "5",
            Threat::OpenFour | Threat::FourThree | Threat::DoubleThree => "!",
            Threat::Four | Threat::LeadingFour => "4",
            Threat::Three => "3",
            Threat::Preparing | Threat::None => continue,
        };
        let cell = point.cell(position.size());
        let label = if side == mover {
            Label::new(cell, text, Tint::Good)
        } else {
            Label::new(cell, format!("-{text}"), Tint::Bad).or_briefly("-")
        };
        labels.push(label);
    }
    labels
}
