//! Documents of one kind under names that people choose.

use std::fmt::Write;

use std::marker::PhantomData;
use std::path::PathBuf;

use percent_encoding::percent_decode_str;

use super::disk::{self, Lock};
use super::{DataFolder, Document, Kind, StorageError};
use crate::words::{Message, msg};

/// Leaves room for an ending and a temporary suffix within the usual limit of 255 bytes.
const LONGEST_FILE_NAME: usize = 230;

/// A folder of named documents. Any text may be a name; none can reach outside the folder.
#[derive(Clone, Debug)]
pub struct DocumentFolder<T> {
    kind: Kind,
    folder: PathBuf,
    content: PhantomData<fn() -> T>,
}

impl DataFolder {
    /// Documents of one kind that people name, such as profiles: `KIND/NAME.ron`.
    pub fn documents<T>(&self, kind: Kind) -> DocumentFolder<T> {
        DocumentFolder {
            kind,
            folder: self.path().join(kind.name),
            content: PhantomData,
        }
    }
}

impl<T> DocumentFolder<T> {
    /// The names that have been saved, in alphabetical order.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = disk::documents_in(&self.folder)
            .filter_map(|path| name_from_stem(path.file_stem()?.to_str()?))
            .collect();
        names.sort_by_key(|name| (name.to_lowercase(), name.clone()));
        names
    }

    /// The document of this name, which exists once it is saved.
    pub fn document(&self, name: &str) -> Result<Document<T>, StorageError> {
        let stem = stem_from_name(name);
        if name.trim().is_empty() {
            return Err(refused(name, msg!(storage_name_empty)));
        }
        if stem.len() > LONGEST_FILE_NAME {
            return Err(refused(name, msg!(storage_name_too_long)));
        }
        Ok(Document::new(self.kind, self.folder.join(stem + ".ron")))
    }

    pub fn rename(&self, old: &str, new: &str) -> Result<(), StorageError> {
        let (from, to) = (self.document(old)?.path, self.document(new)?.path);
        if from == to {
            return Ok(());
        }
        let _locks = (Lock::take(&from)?, Lock::take(&to)?);
        if to.exists() {
            return Err(refused(new, msg!(storage_name_taken)));
        }
        disk::rename(&from, &to).map_err(|error| StorageError::writing(&to, &error))
    }

    /// Takes the name out of the list. Its file stays, as `NAME.removed`, in case that was a slip.
    pub fn remove(&self, name: &str) -> Result<(), StorageError> {
        let path = self.document(name)?.path;
        let _lock = Lock::take(&path)?;
        disk::rename(&path, &path.with_extension("removed"))
            .map_err(|error| StorageError::writing(&path, &error))
    }
}

fn refused(name: &str, cause: Message) -> StorageError {
    StorageError::Name {
        name: name.to_owned(),
        cause,
    }
}

/// Escapes capitals too, as many file systems would take "Class" and "class" for one name. The
/// leading underscore avoids names that Windows reserves, such as "con".
fn stem_from_name(name: &str) -> String {
    let mut stem = String::from("_");
    for byte in name.bytes() {
        if byte.is_ascii_lowercase() || byte.is_ascii_digit() {
            stem.push(char::from(byte));
        } else {
            let _ = write!(stem, "%{byte:02x}");
        }
    }
    stem
}

fn name_from_stem(stem: &str) -> Option<String> {
    let name = percent_decode_str(stem.strip_prefix('_')?).decode_utf8_lossy();
    (stem_from_name(&name) == stem).then(|| name.into_owned())
}
