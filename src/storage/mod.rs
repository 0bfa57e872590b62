//! Keeping games, progress and settings on disk: versioned RON, written atomically.

mod autosave;
mod disk;
mod document;
mod envelope;
mod error;
mod folder;
mod game_file;
mod profiles;
mod saved_move;
mod shelf;
mod spelling;
#[cfg(test)]
mod tests;
mod writer;

pub use autosave::{Autosave, RecentGame};
pub use disk::{begin_replacing, write_atomically};
pub use document::{Document, Loaded};
pub use envelope::{Kind, is_document};
pub use error::{DecodeError, StorageError};
pub use folder::DataFolder;
pub use game_file::{decode_game, encode_game, save_game};
pub use profiles::Profiles;
pub use shelf::Shelf;
