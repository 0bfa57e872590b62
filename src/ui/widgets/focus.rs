//! The keyboard's focus: showing it, giving it, and keeping it in sight.

use eframe::egui::{Context, FocusDirection, Key, Popup, Response, Stroke, StrokeKind, Ui, vec2};

use super::board::is_cell;
use super::controls::has_changed;
use crate::ui::theme::{RADIUS, Theme};

fn focused(ctx: &Context) -> Option<Response> {
    ctx.read_response(ctx.memory(|memory| memory.focused())?)
}

/// Rings whatever has the keyboard. The board shows its own cursor.
pub fn show_ring(ctx: &Context) {
    if let Some(response) = focused(ctx).filter(|response| !is_cell(response.id)) {
        let (rect, ring) = (
            response.interact_rect.expand(1.0),
            Stroke::new(2.0, Theme::of(ctx).accent),
        );
        let painter = ctx.layer_painter(response.layer_id);
        painter.rect_stroke(rect, RADIUS, ring, StrokeKind::Outside);
    }
}

/// Gives a control the keyboard, unless something beside it has it.
pub fn by_default(response: &Response) {
    let ctx = &response.ctx;
    let is_taken = focused(ctx).is_some_and(|other| other.layer_id == response.layer_id);
    let is_moving = ctx.input(|input| input.key_pressed(Key::Tab));
    if !is_taken && !is_moving && response.enabled() && !Popup::is_any_open(ctx) {
        response.request_focus();
    }
}

/// Lets a key give the keyboard to the next control that is drawn.
pub fn enter_here_with(ui: &Ui, key: Key) {
    if ui.input(|input| input.key_pressed(key)) && !ui.any_popup_open() {
        let id = ui.scope_id().with("way in");
        ui.memory_mut(|memory| {
            memory.request_focus(id);
            memory.move_focus(FocusDirection::Next);
            memory.interested_in_focus(id, ui.layer_id());
        });
    }
}

/// Keeps this pass's arrow key from moving the focus.
pub fn keep(ctx: &Context) {
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
}

/// Scrolls to a control within `ui` that has just been given the keyboard.
pub fn follow(ui: &Ui) {
    // A response does not tell when the arrow keys brought the focus, so a change is looked for.
    let own = |it: &Response| it.layer_id == ui.layer_id() && ui.min_rect().contains_rect(it.rect);
    if let Some(response) = focused(ui).filter(own)
        && has_changed(ui, ("focus", ui.scope_id()), response.id)
    {
        ui.scroll_to_rect(response.rect.expand(8.0), None);
    }
}

/// Lets Page Up and Page Down turn the scrolling area that `ui` is in.
pub fn turn_pages(ui: &Ui) {
    for (key, way) in [(Key::PageUp, 0.8), (Key::PageDown, -0.8)] {
        if ui.input(|input| input.key_pressed(key) && input.modifiers.is_none()) {
            ui.scroll_with_delta(vec2(0.0, way * ui.clip_rect().height()));
        }
    }
}
