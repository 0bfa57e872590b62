//! Choosing a file where the system has no file dialog: a folder's list, and a field for a path.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Key, Label, RichText, ScrollArea, TextEdit, Ui};

use super::{confirm, focus_by_default};
use crate::formats::printable;
use crate::ui::file_dialog::Wanted;
use crate::ui::jobs::Purpose;
use crate::ui::widgets::controls::{ROW_HEIGHT, card, list_row, note};

pub struct PathForm {
    pub purpose: Purpose,
    folder: PathBuf,
    entries: Vec<Entry>,
    /// A name in the folder, or a whole path.
    typed: String,
    is_new: bool,
}

/// Folders sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    is_file: bool,
    name: OsString,
}

/// A file beyond these can still be typed.
const MOST_LISTED: usize = 5000;

impl PathForm {
    pub fn new(purpose: Purpose, wanted: &Wanted) -> PathForm {
        let folder = std::env::current_dir().unwrap_or_default();
        let typed = match wanted {
            Wanted::Open => String::new(),
            Wanted::Save { suggested_name } => suggested_name.clone(),
        };
        PathForm {
            purpose,
            entries: entries_of(&folder),
            folder,
            typed,
            is_new: true,
        }
    }

    fn is_opening(&self) -> bool {
        matches!(self.purpose, Purpose::Open)
    }

    pub fn title(&self) -> &'static str {
        if self.is_opening() {
            "Open a File"
        } else {
            "Save a File"
        }
    }

    fn path(&self) -> PathBuf {
        let typed = Path::new(self.typed.trim().trim_matches(['"', '\'']));
        match typed.strip_prefix("~").ok().zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => self.folder.join(typed),
        }
    }

    fn enter(&mut self, folder: PathBuf) {
        self.folder = folder.canonicalize().unwrap_or(folder);
        self.entries = entries_of(&self.folder);
    }

    /// Returns the path once it is confirmed.
    pub fn show(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let folder = printable(&self.folder.to_string_lossy()).into_owned();
        ui.add(Label::new(RichText::new(folder).weak()).truncate());
        let frame = card(ui).corner_radius(8).inner_margin(4);
        if let Some(clicked) = frame.show(ui, |ui| self.list(ui)).inner {
            return Some(clicked);
        }
        let entered = self.field(ui);
        let path = self.path();
        if entered && path.is_dir() {
            self.typed.clear();
            self.enter(path);
            return None;
        }
        let is_named = !self.typed.trim().is_empty() && !path.is_dir();
        let (label, possible, remark) = match (self.is_opening(), is_named, path.exists()) {
            (true, true, false) => ("Open", false, "There is no such file."),
            (true, ..) => ("Open", is_named, ""),
            (false, true, true) => (
                "Replace",
                true,
                "⚠ This file exists. Only the Replace button overwrites it.",
            ),
            (false, ..) => ("Save", is_named, ""),
        };
        note(ui, remark);
        let by_key = entered && possible && label != "Replace";
        (confirm(ui, label, possible) || by_key).then_some(path)
    }

    /// Returns the file that was clicked to be opened.
    fn list(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = (ui.available_height() - 130.0).min(10.0 * ROW_HEIGHT);
        let area = ScrollArea::vertical()
            .id_salt(&self.folder)
            .auto_shrink(false);
        let area = area.max_height(height).min_scrolled_height(height);
        let shown = area.show_rows(ui, ROW_HEIGHT, self.entries.len(), |ui, rows| {
            let mut clicked = None;
            for entry in &self.entries[rows] {
                let name = entry.name.to_string_lossy();
                let kind = if entry.is_file { "" } else { "folder" };
                if list_row(ui, ["", &printable(&name), kind], name == self.typed).clicked() {
                    clicked = Some((entry.is_file, entry.name.clone()));
                }
            }
            clicked
        });
        match shown.inner? {
            (true, name) if self.is_opening() => return Some(self.folder.join(name)),
            (true, name) => self.typed = name.to_string_lossy().into_owned(),
            (false, name) => self.enter(self.folder.join(name)),
        }
        None
    }

    /// Returns whether Enter was pressed in it.
    fn field(&mut self, ui: &mut Ui) -> bool {
        let mut field = TextEdit::singleline(&mut self.typed)
            .desired_width(f32::INFINITY)
            .hint_text("A name or a whole path")
            .show(ui);
        let response = field.response.response.accessible_name("Path");
        let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        // Typing replaces the suggested name.
        if response.has_focus() && std::mem::take(&mut self.is_new) {
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(self.typed.chars().count()));
            field.state.cursor.set_char_range(Some(all));
            field.state.store(ui, response.id);
        }
        focus_by_default(&response);
        entered
    }
}

fn entries_of(folder: &Path) -> Vec<Entry> {
    let found = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = found.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut entries: Vec<Entry> = visible
        .take(MOST_LISTED)
        .map(|entry| Entry {
            is_file: !entry.path().is_dir(),
            name: entry.file_name(),
        })
        .collect();
    entries.sort();
    if folder.parent().is_some() {
        entries.insert(
            0,
            Entry {
                is_file: false,
                name: "..".into(),
            },
        );
    }
    entries
}
