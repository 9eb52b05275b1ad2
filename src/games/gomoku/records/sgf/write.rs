//! A game as SGF.

use jiff::tz::TimeZone;

use super::info::{DETAILS, OWN_CAUSE, OWN_RULE, rule_named};
use super::result;
use crate::grid::{Cell, Side, Size};
use crate::model::{Cause, Detail, Forfeit, History, Mark, Record, Seat, Unwritable};

fn property(name: &str, text: &str) -> String {
    format!("{name}[{}]", text.replace('\\', "\\\\").replace(']', "\\]"))
}

fn letters(size: Size, cell: Cell) -> String {
    <[usize; 2]>::from(size.column_and_row(cell)).map(Size::column_letter).iter().collect()
}

/// The properties that describe the game.
fn info(record: &Record) -> Vec<(&'static str, Option<String>)> {
    let detail = |detail| record.details.get(detail).map(str::to_owned);
    let parameters = record.history.setup().parameters();
    let width = parameters.size.width();
    let height = parameters.size.height();
    let rule = parameters.rule.map(|rule| rule.name.to_owned());
    let is_the_rule_unclear = detail(Detail::WrittenRules).is_some_and(|rules| rule_named(&rules) != parameters.rule);
    let has_our_result = detail(Detail::WrittenResult).is_none();
    let is_in_the_result =
        |cause: &Cause| has_our_result && matches!(cause, Cause::Forfeit(Forfeit::Time | Forfeit::Unstated));
    let mut info = vec![
        // The specification forbids `15:15`.
        ("SZ", Some(if width == height { width.to_string() } else { format!("{width}:{height}") })),
        ("RU", detail(Detail::WrittenRules).or(rule.clone())),
        (OWN_RULE, rule.filter(|_| is_the_rule_unclear)),
        ("DT", detail(Detail::WrittenDate).or(record.date.day_in(&TimeZone::system()).code())),
        ("RE", detail(Detail::WrittenResult).or(result::write(record))),
        (OWN_CAUSE, record.cause().filter(|cause| !is_in_the_result(cause)).map(|cause| cause.code().to_owned())),
    ];
    for (name, kept) in DETAILS {
        let player = Side::BOTH.into_iter().find(|&side| Detail::name_of(side) == kept);
        let known = player.filter(|&side| record.seats.get(side) != Some(Seat::Stranger));
        info.push((name, detail(kept).or(known.map(|side| record.name_of(side)))));
    }
    info
}

pub fn write(record: &Record) -> Result<String, Unwritable> {
    let history = &record.history;
    let start = record.history.setup().position;
    let size = start.size();
    let mut out = "(;FF[4]GM[4]CA[UTF-8]".to_owned();
    for (name, text) in info(record) {
        out.extend(text.map(|text| property(name, &text)));
    }
    if history.setup().stated_diagram().is_some() {
        for side in Side::BOTH.into_iter().filter(|&side| !start.pieces(side).is_empty()) {
            out += ["AB", "AW"][side];
            out.extend(start.pieces(side).iter().map(|cell| format!("[{}]", letters(size, cell))));
        }
        out += ["PL[B]", "PL[W]"][start.to_move()];
    }
    write_from(history, None, &mut out);
    Ok(out + ")\n")
}

fn write_from(history: &History, mut node: Option<usize>, out: &mut String) {
    loop {
        if let Some(played) = node.map(|node| &history.nodes()[node]) {
            let mover = !played.position.to_move();
            *out += &format!(
                "{};{}[{}]",
                if played.ply % 10 == 1 { "\n" } else { "" },
                ["B", "W"][mover],
                letters(played.position.size(), played.mv.cell())
            );
        }
        let annotation = history.annotation(node);
        out.extend(annotation.mark.map(|mark| match mark {
            Mark::Good => "TE[1]",
            Mark::Brilliant => "TE[2]",
            Mark::Poor => "BM[1]",
            Mark::Blunder => "BM[2]",
            Mark::Interesting => "IT[]",
            Mark::Dubious => "DO[]",
        }));
        out.extend(annotation.comment().map(|comment| property("C", comment)));
        match history.children(node).collect::<Vec<_>>()[..] {
            [only] => node = Some(only),
            ref children => {
                for &child in children {
                    out.push('(');
                    write_from(history, Some(child), out);
                    out.push(')');
                }
                return;
            }
        }
    }
}
