//! Choosing what kind of puzzle to make.

use eframe::egui::{ComboBox, ScrollArea, Ui};

use crate::board::{Rule, Size};
use crate::generate::{GenerateError, PuzzleKind, PuzzleRequest, Symmetry, can_deliver};
use crate::step::{Grade, Technique};
use crate::ui::language::{rich, text, with_warning_sign};
use crate::ui::widgets::controls::{
    ROW_HEIGHT, caption, card, choice, link, list_row, note, switch,
};
use crate::ui::widgets::menu;
use crate::ui::widgets::prose::announce;
use crate::words::{Message, msg};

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
            hardest: None,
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
            [
                (false, msg!(new_puzzle_by_grade)),
                (true, msg!(new_puzzle_by_technique)),
            ],
        );
        ui.add_space(2.0);
        if self.by_technique {
            caption(ui, msg!(new_puzzle_hardest));
            self.techniques(ui);
        } else {
            caption(ui, msg!(new_puzzle_grade));
            choice(ui, &mut self.grade, Grade::ALL.map(|grade| (grade, grade)));
            note(ui, what_it_needs(self.grade, self.kind));
            self.kinds(ui);
        }
        if !self.request().kind.has(Rule::Killer) {
            ui.add_space(2.0);
            caption(ui, msg!(new_puzzle_symmetry));
            let symmetries = Symmetry::ALL.map(|symmetry| (symmetry, symmetry));
            choice(ui, &mut self.symmetry, symmetries);
        }
        let obstacle = self.obstacle();
        if let Some(obstacle) = obstacle {
            let words = with_warning_sign(obstacle.message());
            announce(ui, "new puzzle", &words);
            ui.colored_label(ui.visuals().warn_fg_color, rich(words));
        }
        obstacle.is_none()
    }

    fn kinds(&mut self, ui: &mut Ui) {
        if !self.shows_kinds {
            self.shows_kinds = link(ui, msg!(new_puzzle_more_kinds)).clicked();
            return;
        }
        caption(ui, msg!(new_puzzle_kind));
        sizes(ui, &mut self.kind);
        rules(ui, &mut self.kind);
    }

    fn techniques(&mut self, ui: &mut Ui) {
        card(ui).inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let list = ScrollArea::vertical()
                .min_scrolled_height(LIST_HEIGHT)
                .max_height(LIST_HEIGHT);
            list.show(ui, |ui| {
                for technique in listed_techniques() {
                    let (grade, is_chosen) =
                        (technique.difficulty().grade(), technique == self.technique);
                    let words = [Message::default(), technique.into(), grade.into()];
                    if list_row(ui, &words, is_chosen).clicked() {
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
        if let Err(refusal) = self.request().check() {
            return Some(refusal);
        }
        match self.request().technique {
            _ if can_deliver(&self.request()) => None,
            _ if can_deliver(&without_symmetry) => Some(GenerateError::NotWithSymmetry),
            Some(technique) => Some(GenerateError::NeverNeeded(technique)),
            None => Some(GenerateError::NotFound),
        }
    }
}

pub fn sizes(ui: &mut Ui, kind: &mut PuzzleKind) {
    let mut size = kind.size;
    choice(
        ui,
        &mut size,
        Size::ALL.map(|size| (size, Message::verbatim(size.to_string()))),
    );
    *kind = kind.resized(size);
}

pub fn rules(ui: &mut Ui, kind: &mut PuzzleKind) {
    let has_room_for_windows = kind.size == Size::FULL;
    ui.horizontal_wrapped(|ui| {
        // Each name must stand nearer to its own switch than to the next.
        ui.spacing_mut().item_spacing.x = 20.0;
        for rule in PuzzleKind::RULES {
            let mut is_on = kind.has(rule);
            if (rule != Rule::Windoku || has_room_for_windows)
                && switch(ui, &mut is_on, rule).changed()
            {
                *kind = kind.with(rule, is_on);
            }
        }
    });
    clue_menu(ui, kind);
}

/// There are too many rules of clues for a switch each.
fn clue_menu(ui: &mut Ui, kind: &mut PuzzleKind) {
    let chosen = match kind.clue_rules().count() {
        0 => msg!(new_puzzle_no_clues),
        1 | 2 => msg!(new_puzzle_with_clues, rule_names = kind.clue_rules()),
        count => msg!(new_puzzle_many_clues, count),
    };
    let list = ComboBox::from_id_salt("clues").selected_text(chosen);
    let shown = list.popup_style(menu::style.into()).show_ui(ui, |ui| {
        for rule in PuzzleKind::all_clue_rules() {
            let is_on = kind.has(rule);
            let entry = menu::entry(ui, rule, Message::default(), Some(is_on));
            if entry.on_hover_text(rule.statement()).clicked() {
                *kind = kind.with(rule, !is_on);
            }
        }
    });
    shown.response.accessible_name(text(msg!(new_puzzle_clues)));
}

/// Every technique, easiest first. Those of clues come after the rest, out of a beginner's way.
pub fn listed_techniques() -> Vec<Technique> {
    let mut all = Technique::ALL.to_vec();
    all.sort_by_cached_key(|&it| PuzzleKind::for_technique(it).has_clues());
    all
}

/// Names the first techniques of the grade.
fn what_it_needs(grade: Grade, kind: PuzzleKind) -> Message {
    let own = Technique::ALL.iter().filter(|&&it| {
        it.difficulty().grade() == grade
            && (PuzzleKind::for_technique(it).is_classic() || PuzzleKind::for_technique(it) == kind)
    });
    msg!(new_puzzle_needs, technique_names = own.take(2).copied())
}
