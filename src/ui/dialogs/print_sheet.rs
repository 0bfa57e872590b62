//! Choosing what goes on a printed sheet.

use std::sync::Arc;

use eframe::egui::{
    Align, ColorImage, ComboBox, DragValue, Id, Image, Layout, StrokeKind, TextEdit, TextureHandle,
    TextureOptions, Ui, Vec2, vec2,
};

use super::new_puzzle::{listed_techniques, rules, sizes};
use crate::generate::{PuzzleRequest, can_deliver};
use crate::session::{Event, Printed, SheetOrder};
use crate::sheet::{Paper, PerPage, can_print_title};
use crate::step::Grade;
use crate::ui::language::{text, with_warning_sign};
use crate::ui::theme::Theme;
use crate::ui::view::View;
use crate::ui::widgets::controls::{caption, caption_width, choice, note, switch, working};
use crate::ui::widgets::menu;
use crate::words::{Message, msg};

const FORM_WIDTH: f32 = 520.0;
const PREVIEW_SIZE: Vec2 = vec2(250.0, 354.0);

/// The form, with the first page beside it or, in a narrow window, under it.
pub fn show(ui: &mut Ui, view: &mut View, order: &mut SheetOrder) {
    let kinds = view.session.printable();
    if ui.available_width() < FORM_WIDTH + PREVIEW_SIZE.x + 16.0 {
        form(ui, order, kinds);
        preview(ui, view);
    } else {
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(FORM_WIDTH, 0.0), Layout::top_down(Align::Min), |ui| {
                ui.set_width(FORM_WIDTH);
                form(ui, order, kinds)
            });
            ui.vertical(|ui| preview(ui, view));
        });
    }
    if view.session.sheet_preview.is_behind(order) {
        view.sent.push(Event::PreviewSheet(order.clone()));
    }
}

/// The last page stays until the next has come, so that nothing flickers while a heading is typed.
fn preview(ui: &mut Ui, view: &View) {
    type Kept = (Arc<[u8]>, TextureHandle);
    let (id, preview) = (Id::unique("sheet preview"), &view.session.sheet_preview);
    let mut kept = ui
        .data(|data| data.get_temp::<Kept>(id))
        .filter(|_| preview.order.is_some());
    match preview.page.ready() {
        Some(Err(cause)) => {
            ui.set_max_width(PREVIEW_SIZE.x);
            note(ui, with_warning_sign(cause));
            return;
        }
        Some(Ok(png)) if kept.as_ref().is_none_or(|it| !Arc::ptr_eq(&it.0, png)) => {
            let pixels = eframe::icon_data::from_png_bytes(png).ok();
            let texture = pixels
                .map(|it| ui.load_texture("sheet", ColorImage::from(it), TextureOptions::LINEAR));
            kept = texture.map(|it| (png.clone(), it));
        }
        _ => {}
    }
    match &kept {
        Some((_, texture)) => {
            let page = Image::new(texture).fit_to_exact_size(PREVIEW_SIZE);
            let shown = ui.add(page.alt_text(text(msg!(print_form_preview))));
            ui.painter().rect_stroke(
                shown.rect,
                0,
                (1.0, Theme::of(ui).outline),
                StrokeKind::Inside,
            );
        }
        None => _ = ui.allocate_space(PREVIEW_SIZE),
    }
    ui.data_mut(|data| match kept {
        Some(kept) => _ = data.insert_temp(id, kept),
        None => data.remove::<Kept>(id),
    });
    match preview
        .page
        .waiting()
        .and_then(|it| it.status(view.session.shared.now))
    {
        Some(_) => _ = ui.horizontal(|ui| working(ui, msg!(card_working))),
        None => _ = note(ui, msg!(print_form_preview)),
    }
}

fn form(ui: &mut Ui, order: &mut SheetOrder, kinds: Vec<Printed>) {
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
        if order.request.technique.is_none() {
            row(ui, msg!(print_form_size), |ui| {
                sizes(ui, &mut order.request.kind)
            });
            row(ui, msg!(print_form_rules), |ui| {
                ui.vertical(|ui| rules(ui, &mut order.request.kind))
            });
        }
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
    let heading = heading.desired_width(f32::INFINITY).char_limit(200);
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
    let parts = [
        (
            &mut options.omits_name_line,
            msg!(print_form_name_line),
            has_puzzles,
        ),
        (
            &mut options.omits_ratings,
            msg!(print_form_ratings),
            has_puzzles,
        ),
        (&mut options.omits_footer, msg!(print_form_footer), true),
    ];
    row(ui, msg!(print_form_show), |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 20.0;
            for (is_left_out, label, _) in parts.into_iter().filter(|it| it.2) {
                *is_left_out ^= switch(ui, &mut !*is_left_out, label).changed();
            }
        })
    });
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
        let by_technique = listed_techniques()
            .into_iter()
            .map(PuzzleRequest::for_technique);
        let groups = [
            (
                msg!(new_puzzle_by_grade),
                Grade::ALL
                    .map(|it| PuzzleRequest {
                        kind: chosen.kind,
                        ..PuzzleRequest::for_grade(it)
                    })
                    .to_vec(),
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
        msg!(print_form_size),
        msg!(print_form_rules),
        msg!(print_form_show),
    ];
    let width = caption_width(ui, names) + 6.0;
    ui.horizontal(|ui| {
        let label = caption(ui, name);
        ui.add_space(width - label.rect.width());
        contents(ui);
    });
}
