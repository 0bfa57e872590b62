//! File operations that leave a file whole whenever the process or the power stops.

mod replacement;

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use replacement::Replacement;

use super::busy_file::{check_replaceable, patiently};
use super::error::{MAX_BYTES, refusal};
use super::{DecodeError, StorageError};
use crate::words::{Message, msg};

/// The file's bytes, cut just past the size limit, or `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>, StorageError> {
    let attempt = || {
        // Opening a pipe would wait for ever.
        if !fs::metadata(path)?.is_file() {
            return Err(refusal(msg!(disk_not_a_file)));
        }
        let mut bytes = Vec::new();
        File::open(path)?
            .take(MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    match patiently(attempt) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        Err(error) => Err(StorageError::reading(path, &error)),
    }
}

/// Replaces the file in one move: a reader sees all of the old bytes or all of the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
    let attempt = || {
        let mut file = begin_replacing(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    patiently(attempt).map_err(|error| StorageError::writing(path, &error))
}

/// Stores an encoded document, or gives the reason that it could not be encoded.
pub fn write_encoded(path: &Path, text: Result<String, Message>) -> Result<(), StorageError> {
    let text = text.map_err(|cause| StorageError::writing(path, &refusal(cause)))?;
    write_atomically(path, text.as_bytes())
}

/// A file that takes the place of `path` when it is committed, for output too long to hold whole.
pub fn begin_replacing(path: &Path) -> io::Result<Replacement> {
    // Write through a link rather than replace it.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    match fs::metadata(&target) {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => Err(refusal(msg!(disk_not_a_file))),
        Ok(old) if old.permissions().readonly() => Err(refusal(msg!(disk_file_read_only))),
        Ok(old) => check_replaceable(&target).and_then(|()| Replacement::begin(target, Some(&old))),
        Err(_) => Replacement::begin(target, None),
    }
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to))
}

pub fn create_folder_of(path: &Path) -> Result<(), StorageError> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(|error| StorageError::writing(path, &error))
}

/// The stored documents in a folder, which need not exist.
pub fn documents_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "ron"))
}

/// Deals with a file that did not decode, and says what was done: a damaged one moves to a
/// name that nothing will overwrite, and one that is only newer or past a limit stays where it is.
pub fn set_aside(path: &Path, cause: DecodeError) -> StorageError {
    let path = path.to_owned();
    if matches!(
        cause,
        DecodeError::Damaged(_) | DecodeError::OtherKind { .. }
    ) && let Some(kept) = (1..10_000)
        .map(|number| path.with_extension(format!("damaged-{number}")))
        .find(|kept| !kept.exists())
        && rename(&path, &kept).is_ok()
    {
        return StorageError::SetAside { path, kept, cause };
    }
    StorageError::LeftAlone { path, cause }
}

/// The sole right, among all windows, to write one document. It ends with the process.
#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    /// Takes the lock, or gives `None` if another window has it.
    pub fn try_take(document: &Path) -> Result<Option<Self>, StorageError> {
        create_folder_of(document)?;
        // The document itself cannot carry the lock, as each save replaces it with a new file.
        let file = OpenOptions::new()
            .create(true)
            .append(true)
            .read(true)
            .open(document.with_extension("lock"))
            .map_err(|error| StorageError::writing(document, &error))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some network drives have no locks. Saving without one beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self(file))),
        }
    }

    /// Waits for a lock that others hold only for one write, but not for ever.
    pub fn take(document: &Path) -> Result<Self, StorageError> {
        for _ in 0..2500 {
            if let Some(lock) = Self::try_take(document)? {
                return Ok(lock);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        let busy = refusal(msg!(disk_held_by_window));
        Err(StorageError::writing(document, &busy))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is starting shares the handle.
        let _ = self.0.unlock();
    }
}
