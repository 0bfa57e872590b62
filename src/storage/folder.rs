//! Where data is kept.

use std::path::{Path, PathBuf};

use super::{Document, FOLDER_VARIABLE, Kind};

/// The folder that holds games, progress and settings. It is created by the first save.
#[derive(Clone, Debug)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    /// The folder named by `SUDOKU_TEACHER_DATA`, or else the platform's own.
    pub fn locate() -> Option<Self> {
        if let Some(path) = std::env::var_os(FOLDER_VARIABLE).filter(|path| !path.is_empty()) {
            return Some(Self::at(path));
        }
        directories::BaseDirs::new().map(|base| Self::at(base.data_dir().join("sudoku-teacher")))
    }

    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The one document of this kind, such as the settings: `KIND.ron`.
    pub fn document<T>(&self, kind: Kind) -> Document<T> {
        Document::new(kind, self.0.join(format!("{}.ron", kind.name)))
    }
}
