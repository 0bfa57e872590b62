//! An argument on show: first its summary, then one frame at a time.

use super::card::{Block, ButtonStyle, Card, ListRow, Piece};
use super::intent::Intent;
use crate::narrate::{Mark, Narration, Sentence};

pub struct Walkthrough {
    pub narration: Narration,
    /// None while the summary shows.
    pub frame: Option<usize>,
}

impl Walkthrough {
    pub fn at_summary(narration: Narration) -> Walkthrough {
        Walkthrough {
            narration,
            frame: None,
        }
    }

    pub fn at_first_frame(narration: Narration) -> Walkthrough {
        Walkthrough {
            narration,
            frame: Some(0),
        }
    }

    pub fn shows_summary(&self) -> bool {
        self.frame.is_none()
    }

    pub fn is_at_last_frame(&self) -> bool {
        self.frame.map(|frame| frame + 1) == Some(self.narration.frames().len())
    }

    pub fn allows(&self, intent: Intent) -> bool {
        intent != Intent::PreviousFrame || !self.shows_summary()
    }

    /// Turns the frames. Before the first and after the last comes the summary.
    pub fn turn(&mut self, intent: Intent) {
        let frame = match intent {
            Intent::NextFrame => Some(self.frame.map_or(0, |frame| frame + 1)),
            Intent::PreviousFrame => self.frame.and_then(|frame| frame.checked_sub(1)),
            Intent::GoToFrame(frame) => Some(frame),
            _ => return,
        };
        self.frame = frame.filter(|&frame| frame < self.narration.frames().len());
    }

    /// What is being said now.
    pub fn sentence(&self) -> Sentence {
        match self
            .frame
            .and_then(|frame| self.narration.frames().nth(frame))
        {
            Some(frame) => frame.sentence(),
            None => self.narration.summary_sentence(),
        }
    }

    /// What the board shows now, on the grid as it stood before the step.
    pub fn marks(&self) -> &[Mark] {
        let frame = self
            .frame
            .and_then(|frame| self.narration.frames().nth(frame));
        frame.map_or(self.narration.overview(), |frame| frame.marks)
    }

    /// Such as "2 of 5".
    pub fn place(&self) -> Option<Piece> {
        let count = self.narration.frames().len();
        Some(Piece::Note(format!("{} of {count}", self.frame? + 1)))
    }

    /// The sentences so far, with the earlier ones left above the present one.
    pub fn so_far(&self) -> impl Iterator<Item = Block> {
        let earlier = self.narration.frames().take(self.frame.unwrap_or(0));
        (0..)
            .zip(earlier)
            .map(|(place, frame)| Block::Earlier(frame.text.to_owned(), Intent::GoToFrame(place)))
            .chain([Block::Present(self.sentence())])
    }

    /// Puts the summary on a card, or the sentences so far. A long argument has its outline in
    /// place of the earlier sentences of its other parts.
    pub fn tell(&self, mut card: Card) -> Card {
        let Some(frame) = self.frame else {
            return card.say(self.sentence()).with(self.outline());
        };
        let starts = self.narration.outline().map(|part| part.first_frame);
        let start = starts.filter(|&start| start <= frame).max().unwrap_or(0);
        card.announce(self.sentence().text());
        card.topic = format!("{} {start}", self.narration.summary());
        card.with(self.so_far().skip(start)).with(self.outline())
    }

    /// The parts of a long argument. A short one has none.
    pub fn outline(&self) -> Option<Block> {
        let parts = || self.narration.outline();
        let reached = parts().filter(|part| Some(part.first_frame) <= self.frame);
        let reached = reached.count();
        let rows = (1..).zip(parts()).map(|(number, part)| {
            let words = [&number.to_string(), part.title, ""];
            ListRow::new(words, Intent::GoToFrame(part.first_frame)).selected(number == reached)
        });
        (parts().len() > 0).then(|| Block::Outline(rows.collect()))
    }

    /// The buttons that turn the frames. Both are always there, so that neither the pointer nor
    /// the focus has to move. One that `is_suggested` leads from the summary on to something else.
    pub fn pager(&self, is_suggested: bool) -> Vec<Piece> {
        let (style, label) = match self.frame {
            None => (ButtonStyle::primary_if(is_suggested), "Walk through"),
            Some(_) if self.is_at_last_frame() => {
                (ButtonStyle::primary_if(!is_suggested), "Summary")
            }
            Some(_) => (ButtonStyle::Primary, "Next"),
        };
        let back = ButtonStyle::Back.button("Previous frame", Intent::PreviousFrame);
        let buttons = [back, style.button(label, Intent::NextFrame)];
        buttons.into_iter().chain(self.place()).collect()
    }

    /// The summary and every frame, as text to copy.
    pub fn text(&self, name: &str) -> String {
        let frames = (1..).zip(self.narration.frames());
        let frames = frames.map(|(number, frame)| format!("{number}. {}\n", frame.text));
        let summary = self.narration.summary();
        format!("{name}: {summary}\n{}", frames.collect::<String>())
    }
}
