//! Asking for a path: in the system's dialog or, where there is none, in a field of our own.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use eframe::egui::{Context, Ui};
use futures_lite::future::{self, Boxed};
use rfd::{AsyncFileDialog, FileHandle};
use winit::window::Window;

use super::language::{text, with_warning_sign};
use super::widgets::controls::note;
use super::widgets::modal;
use crate::session::FileName;
use crate::words::{Message, msg, printable};

#[derive(Default)]
pub struct FileDialog {
    /// The window that the system's dialog belongs to. Without one, only the field is used.
    parent: Option<Arc<Window>>,
    /// The system's answer, which is none if it has no dialog.
    answer: Option<Receiver<Option<Vec<PathBuf>>>>,
    is_saving: bool,
    /// A name or a whole path, while a path is wanted.
    typed: Option<String>,
}

impl FileDialog {
    pub fn system(parent: Option<Arc<Window>>) -> FileDialog {
        if log::set_logger(&DialogWatcher).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        FileDialog {
            parent,
            ..FileDialog::default()
        }
    }

    /// Asks for files to open or, with a name to suggest, for one to write.
    pub fn open(&mut self, ctx: &Context, name: Option<FileName>) {
        let suggested_name = name.map(|(title, extension)| file_name(&text(title), extension));
        self.is_saving = suggested_name.is_some();
        self.typed = Some(suggested_name.clone().unwrap_or_default());
        if let Some(parent) = &self.parent {
            let asked = ask_the_system(parent, suggested_name);
            let ((sender, answer), waker) = (channel(), ctx.clone());
            // If no thread starts, the field stands in for it.
            let _ = std::thread::Builder::new().spawn(move || {
                let paths = Vec::from_iter(future::block_on(asked).into_iter().map(PathBuf::from));
                let has_failed = DIALOG_FAILED.swap(false, Relaxed) && paths.is_empty();
                let _ = sender.send((!has_failed).then_some(paths));
                waker.request_repaint();
            });
            self.answer = Some(answer);
        }
    }

    /// Gives the paths once they are chosen, and none at all for Cancel.
    pub fn show(&mut self, ctx: &Context) -> Option<Vec<PathBuf>> {
        let typed = self.typed.as_mut()?;
        let paths = match self.answer.as_ref().map(Receiver::try_recv) {
            Some(Err(TryRecvError::Empty)) => return None,
            Some(Ok(Some(paths))) => paths,
            _ => {
                self.answer = None;
                let title = if self.is_saving {
                    msg!(file_dialog_save_title)
                } else {
                    msg!(path_form_open_title)
                };
                let (path, is_closed) =
                    modal::show(ctx, title, 480.0, |ui| path_form(ui, typed, self.is_saving));
                (is_closed || path.is_some()).then(|| Vec::from_iter(path))?
            }
        };
        (self.answer, self.typed) = (None, None);
        Some(paths)
    }
}

/// Returns the path once it is confirmed.
fn path_form(ui: &mut Ui, typed: &mut String, is_saving: bool) -> Option<PathBuf> {
    let folder = std::env::current_dir().unwrap_or_default();
    let folder_text = &*printable(&folder.to_string_lossy()).into_owned();
    note(ui, msg!(path_form_help, folder_text));
    let is_entered = modal::field(ui, typed, msg!(path_form_field), usize::MAX);
    let name = Path::new(typed.trim().trim_matches(['"', '\'']));
    let path = match name.strip_prefix("~").ok().zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => folder.join(name),
    };
    let verb = if is_saving {
        msg!(path_form_save)
    } else {
        msg!(dialog_open)
    };
    let is_replacing = is_saving && path.exists() && !path.is_dir();
    let (is_possible, remark) = match () {
        _ if typed.trim().is_empty() => (false, Message::default()),
        _ if path.is_dir() => (false, msg!(path_form_is_folder)),
        _ if !is_saving && !path.exists() => (false, msg!(path_form_no_file)),
        _ if is_replacing => (true, with_warning_sign(msg!(path_form_exists))),
        _ => (true, Message::default()),
    };
    note(ui, remark);
    let label = if is_replacing {
        msg!(path_form_replace)
    } else {
        verb
    };
    let by_key = is_entered && is_possible && !is_replacing;
    (modal::confirm(ui, label, is_possible) || by_key).then_some(path)
}

/// macOS wants this called on the window's thread. The answer can be awaited on any.
fn ask_the_system(parent: &Window, suggested_name: Option<String>) -> Boxed<Vec<FileHandle>> {
    let dialog = AsyncFileDialog::new().set_parent(parent);
    match suggested_name {
        // No filter: a file is known by its content, whatever its name.
        None => {
            let files = dialog
                .set_title(text(msg!(file_dialog_open_title)))
                .pick_files();
            Box::pin(async { files.await.unwrap_or_default() })
        }
        Some(name) => {
            let dialog = dialog.set_title(text(msg!(file_dialog_save_title)));
            let file = dialog.set_file_name(name).save_file();
            Box::pin(async { Vec::from_iter(file.await) })
        }
    }
}

static DIALOG_FAILED: AtomicBool = AtomicBool::new(false);

/// With no desktop portal and no zenity, rfd answers as it does for Cancel. Only its log differs.
struct DialogWatcher;

impl log::Log for DialogWatcher {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        // zenity is rfd's last resort, so an error that names it means that nothing was shown.
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            DIALOG_FAILED.store(true, Relaxed);
        }
    }

    fn flush(&self) {}
}

/// A name to suggest for the file of something with this title.
fn file_name(title: &str, extension: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).take(6).collect();
    match words.join("-").to_lowercase().as_str() {
        "" => format!("sudoku.{extension}"),
        stem if is_a_windows_device(stem) => format!("sudoku-{stem}.{extension}"),
        stem => format!("{stem}.{extension}"),
    }
}

fn is_a_windows_device(stem: &str) -> bool {
    let port = stem.strip_suffix(char::is_numeric);
    matches!(stem, "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"))
}

#[cfg(test)]
mod tests {
    use super::file_name;

    #[test]
    fn a_suggested_name_suits_every_system() {
        assert_eq!(file_name("Times: No. 4/5?", "ron"), "times-no-4-5.ron");
        assert_eq!(file_name("CON", "pdf"), "sudoku-con.pdf");
        assert_eq!(file_name("Lpt1", "pdf"), "sudoku-lpt1.pdf");
    }
}
