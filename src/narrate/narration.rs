//! A step's summary and walkthrough, kept in a few buffers that can be used again.

use std::fmt::{self, Write};
use std::ops::Range;

use super::Mark;

/// A step in words and marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Narration {
    text: String,
    marks: Vec<Mark>,
    summary: Passage,
    frames: Vec<Passage>,
    parts: Vec<(Range<usize>, usize)>,
    /// Marks that every frame from here on begins with.
    backdrop: Vec<Mark>,
    words_only: bool,
}

/// Where a sentence and its marks lie in the buffers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Passage {
    text: Range<usize>,
    marks: Range<usize>,
}

/// One thing said, in at most 40 words, and all that the board shows meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame<'a> {
    pub text: &'a str,
    pub marks: &'a [Mark],
}

/// A line in the outline of a long walkthrough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part<'a> {
    /// What this part shows.
    pub title: &'a str,
    /// It runs from this frame to the next part's first.
    pub first_frame: usize,
}

impl Narration {
    /// An empty narration that will leave out the marks, for callers that only print.
    pub fn words_only() -> Self {
        Self {
            words_only: true,
            ..Self::default()
        }
    }

    /// The whole step in one sentence.
    pub fn summary(&self) -> &str {
        &self.text[self.summary.text.clone()]
    }

    /// The pattern and its result at a glance.
    pub fn overview(&self) -> &[Mark] {
        &self.marks[self.summary.marks.clone()]
    }

    /// The walkthrough. It has at least one frame.
    pub fn frames(&self) -> impl ExactSizeIterator<Item = Frame<'_>> + DoubleEndedIterator + Clone {
        self.frames.iter().map(|passage| Frame {
            text: &self.text[passage.text.clone()],
            marks: &self.marks[passage.marks.clone()],
        })
    }

    /// The parts of a long walkthrough; a short one has none.
    pub fn outline(&self) -> impl ExactSizeIterator<Item = Part<'_>> {
        self.parts.iter().map(|(title, first_frame)| Part {
            title: &self.text[title.clone()],
            first_frame: *first_frame,
        })
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.marks.clear();
        self.frames.clear();
        self.parts.clear();
        self.backdrop.clear();
    }

    /// Adds a frame, which starts with the backdrop's marks.
    pub(super) fn say(&mut self, words: fmt::Arguments) -> Marker<'_> {
        let passage = self.begin(words);
        self.frames.push(passage);
        let last = self.frames.len() - 1;
        Marker {
            marks: &mut self.marks,
            range: &mut self.frames[last].marks,
            is_off: self.words_only,
        }
    }

    /// Sets the summary, whose overview starts with the backdrop's marks.
    pub(super) fn summarize(&mut self, words: fmt::Arguments) -> Marker<'_> {
        self.summary = self.begin(words);
        Marker {
            marks: &mut self.marks,
            range: &mut self.summary.marks,
            is_off: self.words_only,
        }
    }

    /// Starts a part of the outline at the next frame.
    pub(super) fn begin_part(&mut self, title: fmt::Arguments) {
        let title = self.write(title);
        self.parts.push((title, self.frames.len()));
    }

    /// Adds marks to the backdrop of all later frames.
    pub(super) fn keep(&mut self, marks: impl IntoIterator<Item = Mark>) {
        if !self.words_only {
            self.backdrop.extend(marks);
        }
    }

    /// The size of the backdrop, to go back to with [`Self::restore`].
    pub(super) fn kept(&self) -> usize {
        self.backdrop.len()
    }

    pub(super) fn restore(&mut self, kept: usize) {
        self.backdrop.truncate(kept);
    }

    fn begin(&mut self, words: fmt::Arguments) -> Passage {
        let start = self.marks.len();
        self.marks.extend_from_slice(&self.backdrop);
        Passage {
            text: self.write(words),
            marks: start..self.marks.len(),
        }
    }

    /// A sentence may begin with a name such as "row 3", which then needs its capital. A cell's
    /// name keeps its small letter.
    fn write(&mut self, words: fmt::Arguments) -> Range<usize> {
        let start = self.text.len();
        // Writing to a string cannot fail.
        let _ = self.text.write_fmt(words);
        let is_cell = self
            .text
            .as_bytes()
            .get(start + 1)
            .is_some_and(u8::is_ascii_digit);
        if let Some(initial) = self.text.get_mut(start..start + 1).filter(|_| !is_cell) {
            initial.make_ascii_uppercase();
        }
        start..self.text.len()
    }
}

/// Adds marks to the sentence just written.
pub struct Marker<'a> {
    marks: &'a mut Vec<Mark>,
    range: &'a mut Range<usize>,
    is_off: bool,
}

impl Marker<'_> {
    pub fn mark(&mut self, marks: impl IntoIterator<Item = Mark>) -> &mut Self {
        if !self.is_off {
            self.marks.extend(marks);
            self.range.end = self.marks.len();
        }
        self
    }
}
