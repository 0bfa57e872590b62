//! The board and the digit pad under the pointer.

use eframe::egui::{Popup, PopupCloseBehavior, PopupKind, RectAlign, Ui};

use super::Play;
use super::cell_menu::CellMenu;
use crate::board::{CellSet, Digit};
use crate::ui::action::{Action, Move};
use crate::ui::desk::Desk;
use crate::ui::tour::Spot;
use crate::ui::widgets::board::board;
use crate::ui::widgets::pad::{Icon, Pad};

impl Play {
    pub(super) fn board(&mut self, ui: &mut Ui, desk: &Desk) {
        Spot::Board.is_at(ui, ui.max_rect());
        let scene = self.scene(&desk.settings);
        let response = board(ui, &scene);
        let adding = ui.input(|input| input.modifiers.shift || input.modifiers.command);
        match response.pressed {
            Some(cell) if adding => self.selection.toggle(cell),
            Some(cell) => self.selection.select(cell),
            None => {}
        }
        if let Some(cell) = response
            .dragged_over
            .filter(|&cell| !self.selection.cells().contains(cell))
        {
            self.selection.add(cell);
        }
        if let Some(chosen) = response
            .double_clicked
            .filter(|&chosen| !adding && scene.candidates.contains(chosen))
        {
            self.enter(CellSet::of(chosen.cell), chosen.digit);
        }
        if let Some(cell) = response.right_clicked {
            if !self.selection.cells().contains(cell) {
                self.selection.select(cell);
            }
            self.cell_menu = Some(CellMenu::new(cell, &self.game));
        }
        if let Some(menu) = &mut self.cell_menu {
            menu.anchor = Some(response.cell_rect(menu.cell));
        }
    }

    pub(super) fn pad(&mut self, ui: &mut Ui, desk: &mut Desk) {
        Spot::Pad.is_at(ui, ui.max_rect());
        let (ctx, modifiers) = (ui.ctx().clone(), ui.input(|input| input.modifiers));
        let mut pad = Pad::new(ui, 3);
        for digit in Digit::all() {
            let as_note = self.notes_mode != modifiers.shift;
            let key = pad.digit(
                digit,
                Some(self.game.digits_left(digit)),
                as_note,
                self.pinned_digit == Some(digit),
            );
            let key = key.on_hover_text(format!(
                "{} more to place. Right-click to highlight every {digit}.",
                self.game.digits_left(digit)
            ));
            if key.clicked() {
                self.press_digit(digit, modifiers, &desk.settings);
            } else if key.secondary_clicked() {
                self.pin(digit);
            }
        }
        let tools = [
            (Move::Erase, Icon::Symbol("⌫"), "Erase"),
            (Move::Notes, Icon::Pencil, "Notes"),
            (Move::Colours, Icon::Colours, "Colour"),
        ];
        let was_open = self.colours_open;
        let [.., colour_key] = tools.map(|(play, icon, label)| {
            let tip = Action::Play(play).tip(&ctx);
            let key = pad.tool(icon, label, self.is_on(play)).on_hover_text(tip);
            if key.clicked() && !(play == Move::Colours && was_open) {
                self.make(play, &ctx, desk);
            }
            key
        });
        let mut open = self.colours_open;
        let popup = Popup::from_response(&colour_key)
            .kind(PopupKind::Popup)
            .align(RectAlign::TOP_END)
            .gap(6.0);
        let popup = popup
            .open_bool(&mut open)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .accessible_name("Colours");
        popup.show(|ui| self.colours(ui, &desk.settings));
        self.colours_open = open;
    }
}
