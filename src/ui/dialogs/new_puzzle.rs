//! Choosing what kind of puzzle to make.

use eframe::egui::{ScrollArea, Ui};

use crate::board::{Rule, Size};
use crate::generate::{GenerateError, PuzzleKind, PuzzleRequest, Symmetry, can_deliver};
use crate::step::{Grade, Technique};
use crate::ui::widgets::controls::{
    ROW_HEIGHT, caption, card, choice, link, list_row, note, switch,
};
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
    kind: PuzzleKind,
    /// Whether the choice of size and rules has been brought out.
    shows_kinds: bool,
}

impl Default for PuzzleForm {
    fn default() -> PuzzleForm {
        PuzzleForm {
            by_technique: false,
            grade: Grade::Easy,
            technique: Technique::NakedSingle,
            symmetry: Symmetry::default(),
            kind: PuzzleKind::default(),
            shows_kinds: false,
        }
    }
}

impl PuzzleForm {
    pub fn request(&self) -> PuzzleRequest {
        PuzzleRequest {
            grade: (!self.by_technique).then_some(self.grade),
            technique: self.by_technique.then_some(self.technique),
            symmetry: self.symmetry,
            kind: if self.by_technique {
                PuzzleKind::for_technique(self.technique)
            } else {
                self.kind
            },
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
            note(ui, what_it_needs(self.grade, self.kind));
            self.kinds(ui);
        }
        if !self.request().kind.has(Rule::Killer) {
            ui.add_space(2.0);
            caption(ui, "Symmetry of the givens");
            let symmetries = Symmetry::ALL.map(|symmetry| (symmetry, symmetry.name()));
            choice(ui, &mut self.symmetry, symmetries);
        }
        let obstacle = self.obstacle();
        if let Some(obstacle) = obstacle {
            let words = format!("⚠ {obstacle}");
            announce(ui, "new puzzle", &words);
            ui.colored_label(ui.visuals().warn_fg_color, words);
        }
        obstacle.is_none()
    }

    fn kinds(&mut self, ui: &mut Ui) {
        if !self.shows_kinds {
            self.shows_kinds = link(ui, "Killers, jigsaws and smaller grids").clicked();
            return;
        }
        caption(ui, "Size and rules");
        let mut size = self.kind.size;
        choice(
            ui,
            &mut size,
            Size::ALL.map(|size| (size, size.to_string())),
        );
        self.kind = self.kind.resized(size);
        ui.horizontal_wrapped(|ui| {
            // Each name must stand nearer to its own switch than to the next.
            ui.spacing_mut().item_spacing.x = 20.0;
            for rule in PuzzleKind::RULES
                .into_iter()
                .filter(|&it| it != Rule::Windoku || size == Size::FULL)
            {
                let mut is_on = self.kind.has(rule);
                if switch(ui, &mut is_on, rule.name()).changed() {
                    self.kind = self.kind.with(rule, is_on);
                }
            }
        });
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
fn what_it_needs(grade: Grade, kind: PuzzleKind) -> String {
    let own = Technique::ALL.iter().filter(|&&it| {
        it.difficulty().grade() == grade
            && (PuzzleKind::for_technique(it).is_classic() || PuzzleKind::for_technique(it) == kind)
    });
    let names: Vec<_> = own.take(2).map(|technique| technique.name()).collect();
    format!("It needs a technique such as {}.", names.join(" or "))
}
