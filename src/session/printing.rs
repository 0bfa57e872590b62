//! What is to go on a printed sheet.

use std::sync::Arc;

use super::export::Subject;
use crate::course::Lesson;
use crate::generate::PuzzleRequest;
use crate::open::Collection;
use crate::sheet::SheetOptions;
use crate::step::Grade;

/// An order, with all that its sheet is made from.
pub struct PrintRun {
    pub order: SheetOrder,
    pub subject: Subject,
    pub collection: Option<Arc<Collection>>,
    pub seed: u64,
}

#[derive(Clone)]
pub struct SheetOrder {
    pub printed: Printed,
    /// The kind and the number of new puzzles.
    pub request: PuzzleRequest,
    pub count: u64,
    pub options: SheetOptions,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Printed {
    /// A lesson's text, with the board as it is shown.
    Lesson(&'static Lesson),
    Puzzle,
    Position,
    New,
    Collection,
}

impl Default for SheetOrder {
    fn default() -> SheetOrder {
        SheetOrder {
            printed: Printed::Puzzle,
            request: PuzzleRequest::for_grade(Grade::Easy),
            count: 6,
            options: SheetOptions::default(),
        }
    }
}
