//! Choosing what kind of puzzle to make.

use eframe::egui::{ScrollArea, Ui};

use crate::generate::{GenerateError, PuzzleRequest, Symmetry, can_deliver};
use crate::step::{Grade, Technique};
use crate::ui::widgets::controls::{ROW_HEIGHT, caption, card, choice, list_row, note};
use crate::ui::widgets::prose::announce;

/// Half a row shows at the bottom, as a sign that the list goes on.
const LIST_HEIGHT: f32 = 7.5 * ROW_HEIGHT;

/// The choices stay as they were for the next puzzle.
#[derive(Clone, Copy)]
pub struct PuzzleForm {
    by_technique: bool,
    grade: Grade,
    technique: Technique,
    symmetry: Symmetry,
}

impl Default for PuzzleForm {
    fn default() -> PuzzleForm {
        PuzzleForm {
            by_technique: false,
            grade: Grade::Easy,
            technique: Technique::NakedSingle,
            symmetry: Symmetry::default(),
        }
    }
}

impl PuzzleForm {
    pub fn request(&self) -> PuzzleRequest {
        PuzzleRequest {
            grade: (!self.by_technique).then_some(self.grade),
            technique: self.by_technique.then_some(self.technique),
            symmetry: self.symmetry,
        }
    }

    /// Returns whether such a puzzle can be had.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        choice(
            ui,
            &mut self.by_technique,
            [(false, "By grade"), (true, "By technique")],
        );
        ui.add_space(2.0);
        if self.by_technique {
            caption(ui, "The hardest technique that it needs");
            self.techniques(ui);
        } else {
            caption(ui, "Grade");
            choice(
                ui,
                &mut self.grade,
                Grade::ALL.map(|grade| (grade, grade.name())),
            );
            note(ui, what_it_needs(self.grade));
        }
        ui.add_space(2.0);
        caption(ui, "Symmetry of the givens");
        let symmetries = Symmetry::ALL.map(|symmetry| (symmetry, symmetry.name()));
        choice(ui, &mut self.symmetry, symmetries);
        let obstacle = self.obstacle();
        if let Some(obstacle) = obstacle {
            let words = format!("⚠ {obstacle}");
            announce(ui, "new puzzle", &words);
            ui.colored_label(ui.visuals().warn_fg_color, words);
        }
        obstacle.is_none()
    }

    /// Every technique, easiest first.
    fn techniques(&mut self, ui: &mut Ui) {
        card(ui).inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let list = ScrollArea::vertical()
                .min_scrolled_height(LIST_HEIGHT)
                .max_height(LIST_HEIGHT);
            list.show(ui, |ui| {
                for &technique in Technique::ALL {
                    let (grade, is_chosen) =
                        (technique.difficulty().grade(), technique == self.technique);
                    let row = list_row(ui, ["", technique.name(), grade.name()], is_chosen);
                    if row.clicked() {
                        self.technique = technique;
                    }
                }
            });
        });
    }

    fn obstacle(&self) -> Option<GenerateError> {
        let without_symmetry = PuzzleRequest {
            symmetry: Symmetry::None,
            ..self.request()
        };
        match self.request().technique {
            _ if can_deliver(&self.request()) => None,
            _ if can_deliver(&without_symmetry) => Some(GenerateError::NotWithSymmetry),
            Some(technique) => Some(GenerateError::NeverNeeded(technique)),
            None => Some(GenerateError::NotFound),
        }
    }
}

/// Names the first techniques of the grade.
fn what_it_needs(grade: Grade) -> String {
    let own = Technique::ALL
        .iter()
        .filter(|technique| technique.difficulty().grade() == grade);
    let names: Vec<_> = own.take(2).map(|technique| technique.name()).collect();
    format!("It needs a technique such as {}.", names.join(" or "))
}
