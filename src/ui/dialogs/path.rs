//! A field for a path, where the system has no file dialog.

use std::path::PathBuf;

use eframe::egui::{Key, TextEdit, Ui};

use super::{confirm, focus_by_default};
use crate::ui::file_dialog::Wanted;
use crate::ui::jobs::Purpose;
use crate::ui::widgets::controls::note;

pub struct PathForm {
    pub purpose: Purpose,
    typed: String,
}

impl PathForm {
    pub fn new(purpose: Purpose, wanted: &Wanted) -> PathForm {
        let typed = match wanted {
            Wanted::Open => String::new(),
            Wanted::Save { suggested_name } => std::env::current_dir()
                .unwrap_or_default()
                .join(suggested_name)
                .display()
                .to_string(),
        };
        PathForm { purpose, typed }
    }

    pub fn title(&self) -> &'static str {
        if matches!(self.purpose, Purpose::Open) {
            "Open a File"
        } else {
            "Save a File"
        }
    }

    fn path(&self) -> PathBuf {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        match typed.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => PathBuf::from(typed),
        }
    }

    /// Returns the path once it is confirmed.
    pub fn show(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        note(
            ui,
            "This system has no file dialog (zenity or a desktop portal provides one), so type the path.",
        );
        let field = ui.add(
            TextEdit::singleline(&mut self.typed)
                .desired_width(f32::INFINITY)
                .hint_text("~/puzzles/sunday.txt"),
        );
        let field = field.accessible_name("Path");
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        focus_by_default(&field);
        let is_opening = matches!(self.purpose, Purpose::Open);
        let replaces = !is_opening && self.path().is_file();
        note(
            ui,
            if replaces {
                "⚠ This file exists. Only the Replace button overwrites it."
            } else {
                ""
            },
        );
        let label = if is_opening {
            "Open"
        } else if replaces {
            "Replace"
        } else {
            "Save"
        };
        let possible = !self.typed.trim().is_empty();
        (confirm(ui, label, possible) || entered && possible && !replaces).then(|| self.path())
    }
}
