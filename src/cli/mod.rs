//! The command line: it turns arguments into calls on the engine, and prints the result.

mod answers;
mod arguments;
mod batch;
mod catalogue;
mod convert;
mod json;
mod manual;
mod mine;
mod new_puzzles;
mod output;
mod question;
mod report;
mod sheet;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::CommandFactory;

use self::arguments::{Arguments, Command, Options};
use self::question::Question;
use crate::formats::{Record, Records, printable};
use crate::open::{self, Contents, OpenError, Source};
use crate::storage::StorageError;

/// Why a command ends with status 1.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// The causes have been printed already.
    #[error("")]
    Reported,
    #[error("Cannot write the output: {0}.")]
    Output(#[from] io::Error),
    #[error("{}", printable(&.0.to_string()))]
    File(#[from] StorageError),
    #[error("{0}")]
    Other(String),
}

/// Runs the program on the process's arguments: a command, or else the window.
#[doc(hidden)]
pub fn run_program() -> ExitCode {
    let Arguments {
        input,
        command,
        options,
    } = Arguments::from_process();
    let outcome = match command {
        Some(command) => run(command, options),
        None => open_window(input),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(failure) => {
            output::warn(&failure.to_string());
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, options: Options) -> Result<(), Failure> {
    let ask = |input: arguments::Input, question| answers::run(input.source(), &question, options);
    match command {
        Command::Explain { input, essential } => ask(input, Question::Explain { essential }),
        Command::Steps { input, technique } => ask(input, Question::Steps(technique)),
        Command::Solve { input } => ask(input, Question::Solve),
        Command::Rate { input } => ask(input, Question::Rate),
        Command::Why { input, cell, not } => ask(input, Question::Why(cell, not)),
        Command::Techniques => Ok(output::print(catalogue::listing(options.json).as_bytes())?),
        Command::Generate(order) => new_puzzles::run(&order, options),
        Command::Convert { input, to, output } => {
            convert::run(input.source(), to, output.as_deref(), options)
        }
        Command::Sheet(printing) => sheet::run(printing, options),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut Arguments::command(),
                "sudoku-teacher",
                &mut script,
            );
            Ok(output::print(&script)?)
        }
        Command::Mine(mine) => Ok(output::print(mine.run().as_bytes())?),
        Command::Manual => Ok(output::print(&manual::page()?)?),
    }
}

/// The puzzles of a source, with an error in the place of each that cannot be read.
fn records(source: Source) -> impl Iterator<Item = Result<Record, OpenError>> + Send {
    let name = source.name();
    let (records, failure) = match open::open(source) {
        Ok(Contents::Puzzles(records)) => (records, None),
        Ok(Contents::Game(game)) => (Records::new([Ok(Record::from(&*game))]), None),
        Err(error) => (Records::new([]), Some(Err(error))),
    };
    let records = records.map(move |reading| reading.map_err(|error| OpenError::new(&name, error)));
    failure.into_iter().chain(records)
}

#[cfg(feature = "window")]
fn open_window(input: Option<OsString>) -> Result<(), Failure> {
    crate::ui::run(input).map_err(|error| Failure::Other(format!("sudoku-teacher: {error}")))
}

#[cfg(not(feature = "window"))]
fn open_window(_input: Option<OsString>) -> Result<(), Failure> {
    let message = "This build has no window. To have a puzzle explained here, run \
                   `sudoku-teacher explain PUZZLE`.";
    Err(Failure::Other(message.to_owned()))
}
