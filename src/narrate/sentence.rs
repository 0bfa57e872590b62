//! Text that knows which of its words name cells, and which are terms of the glossary.

use std::fmt;
use std::ops::Range;

use super::glossary::Term;
use crate::board::{CellSet, HouseSet, Rules};

/// What is said at one time: a sentence or a few, with their spans.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    text: String,
    spans: Vec<Span>,
}

/// Words that refer to something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// In bytes of the text.
    pub range: Range<usize>,
    pub refers_to: Referent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Referent {
    /// A cell, or a cage.
    Cells(CellSet),
    /// One house, or several of one kind.
    Houses(HouseSet),
    Term(&'static Term),
}

impl Referent {
    pub fn cells(self, rules: Rules) -> CellSet {
        match self {
            Self::Cells(cells) => cells,
            Self::Houses(houses) => houses.cells(rules),
            Self::Term(_) => CellSet::EMPTY,
        }
    }
}

impl Sentence {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// In order, and not overlapping. Only a term's first use has one.
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        let spans = Vec::new();
        Self { text, spans }
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(f)
    }
}

/// The buffer that phrases write to. It may hold many sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    pub(super) text: String,
    pub(super) spans: Vec<Span>,
    /// Whether spans are left out, for callers that only print.
    pub(super) words_only: bool,
}

impl Transcript {
    /// Makes a span of all that has been written since `start`.
    #[inline]
    pub(super) fn refer(&mut self, start: usize, referent: impl FnOnce() -> Referent) {
        if !self.words_only {
            let (range, refers_to) = (start..self.text.len(), referent());
            self.spans.push(Span { range, refers_to });
        }
    }

    /// A sentence may begin with a name such as "row 3", which then needs its capital. A cell's
    /// name keeps its small letter.
    #[inline]
    pub(super) fn capitalize(&mut self, start: usize) {
        if let [b'a'..=b'z', second, ..] = self.text.as_bytes()[start..]
            && !second.is_ascii_digit()
        {
            self.text[start..start + 1].make_ascii_uppercase();
        }
    }

    /// These bytes of the text, with as much of each span as lies in them.
    pub(super) fn excerpt(&self, Range { start, end }: Range<usize>) -> Sentence {
        let mut sentence = Sentence::from(&self.text[start..end]);
        let first = self.spans.partition_point(|span| span.range.end <= start);
        let begun = |span: &&Span| span.range.start < end;
        for &Span {
            ref range,
            refers_to,
        } in self.spans[first..].iter().take_while(begun)
        {
            let is_repeated = matches!(refers_to, Referent::Term(_))
                && sentence.spans.iter().any(|it| it.refers_to == refers_to);
            if !is_repeated {
                let range = range.start.max(start) - start..range.end.min(end) - start;
                sentence.spans.push(Span { range, refers_to });
            }
        }
        sentence
    }
}
