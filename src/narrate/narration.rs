//! A step's summary and walkthrough, kept in a few buffers that can be used again.

use std::ops::Range;

use super::Mark;
use super::marker::{Marker, Passage};
use super::phrase::Phrase;
use super::sentence::{Sentence, Transcript};
use crate::board::Candidate;

/// The most that one frame says.
const MOST_WORDS: usize = 40;

/// A step in words and marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Narration {
    transcript: Transcript,
    marks: Vec<Mark>,
    summary: Passage,
    question: Range<usize>,
    frames: Vec<Passage>,
    parts: Vec<(Range<usize>, usize)>,
    cases: Vec<Case>,
    /// Marks that every frame from here on begins with.
    backdrop: Vec<Mark>,
}

/// One thing said, in at most 40 words, and all that the board shows meanwhile.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    pub text: &'a str,
    pub marks: &'a [Mark],
    transcript: &'a Transcript,
    passage: &'a Passage,
}

impl Frame<'_> {
    /// The text with its spans.
    pub fn sentence(&self) -> Sentence {
        self.transcript.excerpt(self.passage.text.clone())
    }
}

/// The frames that follow one supposition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub supposed: Candidate,
    pub frames: Range<usize>,
    /// 1 unless it is made inside another.
    pub depth: usize,
}

/// A line in the outline of a long walkthrough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutlinePart<'a> {
    /// What this part shows.
    pub title: &'a str,
    /// It runs from this frame to the next part's first.
    pub first_frame: usize,
}

impl Narration {
    /// An empty narration that will leave out spans and marks, for callers that only print.
    pub fn words_only() -> Self {
        let mut narration = Self::default();
        narration.transcript.words_only = true;
        narration
    }

    /// A walkthrough of sentences that explain no step, as lessons have.
    pub fn compose<'a>(
        (summary, overview): (&Sentence, &[Mark]),
        frames: impl IntoIterator<Item = (&'a Sentence, &'a [Mark])>,
    ) -> Self {
        let mut narration = Self::default();
        narration.summarize(summary).mark(overview.iter().copied());
        for (sentence, marks) in frames {
            narration.say(sentence).mark(marks.iter().copied());
        }
        narration
    }

    /// The whole step in one sentence.
    pub fn summary(&self) -> &str {
        &self.transcript.text[self.summary.text.clone()]
    }

    /// The summary with its spans.
    pub fn summary_sentence(&self) -> Sentence {
        self.transcript.excerpt(self.summary.text.clone())
    }

    /// What a hint says of the pattern: the question that the summary answers.
    pub fn question(&self) -> Sentence {
        self.transcript.excerpt(self.question.clone())
    }

    /// The pattern and its result at a glance.
    pub fn overview(&self) -> &[Mark] {
        &self.marks[self.summary.marks.clone()]
    }

    /// The walkthrough. It has at least one frame.
    pub fn frames(&self) -> impl ExactSizeIterator<Item = Frame<'_>> + DoubleEndedIterator + Clone {
        self.frames.iter().map(|passage| Frame {
            text: &self.transcript.text[passage.text.clone()],
            marks: &self.marks[passage.marks.clone()],
            transcript: &self.transcript,
            passage,
        })
    }

    /// The parts of a long walkthrough; a short one has none.
    pub fn outline(&self) -> impl ExactSizeIterator<Item = OutlinePart<'_>> {
        self.parts.iter().map(|(title, first_frame)| OutlinePart {
            title: &self.transcript.text[title.clone()],
            first_frame: *first_frame,
        })
    }

    /// The suppositions in force at a frame, the outermost first.
    pub fn cases_at(&self, frame: usize) -> impl Iterator<Item = &Case> {
        self.cases
            .iter()
            .rev()
            .filter(move |it| it.frames.contains(&frame))
    }

    /// Records that the frames from `start` to here have followed a supposition.
    pub(super) fn end_case(&mut self, supposed: Candidate, start: usize, depth: usize) {
        self.cases.push(Case {
            supposed,
            frames: start..self.frames.len(),
            depth,
        });
    }

    pub(super) fn clear(&mut self) {
        self.cases.clear();
        self.transcript.text.clear();
        self.transcript.spans.clear();
        self.summary = Passage::default();
        self.marks.clear();
        self.frames.clear();
        self.parts.clear();
        self.backdrop.clear();
    }

    /// Adds a frame, which starts with the backdrop's marks. Words that are too many for one frame
    /// run on into further frames with the same marks.
    pub(super) fn say(&mut self, words: impl Phrase) -> Marker<'_> {
        let (first, passage) = (self.frames.len(), self.begin(words));
        // Every word takes a letter and a space.
        if passage.text.len() <= 2 * MOST_WORDS {
            self.frames.push(passage);
        } else {
            self.run_on(passage);
        }
        let marks = (!self.transcript.words_only).then_some(&mut self.marks);
        Marker::new(marks, &mut self.frames[first..])
    }

    fn run_on(&mut self, Passage { mut text, marks }: Passage) {
        while let Some(space) = frame_break(&self.transcript.text[text.clone()]) {
            self.frames.push(Passage {
                text: text.start..text.start + space,
                marks: marks.clone(),
            });
            text.start += space + 1;
        }
        self.frames.push(Passage { text, marks });
    }

    /// Sets the summary, whose overview starts with the backdrop's marks.
    pub(super) fn summarize(&mut self, words: impl Phrase) -> Marker<'_> {
        self.summary = self.begin(words);
        let marks = (!self.transcript.words_only).then_some(&mut self.marks);
        Marker::new(marks, std::slice::from_mut(&mut self.summary))
    }

    /// Sets the question. Only hints ask it, and they need marks too.
    pub(super) fn ask(&mut self, words: impl Phrase) {
        if !self.transcript.words_only {
            self.question = self.write(words);
        }
    }

    /// Starts a part of the outline at the next frame.
    pub(super) fn begin_part(&mut self, title: impl Phrase) {
        let title = self.write(title);
        self.parts.push((title, self.frames.len()));
    }

    /// Adds marks to the backdrop of all later frames.
    pub(super) fn keep(&mut self) -> Marker<'_> {
        Marker::new(
            (!self.transcript.words_only).then_some(&mut self.backdrop),
            &mut [],
        )
    }

    /// The size of the backdrop, to go back to with [`Self::restore`].
    pub(super) fn kept(&self) -> usize {
        self.backdrop.len()
    }

    pub(super) fn restore(&mut self, kept: usize) {
        self.backdrop.truncate(kept);
    }

    fn begin(&mut self, words: impl Phrase) -> Passage {
        let start = self.marks.len();
        if !self.transcript.words_only {
            self.marks.extend_from_slice(&self.backdrop);
        }
        Passage {
            text: self.write(words),
            marks: start..self.marks.len(),
        }
    }

    fn write(&mut self, words: impl Phrase) -> Range<usize> {
        let start = self.transcript.text.len();
        words.write(&mut self.transcript);
        self.transcript.capitalize(start);
        start..self.transcript.text.len()
    }
}

/// The space at which a text that is too long for a frame is best cut: after a sentence, or else
/// after a clause.
fn frame_break(text: &str) -> Option<usize> {
    if text.bytes().filter(|&byte| byte == b' ').count() < MOST_WORDS {
        return None;
    }
    let (limit, _) = text.match_indices(' ').nth(MOST_WORDS - 1)?;
    let pauses = [". ", ": ", "; ", ", so ", ", "];
    let pause = pauses.iter().find_map(|pause| text[..=limit].rfind(pause));
    Some(pause.map_or(limit, |at| at + 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::House;
    use crate::narrate::Role;

    fn frames_of(text: &str) -> Vec<(usize, usize)> {
        let mut narration = Narration::default();
        narration.say(text).house(House::row(0), Role::Pattern);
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
