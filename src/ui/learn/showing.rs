//! A demonstration that unfolds one sentence at a time, with the earlier ones left above it.

use eframe::egui::{Frame, Label, Margin, RichText, Sense, Ui};

use crate::board::{CandidateSet, CellSet, Position};
use crate::course::{Backdrop, Demonstration};
use crate::drawing::Scene;
use crate::narrate::{Mark, Sentence};
use crate::ui::theme::Theme;
use crate::ui::widgets::prose::{announce, prose};

pub struct Showing {
    demonstration: Demonstration,
    frame: usize,
    /// The frame that was last scrolled into view.
    scrolled_to: usize,
}

impl Showing {
    pub fn new(demonstration: Demonstration) -> Showing {
        Showing {
            demonstration,
            frame: 0,
            scrolled_to: 0,
        }
    }

    pub fn summary(&self) -> Sentence {
        self.demonstration.narration.summary_sentence()
    }

    /// Such as "2 of 5".
    pub fn place(&self) -> String {
        let count = self.demonstration.narration.frames().len();
        format!("{} of {count}", self.frame + 1)
    }

    pub fn is_at_end(&self) -> bool {
        self.frame + 1 >= self.demonstration.narration.frames().len()
    }

    /// Says whether there was a frame to turn to.
    pub fn turn(&mut self, forward: bool) -> bool {
        match forward {
            true if !self.is_at_end() => self.frame += 1,
            false if self.frame > 0 => self.frame -= 1,
            _ => return false,
        }
        true
    }

    /// The board with the whole pattern on it.
    pub fn overview(&self) -> Scene {
        self.scene_with(self.demonstration.narration.overview())
    }

    /// The board for the present sentence.
    pub fn scene(&self) -> Scene {
        let frame = self.demonstration.narration.frames().nth(self.frame);
        self.scene_with(frame.map_or(&[], |frame| frame.marks))
    }

    fn scene_with(&self, marks: &[Mark]) -> Scene {
        marked_board(self.demonstration.backdrop, marks.to_vec())
    }

    /// Returns the cells being pointed at.
    pub fn show(&mut self, ui: &mut Ui) -> CellSet {
        let indented = Frame::new().inner_margin(Margin {
            left: 12,
            ..Margin::ZERO
        });
        let (mut pointed_at, present) = (CellSet::EMPTY, self.frame);
        let frames = self.demonstration.narration.frames();
        for (place, frame) in frames.enumerate().take(present + 1) {
            if place < present {
                let words = Label::new(RichText::new(frame.text).weak()).sense(Sense::CLICK);
                if indented.show(ui, |ui| ui.add(words.wrap())).inner.clicked() {
                    self.frame = place;
                }
                continue;
            }
            announce(ui, "lesson", frame.text);
            let shown = indented.show(ui, |ui| prose(ui, &frame.sentence()));
            let rect = shown.response.rect;
            let rule = rect.with_max_x(rect.left() + 3.0);
            ui.painter().rect_filled(rule, 1, Theme::of(ui).accent);
            if std::mem::replace(&mut self.scrolled_to, present) != present {
                ui.scroll_to_rect(rect.expand(4.0), None);
            }
            pointed_at = shown.inner;
        }
        pointed_at
    }
}

pub fn marked_board(backdrop: Backdrop, marks: Vec<Mark>) -> Scene {
    let Position { grid, givens } = backdrop.position;
    let candidates = match backdrop.shows_candidates {
        true => *grid.all_candidates(),
        false => CandidateSet::EMPTY,
    };
    Scene {
        candidates,
        marks,
        ..Scene::new(grid, givens)
    }
}
