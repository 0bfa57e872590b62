//! The right end of the menu bar: the game's title, its place in a collection, and its clock.

use eframe::egui::{Button, Label, RichText, Ui, vec2};

use super::action::Action;
use super::app::App;
use super::widgets::controls::{from_the_right, symbol_button};
use crate::formats::printable;

impl App {
    pub(super) fn masthead(&mut self, ui: &mut Ui) {
        from_the_right(ui, |ui| {
            ui.add_space(8.0);
            if self.desk.settings.timer {
                self.play.show_clock(ui);
                ui.add_space(12.0);
            }
            if let Some((place, count)) = self.shelf.place_in_collection() {
                self.leaf_button(ui, "›", Action::NextPuzzle);
                let list = ui.add(Button::new(format!("{} of {count}", place + 1)));
                if list.on_hover_text(Action::ChoosePuzzle.label()).clicked() {
                    self.desk.ask_for(Action::ChoosePuzzle);
                }
                self.leaf_button(ui, "‹", Action::PreviousPuzzle);
                ui.add_space(6.0);
            }
            let title = printable(self.play.game().title());
            if !title.is_empty() {
                ui.allocate_ui(
                    vec2(ui.available_width() - 16.0, ui.available_height()),
                    |ui| ui.add(Label::new(RichText::new(title).weak()).truncate()),
                );
            }
        });
    }

    fn leaf_button(&mut self, ui: &mut Ui, symbol: &str, action: Action) {
        let button = symbol_button(ui, symbol, action.label(), self.allows(action));
        if button.on_hover_text(action.tip(ui)).clicked() {
            self.desk.ask_for(action);
        }
    }
}
