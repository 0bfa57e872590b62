//! Opening the native window, and saying what is missing when it cannot open.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::channel;

use eframe::egui::{Context, ViewportBuilder};

use super::app::App;
use super::clipboard::SystemClipboard;
use super::file_dialog::FileDialog;
use super::language::{self, text};
use super::theme::ICON;
use super::{desktop, graphics};
use crate::session::{SMALLEST_LAYOUT, WindowShape};
use crate::storage::DataFolder;
use crate::words::{Language, Message, msg};
use crate::workers::Store;

const APP_ID: &str = "sudoku-teacher";

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

/// Why the window could not open.
#[derive(Debug)]
pub enum WindowError {
    NoDisplay,
    Graphics,
    /// In the toolkit's own words, if it gave any.
    Toolkit(String),
}

impl WindowError {
    pub fn message(&self) -> Message {
        let (graphics, libraries) = match std::env::consts::OS {
            "macos" => (msg!(launch_graphics_on_macos), None),
            "windows" => (msg!(launch_graphics_on_windows), None),
            _ => (
                msg!(launch_graphics_on_linux),
                Some(msg!(launch_libraries_on_linux)),
            ),
        };
        let cause = match self {
            Self::NoDisplay => msg!(launch_no_display),
            Self::Graphics => msg!(launch_no_graphics).then(graphics),
            Self::Toolkit(cause) if cause.is_empty() => msg!(launch_no_library).then(libraries),
            Self::Toolkit(cause_text) => msg!(launch_failed, cause_text).then(libraries),
        };
        cause.then(msg!(
            launch_use_the_terminal,
            command_text = "sudoku-teacher explain"
        ))
    }

    /// Whoever started the program with a click has no terminal to read this in.
    pub fn show_unless_in_a_terminal(&self) {
        if !std::io::stderr().is_terminal() && !matches!(self, Self::NoDisplay) {
            rfd::MessageDialog::new()
                .set_level(rfd::MessageLevel::Error)
                .set_title(text(msg!(name_program)))
                .set_description(text(self.message()))
                .show();
        }
    }
}

/// Opens the window on a file, a typed puzzle or the last game, and returns when it is closed.
pub fn run(input: Option<OsString>, language: Language) -> Result<(), WindowError> {
    language::set(language);
    if !desktop::has_display() {
        return Err(WindowError::NoDisplay);
    }
    let (store, session) = Store::open(DataFolder::locate(), language);
    let (viewport, ctx) = (viewport(session.window.shape), Context::default());
    let (sender, from_desktop) = channel();
    let mut start = Some((store, session, input, from_desktop));
    for backends in graphics::backends_in_turn() {
        let (waker, sender) = (ctx.clone(), sender.clone());
        let options = eframe::NativeOptions {
            viewport: viewport.clone(),
            event_loop_builder: Some(Box::new(|it| desktop::prepare(it, waker, sender))),
            wgpu_options: graphics::configuration(backends),
            dithering: false,
            clipboard_shortcuts: false,
            ..Default::default()
        };
        let create: eframe::AppCreator = Box::new(|creation| {
            HAS_OPENED.store(true, Ordering::Relaxed);
            desktop::window_has_opened(&ctx);
            let (store, session, input, from_desktop) = start.take().ok_or("it has been open")?;
            let file_dialog = FileDialog::system(creation.winit_window().cloned());
            let clipboard = Arc::new(SystemClipboard);
            let mut app = App::new(&ctx, (store, session), file_dialog, clipboard, input);
            app.from_desktop = Some(from_desktop);
            Ok(Box::new(app))
        });
        let run = || eframe::run_native_ext(APP_ID, options, Some(ctx.clone()), create);
        let ended = match catching_start_up_panics(run) {
            // A driver that cannot compile the shaders shows it only by a panic.
            Err(WindowError::Toolkit(cause)) if cause.starts_with("wgpu") => continue,
            other => other?,
        };
        return match ended {
            Ok(()) => Ok(()),
            Err(eframe::Error::Wgpu(_)) if start.is_some() => continue,
            Err(error @ eframe::Error::WinitEventLoop(_)) if !names_a_library(&error) => {
                Err(WindowError::NoDisplay)
            }
            Err(other) => Err(WindowError::Toolkit(other.to_string())),
        };
    }
    Err(WindowError::Graphics)
}

fn viewport(shape: WindowShape) -> ViewportBuilder {
    let viewport = ViewportBuilder::default()
        .with_title(text(msg!(name_program)))
        .with_app_id(APP_ID)
        .with_inner_size(shape.size)
        .with_maximized(shape.maximized)
        .with_min_inner_size(SMALLEST_LAYOUT)
        .with_drag_and_drop(true);
    viewport.with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
}

fn names_a_library(error: &eframe::Error) -> bool {
    error.to_string().to_lowercase().contains("librar")
}

/// The toolkit panics when a system library is missing. Until the window is open, that is
/// reported as an error; a later panic is a fault of ours and goes its usual way.
fn catching_start_up_panics<R>(start: impl FnOnce() -> R) -> Result<R, WindowError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(start)).map_err(|payload| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            panic::resume_unwind(payload);
        }
        let cause = payload.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or(payload.downcast_ref::<&str>().copied());
        WindowError::Toolkit(cause.unwrap_or_default().to_owned())
    })
}
