//! Opening the native window, and saying what is missing when it cannot open.

use std::ffi::OsString;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::ViewportBuilder;

use super::app::App;
use super::file_dialog::FileDialog;
use super::theme::{ICON, NAME};
use crate::session::SMALLEST_LAYOUT;
use crate::storage::DataFolder;
use crate::workers::Store;

/// Why the window could not open.
#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "there is no display to open a window on.\n\
         `sudoku-teacher explain PUZZLE` teaches a puzzle in the terminal."
    )]
    NoDisplay,
    #[error(
        "the window could not open: {0}\n\
         On Debian and Ubuntu it needs libxkbcommon-x11-0, libxcursor1, libxi6, libx11-xcb1, and \
         mesa-vulkan-drivers or libegl1 with libgl1-mesa-dri.\n\
         `sudoku-teacher explain PUZZLE` teaches a puzzle in the terminal."
    )]
    Toolkit(String),
}

/// Opens the window on a file, a typed puzzle or the last game, and returns when it is closed.
pub fn run(input: Option<OsString>) -> Result<(), WindowError> {
    if USES_DISPLAY_SERVER
        && !is_set("DISPLAY")
        && !is_set("WAYLAND_DISPLAY")
        && !is_set("WAYLAND_SOCKET")
    {
        return Err(WindowError::NoDisplay);
    }
    let (store, session) = Store::open(DataFolder::locate());
    let shape = session.window.shape;
    let mut viewport = ViewportBuilder::default()
        .with_title(NAME)
        .with_app_id("sudoku-teacher")
        .with_inner_size(shape.size)
        .with_maximized(shape.maximized)
        .with_min_inner_size(SMALLEST_LAYOUT)
        .with_drag_and_drop(true);
    if let Ok(icon) = eframe::icon_data::from_png_bytes(ICON) {
        viewport = viewport.with_icon(icon);
    }
    let options = eframe::NativeOptions {
        viewport,
        event_loop_builder: Some(Box::new(prefer_x11)),
        dithering: false,
        ..Default::default()
    };
    catching_start_up_panics(|opened| {
        let create = move |creation: &eframe::CreationContext| {
            opened.store(true, Ordering::Relaxed);
            #[cfg(all(unix, not(target_os = "macos")))]
            super::portal::follow_preference(&creation.egui_ctx);
            let app = App::new(
                &creation.egui_ctx,
                (store, session),
                FileDialog::system(),
                input,
            );
            Ok(Box::new(app) as Box<dyn eframe::App>)
        };
        eframe::run_native(NAME, options, Box::new(create)).map_err(|error| match error {
            eframe::Error::WinitEventLoop(_) if !names_a_library(&error) => WindowError::NoDisplay,
            other => WindowError::Toolkit(other.to_string()),
        })
    })
}

const USES_DISPLAY_SERVER: bool = cfg!(all(unix, not(target_os = "macos")));

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn names_a_library(error: &eframe::Error) -> bool {
    error.to_string().to_lowercase().contains("librar")
}

/// The toolkit panics when a system library is missing. Until the window is open, that is
/// reported as an error; a later panic is a fault of ours and goes its usual way.
fn catching_start_up_panics(
    start: impl FnOnce(Arc<AtomicBool>) -> Result<(), WindowError>,
) -> Result<(), WindowError> {
    let opened = Arc::new(AtomicBool::new(false));
    let (usual_hook, seen_by_hook) = (panic::take_hook(), Arc::clone(&opened));
    panic::set_hook(Box::new(move |info| {
        if seen_by_hook.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(|| start(Arc::clone(&opened)))).unwrap_or_else(|payload| {
        if opened.load(Ordering::Relaxed) {
            panic::resume_unwind(payload);
        }
        let cause = payload.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or(payload.downcast_ref::<&str>().copied());
        Err(WindowError::Toolkit(
            cause.unwrap_or("a system library is missing").to_owned(),
        ))
    })
}

/// Files cannot be dropped on a Wayland window, so X11 goes first unless the person says otherwise.
#[cfg(all(unix, not(target_os = "macos")))]
fn prefer_x11(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    use winit::platform::x11::EventLoopBuilderExtX11;
    if is_set("DISPLAY") && !is_set("SUDOKU_TEACHER_WAYLAND") {
        builder.with_x11();
    }
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn prefer_x11(_: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {}
