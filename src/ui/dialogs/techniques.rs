//! Switching techniques on and off, and ordering them.

use eframe::egui::{Label, RichText, Ui};

use crate::solve::{Preset, Repertoire};
use crate::step::Technique;
use crate::ui::settings::Settings;
use crate::ui::theme::SMALL;
use crate::ui::widgets::controls::{
    caption, choice, from_the_right, note, scroll_to_if_just_focused, switch, symbol_button,
};

pub fn presets(ui: &mut Ui, settings: &mut Settings) {
    note(
        ui,
        "The teacher tries these from the top. A puzzle's rating does not depend on them.",
    );
    let mut repertoire = settings.repertoire();
    if choice(
        ui,
        &mut repertoire,
        Preset::ALL.map(|preset| (preset.repertoire(), preset.name())),
    ) {
        settings.set_repertoire(&repertoire);
    }
    ui.separator();
}

pub fn list(ui: &mut Ui, settings: &mut Settings) {
    let repertoire = settings.repertoire();
    let enabled = repertoire.techniques();
    ui.spacing_mut().item_spacing.y = 0.0;
    for (place, &technique) in enabled.iter().enumerate() {
        row(ui, settings, technique, Some(place));
    }
    if enabled.len() < Technique::ALL.len() {
        ui.add_space(10.0);
        caption(ui, "Switched off");
        for &technique in Technique::ALL
            .iter()
            .filter(|&&technique| !repertoire.contains(technique))
        {
            row(ui, settings, technique, None);
        }
    }
}

/// `place` is the technique's place among the enabled ones.
fn row(ui: &mut Ui, settings: &mut Settings, technique: Technique, place: Option<usize>) {
    let mut enabled = settings.repertoire().techniques().to_vec();
    // The id follows the technique, so the keyboard's focus moves with it.
    let own = eframe::egui::UiBuilder::new().scope_id(eframe::egui::Id::unique(technique));
    ui.scope_builder(own, |ui| {
        ui.horizontal(|ui| {
            let mut on = place.is_some();
            let response = switch(ui, &mut on, technique.name());
            scroll_to_if_just_focused(&response);
            if response.changed() && on {
                settings.enable(technique);
            } else if response.changed() {
                settings.set_repertoire(&settings.repertoire().only(|other| other != technique));
            }
            from_the_right(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                ui.add_space(8.0);
                for (symbol, way, offset) in [("↓", "later", 1), ("↑", "earlier", -1)] {
                    let target = place
                        .and_then(|place| place.checked_add_signed(offset))
                        .filter(|&target| target < enabled.len());
                    let button = symbol_button(
                        ui,
                        symbol,
                        &format!("Try {} {way}", technique.name()),
                        target.is_some(),
                    );
                    if let Some((place, target)) = place.zip(target).filter(|_| button.clicked()) {
                        enabled.swap(place, target);
                        settings.set_repertoire(&Repertoire::new(enabled.clone()));
                    }
                }
                ui.add_space(6.0);
                ui.label(
                    RichText::new(technique.difficulty().to_string())
                        .size(SMALL)
                        .weak(),
                );
                ui.add_space(10.0);
                if !technique.older_names().is_empty() {
                    let older = format!("also {}", technique.older_names().join(", "));
                    ui.add(Label::new(RichText::new(older).size(SMALL).weak()).truncate());
                }
            });
        });
    });
}
