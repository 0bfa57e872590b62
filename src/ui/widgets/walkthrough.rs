//! A step's explanation: first its summary, then one frame at a time.

use eframe::egui::{RichText, Ui};

use super::controls::{self, caption, list_row, symbol_button};
use super::prose::prose;
use crate::board::CellSet;
use crate::narrate::{Mark, Narration};

#[derive(Clone, Debug)]
pub struct Walkthrough {
    narration: Narration,
    /// None while the summary shows.
    frame: Option<usize>,
}

impl Walkthrough {
    /// Starts at the summary.
    pub fn new(narration: Narration) -> Walkthrough {
        Walkthrough {
            narration,
            frame: None,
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
    pub fn text(&self) -> &str {
        let frame = self
            .frame
            .and_then(|frame| self.narration.frames().nth(frame));
        frame.map_or(self.narration.summary(), |frame| frame.text)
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
        let pointed_at = prose(ui, self.text());
        if self.narration.outline().len() > 0 {
            caption(ui, "Outline");
            let reached = self
                .narration
                .outline()
                .filter(|part| Some(part.first_frame) <= self.frame)
                .count();
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for (number, part) in (1..).zip(self.narration.outline()) {
                    let row =
                        list_row(ui, [&number.to_string(), part.title, ""], number == reached);
                    if row.on_hover_text(part.title).clicked() {
                        self.frame = Some(part.first_frame);
                    }
                }
            });
        }
        pointed_at
    }

    /// The buttons that turn the frames, from left to right.
    pub fn show_pager(&mut self, ui: &mut Ui) {
        let count = self.narration.frames().len();
        // One scope and one id for "forward" keep the keyboard's focus on it from frame to frame.
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let forward = match self.frame {
                None => ui.button("Walk through"),
                Some(frame) if frame + 1 == count => controls::primary(ui, "Summary"),
                Some(_) => controls::primary(ui, "Next"),
            };
            if let Some(frame) = self.frame {
                if symbol_button(ui, "←", "Previous frame", true)
                    .on_hover_text("Back (Shift+W)")
                    .clicked()
                {
                    self.back();
                }
                ui.label(RichText::new(format!("{} of {count}", frame + 1)).weak());
            }
            if forward.on_hover_text("One thing at a time (W)").clicked() {
                self.forward();
            }
        });
    }
}
