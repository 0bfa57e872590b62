//! The keys that follow the digits under the board.

use super::intent::{self, Dialog, Intent};
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadTool {
    Erase,
    Colour,
    // Switches, each with whether it is on.
    Notes(bool),
    Corners(bool),
    /// In an exercise whose digits cross candidates out, has them placed instead.
    Place(bool),
    // For a chain.
    TakeOff,
    Clear,
    // For typing in.
    Blank,
    Zero,
    MakePiece,
    EndClue,
    Back,
    /// Says that a cell is empty in the picture.
    Empty,
    /// The 0 of a sum in the picture.
    Nought,
}

impl PadTool {
    pub fn name(self) -> Message {
        match self {
            Self::Erase => msg!(pad_erase),
            Self::Colour => msg!(pad_colour),
            Self::Notes(_) => msg!(pad_notes),
            Self::Corners(_) => msg!(pad_corners),
            Self::Place(_) => msg!(pad_place),
            Self::TakeOff => msg!(pad_take_off),
            Self::Clear => msg!(pad_clear),
            Self::Blank | Self::Empty => msg!(pad_blank),
            Self::Zero | Self::Nought => msg!(pad_zero),
            Self::MakePiece => msg!(pad_make_piece),
            Self::EndClue => msg!(pad_end_clue),
            Self::Back => msg!(label_back),
        }
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::Erase | Self::Clear | Self::Empty | Self::Nought => intent::Erase.into(),
            Self::Colour => intent::Show(Dialog::Colours).into(),
            Self::Notes(_) | Self::Corners(_) | Self::Place(_) => intent::NotesMode.into(),
            Self::TakeOff => intent::TakeOff.into(),
            Self::Blank | Self::Zero => intent::Blank.into(),
            Self::MakePiece => intent::MakePiece.into(),
            Self::EndClue => intent::EndClue.into(),
            Self::Back => intent::RubOut.into(),
        }
    }

    /// None for a key that is no switch.
    pub fn is_on(self) -> Option<bool> {
        match self {
            Self::Notes(is_on) | Self::Corners(is_on) | Self::Place(is_on) => Some(is_on),
            _ => None,
        }
    }
}
