//! The legend of a board's marks, in as few lines as hold it.

use eframe::egui::{Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::paint::Canvas;
use crate::drawing::LegendEntry;
use crate::ui::language::text;
use crate::ui::theme::{SMALL, Theme, regular};
use crate::words::msg;

const LINE_HEIGHT: f32 = 22.0;
const GAP: f32 = 12.0;

/// Shows it at the bottom of this room, and gives the height that it took. If the room is too
/// low for it, it is left out.
pub fn legend(ui: &Ui, entries: &[LegendEntry], room: Rect) -> f32 {
    let (theme, mut end) = (Theme::of(ui), vec2(f32::INFINITY, 0.0));
    let laid_out = entries.iter().map(|entry| {
        let (min, max) = entry.bounds;
        let size = vec2((max.x - min.x) / (max.y - min.y), 1.0) * LINE_HEIGHT;
        let words = ui
            .painter()
            .layout_no_wrap(text(&entry.meaning), regular(SMALL), theme.weak);
        let width = size.x + 3.0 + words.size().x;
        if end.x + width > room.width() {
            end = vec2(0.0, end.y + LINE_HEIGHT);
        }
        let place = Rect::from_min_size(pos2(end.x, end.y - LINE_HEIGHT), size);
        end.x += width + GAP;
        (entry, place, words)
    });
    let laid_out = Vec::from_iter(laid_out.enumerate());
    if end.y > room.height() {
        return 0.0;
    }
    for (number, (entry, place, words)) in laid_out {
        let place = place.translate(vec2(room.left(), room.bottom() - end.y));
        let canvas = Canvas::fit(entry.bounds, place, ui.pixels_per_point());
        let painter = ui.painter().with_clip_rect(place);
        entry
            .draw(&theme.board)
            .iter()
            .for_each(|it| canvas.paint(&painter, it));
        let at = place.right_center() + vec2(3.0, -words.size().y / 2.0);
        ui.painter().galley(at, words, theme.weak);
        let name = msg!(spoken_legend, meaning_message = &entry.meaning);
        ui.interact(
            place,
            ui.scope_id().with(("legend", number)),
            Sense::hover(),
        )
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, text(&name)));
    }
    end.y
}
