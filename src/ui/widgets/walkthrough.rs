//! A step's explanation: first its summary, then one frame at a time.

use eframe::egui::{Align, Button, Label, RichText, ScrollArea, Ui, vec2};

use super::controls::{self, ROW_HEIGHT, caption, wrapped_row};
use super::prose::prose;
use crate::board::CellSet;
use crate::narrate::{Mark, Narration, Sentence};

#[derive(Clone, Debug)]
pub struct Walkthrough {
    narration: Narration,
    /// None while the summary shows.
    frame: Option<usize>,
    /// The part that the outline last scrolled to.
    followed: Option<usize>,
}

impl Walkthrough {
    /// Starts at the summary.
    pub fn new(narration: Narration) -> Walkthrough {
        Walkthrough {
            narration,
            frame: None,
            followed: None,
        }
    }

    pub fn narration(&self) -> &Narration {
        &self.narration
    }

    pub fn at_summary(&self) -> bool {
        self.frame.is_none()
    }

    /// The next frame; after the last, the summary again.
    pub fn forward(&mut self) {
        let next = self.frame.map_or(0, |frame| frame + 1);
        self.frame = (next < self.narration.frames().len()).then_some(next);
    }

    pub fn back(&mut self) {
        self.frame = self.frame.and_then(|frame| frame.checked_sub(1));
    }

    /// What is being said now.
    pub fn sentence(&self) -> Sentence {
        let frame = self
            .frame
            .and_then(|frame| self.narration.frames().nth(frame));
        frame.map_or_else(|| self.narration.summary_sentence(), |it| it.sentence())
    }

    /// What the board shows now, on the grid as it stood before the step.
    pub fn marks(&self) -> &[Mark] {
        let frame = self
            .frame
            .and_then(|frame| self.narration.frames().nth(frame));
        frame.map_or(self.narration.overview(), |frame| frame.marks)
    }

    /// The words and, for a long net, its outline. Returns the cells being pointed at.
    pub fn show_words(&mut self, ui: &mut Ui) -> CellSet {
        let pointed_at = prose(ui, &self.sentence());
        if self.narration.outline().len() > 0 {
            self.show_outline(ui);
        }
        pointed_at
    }

    /// The outline scrolls by itself, so that the words and the present part both stay in sight.
    fn show_outline(&mut self, ui: &mut Ui) {
        caption(ui, "Outline");
        let parts = self.narration.outline();
        let reached = parts
            .filter(|part| Some(part.first_frame) <= self.frame)
            .count();
        let has_moved = self.followed.replace(reached) != Some(reached);
        let area = ScrollArea::vertical()
            .id_salt("outline")
            .min_scrolled_height(2.0 * ROW_HEIGHT);
        area.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (number, part) in (1..).zip(self.narration.outline()) {
                let row = wrapped_row(ui, [&number.to_string(), part.title], number == reached);
                if has_moved && number == reached.max(1) {
                    row.scroll_to_me(Some(Align::Min));
                }
                if row.clicked() {
                    self.frame = Some(part.first_frame);
                }
            }
        });
    }

    /// The buttons that turn the frames, from left to right.
    pub fn show_pager(&mut self, ui: &mut Ui) {
        let count = self.narration.frames().len();
        // Both buttons are always there, so that neither the pointer nor the focus has to move.
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let back = ui.scope(|ui| {
                ui.spacing_mut().button_padding.x = 8.0;
                ui.add_enabled(
                    !self.at_summary(),
                    Button::new("←").min_size(vec2(30.0, 0.0)),
                )
            });
            let forward = match self.frame {
                None => ui.button("Walk through"),
                Some(frame) if frame + 1 == count => controls::primary(ui, "Summary"),
                Some(_) => controls::primary(ui, "Next"),
            };
            if let Some(frame) = self.frame {
                ui.add_space(4.0);
                let place = RichText::new(format!("{} of {count}", frame + 1));
                ui.add(Label::new(place.small().weak()).extend());
            }
            let back = back.inner.accessible_name("Previous frame");
            if back.on_hover_text("Back (Shift+W)").clicked() {
                self.back();
            }
            if forward.on_hover_text("One thing at a time (W)").clicked() {
                self.forward();
            }
        });
    }
}
