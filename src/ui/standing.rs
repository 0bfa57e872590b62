//! Signs of how far a learner has come: a lesson's ring and tile, and the bar for the course.

use std::f32::consts::TAU;

use eframe::egui::{
    Align2, Pos2, Response, Role, Sense, Shape, Stroke, StrokeKind, TextStyle, TextWrapMode, Ui,
    Vec2, WidgetInfo, WidgetText, vec2,
};

use crate::course::{Lesson, Moment, Progress, SUCCESSES_TO_LEARN, Standing};
use crate::session::standing_in_words;
use crate::ui::language::{rich, spoken, text};
use crate::ui::theme::{SMALL, Theme, bold, colour};
use crate::words::msg;

pub const RING: f32 = 22.0;
const TILE_HEIGHT: f32 = 52.0;

/// A ring with an arc for each success that learning takes. It closes into a tick.
pub fn paint_ring(ui: &Ui, centre: Pos2, lesson: &Lesson, progress: &Progress) {
    let (theme, painter, radius) = (Theme::of(ui), ui.painter(), RING / 2.0);
    let disc = |symbol, ink| {
        painter.circle_filled(centre, radius, colour(ink));
        let font = bold(SMALL);
        painter.text(centre, Align2::CENTER_CENTER, symbol, font, theme.surface);
    };
    match progress.standing(lesson, Moment::now()) {
        Standing::Learned => disc("✓", theme.board.good.ink),
        Standing::Review => disc("↻", theme.board.pattern.ink),
        Standing::New => drop(painter.circle_stroke(centre, radius - 1.5, (1.0, theme.outline))),
        Standing::Begun => {
            for arc in 0..SUCCESSES_TO_LEARN {
                let points = (1..=11).map(|twelfth| {
                    let turn = (arc as f32 + twelfth as f32 / 12.0) / SUCCESSES_TO_LEARN as f32;
                    centre + Vec2::angled((turn - 0.25) * TAU) * (radius - 1.5)
                });
                let pen = match arc < progress.tally(lesson).successes {
                    true => Stroke::new(4.0, theme.accent),
                    false => Stroke::new(2.0, theme.outline),
                };
                painter.add(Shape::line(points.collect(), pen));
            }
        }
    }
}

/// A lesson as a button of this width. The one to learn next is outlined.
pub fn tile(
    ui: &mut Ui,
    width: f32,
    lesson: &Lesson,
    progress: &Progress,
    is_next: bool,
) -> Response {
    let theme = Theme::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(width, TILE_HEIGHT), Sense::click());
    let mut standing = standing_in_words(lesson, progress, Moment::now());
    if is_next {
        standing = msg!(
            name_side_by_side,
            first_name = standing,
            second_name = msg!(course_page_next)
        );
    }
    let name = spoken([&lesson.title, &standing]);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, text(&name)));
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let fill = if response.hovered() {
        theme.hover
    } else {
        theme.surface
    };
    let edge = Stroke::new(1.0, if is_next { theme.accent } else { theme.border });
    ui.painter().rect(rect, 10, fill, edge, StrokeKind::Inside);
    paint_ring(ui, rect.left_center() + vec2(21.0, 0.0), lesson, progress);
    let lines = [
        (rich(&lesson.title), 8.0),
        (rich(standing).size(SMALL).weak(), 27.0),
    ];
    for (words, down) in lines {
        let whole = Some(TextWrapMode::Extend);
        let galley = WidgetText::from(words).into_galley(ui, whole, width, TextStyle::Body);
        ui.painter()
            .galley(rect.min + vec2(40.0, down), galley, theme.text);
    }
    match lesson.technique {
        Some(_) => response.on_hover_text(rich(progress.tally(lesson).describe(Moment::now()))),
        None => response,
    }
}

/// A bar with a mark for each lesson, filled where it is learned.
pub fn bar<'a>(
    ui: &mut Ui,
    lessons: impl Iterator<Item = &'a Lesson> + Clone,
    progress: &Progress,
) {
    let theme = Theme::of(ui);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
    let pitch = (rect.width() + 2.0) / lessons.clone().count() as f32;
    for (place, lesson) in lessons.enumerate() {
        let left = rect.left() + pitch * place as f32;
        let mark = rect.with_min_x(left).with_max_x(left + pitch - 2.0);
        // The height tells them apart as well as the colour.
        let (inset, fill) = match progress.standing(lesson, Moment::now()) {
            Standing::New => (3.0, theme.border),
            Standing::Begun => (2.0, theme.accent),
            Standing::Learned => (0.0, colour(theme.board.good.ink)),
            Standing::Review => (0.0, colour(theme.board.pattern.ink)),
        };
        ui.painter()
            .rect_filled(mark.shrink2(vec2(0.0, inset)), 2, fill);
    }
}
