//! What can go wrong with stored data, worded for the person who owns it.

use std::io;
use std::path::{Path, PathBuf};

use super::busy_file::is_held_by_another_program;
use crate::words::{Message, error_in_english, escaped, msg, printable};

pub const MAX_BYTES: usize = 16 << 20;

/// Why some bytes are not a usable saved file. It displays as whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DecodeError {
    /// A newer version of the program wrote it.
    Newer {
        /// The file's format version.
        found: u32,
        /// The latest that this program reads.
        known: u32,
    },
    /// It holds something else, such as settings in the place of a game.
    OtherKind {
        /// The kind that the file states.
        found: String,
        /// The kind that was asked for.
        expected: &'static str,
    },
    /// It is over the size limit.
    TooLarge,
    /// It cannot be made sense of, for this reason.
    Damaged(Reason),
    /// It may be whole, but it is past another of the limits on a saved file.
    PastLimit(Reason),
}

/// What is wrong with a file. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason(pub(crate) Message);

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    NoFolder,
    Read {
        path: PathBuf,
        cause: Message,
    },
    Write {
        path: PathBuf,
        cause: Message,
    },
    LeftAlone {
        path: PathBuf,
        cause: DecodeError,
    },
    SetAside {
        path: PathBuf,
        kept: PathBuf,
        cause: DecodeError,
    },
    InAnotherWindow,
    Name {
        name: String,
        cause: Message,
    },
}

error_in_english!(DecodeError, Reason);
#[cfg(test)]
error_in_english!(StorageError);

impl Reason {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

/// A refusal of our own, among the system's errors.
pub fn refusal(reason: Message) -> io::Error {
    io::Error::other(Reason(reason))
}

impl DecodeError {
    pub(super) fn damaged(reason: Message) -> Self {
        Self::Damaged(Reason(reason))
    }

    pub(super) fn past_limit(reason: Message) -> Self {
        Self::PastLimit(Reason(reason))
    }

    pub(crate) fn message(&self) -> Message {
        match self {
            &Self::Newer { found, known } => {
                msg!(stored_newer, found_number = found, known_number = known)
            }
            Self::OtherKind { found, expected } => msg!(
                stored_other_kind,
                found_text = escaped(found),
                expected_text = *expected
            ),
            Self::TooLarge => msg!(stored_too_large, count = MAX_BYTES >> 20),
            Self::Damaged(reason) => msg!(stored_damaged).then(&reason.0),
            Self::PastLimit(reason) => reason.message(),
        }
    }
}

impl StorageError {
    pub fn message(&self) -> Message {
        let shown = |path: &Path| printable(&path.to_string_lossy()).into_owned();
        match self {
            Self::NoFolder => msg!(storage_no_folder, variable_text = super::FOLDER_VARIABLE),
            Self::Read { path, cause } => {
                msg!(storage_not_read, path_text = shown(path)).then(cause)
            }
            Self::Write { path, cause } => {
                msg!(storage_not_saved, path_text = shown(path)).then(cause)
            }
            Self::LeftAlone { path, cause } => {
                msg!(storage_left_alone, path_text = shown(path)).then(cause.message())
            }
            Self::SetAside { path, kept, cause } => msg!(
                storage_set_aside,
                path_text = shown(path),
                cause_message = cause.message(),
                kept_text = shown(kept)
            ),
            Self::InAnotherWindow => msg!(storage_in_another_window),
            Self::Name { name, cause } => {
                msg!(storage_name_refused, name_text = escaped(name)).then(cause)
            }
        }
    }

    pub(super) fn reading(path: &Path, error: &io::Error) -> Self {
        Self::Read {
            path: path.to_owned(),
            cause: in_plain_words(error),
        }
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        Self::Write {
            path: path.to_owned(),
            cause: in_plain_words(error),
        }
    }
}

pub fn in_plain_words(error: &io::Error) -> Message {
    if let Some(Reason(reason)) = error.get_ref().and_then(|it| it.downcast_ref()) {
        return reason.clone();
    }
    match error.kind() {
        _ if is_held_by_another_program(error) => msg!(disk_held_by_program),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => msg!(disk_full),
        io::ErrorKind::ReadOnlyFilesystem => msg!(disk_read_only),
        io::ErrorKind::PermissionDenied => msg!(disk_no_permission),
        io::ErrorKind::NotFound => msg!(disk_not_found),
        io::ErrorKind::IsADirectory => msg!(disk_is_folder),
        io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => msg!(disk_file_for_folder),
        _ => msg!(disk_other_error, error_text = error.to_string()),
    }
}
