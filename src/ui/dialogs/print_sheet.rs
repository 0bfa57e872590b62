//! Choosing what goes on a printed sheet.

use eframe::egui::{DragValue, TextEdit, Ui};

use crate::sheet::{Options, Paper, PerPage};
use crate::step::Grade;
use crate::ui::widgets::controls::{caption, choice, switch};

#[derive(Clone)]
pub struct SheetOrder {
    pub printed: Printed,
    /// The grade and the number of new puzzles.
    pub grade: Grade,
    pub count: u64,
    pub options: Options,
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
            grade: Grade::Easy,
            count: 6,
            options: Options::default(),
        }
    }
}

impl SheetOrder {
    pub fn show(&mut self, ui: &mut Ui, has_collection: bool) {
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
            row(ui, "Grade", |ui| {
                choice(
                    ui,
                    &mut self.grade,
                    Grade::ALL.map(|grade| (grade, grade.name())),
                )
            });
            row(ui, "How many", |ui| {
                ui.add(DragValue::new(&mut self.count).range(1..=600).speed(0.2))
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
                    .char_limit(80),
            )
            .accessible_name("Heading of each page")
        });
        row(ui, "Add", |ui| {
            switch(ui, &mut options.answers, "Answer pages");
            ui.add_space(12.0);
            switch(ui, &mut options.worked, "Worked solutions");
        });
    }
}

fn row<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) {
    ui.horizontal(|ui| {
        let label = caption(ui, name);
        ui.add_space(72.0 - label.rect.width());
        contents(ui);
    });
}
