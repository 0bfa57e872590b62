/// Text that is not the cell, the digit or the puzzle that it should be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub(crate) text: String,
    pub(crate) expected: Expected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Cell,
    Digit,
    House,
    /// A grid with this many cells.
    Line(usize),
    /// In any format. The error's text is then the library's finished refusal.
    Puzzle,
}

impl ParseError {
    pub(super) fn new(text: &str, expected: Expected) -> Self {
        let text = String::from_iter(text.chars().take(100));
        Self { text, expected }
    }
}
