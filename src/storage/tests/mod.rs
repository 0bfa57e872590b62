mod autosaves;
#[cfg(windows)]
mod busy_files;
mod documents;
mod first_release;
mod game_files;
mod killing;
mod profiles;
mod random_play;

pub use first_release::first_release_folder;

use super::DataFolder;

/// A data folder that does not exist yet, and that goes when the first of these is dropped.
fn folder() -> (tempfile::TempDir, DataFolder) {
    let temporary = tempfile::tempdir().unwrap();
    let folder = DataFolder::at(temporary.path().join("data"));
    (temporary, folder)
}
