//! Why a sheet was not made.

use super::options::FileKind;
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetError {
    Empty,
    TooMany(FileKind),
    Cancelled,
    UnfitFont,
}

impl SheetError {
    pub fn message(self) -> Message {
        match self {
            Self::Empty => msg!(sheet_empty),
            Self::TooMany(kind) => {
                let format_text = kind.extension().to_uppercase();
                msg!(sheet_too_many, format_text, count = kind.most_puzzles())
            }
            Self::Cancelled => msg!(sheet_cancelled),
            Self::UnfitFont => msg!(sheet_unfit_font),
        }
    }
}
