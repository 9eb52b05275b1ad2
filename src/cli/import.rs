//! `filetto import`.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::Result;
use jiff::Timestamp;

use super::stored::with_database;
use super::{BadInput, args, complain};
use crate::games;
use crate::grid::Size;
use crate::model::{BadBoard, Game, Records, RuleSet, Source};
use crate::store::game_file::{self, FILE_LIMIT};
use crate::store::{Added, Batch};
use crate::text::{self, Text};
use crate::words::counted;

struct Import<'a> {
    args: &'a args::Import,
    rule: Option<&'static RuleSet>,
    size: Option<Size>,
    batch: Batch,
    /// How many games have been given each rule for want of one.
    assumed_rules: BTreeMap<&'static str, usize>,
}

pub fn run(args: &args::Import, out: &mut impl Write) -> Result<()> {
    let mut import = Import {
        args,
        rule: args.rule.as_deref().map(rule).transpose().map_err(BadInput::new)?,
        size: args.board.as_deref().map(size).transpose().map_err(BadInput::new)?,
        batch: Batch::new()?,
        assumed_rules: BTreeMap::new(),
    };
    let mut refusals = Vec::new();
    for path in &args.files {
        let games_before = import.batch.len();
        if let Err(error) = import.take(path) {
            import.batch.truncate(games_before)?;
            refusals.push(format!("{}: {}", path.display(), error.downcast::<BadInput>()?));
        }
    }
    if import.batch.len() > 0 {
        report(&with_database(|database| Ok(database.add_all(&import.batch)?))?, out)?;
    }
    for (rule, count) in import.assumed_rules {
        complain(format_args!(
            "{} named no rule, so it is taken to be {rule}; --rule gives another",
            counted(count, "game")
        ));
    }
    let Some(last) = refusals.pop() else { return Ok(()) };
    for refusal in refusals {
        complain(refusal);
    }
    Err(BadInput(last).into())
}

fn report(Added { ids, skipped }: &Added, out: &mut impl Write) -> io::Result<()> {
    match ids[..] {
        [first, .., last] => writeln!(out, "Stored as games {first} to {last}.")?,
        [id] => writeln!(out, "Stored as game {id}.")?,
        [] => {}
    }
    if *skipped > 0 {
        writeln!(out, "Skipped {}, already stored.", counted(*skipped, "game"))?;
    }
    Ok(())
}

impl Import<'_> {
    /// Adds the games of one file to the batch.
    fn take(&mut self, path: &Path) -> Result<()> {
        let bytes = read(path).map_err(BadInput::new)?;
        let Text { text, garbled_as } = text::decode(&bytes, self.args.encoding);
        let source =
            Source { bytes: &bytes, text: &text, encoding: self.args.encoding, rule: self.rule, size: self.size };
        let mut formats = games::ALL.iter().flat_map(|&game| game.formats.iter().map(move |format| (game, format)));
        let format = formats.find(|(_, format)| (format.recognises)(&text));
        let games: Records = match format {
            Some((game, format)) => (format.read)(game, source),
            None => Box::new(game_file::read(source, Timestamp::now())),
        };
        let games_before = self.batch.len();
        let mut assumed_rules = self.assumed_rules.clone();
        for game in games {
            let mut game = game.map_err(|mistake| BadInput(format!("{mistake}; nothing was stored from this file")))?;
            if let Some(doubt) = &game.doubt {
                complain(format_args!("warning: {}: {doubt}", path.display()));
            }
            if let Some(rule) = game.record.history.setup().parameters().rule.filter(|_| game.is_rule_assumed) {
                *assumed_rules.entry(rule.name).or_default() += 1;
            }
            // A library has no name but that of its file.
            if let Some(name) =
                path.file_name().filter(|&name| name != "-" && format.is_some_and(|(_, format)| format.is_one_tree))
            {
                let _ = game.record.details.set_title(&name.to_string_lossy());
            }
            self.batch.add(&game)?;
        }
        if self.batch.len() == games_before {
            return Err(BadInput::new("there is no game in it").into());
        }
        if let Some(encoding) = garbled_as.filter(|_| format.is_none_or(|(_, format)| !format.decodes_its_text)) {
            let path = path.display();
            let encoding = encoding.name();
            complain(format_args!(
                "warning: {path}: some of its text is not {encoding}, and is garbled; --encoding names another"
            ));
        }
        self.assumed_rules = assumed_rules;
        Ok(())
    }
}

fn rule(name: &str) -> Result<&'static RuleSet, BadBoard> {
    in_any_game(|game| game.boards.rule(name))
}

fn size(text: &str) -> Result<Size, BadBoard> {
    in_any_game(|game| Ok(game.boards.read(text)?.size))
}

/// If no game allows it, the error is that of a game with formats of its own, since the options are mostly for those.
fn in_any_game<T>(read: impl Fn(Game) -> Result<T, BadBoard>) -> Result<T, BadBoard> {
    let likeliest = games::ALL.iter().find(|game| !game.formats.is_empty()).unwrap_or(&games::FEATURED);
    games::ALL.iter().find_map(|&game| read(game).ok()).map_or_else(|| read(*likeliest), Ok)
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other("it is larger than the limit of 16 MiB");
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else if path.metadata()?.len() > FILE_LIMIT {
        return Err(too_large());
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    if source.take(FILE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > FILE_LIMIT { Err(too_large()) } else { Ok(bytes) }
}
