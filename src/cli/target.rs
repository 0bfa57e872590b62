//! The files that a command must not replace.

use std::fs;
use std::path::Path;

use same_file::Handle;

use super::Failure;
use crate::open::Source;
use crate::storage::StorageError;
use crate::words::{Message, msg};

/// Refuses a target that is the source, by whatever name or link.
pub fn spare_input(source: &Source, target: &Path) -> Result<(), Failure> {
    // Opening a pipe would wait for ever.
    let file = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let input = match source {
        Source::Path(path) => file(path),
        Source::Stdin => Handle::stdin().ok(),
        _ => None,
    };
    if input.is_some() && input == file(target) {
        return Err(refusal(target, msg!(report_output_is_input)));
    }
    Ok(())
}

/// For output that lacks some of the input: it may become a new file, but replaces none.
pub fn refuse_to_replace(path: &Path) -> Result<(), Failure> {
    if fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
        return Err(refusal(path, msg!(report_output_kept)));
    }
    Ok(())
}

fn refusal(path: &Path, cause: Message) -> Failure {
    let path = path.to_owned();
    StorageError::Write { path, cause }.into()
}
