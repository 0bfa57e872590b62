//! Choosing what goes on a printed sheet.

use eframe::egui::{ComboBox, DragValue, TextEdit, Ui};

use crate::generate::{PuzzleRequest, can_deliver};
use crate::sheet::{Paper, PerPage, SheetOptions, can_print_title};
use crate::step::{Grade, Technique};
use crate::ui::widgets::controls::{caption, choice, note, switch};
use crate::ui::widgets::menu;

#[derive(Clone)]
pub struct SheetOrder {
    pub printed: Printed,
    /// The kind and the number of new puzzles.
    pub wish: PuzzleRequest,
    pub count: u64,
    pub options: SheetOptions,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Printed {
    Puzzle,
    Position,
    New,
    Collection,
}

impl Default for SheetOrder {
    fn default() -> SheetOrder {
        SheetOrder {
            printed: Printed::Puzzle,
            wish: PuzzleRequest::for_grade(Grade::Easy),
            count: 6,
            options: SheetOptions::default(),
        }
    }
}

impl SheetOrder {
    pub fn show(&mut self, ui: &mut Ui, has_collection: bool) {
        if self.printed == Printed::Collection && !has_collection {
            self.printed = Printed::Puzzle;
        }
        let kinds = [
            (Printed::Puzzle, "This puzzle"),
            (Printed::Position, "As it stands"),
            (Printed::New, "New puzzles"),
            (Printed::Collection, "The collection"),
        ];
        let kinds = kinds
            .into_iter()
            .filter(|&(kind, _)| kind != Printed::Collection || has_collection);
        row(ui, "Print", |ui| choice(ui, &mut self.printed, kinds));
        if self.printed == Printed::New {
            row(ui, "Kind", |ui| kind_of_puzzle(ui, &mut self.wish));
            row(ui, "How many", |ui| {
                ui.add(
                    DragValue::new(&mut self.count)
                        .range(1..=600)
                        .speed(0.2)
                        .suffix(" in all"),
                )
                .accessible_name("Number of puzzles")
            });
        }
        let options = &mut self.options;
        row(ui, "Paper", |ui| {
            choice(
                ui,
                &mut options.paper,
                [(Paper::A4, "A4"), (Paper::Letter, "Letter")],
            )
        });
        row(ui, "On a page", |ui| {
            choice(
                ui,
                &mut options.per_page,
                PerPage::ALL.map(|layout| (layout, layout.count().to_string())),
            )
        });
        row(ui, "Heading", |ui| {
            ui.add(
                TextEdit::singleline(&mut options.title)
                    .hint_text("Sudoku")
                    .margin(7)
                    .desired_width(f32::INFINITY)
                    .char_limit(80),
            )
            .accessible_name("Heading of each page")
        });
        if !can_print_title(&options.title) {
            row(ui, "", |ui| {
                note(
                    ui,
                    "⚠ Some of these letters cannot be printed, and will show as squares.",
                )
            });
        }
        row(ui, "Add", |ui| {
            switch(ui, &mut options.answers, "Answer pages");
            ui.add_space(12.0);
            switch(ui, &mut options.worked, "Worked solutions");
        });
        row(ui, "", |ui| {
            note(
                ui,
                "Worked solutions show each key step with a diagram, for a class.",
            )
        });
    }
}

/// The grades, and then the techniques that a puzzle can be made for.
fn kind_of_puzzle(ui: &mut Ui, chosen: &mut PuzzleRequest) {
    let name = |wish: PuzzleRequest| {
        let name = wish.technique.map(Technique::name);
        name.or(wish.grade.map(Grade::name)).unwrap_or_default()
    };
    let list = ComboBox::from_id_salt("kind")
        .width(260.0)
        .selected_text(name(*chosen));
    let shown = list.popup_style(menu::style.into()).show_ui(ui, |ui| {
        let by_technique = Technique::ALL
            .iter()
            .map(|&it| PuzzleRequest::for_technique(it));
        let groups = [
            (
                "By grade",
                Grade::ALL.map(PuzzleRequest::for_grade).to_vec(),
            ),
            ("By technique", by_technique.filter(can_deliver).collect()),
        ];
        for (heading, wishes) in groups {
            menu::heading(ui, heading);
            for wish in wishes {
                if menu::entry(ui, name(wish), "", Some(wish == *chosen)).clicked() {
                    *chosen = wish;
                }
            }
        }
    });
    shown.response.accessible_name("Kind of puzzle");
}

fn row<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) {
    ui.horizontal(|ui| {
        let label = caption(ui, name);
        ui.add_space(72.0 - label.rect.width());
        contents(ui);
    });
}
