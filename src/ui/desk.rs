//! What every part of the window shares: the settings, the notices, and errands for the application.

use eframe::egui::Context;

use super::action::Action;
use super::notices::Notices;
use super::settings::{SETTINGS, Settings};
use super::zoom;
use crate::step::Technique;
use crate::storage::{DataFolder, StorageError};

pub struct Desk {
    /// None if this system has no place for data.
    pub folder: Option<DataFolder>,
    pub settings: Settings,
    pub notices: Notices,
    pub errands: Vec<Errand>,
    stored: Settings,
    resized_at: f64,
}

/// Something that a view wants and cannot do itself.
#[derive(Clone, Copy, Debug)]
pub enum Errand {
    Do(Action),
    OpenLesson(Technique),
    /// Count a hint towards this technique in the learner's progress.
    CountHint(Technique),
}

/// A window that is being resized is stored once it has been still this long.
const SETTLING_SECONDS: f64 = 1.0;

impl Desk {
    pub fn open(folder: Result<DataFolder, StorageError>) -> Desk {
        let mut notices = Notices::default();
        let folder = folder.inspect_err(|error| notices.warn(error)).ok();
        let mut settings = Settings::default();
        if let Some(folder) = &folder {
            let loaded = folder.document(SETTINGS).load();
            loaded
                .warning
                .into_iter()
                .for_each(|warning| notices.warn(warning));
            settings = loaded.value;
        }
        Desk {
            folder,
            stored: settings.clone(),
            settings,
            notices,
            errands: Vec::new(),
            resized_at: f64::NEG_INFINITY,
        }
    }

    pub fn ask_for(&mut self, action: Action) {
        self.errands.push(Errand::Do(action));
    }

    /// Notes the window's size, and stores the settings when they have changed.
    pub fn remember(&mut self, ctx: &Context) {
        let (maximized, fullscreen) =
            ctx.input(|input| (input.viewport().maximized, input.viewport().fullscreen));
        self.settings.maximized = maximized.unwrap_or(self.settings.maximized);
        let size = zoom::window_size(ctx);
        let has_changed = (size - self.settings.window_size()).length() > 1.5;
        if has_changed && !self.settings.maximized && fullscreen != Some(true) {
            self.settings.set_window_size(size);
            self.resized_at = ctx.time();
        }
        let wait = self.resized_at + SETTLING_SECONDS - ctx.time();
        if wait > 0.0 {
            ctx.request_repaint_after_secs(wait as f32);
        } else {
            self.store();
        }
    }

    pub fn store(&mut self) {
        if self.stored == self.settings {
            return;
        }
        self.stored = self.settings.clone();
        if let Some(Err(error)) = self
            .folder
            .as_ref()
            .map(|folder| folder.document(SETTINGS).save(&self.settings))
        {
            self.notices.warn(error);
        }
    }
}
