//! Naming a game.

use eframe::egui::Ui;

use crate::session::Event;
use crate::ui::view::View;
use crate::ui::widgets::modal;
use crate::words::msg;

const LONGEST_NAME: usize = 60;

pub fn show(ui: &mut Ui, view: &mut View, typed: &mut String) {
    let is_entered = modal::field(ui, typed, msg!(dialog_name_field), LONGEST_NAME);
    ui.add_space(4.0);
    if modal::confirm(ui, msg!(dialog_rename), true) || is_entered {
        view.sent.push(Event::NameGame(typed.clone()));
        ui.close();
    }
}
