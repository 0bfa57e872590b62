//! A lesson's text: the idea, why it works and how to spot it.

use eframe::egui::{Sense, Ui, vec2};

use crate::board::CellSet;
use crate::course::{Lesson, Paragraph};
use crate::narrate::Sentence;
use crate::ui::theme::Theme;
use crate::ui::widgets::controls::caption;
use crate::ui::widgets::prose::prose;

/// Returns the cells being pointed at.
pub fn show(ui: &mut Ui, lesson: &Lesson) -> CellSet {
    let mut pointed_at = CellSet::EMPTY;
    for part in &lesson.sections {
        pointed_at |= section(ui, part.heading, &part.paragraphs);
    }
    pointed_at
}

pub fn section(ui: &mut Ui, heading: &str, paragraphs: &[Paragraph]) -> CellSet {
    let mut pointed_at = CellSet::EMPTY;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        caption(ui, heading);
        for paragraph in paragraphs {
            pointed_at |= match paragraph {
                Paragraph::Plain(text) => prose(ui, text),
                Paragraph::Point(text) => ui.horizontal_top(|ui| point(ui, text)).inner,
            };
        }
    });
    ui.add_space(6.0);
    pointed_at
}

fn point(ui: &mut Ui, text: &Sentence) -> CellSet {
    let (bullet, _) = ui.allocate_exact_size(vec2(10.0, 22.0), Sense::hover());
    let centre = bullet.left_center() + vec2(3.0, 0.0);
    ui.painter().circle_filled(centre, 2.0, Theme::of(ui).weak);
    ui.vertical(|ui| prose(ui, text)).inner
}
