//! The whole course on one page, with the learner's progress.

use eframe::egui::{CentralPanel, Key, Label, Rect, RichText, ScrollArea, Ui, UiBuilder};

use super::theme::bold;
use super::view::View;
use super::widgets::controls::{caption, card, from_the_right, link, margin, note};
use super::widgets::{board, focus};
use super::{layout, standing};
use crate::course::{Chapter, Lesson, Progress, chapters, lessons, side_paths};
use crate::session::{ButtonStyle, LessonPart, Suggestion, intent, suggestions};

const WIDEST: f32 = 1280.0;
const NARROWEST_TILE: f32 = 244.0;
/// Room for two lines of reasons, so that the three suggestions are as high as each other.
const REASON_HEIGHT: f32 = 38.0;

pub fn show(ui: &mut Ui, view: &mut View) {
    let edge = if layout::is_cramped(ui) { 10.0 } else { 16.0 };
    let page = CentralPanel::default().frame(margin([0, 8, 0, 0]));
    page.show(ui, |ui| {
        let area = ScrollArea::vertical().id_salt("course").auto_shrink(false);
        area.show(ui, |ui| {
            focus::turn_pages(ui);
            let room = ui.max_rect();
            let half = (room.width() / 2.0 - edge).min(WIDEST / 2.0).floor();
            let across = room.center().x - half..=room.center().x + half;
            let column = Rect::from_x_y_ranges(across, room.y_range());
            ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
                ui.add_space(edge - 8.0);
                contents(ui, view, &view.session.shared.profile.progress);
                ui.add_space(edge);
                focus::follow(ui);
            });
        });
    });
}

fn contents(ui: &mut Ui, view: &mut View, progress: &Progress) {
    ui.horizontal(|ui| {
        ui.label(RichText::new("Learn sudoku").font(bold(24.0)));
        let count = learned(lessons(), progress);
        from_the_right(ui, |ui| note(ui, format!("{count} lessons learned")));
    });
    standing::bar(ui, lessons(), progress);
    ui.add_space(6.0);
    let suggestions = suggestions(progress, view.session.shared.moment());
    let first = suggestions.iter().position(|it| it.button.is_some());
    ui.columns(suggestions.len(), |columns| {
        for (place, (ui, it)) in columns.iter_mut().zip(suggestions).enumerate() {
            card(ui).inner_margin(14).show(ui, |ui| {
                ui.take_available_width();
                // Columns would stretch the button and the words to their width.
                ui.vertical(|ui| suggestion(ui, view, it, first == Some(place)));
            });
        }
    });
    if !lessons().any(|it| progress.tally(it).placed) {
        let words = "Solved sudokus before? A few exercises skip what you know";
        view.control(ui, intent::StartPlacement, |ui| link(ui, words));
    }
    ui.horizontal_wrapped(|ui| {
        note(ui, "Other paths:");
        ui.spacing_mut().item_spacing.x = 22.0;
        for (path, first) in side_paths()
            .iter()
            .filter_map(|it| Some((it, it.lessons.first()?)))
        {
            view.control(ui, intent::OpenLesson(first, LessonPart::Idea), |ui| {
                link(ui, path.title)
            });
        }
    });
    for (number, it) in (1..).zip(chapters()) {
        ui.add_space(14.0);
        chapter(ui, view, &format!("{number}. {}", it.title), it, progress);
    }
    for it in side_paths() {
        ui.add_space(14.0);
        chapter(ui, view, it.title, it, progress);
    }
}

fn suggestion(ui: &mut Ui, view: &mut View, suggestion: Suggestion, is_first: bool) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().interact_size.y = 32.0;
    caption(ui, suggestion.lead_in);
    ui.add(Label::new(RichText::new(suggestion.title).font(bold(17.0))).truncate());
    let reason = note(ui, suggestion.reason);
    ui.add_space((REASON_HEIGHT - reason.rect.height()).max(0.0) + 2.0);
    let Some((label, intent)) = suggestion.button else {
        ui.allocate_space(ui.spacing().interact_size);
        return;
    };
    let button = view.button(ui, &ButtonStyle::primary_if(is_first).offer(label, intent));
    // A key that is pressed while nothing has the keyboard leads here.
    let keys = [
        Key::Enter,
        Key::Space,
        Key::ArrowUp,
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::ArrowRight,
    ];
    if is_first
        && board::has_keyboard(ui)
        && ui.input(|input| keys.iter().any(|&key| input.key_pressed(key)))
    {
        button.request_focus();
        focus::keep(ui);
    }
}

fn chapter(
    ui: &mut Ui,
    view: &mut View,
    title: &str,
    chapter: &'static Chapter,
    progress: &Progress,
) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 24.0;
        ui.horizontal(|ui| {
            ui.label(RichText::new(title).font(bold(16.0)));
            from_the_right(ui, |ui| note(ui, learned(chapter.lessons.iter(), progress)));
        });
        note(ui, chapter.subject);
    });
    let gap = ui.spacing().item_spacing.x;
    let room = ui.available_width() + gap;
    let columns = (room / (NARROWEST_TILE + gap)).floor().max(1.0);
    let next = progress.next_lesson().map(|next| next.id);
    for row in chapter.lessons.chunks(columns as usize) {
        ui.horizontal(|ui| {
            for lesson in row {
                let (width, is_next) = (room / columns - gap, next == Some(lesson.id));
                if standing::tile(ui, width, lesson, progress, is_next).clicked() {
                    view.ask(intent::OpenLesson(lesson, LessonPart::Idea));
                }
            }
        });
    }
}

/// Such as "3 of 5".
fn learned<'a>(lessons: impl Iterator<Item = &'a Lesson> + Clone, progress: &Progress) -> String {
    let learned = lessons
        .clone()
        .filter(|lesson| progress.has_learned(lesson));
    format!("{} of {}", learned.count(), lessons.count())
}
