//! The parts of the card beside a lesson's board: tabs, words that scroll, and buttons that stay put.

use eframe::egui::{
    Align, Align2, Frame, Id, Key, Layout, Margin, Rect, RichText, Role, ScrollArea, Sense, Ui,
    UiBuilder, WidgetInfo, vec2,
};

use crate::drawing::Hue;
use crate::ui::theme::{BODY, RADIUS, Theme, bold, colour, regular};

const BUTTON_ROW: f32 = 32.0;

/// A row of tabs across the card. Returns the one that was chosen.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, open: T, tabs: &[(T, &str)]) -> Option<T> {
    let theme = Theme::of(ui);
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::hover());
    let painter = ui.painter();
    painter.hline(row.x_range(), row.bottom() - 0.5, (1.0, theme.border));
    let width_of = |name: &str| {
        let text = painter.layout_no_wrap(name.to_owned(), bold(BODY), theme.text);
        text.size().x
    };
    let spare = row.width() - tabs.iter().map(|(_, name)| width_of(name)).sum::<f32>();
    let (mut left, mut chosen) = (row.left(), None);
    for &(tab, name) in tabs {
        let right = left + width_of(name) + spare / tabs.len() as f32;
        let rect = Rect::from_x_y_ranges(left..=right, row.y_range());
        let response = ui.interact(rect, ui.scope_id().with(name), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Tab, true, tab == open, name));
        let (font, ink) = if tab == open {
            painter.rect_filled(rect.with_min_y(rect.bottom() - 2.5), 1, theme.accent);
            (bold(BODY), theme.accent)
        } else if response.hovered() {
            painter.rect_filled(rect.shrink2(vec2(0.0, 3.0)), 6, theme.hover);
            (regular(BODY), theme.text)
        } else {
            (regular(BODY), theme.weak)
        };
        painter.text(rect.center(), Align2::CENTER_CENTER, name, font, ink);
        chosen = response.clicked().then_some(tab).or(chosen);
        left = right;
    }
    chosen
}

/// The words of the card, leaving room for [`buttons`]. Each `topic` starts at its top.
pub fn body<R>(ui: &mut Ui, topic: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let height = (ui.available_height() - BUTTON_ROW - 10.0).max(0.0);
    let area = ScrollArea::vertical()
        .id_salt(topic)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .max_height(height);
    let margin = Margin {
        right: 6,
        ..Margin::symmetric(0, 4)
    };
    area.show(ui, |ui| {
        let shown = Frame::new().inner_margin(margin).show(ui, contents);
        follow_focus(ui);
        shown.inner
    })
    .inner
}

/// Scrolls to a control within `ui` that has just been given the keyboard.
pub fn follow_focus(ui: &Ui) {
    // A response does not tell when the arrow keys brought the focus, so a change is looked for.
    let focused = ui.memory(|memory| memory.focused());
    let key = Id::unique("followed focus");
    let earlier = ui.data(|data| data.get_temp::<Option<Id>>(key)).flatten();
    ui.data_mut(|data| data.insert_temp(key, focused));
    if let Some(response) = focused.and_then(|id| ui.read_response(id))
        && focused != earlier
        && ui.min_rect().contains_rect(response.rect)
    {
        ui.scroll_to_rect(response.rect.expand(12.0), None);
    }
}

/// Lets Page Up and Page Down turn the scrolling area that `ui` is in.
pub fn turn_pages(ui: &Ui) {
    let pages = ui.input(|input| {
        input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32
    });
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * ui.clip_rect().height() * 0.8));
    }
}

/// The bottom row. Its first button keeps the keyboard's focus whatever it comes to say.
pub fn buttons(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let room = ui.max_rect();
    let row = UiBuilder::new()
        .max_rect(room.with_min_y(room.bottom() - BUTTON_ROW))
        .layout(Layout::left_to_right(Align::Center))
        .scope_id(ui.scope_id().with("buttons"));
    contents(&mut ui.new_child(row));
}

/// A tinted box with a title, for a hint or a verdict.
pub fn callout<R>(ui: &mut Ui, title: &str, hue: Hue, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new()
        .fill(colour(hue.wash))
        .corner_radius(RADIUS)
        .inner_margin(Margin::symmetric(12, 10));
    let shown = frame.show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(RichText::new(title).font(bold(BODY)).color(colour(hue.ink)));
        contents(ui)
    });
    shown.inner
}
