//! Asking the system for a path, and noticing when it has no dialog to ask with.

use std::cell::Cell;
use std::path::PathBuf;

/// What a path is wanted for.
#[derive(Clone, Debug)]
pub enum Wanted {
    Open,
    Save { suggested_name: String },
}

pub enum Picked {
    Paths(Vec<PathBuf>),
    Cancelled,
    /// There is no file dialog here; the person must type the path.
    NoDialog,
}

#[derive(Clone, Copy)]
pub struct Picker(pub fn(&Wanted) -> Picked);

impl Picker {
    /// The system's own dialog. It blocks, so it is called off the window's thread.
    pub fn system() -> Picker {
        if log::set_logger(&DialogWatcher).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Picker(ask_the_system)
    }
}

fn ask_the_system(wanted: &Wanted) -> Picked {
    DIALOG_FAILED.set(false);
    let dialog = rfd::FileDialog::new();
    let paths = match wanted {
        // No filter: a file is known by its content, whatever its name.
        Wanted::Open => dialog.set_title("Open Puzzles").pick_files(),
        Wanted::Save { suggested_name } => dialog
            .set_file_name(suggested_name)
            .save_file()
            .map(|path| vec![path]),
    };
    match paths {
        Some(paths) if !paths.is_empty() => Picked::Paths(paths),
        _ if DIALOG_FAILED.get() => Picked::NoDialog,
        _ => Picked::Cancelled,
    }
}

thread_local! {
    static DIALOG_FAILED: Cell<bool> = const { Cell::new(false) };
}

/// With no desktop portal and no zenity, rfd answers as it does for Cancel. Only its log differs.
struct DialogWatcher;

impl log::Log for DialogWatcher {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        // zenity is rfd's last resort, so an error that names it means that nothing was shown.
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            DIALOG_FAILED.set(true);
        }
    }

    fn flush(&self) {}
}
