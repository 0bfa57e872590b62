//! Switching techniques on and off, and ordering them.

use eframe::egui::{Id, Label, RichText, Ui, UiBuilder};

use crate::session::Event;
use crate::solve::{Preset, Repertoire};
use crate::step::Technique;
use crate::ui::theme::SMALL;
use crate::ui::view::View;
use crate::ui::widgets::controls::{caption, choice, from_the_right, note, switch, symbol_button};
use crate::ui::widgets::modal;

pub fn show(ui: &mut Ui, view: &mut View) {
    let before = view.session.shared.settings.repertoire();
    let mut repertoire = before.clone();
    note(
        ui,
        "The teacher uses only these. Put them in your own order, and it takes the first that works, wherever that leads. A puzzle's rating does not depend on them.",
    );
    choice(
        ui,
        &mut repertoire,
        Preset::ALL.map(|preset| (preset.repertoire(), preset.name())),
    );
    ui.separator();
    modal::reading(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, &technique) in before.techniques().iter().enumerate() {
            row(ui, &mut repertoire, technique, Some(place));
        }
        let others = Technique::ALL.iter().filter(|&&it| !before.contains(it));
        for (place, &technique) in others.enumerate() {
            if place == 0 {
                ui.add_space(10.0);
                caption(ui, "Switched off");
            }
            row(ui, &mut repertoire, technique, None);
        }
    });
    if repertoire != before {
        view.sent.push(Event::SetRepertoire(repertoire));
    }
}

/// `place` is the technique's place among the enabled ones.
fn row(ui: &mut Ui, repertoire: &mut Repertoire, technique: Technique, place: Option<usize>) {
    let small = |text| RichText::new(text).size(SMALL).weak();
    // The id follows the technique, so the keyboard's focus moves with it.
    ui.scope_builder(UiBuilder::new().scope_id(Id::unique(technique)), |ui| {
        ui.horizontal(|ui| {
            if switch(ui, &mut place.is_some(), technique.name()).changed() {
                *repertoire = match place {
                    Some(_) => repertoire.only(|other| other != technique),
                    None => repertoire.with(technique),
                };
            }
            from_the_right(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                ui.add_space(8.0);
                for (symbol, way, offset) in [("↓", "later", 1), ("↑", "earlier", -1)] {
                    let target = place.and_then(|place| place.checked_add_signed(offset));
                    let target = target.filter(|&target| target < repertoire.techniques().len());
                    let name = format!("Try {} {way}", technique.name());
                    let button = symbol_button(ui, symbol, &name, target.is_some());
                    if let Some((place, target)) = place.zip(target).filter(|_| button.clicked()) {
                        let mut order = repertoire.techniques().to_vec();
                        order.swap(place, target);
                        *repertoire = Repertoire::new(order);
                    }
                }
                ui.add_space(6.0);
                ui.label(small(technique.difficulty().to_string()));
                ui.add_space(10.0);
                if !technique.older_names().is_empty() {
                    let older = format!("also {}", technique.older_names().join(", "));
                    ui.add(Label::new(small(older)).truncate());
                }
            });
        });
    });
}
