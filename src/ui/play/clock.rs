//! The time spent on a puzzle.

use std::time::Duration;

use eframe::egui::{Align2, Context, Role, Sense, Ui, WidgetInfo, vec2};

use super::Play;
use crate::game::Command;
use crate::ui::theme::{BODY, Theme, regular};

/// A longer pause than this is time spent away from the puzzle.
const LONGEST_THOUGHT_SECONDS: f64 = 900.0;

impl Play {
    /// Advances the clock by whole seconds while the learner is `present`.
    pub fn keep_time(&mut self, ctx: &Context, present: bool) {
        let now = ctx.time();
        let passed = now - self.clock_read_at.unwrap_or(now);
        let whole = Duration::from_secs(passed.min(LONGEST_THOUGHT_SECONDS) as u64);
        self.game.apply(Command::AddTime(whole));
        self.clock_read_at = present.then_some(now - passed.fract());
    }

    pub fn show_clock(&self, ui: &mut Ui) {
        let time = reading(self.game.time());
        // The typeface's digits differ in width, and what stands beside the clock must not twitch.
        let (rect, response) =
            ui.allocate_exact_size(vec2(8.5 * time.len() as f32, 20.0), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Timer, true, format!("Time {time}")));
        ui.painter().text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            time,
            regular(BODY),
            Theme::of(ui).text,
        );
        if let Some(read_at) = self.clock_read_at.filter(|_| !self.game.is_solved()) {
            ui.request_repaint_after_secs((read_at + 1.02 - ui.time()) as f32);
        }
    }
}

/// `4:07`, or `1:04:07`.
pub(super) fn reading(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
