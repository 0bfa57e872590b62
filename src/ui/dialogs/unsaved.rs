//! The question before quitting would lose work.

use eframe::egui::Ui;

use crate::session::{Intent, intent};
use crate::ui::view::View;
use crate::ui::widgets::controls::{from_the_right, note, primary};
use crate::ui::widgets::focus;

pub fn show(ui: &mut Ui, view: &mut View) {
    let (session, unsaved) = (view.session, view.session.unsaved);
    match unsaved.games {
        0 => {}
        1 if unsaved.present_game => {
            _ = ui.label("Your game could not be saved, and will be lost if you quit now.")
        }
        1 => {
            _ = ui.label("An earlier game could not be saved. File > All Games has it until you quit.")
        }
        count => _ = ui.label(format!(
            "{count} games could not be saved. File > All Games has the earlier ones until you quit."
        )),
    }
    if unsaved.progress {
        ui.label("Your latest progress in the course could not be saved.");
    }
    if unsaved.typing {
        ui.label("The puzzle that you are typing in is kept only once you press Done.");
    }
    let profile = &session.shared.profile;
    if let Some(cause) = session
        .saving_failure
        .as_deref()
        .or(profile.failure.as_ref().map(|it| it.text()))
    {
        note(ui, cause);
    }
    ui.add_space(4.0);
    from_the_right(ui, |ui| {
        let (label, intent) = match unsaved.present_game {
            true => ("Save As…", Intent::File(intent::SaveAndQuit)),
            false if unsaved.typing => ("Go On Typing", intent::CloseDialog.into()),
            false => ("Try Again", intent::Quit.into()),
        };
        let keep = view.control(ui, intent, |ui| primary(ui, label));
        focus::by_default(&keep);
        let cancel = ui.button("Cancel");
        let quit = view.control(ui, intent::QuitAnyway, |ui| ui.button("Quit Anyway"));
        if (keep | cancel | quit).clicked() {
            ui.close();
        }
    });
}
