//! A short tour of the window, one part at a time.

use eframe::egui::{Align2, Color32, Context, Id, Modal, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::dialogs;
use super::theme::Theme;
use super::widgets::controls::{from_the_right, note, primary, quiet};
use super::widgets::prose::{announce, prose};

/// A part of the window that the tour points at.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Spot {
    Board,
    Pad,
    Help,
    Teacher,
    Menus,
}

impl Spot {
    /// Tells the tour where this part lies.
    pub fn is_at(self, ctx: &Context, rect: Rect) {
        ctx.data_mut(|data| data.insert_temp(Id::unique(self), rect));
    }

    fn rect(self, ctx: &Context) -> Rect {
        ctx.data(|data| data.get_temp(Id::unique(self)))
            .unwrap_or(Rect::ZERO)
    }
}

const STOPS: [(Spot, &str, &str); 5] = [
    (
        Spot::Board,
        "The board",
        "Click a cell and type a digit. Green cells can be solved right now. Right-click any cell to ask why.",
    ),
    (
        Spot::Pad,
        "Digits and notes",
        "Each key shows how many of its digit are left. For a small pencil mark, switch on Notes or hold Shift.",
    ),
    (
        Spot::Help,
        "Just enough help",
        "Hint gives away a little more each time that you press it. The other buttons make the move and explain it.",
    ),
    (
        Spot::Teacher,
        "The teacher",
        "Reasons appear here. Walk through one a sentence at a time, and point at a cell's name to find it on the board.",
    ),
    (
        Spot::Menus,
        "Your own puzzles",
        "Type one in from the File menu, paste it, or drop a file here. Learn holds a course. Your game is always saved.",
    ),
];

const CARD_WIDTH: f32 = 250.0;

#[derive(Default)]
pub struct Tour {
    stop: usize,
}

impl Tour {
    /// Returns whether the tour goes on.
    pub fn show(&mut self, ctx: &Context) -> bool {
        let (spot, title, words) = STOPS[self.stop];
        let lit = spot.rect(ctx).expand(4.0);
        let id = Id::unique("tour");
        let (pivot, at) = match spot {
            Spot::Board => (Align2::LEFT_CENTER, lit.right_center() + vec2(8.0, 0.0)),
            Spot::Pad => (Align2::CENTER_BOTTOM, lit.center_top() - vec2(0.0, 12.0)),
            Spot::Teacher => (Align2::RIGHT_TOP, lit.left_top() - vec2(12.0, 0.0)),
            Spot::Help | Spot::Menus => (Align2::LEFT_TOP, lit.left_bottom() + vec2(8.0, 12.0)),
        };
        let area = eframe::egui::Area::new(id)
            .order(eframe::egui::Order::Foreground)
            .pivot(pivot)
            .fixed_pos(at)
            .accessible_name("Tour");
        let modal = Modal::new(id)
            .area(area)
            .backdrop_color(Color32::TRANSPARENT)
            .frame(dialogs::frame(ctx).inner_margin(16));
        dim_around(ctx, lit);
        let shown = modal.show(ctx, |ui| {
            ui.set_width(CARD_WIDTH);
            ui.heading(title);
            prose(ui, &words.into());
            announce(ui, "tour", words);
            from_the_right(ui, |ui| self.buttons(ui))
        });
        shown.inner && !shown.should_close()
    }

    fn buttons(&mut self, ui: &mut Ui) -> bool {
        let last = self.stop + 1 == STOPS.len();
        let next = primary(ui, if last { "Start playing" } else { "Next" });
        dialogs::focus_by_default(&next);
        let skipped = !last && ui.add(quiet("Skip")).clicked();
        note(ui, format!("{} of {}", self.stop + 1, STOPS.len()));
        if next.clicked() && !last {
            self.stop += 1;
        }
        !(skipped || next.clicked() && last)
    }
}

fn dim_around(ctx: &Context, lit: Rect) {
    let layer = eframe::egui::LayerId::new(eframe::egui::Order::Middle, Id::unique("tour shade"));
    let (painter, all) = (ctx.layer_painter(layer), ctx.content_rect());
    let beside = |left, right| Rect::from_min_max(pos2(left, lit.top()), pos2(right, lit.bottom()));
    let around = [
        all.with_max_y(lit.top()),
        all.with_min_y(lit.bottom()),
        beside(all.left(), lit.left()),
        beside(lit.right(), all.right()),
    ];
    for part in around {
        painter.rect_filled(part, 0, dialogs::SHADE);
    }
    painter.rect_stroke(
        lit,
        4,
        Stroke::new(3.0, Theme::of(ctx).accent),
        StrokeKind::Middle,
    );
}
