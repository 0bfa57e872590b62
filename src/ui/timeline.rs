//! A game as a row of bars, one for each move.

use eframe::egui::{Align2, CursorIcon, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::language::{spoken, text};
use super::theme::{Theme, bold, colour};
use super::view::View;
use crate::session::TimelineBar;

const HEIGHT: f32 = 72.0;
const WIDEST_PITCH: f32 = 14.0;
/// The room for signs above the bars, for the dots of key moments below, and for the lowest bar.
const ABOVE: f32 = 15.0;
const BELOW: f32 = 11.0;
const LOWEST: f32 = 6.0;

/// It is for the pointer. The list under it has the same moves for the keyboard.
pub fn show(ui: &mut Ui, view: &mut View, bars: &[TimelineBar]) {
    let theme = Theme::of(ui);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let pitch = (rect.width() / bars.len() as f32).min(WIDEST_PITCH);
    let (floor, tallest) = (rect.bottom() - BELOW, HEIGHT - ABOVE - BELOW);
    ui.painter()
        .hline(rect.x_range(), floor + 0.5, (1.0, theme.border));
    for (place, bar) in bars.iter().enumerate() {
        let left = rect.left() + pitch * place as f32;
        let column = Rect::from_x_y_ranges(left..=left + pitch, rect.y_range());
        let response = ui.interact(column, ui.scope_id().with(("move", place)), Sense::CLICK);
        let name = text(spoken(&bar.row.words[1..]));
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        let response = response
            .on_hover_cursor(CursorIcon::PointingHand)
            .on_hover_text(name);
        if response.hovered() {
            ui.painter().rect_filled(column, 2, theme.hover);
        }
        let ink = bar
            .tone
            .map_or(theme.outline, |tone| colour(theme.hue(tone).ink));
        let top = floor - LOWEST - (tallest - LOWEST) * bar.height;
        let body = Rect::from_x_y_ranges(column.x_range(), top..=floor);
        ui.painter()
            .rect_filled(body.shrink2(vec2(pitch * 0.14, 0.0)), 1, ink);
        if let Some(sign) = bar.sign {
            ui.painter().text(
                body.center_top(),
                Align2::CENTER_BOTTOM,
                sign,
                bold(10.5),
                ink,
            );
        }
        if bar.row.is_selected {
            ui.painter()
                .circle_filled(pos2(body.center().x, floor + 7.0), 3.0, theme.text);
        }
        view.follow(&bar.row, &response);
    }
}
