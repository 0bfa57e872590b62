//! The puzzles of a collection that go on a sheet, and those that cannot.

use super::boards::SheetPuzzle;
use super::options::FileKind;
use crate::words::{Message, msg};

/// The most that a sentence lists by number.
const MOST_NAMED: usize = 30;

#[derive(Default)]
pub struct SheetSelection {
    pub puzzles: Vec<SheetPuzzle>,
    /// The records that could not be read, counted from 1.
    pub skipped: Vec<usize>,
}

impl SheetSelection {
    /// Stops at one puzzle more than a sheet holds, which is enough to have it refused.
    pub fn of(records: impl IntoIterator<Item = Option<SheetPuzzle>>, kind: FileKind) -> Self {
        let mut selection = Self::default();
        for (number, record) in (1..).zip(records) {
            match record {
                Some(puzzle) => selection.puzzles.push(puzzle),
                None => selection.skipped.push(number),
            }
            if selection.puzzles.len() > kind.most_puzzles() {
                break;
            }
        }
        selection
    }

    /// The sentence that names the skipped records, if there are any.
    pub fn omissions(&self) -> Option<Message> {
        let named = self.skipped.iter().take(MOST_NAMED);
        let number_names = named.map(|number| Message::verbatim(number.to_string()));
        match self.skipped.len() {
            0 => None,
            1..=MOST_NAMED => Some(msg!(sheet_skipped, number_names)),
            count => Some(msg!(sheet_many_skipped, count, number_names)),
        }
    }
}
