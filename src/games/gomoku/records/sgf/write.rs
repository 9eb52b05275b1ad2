//! A game as SGF.

use sgf_parse::unknown_game::Prop;

use crate::grid::{Cell, Side, Size};
use crate::model::{Forfeit, History, Mark, Outcome, Record, Termination, Unwritable};

fn letters(size: Size, cell: Cell) -> String {
    <[usize; 2]>::from(size.column_and_row(cell)).map(Size::column_letter).iter().collect()
}

pub fn write(record: &Record) -> Result<String, Unwritable> {
    let (history, start) = (&record.history, record.history.setup().position);
    let (size, text) = (start.size(), |text: &str| sgf_parse::SimpleText::from(text));
    let mut root = vec![
        Prop::FF(4),
        Prop::GM(4),
        Prop::CA(text("UTF-8")),
        Prop::SZ((size.width() as u8, size.height() as u8)),
        Prop::RU(text(start.parameters().rule.map_or("", |rule| rule.name))),
        Prop::PB(text(&record.name_of(Side::First))),
        Prop::PW(text(&record.name_of(Side::Second))),
        Prop::DT(text(&jiff::tz::TimeZone::system().to_datetime(record.started).date().to_string())),
    ];
    let how = match record.termination {
        Some(Termination::Forfeit(Forfeit::Time)) => "T",
        Some(_) => "F",
        None => record.resigned.map_or("", |_| "R"),
    };
    root.extend(record.outcome().map(|outcome| {
        Prop::RE(text(&if let Outcome::Won(side) = outcome {
            format!("{}+{how}", ["B", "W"][side])
        } else {
            "0".to_owned()
        }))
    }));
    let mut out = format!("(;{}", root.iter().map(Prop::to_string).collect::<String>());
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
        out.extend(annotation.comment().map(|comment| Prop::C(comment.into()).to_string()));
        match history.children(node).collect::<Vec<_>>()[..] {
            [only] => node = Some(only),
            ref children => {
                return children.iter().for_each(|&child| {
                    out.push('(');
                    write_from(history, Some(child), out);
                    out.push(')');
                });
            }
        }
    }
}
