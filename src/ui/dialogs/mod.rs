//! The boxes that open over the window, one at a time.

mod collection;
mod help;
mod new_puzzle;
mod path;
mod print_sheet;
mod techniques;

use eframe::egui::{
    Color32, Context, FocusDirection, Frame, Id, Key, Modal, Popup, Response, ScrollArea, Ui, vec2,
};

pub use path::PathForm;
pub use print_sheet::{Printed, SheetOrder};

use super::app::App;
use super::jobs::Purpose;
use super::widgets::controls::{from_the_right, primary};
use new_puzzle::WishForm;

pub enum Dialog {
    NewPuzzle,
    PrintSheet,
    Techniques,
    /// The list of a collection, at the puzzle with this number.
    Collection {
        number: usize,
    },
    Path(Box<PathForm>),
    Keys,
    Glossary,
    About,
}

/// Choices that stay from one opening of a dialog to the next.
#[derive(Default)]
pub struct Forms {
    wish: WishForm,
    sheet: SheetOrder,
}

/// What lies over the window behind a dialog.
pub const SHADE: Color32 = Color32::from_black_alpha(110);

pub fn frame(ctx: &Context) -> Frame {
    Frame::window(&ctx.global_style()).inner_margin(20)
}

/// Gives a control the keyboard, unless something beside it has it.
pub fn focus_by_default(response: &Response) {
    let ctx = &response.ctx;
    let focused = ctx
        .memory(|memory| memory.focused())
        .and_then(|id| ctx.read_response(id));
    let is_taken = focused.is_some_and(|other| other.layer_id == response.layer_id);
    if !is_taken
        && response.enabled()
        && !ctx.input(|input| input.key_pressed(Key::Tab))
        && !Popup::is_any_open(ctx)
    {
        response.request_focus();
    }
}

/// The button at a dialog's foot. Below it lie only rows that are scrolled out of sight.
fn make_default(response: &Response) {
    let ctx = &response.ctx;
    focus_by_default(response);
    if response.has_focus() && ctx.input(|input| input.key_pressed(Key::ArrowDown)) {
        keep_focus(ctx);
    }
}

/// Keeps this frame's arrow key from moving the focus.
fn keep_focus(ctx: &Context) {
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
}

impl Dialog {
    fn title_and_width(&self) -> (&'static str, f32) {
        match self {
            Dialog::NewPuzzle => ("New Puzzle", 470.0),
            Dialog::PrintSheet => ("Print Sheet", 560.0),
            Dialog::Techniques => ("Techniques", 560.0),
            Dialog::Collection { .. } => ("Choose a Puzzle", 520.0),
            Dialog::Path(form) => (form.title(), 480.0),
            Dialog::Keys => ("Keys", 640.0),
            Dialog::Glossary => ("Glossary", 520.0),
            Dialog::About => ("About", 520.0),
        }
    }
}

impl App {
    pub(super) fn show_dialog(&mut self, ctx: &Context) {
        let Some(mut dialog) = self.dialog.take() else {
            return;
        };
        let (title, width) = dialog.title_and_width();
        let id = Id::unique(title);
        let modal = Modal::new(id).area(Modal::default_area(id).accessible_name(title));
        let shown = modal
            .frame(frame(ctx))
            .backdrop_color(SHADE)
            .show(ctx, |ui| {
                let room = ctx.content_rect().size() - vec2(64.0, 64.0);
                ui.set_width(width.min(room.x));
                ui.set_max_height(room.y.min(640.0));
                if !matches!(dialog, Dialog::About) {
                    ui.heading(title);
                }
                self.fill_dialog(ui, &mut dialog);
            });
        if shown.should_close() {
            ctx.request_repaint();
        } else {
            self.dialog.get_or_insert(dialog);
        }
    }

    fn fill_dialog(&mut self, ui: &mut Ui, dialog: &mut Dialog) {
        match dialog {
            Dialog::NewPuzzle => {
                let possible = scrolling(ui, |ui| self.forms.wish.show(ui));
                if confirm(ui, "Make It", possible) {
                    self.generate(ui, self.forms.wish.wish());
                }
            }
            Dialog::PrintSheet => {
                scrolling(ui, |ui| {
                    self.forms.sheet.show(ui, self.shelf.collection().is_some())
                });
                if confirm(ui, "Save PDF…", true) {
                    self.jobs.pick(
                        ui,
                        Purpose::Print(self.forms.sheet.clone()),
                        &self.forms.sheet.options.title,
                    );
                }
            }
            Dialog::Techniques => {
                techniques::presets(ui, &mut self.desk.settings);
                reading(ui, |ui| techniques::list(ui, &mut self.desk.settings));
            }
            Dialog::Collection { number } => {
                if let Some(place) = self
                    .shelf
                    .collection()
                    .and_then(|collection| collection::show(ui, collection, number))
                {
                    self.choose(place);
                    ui.close();
                }
            }
            Dialog::Path(form) => {
                if let Some(path) = form.show(ui) {
                    self.use_paths(ui, form.purpose.clone(), vec![path]);
                    ui.close();
                }
            }
            Dialog::Keys => reading(ui, help::keys),
            Dialog::Glossary => reading(ui, help::glossary),
            Dialog::About => reading(ui, help::about),
        }
    }
}

/// The middle of a dialog, which scrolls so that the buttons always fit. Page Up and Page Down turn it.
fn scrolling<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let height = ui.available_height() - 46.0;
    let area = ScrollArea::vertical()
        .max_height(height)
        .auto_shrink([false, true]);
    let shown = area.show(ui, |ui| {
        let pages = ui.input(|input| {
            input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32
        });
        if pages != 0.0 {
            ui.scroll_with_delta(vec2(0.0, pages * height * 0.8));
        }
        // The margin keeps the focus ring clear of the edges.
        Frame::new().inner_margin(3).show(ui, contents).inner
    });
    ui.add_space(4.0);
    shown.inner
}

/// Contents with nothing to decide, and a button to close them.
fn reading(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    scrolling(ui, contents);
    let close = from_the_right(ui, |ui| primary(ui, "Close"));
    make_default(&close);
    if close.clicked() {
        ui.close();
    }
}

/// A dialog's two buttons. Either closes it; returns whether it was the one to go ahead.
fn confirm(ui: &mut Ui, label: &str, possible: bool) -> bool {
    from_the_right(ui, |ui| {
        let go_ahead = ui.add_enabled_ui(possible, |ui| primary(ui, label)).inner;
        make_default(&go_ahead);
        if ui.button("Cancel").clicked() || go_ahead.clicked() {
            ui.close();
        }
        go_ahead.clicked()
    })
}
