//! The parts of a box that opens over the window.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Color32, Context, Frame, Id, Key, Modal, Response, ScrollArea, TextEdit, Ui, vec2,
};

use super::controls::{from_the_right, has_changed, primary};
use super::focus;
use crate::ui::language::text;
use crate::words::{Message, msg};

/// What lies over the window behind it.
pub const SHADE: Color32 = Color32::from_black_alpha(110);

pub fn frame(ctx: &Context) -> Frame {
    Frame::window(&ctx.global_style()).inner_margin(20)
}

/// Gives what the contents gave, and whether the box is to close.
pub fn show<R>(
    ctx: &Context,
    title: impl Into<Message>,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> (R, bool) {
    let title = title.into();
    // That is the id of the message, which is the same in every language.
    let (id, title) = (Id::unique(format!("{title:?}")), text(title));
    let modal = Modal::new(id).area(Modal::default_area(id).accessible_name(&title));
    let shown = modal
        .frame(frame(ctx))
        .backdrop_color(SHADE)
        .show(ctx, |ui| {
            let room = ctx.content_rect().size() - vec2(64.0, 64.0);
            ui.set_width(width.min(room.x));
            ui.set_max_height(room.y.min(640.0));
            ui.heading(title);
            contents(ui)
        });
    let should_close = shown.should_close();
    (shown.inner, should_close)
}

/// The middle, which scrolls so that the buttons always fit. Page Up and Page Down turn it.
pub fn scrolling<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let area = ScrollArea::vertical().max_height(ui.available_height() - 46.0);
    let shown = area.auto_shrink([false, true]).show(ui, |ui| {
        focus::turn_pages(ui);
        // The margin keeps the focus ring clear of the edges.
        let shown = Frame::new().inner_margin(3).show(ui, contents);
        focus::follow(ui);
        shown.inner
    });
    ui.add_space(4.0);
    shown.inner
}

/// Contents with nothing to decide, and a button to close them.
pub fn reading(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    scrolling(ui, contents);
    let close = from_the_right(ui, |ui| primary(ui, msg!(dialog_close)));
    make_default(&close);
    if close.clicked() {
        ui.close();
    }
}

/// The two buttons. Either closes the box; returns whether it was the one to go ahead.
pub fn confirm(ui: &mut Ui, label: impl Into<Message>, is_possible: bool) -> bool {
    from_the_right(ui, |ui| {
        let go_ahead = ui
            .add_enabled_ui(is_possible, |ui| primary(ui, label))
            .inner;
        make_default(&go_ahead);
        if ui.button(msg!(dialog_cancel)).clicked() || go_ahead.clicked() {
            ui.close();
        }
        go_ahead.clicked()
    })
}

/// The button at the foot. Below it lie only rows that are scrolled out of sight.
fn make_default(response: &Response) {
    focus::by_default(response);
    if response.has_focus()
        && response
            .ctx
            .input(|input| input.key_pressed(Key::ArrowDown))
    {
        focus::keep(&response.ctx);
    }
}

/// A text field that has the keyboard, and in which typing replaces what it began with. Returns
/// whether Enter was pressed in it.
pub fn field(ui: &mut Ui, typed: &mut String, name: Message, longest: usize) -> bool {
    let field = TextEdit::singleline(typed)
        .hint_text(&name)
        .char_limit(longest)
        .margin(7);
    let mut shown = field.desired_width(f32::INFINITY).show(ui);
    let response = shown.response.response.accessible_name(text(name));
    let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if response.has_focus() && has_changed(ui, response.id, ()) {
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(typed.chars().count()));
        shown.state.cursor.set_char_range(Some(all));
        shown.state.store(ui, response.id);
    }
    focus::by_default(&response);
    is_entered
}
