//! Naming, resetting and removing a profile.

use eframe::egui::Ui;

use crate::course::ProfileChange;
use crate::formats::printable;
use crate::session::Event;
use crate::ui::view::View;
use crate::ui::widgets::controls::{from_the_right, primary};
use crate::ui::widgets::prose::announce;
use crate::ui::widgets::{focus, modal};

const LONGEST_NAME: usize = 24;

/// The title of a change's form, and the word on the button that makes it.
pub fn words(change: ProfileChange) -> (&'static str, &'static str) {
    match change {
        ProfileChange::Add | ProfileChange::Switch => ("New Profile", "Add"),
        ProfileChange::Rename => ("Rename Profile", "Rename"),
        ProfileChange::Reset => ("Reset Progress", "Reset"),
        ProfileChange::Remove => ("Remove Profile", "Remove"),
    }
}

pub fn show(ui: &mut Ui, view: &mut View, change: ProfileChange, typed: &mut String) {
    let name = printable(&view.session.shared.profile.name);
    ui.label(match change {
        ProfileChange::Rename => "The progress stays as it is.".to_owned(),
        ProfileChange::Reset => format!(
            "This starts the course afresh for {name}. Games and other profiles are not touched."
        ),
        ProfileChange::Remove => format!(
            "This removes {name} and their progress. Games and other profiles are not touched."
        ),
        _ => "Each profile has its own progress. Games and settings are shared.".to_owned(),
    });
    let is_naming = matches!(change, ProfileChange::Add | ProfileChange::Rename);
    let is_entered = is_naming && modal::field(ui, typed, "Name", LONGEST_NAME);
    if let Some(refusal) = &view.session.profile_refusal {
        announce(ui, "profile", refusal);
        ui.colored_label(ui.visuals().error_fg_color, refusal);
    }
    ui.add_space(4.0);
    from_the_right(ui, |ui| {
        if primary(ui, words(change).1).clicked() || is_entered {
            view.sent.push(Event::ChangeProfile(change, typed.clone()));
        }
        let cancel = ui.button("Cancel");
        // A stray Enter must not cost anyone their progress.
        focus::by_default(&cancel);
        if cancel.clicked() {
            ui.close();
        }
    });
}
