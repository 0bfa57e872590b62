//! Which files a sheet's pages go to.

use std::path::{Path, PathBuf};

use crate::words::{Message, msg, printable};

/// A file that nobody named has the name of a later page.
#[derive(Debug, PartialEq, Eq)]
pub struct PageNameTaken {
    page: usize,
    path: PathBuf,
}

impl PageNameTaken {
    pub fn message(&self) -> Message {
        let path_text = printable(&self.path.to_string_lossy()).into_owned();
        msg!(sheet_name_taken, number = self.page, path_text)
    }
}

/// `x.png`, `x-2.png`, `x-3.png`. Only the first, which the person chose, may exist already.
pub fn page_paths(chosen: &Path, count: usize) -> Result<Vec<PathBuf>, PageNameTaken> {
    let path_of = |page| {
        if page == 1 {
            return Ok(chosen.to_owned());
        }
        let mut name = chosen.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{page}."));
        name.push(chosen.extension().unwrap_or_default());
        match chosen.with_file_name(name) {
            path if path.symlink_metadata().is_ok() => Err(PageNameTaken { page, path }),
            path => Ok(path),
        }
    };
    (1..=count).map(path_of).collect()
}
