//! Choosing what goes on a printed sheet.

use eframe::egui::{ComboBox, DragValue, TextEdit, Ui};

use crate::generate::{PuzzleRequest, can_deliver};
use crate::session::{Printed, SheetOrder};
use crate::sheet::{Paper, PerPage, can_print_title};
use crate::step::{Grade, Technique};
use crate::ui::language::{text, with_warning_sign};
use crate::ui::widgets::controls::{caption, caption_width, choice, note, switch};
use crate::ui::widgets::menu;
use crate::words::{Message, msg};

pub fn show(ui: &mut Ui, order: &mut SheetOrder, kinds: Vec<Printed>) {
    let name = |kind| match kind {
        Printed::Lesson(_) => msg!(print_form_lesson),
        Printed::Puzzle => msg!(print_form_puzzle),
        Printed::Position => msg!(print_form_position),
        Printed::New => msg!(print_form_new),
        Printed::Collection => msg!(print_form_collection),
    };
    let kinds = kinds.into_iter().map(|kind| (kind, name(kind)));
    row(ui, msg!(print_form_what), |ui| {
        choice(ui, &mut order.printed, kinds)
    });
    if order.printed == Printed::New {
        row(ui, msg!(print_form_kind), |ui| {
            kind_of_puzzle(ui, &mut order.request)
        });
        let count = DragValue::new(&mut order.count).range(1..=600).speed(0.2);
        row(ui, msg!(print_form_how_many), |ui| {
            ui.add(count)
                .accessible_name(text(msg!(print_form_how_many_spoken)))
        });
    }
    let options = &mut order.options;
    let papers = [
        (Paper::A4, msg!(print_form_a4)),
        (Paper::Letter, msg!(print_form_letter)),
    ];
    row(ui, msg!(print_form_paper), |ui| {
        choice(ui, &mut options.paper, papers)
    });
    let has_puzzles = !matches!(order.printed, Printed::Lesson(_));
    if has_puzzles {
        let layouts =
            PerPage::ALL.map(|layout| (layout, Message::verbatim(layout.count().to_string())));
        row(ui, msg!(print_form_per_page), |ui| {
            choice(ui, &mut options.per_page, layouts)
        });
    }
    let heading = TextEdit::singleline(&mut options.title)
        .hint_text(msg!(print_form_usual_heading))
        .margin(7);
    let heading = heading.desired_width(f32::INFINITY).char_limit(80);
    row(ui, msg!(print_form_heading), |ui| {
        ui.add(heading)
            .accessible_name(text(msg!(print_form_heading_spoken)))
    });
    if !can_print_title(&options.title) {
        let warning = with_warning_sign(msg!(print_form_unprintable));
        row(ui, Message::default(), |ui| note(ui, warning));
    }
    if has_puzzles {
        row(ui, msg!(print_form_extras), |ui| {
            switch(ui, &mut options.answers, msg!(print_form_answers));
            ui.add_space(12.0);
            switch(ui, &mut options.worked, msg!(print_form_worked));
        });
        let purpose = msg!(print_form_worked_help);
        row(ui, Message::default(), |ui| note(ui, purpose));
    }
}

/// The grades, and then the techniques that a puzzle can be made for.
fn kind_of_puzzle(ui: &mut Ui, chosen: &mut PuzzleRequest) {
    let name = |request: PuzzleRequest| {
        let name = request.technique.map(Message::from);
        name.or(request.grade.map(Message::from))
            .unwrap_or_default()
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
                msg!(new_puzzle_by_grade),
                Grade::ALL.map(PuzzleRequest::for_grade).to_vec(),
            ),
            (
                msg!(new_puzzle_by_technique),
                by_technique.filter(can_deliver).collect(),
            ),
        ];
        for (heading, requests) in groups {
            menu::heading(ui, heading);
            for request in requests {
                if menu::entry(
                    ui,
                    name(request),
                    Message::default(),
                    Some(request == *chosen),
                )
                .clicked()
                {
                    *chosen = request;
                }
            }
        }
    });
    shown
        .response
        .accessible_name(text(msg!(print_form_kind_spoken)));
}

fn row<R>(ui: &mut Ui, name: Message, contents: impl FnOnce(&mut Ui) -> R) {
    let names = [
        msg!(print_form_what),
        msg!(print_form_kind),
        msg!(print_form_how_many),
        msg!(print_form_paper),
        msg!(print_form_per_page),
        msg!(print_form_heading),
        msg!(print_form_extras),
    ];
    let width = caption_width(ui, names) + 6.0;
    ui.horizontal(|ui| {
        let label = caption(ui, name);
        ui.add_space(width - label.rect.width());
        contents(ui);
    });
}
