//! `filetto man` and `filetto completions`.

use std::io::Write;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;
use strum::VariantArray;

use super::args::Cli;
use crate::games;
use crate::model::Level;
use crate::store::ThemeName;

/// One page, with a part for each subcommand, since a package installs no others for it to refer to.
pub fn man(out: &mut impl Write) -> Result<()> {
    let whole = Man::new(Cli::command());
    let mut page = Vec::new();
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    for command in Cli::command().get_subcommands() {
        let name = command.get_name();
        let part = Man::new(command.clone().bin_name(format!("filetto {name}")).disable_help_flag(true));
        let mut text = Vec::new();
        part.render_description_section(&mut text)?;
        writeln!(text, ".PP")?;
        part.render_synopsis_section(&mut text)?;
        if command.get_arguments().next().is_some() {
            part.render_options_section(&mut text)?;
        }
        writeln!(page, ".SS {}", name.replace('-', "\\-"))?;
        for line in String::from_utf8(text)?.lines().filter(|line| !line.starts_with(".SH")) {
            writeln!(page, "{line}")?;
        }
        if let Some(more) = command.get_after_help() {
            writeln!(page, ".PP\n{}", verbatim(&more.to_string()))?;
        }
    }
    let notes = Cli::command().get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(page, ".SH NOTES\n{}", verbatim(&notes))?;
    Ok(out.write_all(&page)?)
}

/// Lines that are to keep their layout.
fn verbatim(text: &str) -> String {
    format!(".nf\n{}\n.fi", text.replace('-', "\\-"))
}

pub fn completions(shell: Shell, out: &mut impl Write) -> Result<()> {
    let hinted = |command: Command| command.mut_args(with_hint);
    // The generator panics if it cannot write, so it gets memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut hinted(Cli::command()).mut_subcommands(hinted), "filetto", &mut script);
    Ok(out.write_all(&script)?)
}

/// Some values depend on the game, or have several spellings, so the parser has no list of them. A shell needs one.
fn with_hint(arg: Arg) -> Arg {
    let levels =
        games::ALL.iter().flat_map(|game| game.levels).chain([&Level::RIVAL, &Level::RANDOM]).map(|level| level.name);
    let mut values: Vec<&'static str> = match arg.get_id().as_str() {
        "first" | "second" => levels.chain(["human"]).collect(),
        "player" | "players" => levels.collect(),
        "theme" => ThemeName::VARIANTS.iter().map(Into::into).collect(),
        "game" => games::ALL.iter().map(|game| game.code).collect(),
        "motif" => games::ALL.iter().flat_map(|game| game.motifs()).map(|motif| motif.name).collect(),
        "file" | "log_file" | "openings" => return arg.value_hint(ValueHint::FilePath),
        _ if arg.get_action().takes_values() => return arg.value_hint(ValueHint::Other),
        _ => return arg,
    };
    values.sort_unstable();
    values.dedup();
    arg.value_parser(PossibleValuesParser::new(values))
}
