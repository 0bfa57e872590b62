//! The buttons over the board, and the status line under the lists.

use eframe::egui::{
    Align, Button, CornerRadius, Label, Layout, Panel, Popup, Response, RichText, Spinner, Ui, vec2,
};

use super::Play;

use crate::ui::action::{Action, Move};
use crate::ui::desk::Desk;
use crate::ui::settings::{ShowMistakes, Switch};
use crate::ui::stage;
use crate::ui::theme::{RADIUS, SMALL, Theme};
use crate::ui::tour::Spot;
use crate::ui::widgets::controls::{
    from_the_right, link, margin, primary, quiet, switch, symbol_button,
};
use crate::ui::widgets::menu;

pub(super) const STATUS_HEIGHT: f32 = 22.0;

impl Play {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (edge, above) = if stage::is_cramped(ui) {
            (10, 2)
        } else {
            (16, 4)
        };
        let panel = Panel::top("toolbar")
            .resizable(false)
            .show_separator_line(false);
        panel
            .frame(margin(ui, [edge, above, edge, 0]))
            .show(ui, |ui| {
                ui.spacing_mut().interact_size.y = 32.0;
                ui.spacing_mut().item_spacing.x = 6.0;
                let is_narrow = ui.available_width() < 860.0;
                ui.horizontal(|ui| {
                    let help = ui.scope(|ui| self.help_buttons(ui, desk));
                    Spot::Help.is_at(ui, help.response.rect);
                    ui.add_space(if is_narrow { 0.0 } else { 10.0 });
                    for (play, symbol) in [(Move::Undo, "↺"), (Move::Redo, "↻")] {
                        self.button(ui, desk, play, "", |ui| match is_narrow {
                            true => symbol_button(ui, symbol, play.label(), true),
                            false => ui
                                .add(quiet(&format!("{symbol}  {}", play.label())))
                                .accessible_name(play.label()),
                        });
                    }
                    from_the_right(ui, |ui| {
                        let tip = format!(
                            "Show every candidate ({})",
                            Action::Toggle(Switch::Candidates).keys(ui)
                        );
                        switch(ui, &mut desk.settings.candidates, "Candidates").on_hover_text(tip);
                    });
                });
            });
    }

    fn help_buttons(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let plain = |play: Move| move |ui: &mut Ui| ui.button(play.label());
        self.button(
            ui,
            desk,
            Move::Hint,
            "A little more with each press",
            |ui| primary(ui, "Hint"),
        );
        self.button(
            ui,
            desk,
            Move::SingleStep,
            "Take one step and explain it",
            plain(Move::SingleStep),
        );
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = -1.0;
            let left = Button::new("Solve Cell").corner_radius(CornerRadius {
                nw: RADIUS,
                sw: RADIUS,
                ne: 0,
                se: 0,
            });
            self.button(
                ui,
                desk,
                Move::SolveCell,
                "Go as far as the next digit",
                |ui| ui.add(left),
            );
            solve_cell_options(ui, desk);
        });
        self.button(
            ui,
            desk,
            Move::SolveAll,
            "Run to the end",
            plain(Move::SolveAll),
        );
        if desk.settings.mistakes == ShowMistakes::OnRequest {
            self.button(ui, desk, Move::Check, "Look for mistakes", |ui| {
                ui.button("Check")
            });
        }
    }

    fn button(
        &self,
        ui: &mut Ui,
        desk: &mut Desk,
        play: Move,
        tip: &str,
        add: impl FnOnce(&mut Ui) -> Response,
    ) {
        let tip = format!(
            "{} ({})",
            if tip.is_empty() { play.label() } else { tip },
            Action::Play(play).keys(ui)
        );
        if ui
            .add_enabled_ui(self.allows(play, desk), add)
            .inner
            .on_hover_text(tip)
            .clicked()
        {
            desk.ask_for(Action::Play(play));
        }
    }

    pub(super) fn status(&mut self, ui: &mut Ui) {
        let size = vec2(ui.available_width(), STATUS_HEIGHT);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().interact_size.y = STATUS_HEIGHT;
            let small = |words: String| RichText::new(words).size(SMALL).weak();
            ui.add_space(4.0);
            if self.tutor.is_thinking() {
                ui.add(Spinner::new().size(14.0).color(Theme::of(ui).accent));
                ui.label(small("Thinking…".to_owned()));
                if link(ui, "Stop").clicked() {
                    self.tutor.stop();
                }
            } else {
                ui.add(Label::new(small(self.standing())).truncate());
            }
        });
    }

    /// Such as "Hard 3.2 · 31 cells, 88 candidates left".
    fn standing(&self) -> String {
        let rating = self.tutor.standard_path().and_then(|path| path.rating());
        let kind = match (self.game.puzzle().solutions().count(), rating) {
            (0, _) => "No solution · ".to_owned(),
            (1, Some(rating)) => format!("{} {rating} · ", rating.grade().name()),
            (1, None) => String::new(),
            _ => "Several solutions · ".to_owned(),
        };
        let counted = |count: usize, noun: &str| {
            format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        match self.game.is_solved() {
            true => format!("{kind}Solved"),
            false => format!(
                "{kind}{}, {} left",
                counted(self.game.cells_left(), "cell"),
                counted(self.game.candidates_left(), "candidate")
            ),
        }
    }
}

fn solve_cell_options(ui: &mut Ui, desk: &mut Desk) {
    ui.spacing_mut().button_padding.x = 7.0;
    let is_changed = desk.settings.find_the_digit || desk.settings.full_pass;
    let button = Button::new(RichText::new("▼").size(8.0)).selected(is_changed);
    let button = ui.add(button.corner_radius(CornerRadius {
        nw: 0,
        sw: 0,
        ne: RADIUS,
        se: RADIUS,
    }));
    Popup::menu(&button.accessible_name("Solve Cell options"))
        .style(menu::style)
        .show(|ui| {
            for switch in [Switch::FindTheDigit, Switch::FullPass] {
                if menu::entry(ui, switch.label(), "", Some(*switch.of(&mut desk.settings)))
                    .clicked()
                {
                    desk.ask_for(Action::Toggle(switch));
                }
            }
        });
}
