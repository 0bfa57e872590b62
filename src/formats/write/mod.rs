//! Writes puzzles and positions, and says what a format leaves out.

mod json;
mod layouts;
mod link;
mod link_clues;

use std::fmt;
use std::sync::LazyLock;

pub use json::{identity, rules_json};
pub use layouts::{Margin, candidate_grid, digit_grid, framed, library_line};

use super::{Record, read_one, text};
use crate::board::{Cage, Position, Rules};
use crate::words::{Language, Message, msg};

/// A format that can be written. Each reads back as the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The givens as 81 characters.
    Line,
    /// Nine rows with borders, and `+` before a placed digit.
    Grid,
    /// Every cell's candidates, with `<5>` for a given and `*5*` for a placed digit.
    Candidates,
    /// HoDoKu's library line: the whole position on one line.
    Library,
    /// SudoCue's and SadMan's file.
    Sdk,
    /// Simple Sudoku's file.
    SimpleSudoku,
    /// An object with 9x9 lists. For a variant it has the rules, as otherwise only the links do.
    Json,
    /// Nine rows of nine fields.
    Csv,
    /// A link that opens the puzzle in f-puzzles, with its rules.
    FPuzzles,
    /// A link that opens the puzzle in SudokuPad, with its rules.
    SudokuPad,
}

/// A record in some format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The text, with a line ending.
    pub text: String,
    /// What the format could not hold.
    pub left_out: LeftOut,
}

/// The parts of a position that were not written. It displays as a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeftOut {
    placed: usize,
    removed: usize,
    notes: usize,
    rules: bool,
}

impl Format {
    /// Every format, in the order of a menu.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Grid,
        Self::Candidates,
        Self::Library,
        Self::Sdk,
        Self::SimpleSudoku,
        Self::Json,
        Self::Csv,
        Self::FPuzzles,
        Self::SudokuPad,
    ];

    const fn facts(self) -> [&'static str; 2] {
        match self {
            Self::Line => ["line", "txt"],
            Self::Grid => ["grid", "txt"],
            Self::Candidates => ["candidates", "txt"],
            Self::Library => ["library", "txt"],
            Self::Sdk => ["sdk", "sdk"],
            Self::SimpleSudoku => ["ss", "ss"],
            Self::Json => ["json", "json"],
            Self::Csv => ["csv", "csv"],
            Self::FPuzzles => ["f-puzzles", "txt"],
            Self::SudokuPad => ["sudokupad", "txt"],
        }
    }

    /// The name on the command line.
    pub const fn id(self) -> &'static str {
        self.facts()[0]
    }

    /// The name in a menu.
    pub fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            let name = |&format: &Format| Language::English.text(&format.into());
            Format::ALL.iter().map(name).collect()
        });
        &NAMES[self as usize]
    }

    /// The usual extension of a file, without its dot.
    pub const fn extension(self) -> &'static str {
        self.facts()[1]
    }

    /// Why it writes nothing at all for these rules. A link that lacked a clue would pass for whole.
    pub(crate) fn refusal(self, rules: &Rules) -> Option<Message> {
        let is_link = matches!(self, Self::FPuzzles | Self::SudokuPad);
        let clue_name = link::misfit(rules.declaration()).filter(|_| is_link)?;
        Some(msg!(link_cannot_hold, clue_name).then(msg!(left_out_use_json)))
    }

    /// Writes one record. The text of a link is empty if its site has no way to show some clue.
    pub fn write(self, record: &Record) -> Written {
        let position = &record.position;
        let text = match self {
            Self::Line => format!("{}\n", position.givens_grid()),
            Self::Grid => digit_grid(position, Margin::None),
            Self::Candidates => candidate_grid(position, Margin::None),
            Self::Library => library_line(position) + "\n",
            Self::Sdk => layouts::sdk(record),
            Self::SimpleSudoku => layouts::simple_sudoku(position),
            Self::Json => json::write(record),
            Self::Csv => layouts::csv(position),
            Self::FPuzzles => link::f_puzzles(record),
            Self::SudokuPad => link::sudokupad(record),
        };
        let left_out = LeftOut::of(record, &text);
        Written { text, left_out }
    }
}

impl From<Format> for Message {
    fn from(format: Format) -> Self {
        match format {
            Format::Line => msg!(name_format_line),
            Format::Grid => msg!(name_format_grid),
            Format::Candidates => msg!(name_format_candidates),
            Format::Library => msg!(name_format_library),
            Format::Sdk => msg!(name_format_sdk),
            Format::SimpleSudoku => msg!(name_format_ss),
            Format::Json => msg!(name_format_json),
            Format::Csv => msg!(name_format_csv),
            Format::FPuzzles => msg!(name_format_f_puzzles),
            Format::SudokuPad => msg!(name_format_sudokupad),
        }
    }
}

impl LeftOut {
    /// Reading the text back is the one way to know that cannot drift from the writers.
    fn of(record: &Record, text: &str) -> Self {
        let is_classic = record.position.rules().is_classic();
        if !record.is_begun() && record.notes.is_empty() && is_classic {
            return Self::default();
        }
        let position = &record.position;
        let kept = read_one(text).ok();
        let kept = kept.filter(|it| are_alike(it.rules(), position.rules()));
        let rules = kept.is_none() && !is_classic;
        let kept = kept.unwrap_or_else(|| Record::new(Position::new(position.givens_grid())));
        Self {
            placed: (position.entries() - kept.position.entries()).len(),
            removed: (position.grid.removed() & *kept.position.grid.all_candidates()).len(),
            notes: (record.notes - kept.notes).len(),
            rules,
        }
    }

    /// Whether everything was written.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn message(&self) -> Message {
        let parts = [
            (self.rules.into(), msg!(name_left_out_rules)),
            (self.placed, msg!(name_left_out_digits, count = self.placed)),
            (
                self.removed,
                msg!(name_left_out_removed, count = self.removed),
            ),
            (self.notes, msg!(name_left_out_marks, count = self.notes)),
        ];
        let names = parts.into_iter().filter(|it| it.0 > 0).map(|it| it.1);
        match self.is_empty() {
            true => msg!(left_out_nothing),
            false => msg!(left_out, names).then(self.rules.then_some(msg!(left_out_use_json))),
        }
    }
}

/// Whether they are the same but for the numbers of their regions, and for a cage that is a house.
fn are_alike(one: &Rules, other: &Rules) -> bool {
    let [one, other] = [one, other].map(|rules| {
        let stated = rules.declaration();
        let is_house = |it: &Cage| it.sum.is_none() && it.cells.len() == stated.size.get();
        let (houses, cages): (Vec<_>, _) = stated.cages().partition(is_house);
        let mut plain = stated.with_cages(cages);
        plain.extra.extend(houses.iter().map(|it| it.cells));
        plain.regions.sort_unstable();
        plain
    });
    one == other || Rules::new(one).is_ok_and(|it| Rules::new(other) == Ok(it))
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Language::English.text(&self.message()))
    }
}

/// Joins any number of records into one file that reads back as that many.
pub struct CollectionWriter {
    format: Format,
    /// The last record. In JSON its text waits too, until it is known whether a list is needed.
    last: Option<(Record, String)>,
    count: usize,
    left_out: LeftOut,
}

impl CollectionWriter {
    /// A writer with nothing written yet.
    pub fn new(format: Format) -> Self {
        Self {
            format,
            last: None,
            count: 0,
            left_out: LeftOut::default(),
        }
    }

    /// Takes the next record, and returns the next part of the file.
    pub fn push(&mut self, record: Record) -> String {
        let Written { text, left_out } = self.format.write(&record);
        self.left_out.placed += left_out.placed;
        self.left_out.removed += left_out.removed;
        self.left_out.notes += left_out.notes;
        self.left_out.rules |= left_out.rules;
        self.count += 1;
        let (part, held) = match (self.format, &self.last) {
            (Format::Json, None) => (String::new(), text),
            (Format::Json, Some((_, held))) => {
                let opening = if self.count == 2 { "[\n" } else { "" };
                (format!("{opening}{},\n", held.trim_end()), text)
            }
            (Format::Line | Format::Library | Format::FPuzzles | Format::SudokuPad, _)
            | (_, None) => (text, String::new()),
            (_, Some((last, _))) if may_go_on(last, &record) => {
                (format!("\n{}\n{text}", text::NEXT_PUZZLE), String::new())
            }
            (_, Some(_)) => (format!("\n{text}"), String::new()),
        };
        self.last = Some((record, held));
        part
    }

    /// Returns the last part of the file, and what was left out of all the records.
    pub fn finish(self) -> Written {
        let mut text = self.last.map(|(_, held)| held).unwrap_or_default();
        if self.format == Format::Json && self.count > 1 {
            text.push_str("]\n");
        }
        Written {
            text,
            left_out: self.left_out,
        }
    }
}

/// Whether `later` has all of the first record's givens, and so could pass for a state of it.
fn may_go_on(first: &Record, later: &Record) -> bool {
    (*first.position.givens_grid().all_placed() - *later.position.grid.all_placed()).is_empty()
}
