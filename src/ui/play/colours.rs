//! Choosing a colour for the selected cells, or for a candidate in them.

use eframe::egui::{Align2, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::Play;
use crate::board::Digit;
use crate::game::{Command, Swatch};
use crate::ui::settings::Settings;
use crate::ui::theme::{SMALL, Theme, bold, colour};
use crate::ui::widgets::controls::{caption, note};

impl Play {
    pub(super) fn colours(&mut self, ui: &mut Ui, settings: &Settings) {
        let cells = self.selection.cells();
        if cells.is_empty() {
            ui.set_width(200.0);
            note(
                ui,
                "Select some cells first. Drag, or hold Shift, to select several.",
            );
            return;
        }
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().interact_size.y = 24.0;
        let shown = self.marked_board(settings).candidates;
        let candidates = Digit::all().filter(|&digit| shown[digit].intersects(cells));
        for digit in [None].into_iter().chain(candidates.map(Some)) {
            let what = digit.map_or("Cell".to_owned(), |digit| format!("Candidate {digit}"));
            ui.horizontal(|ui| {
                let label = caption(ui, &what);
                ui.add_space((78.0 - label.rect.width()).max(0.0));
                for swatch in Swatch::ALL.map(Some).into_iter().chain([None]) {
                    let chip = chip(ui, &what, swatch);
                    crate::ui::dialogs::focus_by_default(&chip);
                    if chip.clicked() {
                        self.swatch = swatch.unwrap_or(self.swatch);
                        self.edit(match digit {
                            Some(digit) => Command::ColourCandidates(cells, digit, swatch),
                            None => Command::ColourCells(cells, swatch),
                        });
                        ui.close();
                    }
                }
            });
        }
    }
}

fn chip(ui: &mut Ui, what: &str, swatch: Option<Swatch>) -> Response {
    let theme = Theme::of(ui);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(24.0), Sense::click());
    let (letter, ink, wash) = match swatch {
        Some(swatch) => {
            let hue = theme.board.accent(swatch.index());
            (
                crate::narrate::Role::letter(swatch.index() as u8),
                colour(hue.ink),
                colour(hue.wash),
            )
        }
        None => ('×', theme.weak, theme.surface),
    };
    let name = if swatch.is_some() {
        format!("{what}: colour {letter}")
    } else {
        format!("{what}: no colour")
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let edge = Stroke::new(if response.hovered() { 2.0 } else { 1.0 }, ink);
    ui.painter().rect(rect, 6, wash, edge, StrokeKind::Inside);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        letter,
        bold(SMALL),
        ink,
    );
    response
}
