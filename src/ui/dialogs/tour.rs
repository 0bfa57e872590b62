//! A short tour of the window, one part at a time.

use eframe::egui::{
    Align2, Area, Color32, Context, Id, LayerId, Modal, Order, Rect, Stroke, StrokeKind, Ui, pos2,
    vec2,
};

use crate::session::intent;
use crate::ui::landmarks::Landmark;
use crate::ui::language::{rich, text};
use crate::ui::theme::Theme;
use crate::ui::view::View;
use crate::ui::widgets::controls::{from_the_right, note, primary, quiet};
use crate::ui::widgets::prose::{announce, prose};
use crate::ui::widgets::{focus, modal};
use crate::words::{Message, msg};

static STOPS: [(Landmark, Message, Message); 5] = [
    (Landmark::Board, msg!(tour_board_title), msg!(tour_board)),
    (Landmark::Pad, msg!(tour_pad_title), msg!(tour_pad)),
    (Landmark::Help, msg!(tour_help_title), msg!(tour_help)),
    (
        Landmark::Teacher,
        msg!(tour_teacher_title),
        msg!(tour_teacher),
    ),
    (Landmark::Menus, msg!(tour_menus_title), msg!(tour_menus)),
];

const CARD_WIDTH: f32 = 250.0;

pub fn show(ctx: &Context, view: &mut View, stop: &mut usize) {
    let (landmark, title, words) = &STOPS[*stop];
    let (id, lit) = (Id::unique("tour"), landmark.rect(ctx).expand(4.0));
    let (pivot, at) = match landmark {
        Landmark::Board => (Align2::LEFT_CENTER, lit.right_center() + vec2(8.0, 0.0)),
        Landmark::Pad => (Align2::CENTER_BOTTOM, lit.center_top() - vec2(0.0, 12.0)),
        Landmark::Teacher => (Align2::RIGHT_TOP, lit.left_top() - vec2(12.0, 0.0)),
        Landmark::Help | Landmark::Menus => (Align2::LEFT_TOP, lit.left_bottom() + vec2(8.0, 12.0)),
    };
    let area = Area::new(id)
        .order(Order::Foreground)
        .pivot(pivot)
        .fixed_pos(at);
    let modal = Modal::new(id)
        .area(area.accessible_name(text(msg!(command_tour))))
        .backdrop_color(Color32::TRANSPARENT)
        .frame(modal::frame(ctx).inner_margin(16));
    dim_around(ctx, lit);
    let shown = modal.show(ctx, |ui| {
        ui.set_width(CARD_WIDTH);
        ui.heading(rich(title));
        prose(ui, words);
        announce(ui, "tour", words);
        from_the_right(ui, |ui| buttons(ui, stop))
    });
    if shown.should_close() {
        view.ask(intent::CloseDialog);
    }
}

fn buttons(ui: &mut Ui, stop: &mut usize) {
    let is_last = *stop + 1 == STOPS.len();
    let next = primary(
        ui,
        if is_last {
            msg!(tour_end)
        } else {
            msg!(tour_next)
        },
    );
    focus::by_default(&next);
    let is_skipped = !is_last && ui.add(quiet(msg!(tour_skip))).clicked();
    note(
        ui,
        msg!(tour_place, number = *stop + 1, count = STOPS.len()),
    );
    if is_skipped || (next.clicked() && is_last) {
        ui.close();
    } else if next.clicked() {
        *stop += 1;
    }
}

fn dim_around(ctx: &Context, lit: Rect) {
    let layer = LayerId::new(Order::Middle, Id::unique("tour shade"));
    let (painter, all) = (ctx.layer_painter(layer), ctx.content_rect());
    let beside = |left, right| Rect::from_min_max(pos2(left, lit.top()), pos2(right, lit.bottom()));
    let around = [
        all.with_max_y(lit.top()),
        all.with_min_y(lit.bottom()),
        beside(all.left(), lit.left()),
        beside(lit.right(), all.right()),
    ];
    for part in around {
        painter.rect_filled(part, 0, modal::SHADE);
    }
    painter.rect_stroke(
        lit,
        4,
        Stroke::new(3.0, Theme::of(ctx).accent),
        StrokeKind::Middle,
    );
}
