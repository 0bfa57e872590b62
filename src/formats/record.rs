use std::borrow::Cow;

use crate::board::{CandidateSet, Position};

const MAX_TITLE_CHARS: usize = 120;

/// One puzzle as a file holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The givens, the placed digits and the candidates that remain.
    pub position: Position,
    /// The puzzle's name, or the words that stood beside it.
    pub title: Option<String>,
    /// Pencil marks that cover only some open cells. They are reminders and remove no candidate.
    pub notes: CandidateSet,
}

impl Record {
    /// A position with no title and no notes.
    pub fn new(position: Position) -> Self {
        Self {
            position,
            title: None,
            notes: CandidateSet::EMPTY,
        }
    }

    /// Gives the record this title, cut to one short line, unless it has one or the text is blank.
    #[must_use]
    pub fn titled(mut self, title: &str) -> Self {
        if self.title.is_none() && !title.trim().is_empty() {
            self.title = Some(shortened(title));
        }
        self
    }

    /// Whether there is more than the givens: a placed digit or a removed candidate.
    pub(crate) fn is_begun(&self) -> bool {
        !self.position.entries().is_empty() || !self.position.grid.removed().is_empty()
    }

    /// Whether every digit here stands in the same cell of `later`.
    pub(super) fn leads_to(&self, later: &Self) -> bool {
        let (mine, theirs) = (&self.position.grid, &later.position.grid);
        (*mine.all_placed() - *theirs.all_placed()).is_empty()
    }

    /// Whether `later` is no puzzle of its own but this one's solution.
    pub(super) fn is_solved_by(&self, later: &Self) -> bool {
        let (mine, theirs) = (&self.position.grid, &later.position.grid);
        theirs.is_full()
            && !mine.is_full()
            && !self.position.givens.is_empty()
            && self.leads_to(later)
            && theirs.clashes().is_empty()
    }
}

/// Users' text as one short line.
pub(super) fn shortened(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(MAX_TITLE_CHARS) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

/// Users' text with nothing that could steer a terminal or turn the writing direction.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return text.into();
    }
    let harmless = |c: char| match c {
        _ if !steers(c) => c,
        _ if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(harmless).collect()
}
