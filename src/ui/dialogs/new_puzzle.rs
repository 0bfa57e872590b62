//! Choosing what kind of puzzle to make.

use eframe::egui::{ComboBox, Ui};

use crate::generate::{Symmetry, Wish, can_deliver};
use crate::step::{Grade, Technique};
use crate::ui::widgets::controls::{caption, choice, note};
use crate::ui::widgets::menu;

/// The choices stay as they were for the next puzzle.
#[derive(Clone, Copy)]
pub struct WishForm {
    by_technique: bool,
    grade: Grade,
    technique: Technique,
    symmetry: Symmetry,
}

impl Default for WishForm {
    fn default() -> WishForm {
        WishForm {
            by_technique: false,
            grade: Grade::Easy,
            technique: Technique::XWing,
            symmetry: Symmetry::default(),
        }
    }
}

impl WishForm {
    pub fn wish(&self) -> Wish {
        Wish {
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
            let label = caption(ui, "The hardest technique that it needs");
            let list = ComboBox::from_id_salt("technique")
                .width(260.0)
                .selected_text(self.technique.name());
            let shown = list.popup_style(menu::style.into()).show_ui(ui, |ui| {
                for &technique in Technique::ALL
                    .iter()
                    .filter(|&&technique| can_deliver(&Wish::for_technique(technique)))
                {
                    if menu::entry(ui, technique.name(), "", Some(technique == self.technique))
                        .clicked()
                    {
                        self.technique = technique;
                    }
                }
            });
            shown.response.labelled_by(label.id);
        } else {
            caption(ui, "Grade");
            choice(
                ui,
                &mut self.grade,
                Grade::ALL.map(|grade| (grade, grade.name())),
            );
        }
        ui.add_space(2.0);
        caption(ui, "Symmetry of the givens");
        choice(
            ui,
            &mut self.symmetry,
            Symmetry::ALL.map(|symmetry| (symmetry, symmetry.name())),
        );
        let possible = can_deliver(&self.wish());
        if !possible {
            note(
                ui,
                "No such puzzle can be made quickly. Try another symmetry, or another grade or technique.",
            );
        }
        possible
    }
}
