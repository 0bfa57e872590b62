//! What floats over the window or stays across it: notices, work in progress, and a failing disk.

use eframe::egui::{
    Align2, Area, Context, Frame, Id, Label, LayerId, Order, Panel, RichText, ScrollArea, Shadow,
    Stroke, StrokeKind, Ui, vec2,
};

use super::language::{rich, text, with_warning_sign};
use super::layout;
use super::theme::{BODY, Theme, bold, colour};
use super::view::View;
use super::widgets::controls::{margin, symbol_button, working};
use super::widgets::prose::announce;
use crate::session::{Notice, NoticeKind, intent};
use crate::words::{Message, msg};

const EDGE: f32 = 10.0;
/// High enough to leave the buttons at the foot of a card free.
const ABOVE: f32 = 84.0;

pub fn show(ui: &Ui, view: &mut View) {
    let shared = &view.session.shared;
    let floating = |name, anchor, offset| {
        Area::new(Id::unique(name))
            .order(Order::Tooltip)
            .anchor(anchor, offset)
    };
    if let Some(words) = view
        .session
        .errand()
        .and_then(|work| work.status(shared.now))
    {
        floating("work", Align2::CENTER_TOP, vec2(0.0, 90.0)).show(ui, |ui| {
            Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| {
                ui.horizontal(|ui| {
                    working(ui, &words);
                    view.control(ui, intent::Stop, |ui| ui.button(msg!(button_stop)));
                });
            });
        });
    }
    let notices = shared.notices.all();
    announce(
        ui,
        "notice",
        notices
            .last()
            .map_or(Message::default(), |notice| notice.words.clone()),
    );
    if !notices.is_empty() {
        floating("notices", Align2::RIGHT_BOTTOM, vec2(-EDGE, -ABOVE)).show(ui, |ui| {
            let height = ui.content_rect().height() - 2.0 * ABOVE;
            ui.set_max_height(height);
            ScrollArea::vertical().max_height(height).show(ui, |ui| {
                (0..)
                    .zip(notices)
                    .for_each(|(place, it)| notice(ui, view, place, it));
            });
        });
    }
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        drop_target(ui);
    }
}

fn notice(ui: &mut Ui, view: &mut View, place: usize, notice: &Notice) {
    let (board, is_problem) = (Theme::of(ui).board, notice.kind != NoticeKind::News);
    // It stays over the side panel, and off the board. Its sign, button and margins take 76.
    let width = layout::narrowest_panel(ui.content_rect().width()) - EDGE - 76.0;
    let (symbol, hue, width) = if is_problem {
        ("⚠", board.bad, width)
    } else {
        ("✓", board.good, width.min(230.0))
    };
    let frame = Frame::popup(ui.style())
        .fill(colour(hue.wash))
        .inner_margin(9)
        .shadow(Shadow::NONE);
    frame
        .stroke(Stroke::new(1.0, colour(hue.ink)))
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            ui.horizontal_top(|ui| {
                ui.label(
                    RichText::new(symbol)
                        .font(bold(BODY))
                        .color(colour(hue.ink)),
                );
                ui.vertical(|ui| {
                    ui.set_width(width);
                    ui.add(Label::new(&notice.words).wrap());
                });
                ui.spacing_mut().interact_size.y = 20.0;
                if is_problem {
                    view.control(ui, intent::Dismiss(place), |ui| {
                        symbol_button(ui, "×", msg!(notice_dismiss), true)
                    });
                }
            });
        });
}

fn drop_target(ctx: &Context) {
    let (theme, room) = (Theme::of(ctx), ctx.content_rect().shrink(12.0));
    let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("drop")));
    let (fill, edge) = (
        theme.accent_wash.gamma_multiply(0.94),
        Stroke::new(3.0, theme.accent),
    );
    painter.rect(room, 16, fill, edge, StrokeKind::Inside);
    painter.text(
        room.center(),
        Align2::CENTER_CENTER,
        text(msg!(drop_to_open)),
        bold(26.0),
        theme.accent,
    );
}

/// A strip that stays for as long as the game cannot be saved.
pub fn saving_failure(ui: &mut Ui, view: &View) {
    let Some(failure) = &view.session.saving_failure else {
        return;
    };
    let hue = Theme::of(ui).board.bad;
    let frame = margin([16, 6, 16, 6]).fill(colour(hue.wash));
    Panel::top("saving failure")
        .resizable(false)
        .frame(frame)
        .show(ui, |ui| {
            let words = with_warning_sign(msg!(saving_failure, cause_message = failure));
            announce(ui, "saving", &words);
            ui.label(rich(words).color(colour(hue.ink)));
        });
}
