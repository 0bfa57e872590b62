//! The manual page, made from the same definitions as `--help`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::arguments::{EXAMPLES, INPUT_HELP, ProgramArguments, STATUS_HELP};

const ENVIRONMENT: [(&str, &str); 2] = [
    (
        "SUDOKU_TEACHER_DATA",
        "The folder for games, progress and settings, instead of the platform's own",
    ),
    (
        "SUDOKU_TEACHER_WAYLAND",
        "If set, the window uses Wayland even where X11 is available; files cannot be dropped on it",
    ),
];

/// One page for all commands, each in a section with its options.
pub fn page() -> io::Result<Vec<u8>> {
    let mut program = ProgramArguments::command().disable_help_subcommand(true);
    program.build();
    let mut page = Vec::new();
    let man = Man::new(program.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    let mut synopsis = Roff::new();
    synopsis
        .control("SH", ["SYNOPSIS"])
        .text([bold("sudoku-teacher"), roman(" [INPUT]")]);
    synopsis
        .control("br", [])
        .text([bold("sudoku-teacher"), roman(" COMMAND [OPTIONS]")]);
    synopsis.to_writer(&mut page)?;
    man.render_description_section(&mut page)?;
    Roff::new()
        .control("PP", [])
        .text([roman(INPUT_HELP)])
        .to_writer(&mut page)?;
    man.render_options_section(&mut page)?;

    writeln!(page, ".SH COMMANDS")?;
    for command in program
        .get_subcommands_mut()
        .filter(|command| !command.is_hide_set())
    {
        let usage = command.render_usage().to_string();
        let mut section = Roff::new();
        section.control("SS", [usage.trim_start_matches("Usage: ")]);
        let about = command.get_about().map(|about| format!("{about}."));
        section.text([roman(about.unwrap_or_default())]);
        let is_own = |option: &&clap::Arg| {
            !option.is_global_set() && !option.is_positional() && option.get_id() != "help"
        };
        for option in command.get_arguments().filter(is_own) {
            let mut help = option.get_help().cloned().unwrap_or_default().to_string();
            let values = option.get_possible_values();
            if option.get_action().takes_values()
                && !values.is_empty()
                && !option.is_hide_possible_values_set()
            {
                let names: Vec<_> = values.iter().map(|value| value.get_name()).collect();
                help += &format!(": {}", names.join(", "));
            }
            add_entry(&mut section, option.to_string(), &help);
        }
        section.to_writer(&mut page)?;
    }

    let mut ending = Roff::new();
    ending.control("SH", ["EXAMPLES"]);
    for (arguments, effect) in EXAMPLES {
        add_entry(&mut ending, format!("sudoku-teacher {arguments}"), effect);
    }
    ending.control("SH", ["ENVIRONMENT"]);
    for (variable, effect) in ENVIRONMENT {
        add_entry(&mut ending, variable, effect);
    }
    ending
        .control("SH", ["EXIT STATUS"])
        .text([roman(STATUS_HELP)])
        .to_writer(&mut page)?;
    Ok(page)
}

fn add_entry(section: &mut Roff, term: impl Into<String>, meaning: &str) {
    section
        .control("TP", [])
        .text([bold(term)])
        .text([roman(meaning)]);
}
