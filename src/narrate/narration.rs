//! A step's summary and walkthrough, kept in a few buffers that can be used again.

use std::fmt::{self, Write};
use std::ops::Range;

use super::Mark;

/// The most that one frame says.
const MOST_WORDS: usize = 40;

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

    /// A walkthrough of sentences that explain no step, as lessons have.
    pub fn compose<'a>(summary: Frame<'a>, frames: impl IntoIterator<Item = Frame<'a>>) -> Self {
        let mut narration = Self::default();
        narration
            .summarize(format_args!("{}", summary.text))
            .mark(summary.marks.iter().copied());
        for Frame { text, marks } in frames {
            narration
                .say(format_args!("{text}"))
                .mark(marks.iter().copied());
        }
        narration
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
        self.summary = Passage::default();
        self.marks.clear();
        self.frames.clear();
        self.parts.clear();
        self.backdrop.clear();
    }

    /// Adds a frame, which starts with the backdrop's marks. Words that are too many for one frame
    /// run on into further frames with the same marks.
    pub(super) fn say(&mut self, words: fmt::Arguments) -> Marker<'_> {
        let Passage { mut text, marks } = self.begin(words);
        let first = self.frames.len();
        while let Some(space) = frame_break(&self.text[text.clone()]) {
            self.frames.push(Passage {
                text: text.start..text.start + space,
                marks: marks.clone(),
            });
            text.start += space + 1;
        }
        self.frames.push(Passage { text, marks });
        Marker {
            marks: (!self.words_only).then_some(&mut self.marks),
            passages: &mut self.frames[first..],
        }
    }

    /// Sets the summary, whose overview starts with the backdrop's marks.
    pub(super) fn summarize(&mut self, words: fmt::Arguments) -> Marker<'_> {
        self.summary = self.begin(words);
        Marker {
            marks: (!self.words_only).then_some(&mut self.marks),
            passages: std::slice::from_mut(&mut self.summary),
        }
    }

    /// Starts a part of the outline at the next frame.
    pub(super) fn begin_part(&mut self, title: fmt::Arguments) {
        let title = self.write(title);
        self.parts.push((title, self.frames.len()));
    }

    /// Adds marks to the backdrop of all later frames.
    pub(super) fn keep(&mut self) -> Marker<'_> {
        Marker {
            marks: (!self.words_only).then_some(&mut self.backdrop),
            passages: &mut [],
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

/// The space at which a text that is too long for a frame is best cut: after a sentence, or else
/// after a clause.
fn frame_break(text: &str) -> Option<usize> {
    if text.len() <= 2 * MOST_WORDS {
        return None;
    }
    let (limit, _) = text.match_indices(' ').nth(MOST_WORDS - 1)?;
    let pauses = [". ", ": ", ", so ", ", "];
    let pause = pauses.iter().find_map(|pause| text[..=limit].rfind(pause));
    Some(pause.map_or(limit, |at| at + 1))
}

/// Adds marks to the sentence just written, or to the backdrop.
pub struct Marker<'a> {
    /// None when only words are wanted.
    marks: Option<&'a mut Vec<Mark>>,
    passages: &'a mut [Passage],
}

impl Marker<'_> {
    pub fn mark(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        if let Some(all) = &mut self.marks {
            let start = self
                .passages
                .first()
                .map_or(0, |passage| passage.marks.start);
            for mark in marks {
                // An arrow that is there twice would be drawn twice, side by side.
                if !matches!(mark, Mark::Link { .. }) || !all[start..].contains(&mark) {
                    all.push(mark);
                }
            }
            for passage in &mut *self.passages {
                passage.marks.end = all.len();
            }
        }
        self
    }

    /// Drops some of the marks that this sentence has so far.
    pub fn without(mut self, is_dropped: impl Fn(&Mark) -> bool) -> Self {
        if let (Some(all), Some(passage)) = (&mut self.marks, self.passages.first()) {
            all.extract_if(passage.marks.start.., |mark| is_dropped(mark))
                .for_each(drop);
        }
        self.mark([])
    }

    /// Adds marks that take work to choose, unless only words are wanted.
    pub fn with(self, add: impl FnOnce(Self) -> Self) -> Self {
        if self.marks.is_some() {
            add(self)
        } else {
            self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::House;
    use crate::narrate::Role;

    fn frames_of(text: &str) -> Vec<(usize, usize)> {
        let mut narration = Narration::default();
        narration
            .say(format_args!("{text}"))
            .house(House::row(0), Role::Pattern);
        let size = |frame: Frame| (frame.text.split(' ').count(), frame.marks.len());
        narration.frames().map(size).collect()
    }

    #[test]
    fn long_words_run_on_with_the_same_marks_and_break_at_a_pause() {
        let words = |count| vec!["a"; count].join(" ");
        assert_eq!(frames_of(&words(40)), [(40, 1)]);
        assert_eq!(frames_of(&words(81)), [(40, 1), (40, 1), (1, 1)]);
        let two_sentences = format!("{}. {}, {}.", words(20), words(10), words(15));
        assert_eq!(frames_of(&two_sentences), [(20, 1), (25, 1)]);
    }
}
