//! The command line: it turns arguments into calls on the engine, and prints the result.

mod answers;
mod arguments;
mod batch;
mod catalogue;
mod convert;
mod failure;
mod help;
mod input;
mod json;
mod json_answer;
mod json_steps;
mod manual;
mod mine;
mod new_puzzles;
mod output;
mod query;
mod report;
mod review;
mod sheet;
mod target;
#[cfg(test)]
mod tests;
mod usage;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use arguments::{GlobalOptions, Order, Printing, ProgramCommand};
use batch::{Batch, Printout};
use failure::Failure;
use input::records;
use output::{Console, Workload, warn};
use query::Query;

use crate::storage::in_plain_words;
use crate::words::{Language, msg};

/// Runs the program on the process's arguments: a command, or else the window.
#[doc(hidden)]
pub fn run_program() -> ExitCode {
    let arguments = usage::arguments_of_process();
    let language = arguments.options.language;
    let outcome = match arguments.command {
        Some(command) => run(command, arguments.options),
        None => open_window(arguments.input, language),
    };
    let cause = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Reported) => return ExitCode::FAILURE,
        Err(Failure::Output(error)) => msg!(report_output_failed).then(in_plain_words(&error)),
        Err(Failure::Other(cause)) => cause,
    };
    warn(&cause, language);
    ExitCode::FAILURE
}

fn run(command: ProgramCommand, options: GlobalOptions) -> Result<(), Failure> {
    let ask = |input: arguments::Input, query| answers::run(input.source(), &query, options);
    match command {
        ProgramCommand::Explain { input, essential } => ask(input, Query::Explain { essential }),
        ProgramCommand::Steps { input, technique } => ask(input, Query::Steps(technique)),
        ProgramCommand::Next(input) => ask(input, Query::Next),
        ProgramCommand::Solve(input) => ask(input, Query::Solve),
        ProgramCommand::Rate(input) => ask(input, Query::Rate),
        ProgramCommand::Why { input, cell, not } => ask(input, Query::Why(cell, not)),
        ProgramCommand::Review { game } => {
            review::run(crate::open::Source::from_argument(game), options)
        }
        ProgramCommand::Techniques => Ok(output::print(&catalogue::listing(options))?),
        ProgramCommand::Generate(order) => new_puzzles::run(&order, options),
        ProgramCommand::Convert { input, to, output } => {
            convert::run(input.source(), to, &output.unwrap_or("-".into()), options)
        }
        ProgramCommand::Sheet(printing) => sheet::run(printing, options),
        ProgramCommand::Completions { shell } => {
            let (mut program, mut script) = (help::described(options.language), Vec::new());
            clap_complete::generate(shell, &mut program, "sudoku-teacher", &mut script);
            Ok(output::print(&script)?)
        }
        ProgramCommand::Mine(mine) => Ok(output::print(mine.run().as_bytes())?),
        ProgramCommand::Manual => Ok(output::print(manual::page(options.language).as_bytes())?),
    }
}

#[cfg(feature = "window")]
fn open_window(input: Option<OsString>, language: Language) -> Result<(), Failure> {
    crate::ui::run(input, language).map_err(|error| {
        let program = crate::words::Message::verbatim("sudoku-teacher:");
        warn(&program.then(error.message()), language);
        error.show_unless_in_a_terminal();
        Failure::Reported
    })
}

#[cfg(not(feature = "window"))]
fn open_window(_input: Option<OsString>, _language: Language) -> Result<(), Failure> {
    // Listed, as a message that only this build used would be dead code in the other.
    let excuse = crate::words::Message::listed("no-window");
    Err(Failure::Other(excuse.unwrap_or_default()))
}
