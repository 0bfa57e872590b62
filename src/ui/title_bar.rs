//! The right end of the menu bar: the game's title, its place in a collection, and its clock.

use eframe::egui::{Align2, Label, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::commands;
use super::language::text;
use super::theme::{BODY, Theme, regular};
use super::view::View;
use super::widgets::controls::width_of;
use crate::session::{ButtonStyle, Dialog, clock_reading, intent};
use crate::words::msg;

const SHORTEST_TITLE: f32 = 140.0;

/// Fills a row from the right.
pub fn show(ui: &mut Ui, view: &mut View) {
    let games = &view.session.games;
    ui.add_space(8.0);
    if view.session.shared.settings.timer {
        let time = clock_reading(games.play.game().time());
        // The typeface's digits differ in width, and what stands beside the clock must not twitch.
        let (rect, clock) =
            ui.allocate_exact_size(vec2(8.5 * time.len() as f32, 20.0), Sense::hover());
        let name = msg!(spoken_time, time_text = &time);
        clock.widget_info(|| WidgetInfo::labeled(Role::Timer, true, text(&name)));
        ui.painter().text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            time,
            regular(BODY),
            Theme::of(ui).text,
        );
        ui.add_space(12.0);
    }
    if let Some((place, count)) = games.place_in_collection() {
        let arrow =
            |symbol, intent| ButtonStyle::Symbol(symbol).offer(commands::label(intent), intent);
        let list = intent::Show(Dialog::Collection);
        view.button(ui, &arrow("›", intent::NextPuzzle));
        view.control(ui, list, |ui| {
            ui.button(msg!(place_in_collection, number = place + 1, count))
        })
        .on_hover_text(commands::label(list));
        view.button(ui, &arrow("‹", intent::PreviousPuzzle));
        ui.add_space(6.0);
    }
    let title = text(games.play.game().title());
    let room = vec2(ui.available_width() - 16.0, ui.available_height());
    // A stump would tell nothing, and the window's own title has it whole.
    if !title.is_empty() && room.x >= width_of(ui, &title).min(SHORTEST_TITLE) {
        ui.allocate_ui(room, |ui| {
            ui.add(Label::new(RichText::new(title).weak()).truncate())
        });
    }
}
