//! Keeping games, progress and settings on disk: versioned RON, written atomically.

mod busy_file;
mod disk;
mod envelope;
mod error;
mod game_file;
mod saved_move;
mod saved_rules;
mod saved_title;
mod spelling;

pub use disk::{begin_replacing, write_atomically};
pub use envelope::{Kind, is_document};
pub use error::{DecodeError, Reason, StorageError, in_plain_words, refusal};
pub use game_file::{decode_game, encode_game, save_game};

// Only the window has a data folder.
#[cfg(feature = "window")]
mod autosave;
#[cfg(feature = "window")]
mod collection_copy;
#[cfg(feature = "window")]
mod document;
#[cfg(feature = "window")]
mod document_folder;
#[cfg(feature = "window")]
mod folder;
#[cfg(feature = "window")]
mod game_summary;
#[cfg(feature = "window")]
mod kept_games;
#[cfg(feature = "window")]
mod profiles;
#[cfg(feature = "window")]
mod slot;
#[cfg(all(test, feature = "window"))]
pub mod tests;

#[cfg(feature = "window")]
pub use {
    autosave::Autosave,
    collection_copy::CollectionPart,
    document::Document,
    document_folder::DocumentFolder,
    folder::DataFolder,
    game_summary::GameSummary,
    kept_games::{KeptGame, KeptGames, Likeness, Location},
    profiles::Profiles,
    slot::{Origin, Slot},
};

/// The environment variable that names another data folder.
const FOLDER_VARIABLE: &str = "SUDOKU_TEACHER_DATA";
