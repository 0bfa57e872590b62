//! The commands and their options.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::board::{Cell, Digit, Rule, Size};
use crate::formats::Format;
use crate::generate::{PuzzleKind, Symmetry};
use crate::open::Source;
use crate::sheet::{FileKind, Paper, PerPage};
use crate::step::{Grade, Technique};

pub const INPUT_HELP: &str = "INPUT is a file in any format that the window opens, a puzzle typed \
    as the\nargument, or - for standard input. It may hold many puzzles, and positions\npart-way through.";

pub const STATUS_HELP: &str = "The exit status is 0 when every puzzle was read, 1 when some input \
    could\nnot be read or the output not written, and 2 for wrong usage.";

/// Each example's arguments, and what it does.
pub const EXAMPLES: [(&str, &str); 4] = [
    ("explain puzzle.txt", "Teach the whole puzzle"),
    ("why puzzle.txt --cell r4c7", "Explain one cell"),
    ("generate --grade hard --count 6", "Make six hard puzzles"),
    (
        "sheet six.txt -o six.pdf --answers",
        "Print them, with solutions",
    ),
];

fn closing_help() -> String {
    let example = |(arguments, effect)| format!("  sudoku-teacher {arguments:36}{effect}\n");
    let examples = EXAMPLES.map(example).concat();
    format!("Examples:\n{examples}\n{INPUT_HELP}\n\n{STATUS_HELP}")
}

/// A sudoku teacher that solves as a person does and explains each step.
///
/// With no command it opens the window.
#[derive(Parser)]
#[command(name = "sudoku-teacher", version, after_help = closing_help())]
#[command(override_usage = "sudoku-teacher [INPUT]\n       sudoku-teacher <COMMAND> [OPTIONS]")]
pub struct ProgramArguments {
    /// A puzzle or a saved game to open in the window
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub input: Option<OsString>,
    #[command(subcommand)]
    pub command: Option<ProgramCommand>,
    #[command(flatten)]
    pub options: GlobalOptions,
}

#[derive(Args, Clone, Copy)]
pub struct GlobalOptions {
    /// Print one JSON object a line, one line a puzzle
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
    /// Threads to use for many puzzles [default: one for each core]
    #[arg(long, global = true, value_name = "N", display_order = 101)]
    pub jobs: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct Input {
    /// A file, a puzzle typed as the argument, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    input: OsString,
}

#[derive(Subcommand)]
pub enum ProgramCommand {
    /// Explain every step from the position to the end
    Explain {
        #[command(flatten)]
        input: Input,
        /// Find a path with few advanced steps, and none that no digit rests on
        #[arg(long)]
        essential: bool,
    },
    /// Give the steps to one more digit, as Hint would teach them
    Next(Input),
    /// List every step that is available in the position
    Steps {
        #[command(flatten)]
        input: Input,
        /// Look only for these techniques, whatever simpler steps exist
        #[arg(long, value_name = "ID,ID", value_delimiter = ',', value_parser = techniques(), hide_possible_values = true)]
        technique: Vec<Technique>,
    },
    /// Find the solution by search
    Solve(Input),
    /// Give the rating, the grade and the techniques of the easiest-first path
    Rate(Input),
    /// List the techniques with their ids and difficulties
    Techniques,
    /// Give only the steps that lead to one cell's digit
    Why {
        #[command(flatten)]
        input: Input,
        /// The cell, such as r4c7 for row 4, column 7
        #[arg(long)]
        cell: Cell,
        /// Show instead why the cell cannot be this digit
        #[arg(long, value_name = "DIGIT")]
        not: Option<Digit>,
    },
    /// Say of each digit in a saved game whether it was deduced, a leap or wrong
    Review {
        /// A saved game, or - for standard input
        #[arg(value_hint = clap::ValueHint::FilePath)]
        game: OsString,
    },
    /// Make new puzzles
    Generate(Order),
    /// Write the same puzzles or positions in another format
    Convert {
        #[command(flatten)]
        input: Input,
        /// The format to write
        #[arg(long, value_name = "FORMAT", value_parser = formats(), ignore_case = true)]
        to: Format,
        /// Write to this file instead of standard output
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Print puzzles to a PDF, SVG or PNG file
    Sheet(Printing),
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Manual,
    /// Mine one of the files in puzzles/ again, and print it
    #[command(hide = true, subcommand)]
    Mine(super::mine::Mine),
}

#[derive(Args)]
pub struct Order {
    /// How hard the puzzles should be
    #[arg(long, value_parser = one_of(&Grade::ALL, Grade::id), ignore_case = true)]
    pub grade: Option<Grade>,
    /// A technique that they need, with nothing harder
    #[arg(long, value_name = "ID", value_parser = techniques(), hide_possible_values = true)]
    pub technique: Option<Technique>,
    /// The symmetry of the givens
    #[arg(long, value_parser = one_of(&Symmetry::ALL, Symmetry::id), ignore_case = true)]
    pub symmetry: Option<Symmetry>,
    /// Rules beyond the classic ones
    #[arg(long, value_name = "RULE,RULE", value_delimiter = ',', value_parser = one_of(&PuzzleKind::RULES, Rule::id), ignore_case = true)]
    pub rules: Vec<Rule>,
    /// The rows of the grid, from 4 to 9; sizes 5 and 7 are jigsaws
    #[arg(long, value_name = "N", default_value = "9", value_parser = clap::value_parser!(u8).try_map(|it| Size::new(it.into())))]
    pub size: Size,
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Printing {
    #[command(flatten)]
    pub input: Input,
    /// The file to write, ending in .pdf, .svg or .png; a further page of a picture gets -2, -3
    #[arg(long, short, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(with_kind))]
    pub output: (PathBuf, FileKind),
    /// Puzzles on a page: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value = "1")]
    pub per_page: PerPage,
    /// Add pages with the solutions
    #[arg(long)]
    pub answers: bool,
    /// Add each puzzle's key steps, with diagrams and text
    #[arg(long)]
    pub worked: bool,
    /// The paper: a4 or letter
    #[arg(long, default_value = "a4")]
    pub paper: Paper,
    /// The heading of each page
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
}

impl Input {
    pub fn source(self) -> Source {
        Source::from_argument(self.input)
    }
}

impl ProgramArguments {
    /// The process's arguments. Wrong usage ends the process with status 2.
    pub fn from_process() -> Self {
        let refuse = |complaint: &str| -> ! {
            let error = Self::command().error(ErrorKind::InvalidSubcommand, complaint);
            error.exit()
        };
        let first = std::env::args_os().nth(1).unwrap_or_default();
        if let Some(word) = first.to_str().filter(|word| is_misspelt_command(word)) {
            refuse(&format!("'{word}' is neither a command nor a file"));
        }
        let arguments = Self::parse_from(std::env::args_os().map(shield_puzzle));
        match arguments.command {
            Some(_) if arguments.input.is_some() => refuse("the command comes before INPUT"),
            None if arguments.options.json => refuse("--json needs a command, such as explain"),
            _ => arguments,
        }
    }
}

fn is_misspelt_command(word: &str) -> bool {
    !word.is_empty()
        && word.chars().all(|c| c.is_ascii_lowercase())
        && word != "help"
        && !ProgramCommand::has_subcommand(word)
        && !Path::new(word).exists()
}

/// A puzzle that begins with `-` for a blank would pass for an option. A byte-order mark in front
/// prevents that, and readers skip it.
fn shield_puzzle(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text)
            if text.starts_with('-') && text.len() > 30 && !text.contains(char::is_alphabetic) =>
        {
            format!("\u{feff}{text}").into()
        }
        _ => argument,
    }
}

/// Parses by id, and lets help, errors and completions list the ids.
fn one_of<T: Copy + Send + Sync, Id: Into<PossibleValue> + 'static>(
    all: &'static [T],
    id: fn(T) -> Id,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| id(value))).try_map(move |name| {
        let is_named = |&value: &T| id(value).into().matches(&name, true);
        all.iter().copied().find(is_named).ok_or("unknown name")
    })
}

fn with_kind(path: PathBuf) -> Result<(PathBuf, FileKind), &'static str> {
    let kind = FileKind::from_path(&path).ok_or("the name must end in .pdf, .svg or .png")?;
    Ok((path, kind))
}

fn techniques() -> impl TypedValueParser<Value = Technique> {
    one_of(Technique::ALL, Technique::id)
}

fn formats() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL, |format| {
        let aliases = match format {
            Format::Line => &["sdm"][..],
            Format::Candidates => &["candidate-grid", "pencilmarks"],
            Format::Library => &["library-line"],
            _ => &[],
        };
        PossibleValue::new(format.id())
            .aliases(aliases)
            .help(format.name())
    })
}
