//! The question before quitting would lose work.

use eframe::egui::Ui;

use crate::session::{Intent, intent};
use crate::ui::view::View;
use crate::ui::widgets::controls::{from_the_right, note, primary};
use crate::ui::widgets::focus;
use crate::words::msg;

pub fn show(ui: &mut Ui, view: &mut View) {
    let (session, unsaved) = (view.session, view.session.unsaved);
    match unsaved.games {
        0 => {}
        1 if unsaved.present_game => _ = ui.label(msg!(unsaved_present_game)),
        count => _ = ui.label(msg!(unsaved_games, count)),
    }
    if unsaved.progress {
        ui.label(msg!(unsaved_progress));
    }
    if unsaved.typing {
        ui.label(msg!(unsaved_typing));
    }
    let profile = &session.shared.profile;
    if let Some(cause) = session.saving_failure.as_ref().or(profile.failure.as_ref()) {
        note(ui, cause);
    }
    ui.add_space(4.0);
    from_the_right(ui, |ui| {
        let (label, intent) = match unsaved.present_game {
            true => (msg!(command_save_as), Intent::File(intent::SaveAndQuit)),
            false if unsaved.typing => (msg!(unsaved_go_on_typing), intent::CloseDialog.into()),
            false => (msg!(unsaved_try_again), intent::Quit.into()),
        };
        let keep = view.control(ui, intent, |ui| primary(ui, label));
        focus::by_default(&keep);
        let cancel = ui.button(msg!(dialog_cancel));
        let quit = view.control(ui, intent::QuitAnyway, |ui| {
            ui.button(msg!(unsaved_quit_anyway))
        });
        if (keep | cancel | quit).clicked() {
            ui.close();
        }
    });
}
