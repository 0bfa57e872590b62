//! The whole course on one page, with the learner's progress.

use eframe::egui::{CentralPanel, Key, Rect, RichText, ScrollArea, Ui, UiBuilder};

use super::lesson::Part;
use super::{Reply, card, standing, suggestions};
use crate::course::{Chapter, Lesson, Progress, chapters, lessons};
use crate::ui::keys::Press;
use crate::ui::stage;
use crate::ui::theme::bold;
use crate::ui::widgets::controls::{from_the_right, margin, note};

const WIDEST: f32 = 1280.0;
const NARROWEST_TILE: f32 = 244.0;

#[derive(Default)]
pub struct Overview {
    /// A key was pressed while nothing had the keyboard, so the suggested lesson is to take it.
    wants_focus: bool,
}

impl Overview {
    pub fn press(&mut self, press: &Press) {
        self.wants_focus |= match press {
            Press::Arrow(..) => true,
            Press::Other(keys) => matches!(keys.logical_key, Key::Enter | Key::Space),
            _ => false,
        };
    }

    pub fn show(&mut self, ui: &mut Ui, progress: &Progress, replies: &mut Vec<Reply>) {
        let edge = if stage::is_cramped(ui) { 10.0 } else { 16.0 };
        let page = CentralPanel::default().frame(margin(ui, [0, 8, 0, 0]));
        page.show(ui, |ui| {
            let area = ScrollArea::vertical().id_salt("course").auto_shrink(false);
            area.show(ui, |ui| {
                card::turn_pages(ui);
                let room = ui.max_rect();
                let half = (room.width() / 2.0 - edge).min(WIDEST / 2.0).floor();
                let across = room.center().x - half..=room.center().x + half;
                let column = Rect::from_x_y_ranges(across, room.y_range());
                ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
                    ui.add_space(edge - 8.0);
                    self.contents(ui, progress, replies);
                    ui.add_space(edge);
                    card::follow_focus(ui);
                });
            });
        });
    }

    fn contents(&mut self, ui: &mut Ui, progress: &Progress, replies: &mut Vec<Reply>) {
        ui.horizontal(|ui| {
            ui.label(RichText::new("Learn sudoku").font(bold(24.0)));
            let count = learned(lessons(), progress);
            from_the_right(ui, |ui| note(ui, format!("{count} lessons learned")));
        });
        standing::bar(ui, lessons(), progress);
        ui.add_space(6.0);
        suggestions::show(ui, progress, std::mem::take(&mut self.wants_focus), replies);
        for (number, chapter) in (1..).zip(chapters()) {
            ui.add_space(14.0);
            if let Some(lesson) = show_chapter(ui, number, chapter, progress) {
                replies.push(Reply::Open(lesson, Part::Idea));
            }
        }
    }
}

/// Returns the lesson that was chosen.
fn show_chapter(
    ui: &mut Ui,
    number: usize,
    chapter: &'static Chapter,
    progress: &Progress,
) -> Option<&'static Lesson> {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 24.0;
        ui.horizontal(|ui| {
            ui.label(RichText::new(format!("{number}. {}", chapter.title)).font(bold(16.0)));
            from_the_right(ui, |ui| note(ui, learned(chapter.lessons.iter(), progress)));
        });
        note(ui, chapter.subject);
    });
    let gap = ui.spacing().item_spacing.x;
    let room = ui.available_width() + gap;
    let columns = (room / (NARROWEST_TILE + gap)).floor().max(1.0);
    let (next, mut chosen) = (progress.next_lesson().map(|next| next.id), None);
    for row in chapter.lessons.chunks(columns as usize) {
        ui.horizontal(|ui| {
            for lesson in row {
                let (width, is_next) = (room / columns - gap, next == Some(lesson.id));
                if standing::tile(ui, width, lesson, progress, is_next).clicked() {
                    chosen = Some(lesson);
                }
            }
        });
    }
    chosen
}

/// Such as "3 of 5".
fn learned<'a>(lessons: impl Iterator<Item = &'a Lesson> + Clone, progress: &Progress) -> String {
    let learned = lessons
        .clone()
        .filter(|lesson| progress.has_learned(lesson));
    format!("{} of {}", learned.count(), lessons.count())
}
