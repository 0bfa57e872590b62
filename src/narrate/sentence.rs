//! Text that knows which of its words name cells, and which are terms of the glossary.

use std::ops::Range;

pub use crate::words::{Message as Sentence, Referent, Span};
use crate::words::{Rendered, Value};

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
        let mut sentence = Rendered {
            text: self.text[start..end].to_owned(),
            spans: Vec::new(),
        };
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
        Sentence::of([Value::Told(sentence.into())])
    }
}
