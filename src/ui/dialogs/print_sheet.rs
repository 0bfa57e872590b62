//! Choosing what goes on a printed sheet.

use eframe::egui::{ComboBox, DragValue, TextEdit, Ui};

use crate::generate::{PuzzleRequest, can_deliver};
use crate::session::{Printed, SheetOrder};
use crate::sheet::{Paper, PerPage, can_print_title};
use crate::step::{Grade, Technique};
use crate::ui::widgets::controls::{caption, choice, note, switch};
use crate::ui::widgets::menu;

pub fn show(ui: &mut Ui, order: &mut SheetOrder, kinds: Vec<Printed>) {
    let name = |kind| match kind {
        Printed::Lesson(_) => "This lesson",
        Printed::Puzzle => "This puzzle",
        Printed::Position => "As it stands",
        Printed::New => "New puzzles",
        Printed::Collection => "The collection",
    };
    let kinds = kinds.into_iter().map(|kind| (kind, name(kind)));
    row(ui, "Print", |ui| choice(ui, &mut order.printed, kinds));
    if order.printed == Printed::New {
        row(ui, "Kind", |ui| kind_of_puzzle(ui, &mut order.request));
        let count = DragValue::new(&mut order.count)
            .range(1..=600)
            .speed(0.2)
            .suffix(" in all");
        row(ui, "How many", |ui| {
            ui.add(count).accessible_name("Number of puzzles")
        });
    }
    let options = &mut order.options;
    let papers = [(Paper::A4, "A4"), (Paper::Letter, "Letter")];
    row(ui, "Paper", |ui| choice(ui, &mut options.paper, papers));
    let has_puzzles = !matches!(order.printed, Printed::Lesson(_));
    if has_puzzles {
        let layouts = PerPage::ALL.map(|layout| (layout, layout.count().to_string()));
        row(ui, "On a page", |ui| {
            choice(ui, &mut options.per_page, layouts)
        });
    }
    let heading = TextEdit::singleline(&mut options.title)
        .hint_text("Sudoku")
        .margin(7);
    let heading = heading.desired_width(f32::INFINITY).char_limit(80);
    row(ui, "Heading", |ui| {
        ui.add(heading).accessible_name("Heading of each page")
    });
    if !can_print_title(&options.title) {
        let warning = "⚠ Some of these letters cannot be printed, and will show as squares.";
        row(ui, "", |ui| note(ui, warning));
    }
    if has_puzzles {
        row(ui, "Add", |ui| {
            switch(ui, &mut options.answers, "Answer pages");
            ui.add_space(12.0);
            switch(ui, &mut options.worked, "Worked solutions");
        });
        let purpose = "Worked solutions show each key step with a diagram, for a class.";
        row(ui, "", |ui| note(ui, purpose));
    }
}

/// The grades, and then the techniques that a puzzle can be made for.
fn kind_of_puzzle(ui: &mut Ui, chosen: &mut PuzzleRequest) {
    let name = |request: PuzzleRequest| {
        let name = request.technique.map(Technique::name);
        name.or(request.grade.map(Grade::name)).unwrap_or_default()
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
        for (heading, requests) in groups {
            menu::heading(ui, heading);
            for request in requests {
                if menu::entry(ui, name(request), "", Some(request == *chosen)).clicked() {
                    *chosen = request;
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
