//! Short messages that float over the window: what was just done, or what went wrong.

use std::fmt::Display;

use eframe::egui::{Align2, Area, Context, Frame, Id, Label, Order, RichText, Stroke, Ui, vec2};

use super::theme::{BODY, Theme, bold, colour};
use super::widgets::controls::symbol_button;
use super::widgets::prose::announce;

/// How long news stays, besides the time to read it. A problem stays until it is dismissed.
const SECONDS_SHOWN: f64 = 2.0;
const MOST_SHOWN: usize = 3;

#[derive(Default)]
pub struct Notices(Vec<Notice>);

struct Notice {
    words: String,
    kind: Kind,
    first_shown: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    News,
    /// Something that was asked for could not be done.
    Refusal,
    /// Stored data is at risk.
    Warning,
}

impl Notices {
    /// Says what was just done.
    pub fn tell(&mut self, words: impl Display) {
        self.clear_refusals();
        self.add(words.to_string(), Kind::News);
    }

    pub fn warn(&mut self, problem: impl Display) {
        self.add(as_sentence(&problem.to_string()), Kind::Warning);
    }

    /// Says why something was not done. It stays until the next thing is.
    pub fn refuse(&mut self, cause: impl Display) {
        self.clear_refusals();
        self.add(as_sentence(&cause.to_string()), Kind::Refusal);
    }

    pub fn clear_refusals(&mut self) {
        self.0.retain(|notice| notice.kind == Kind::Warning);
    }

    fn add(&mut self, words: String, kind: Kind) {
        self.0.retain(|notice| notice.words != words);
        self.0.push(Notice {
            words,
            kind,
            first_shown: None,
        });
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }

    /// Dismisses the newest notice, and says whether it was a problem.
    pub fn dismiss(&mut self) -> bool {
        self.0.pop().is_some_and(|notice| notice.kind != Kind::News)
    }

    pub fn show(&mut self, ui: &Ui) {
        announce(
            ui,
            "notice",
            self.0.last().map_or("", |notice| &notice.words),
        );
        self.0
            .retain_mut(|notice| notice.kind != Kind::News || notice.has_time_left(ui));
        if self.0.is_empty() {
            return;
        }
        let area = Area::new(Id::unique("notices"))
            .order(Order::Tooltip)
            .anchor(Align2::RIGHT_BOTTOM, vec2(-24.0, -44.0));
        area.show(ui, |ui| self.0.retain(|notice| notice.show(ui)));
    }
}

impl Notice {
    fn has_time_left(&mut self, ctx: &Context) -> bool {
        let seconds = SECONDS_SHOWN + self.words.len() as f64 / 20.0;
        let left = *self.first_shown.get_or_insert(ctx.time()) + seconds - ctx.time();
        if left > 0.0 {
            ctx.request_repaint_after_secs(left as f32);
        }
        left > 0.0
    }

    /// Returns whether the notice stays.
    fn show(&self, ui: &mut Ui) -> bool {
        let (board, is_problem) = (Theme::of(ui).board, self.kind != Kind::News);
        let (symbol, hue) = if is_problem {
            ("⚠", board.bad)
        } else {
            ("✓", board.good)
        };
        let frame = Frame::popup(ui.style())
            .fill(colour(hue.wash))
            .stroke(Stroke::new(1.0, colour(hue.ink)))
            .inner_margin(12);
        let row = |ui: &mut Ui| {
            ui.label(
                RichText::new(symbol)
                    .font(bold(BODY))
                    .color(colour(hue.ink)),
            );
            ui.vertical(|ui| {
                ui.set_width(if is_problem { 300.0 } else { 230.0 });
                ui.add(Label::new(&self.words).wrap());
            });
            ui.spacing_mut().interact_size.y = 20.0;
            !(is_problem && symbol_button(ui, "×", "Dismiss", true).clicked())
        };
        frame.show(ui, |ui| ui.horizontal_top(row).inner).inner
    }
}

/// Errors are often worded as clauses; on their own they need a full stop.
fn as_sentence(words: &str) -> String {
    let stop = if words.ends_with(['.', '?', '!']) {
        ""
    } else {
        "."
    };
    format!("{words}{stop}")
}
