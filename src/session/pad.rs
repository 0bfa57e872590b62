//! The keys that follow the digits under the board.

use super::intent::{self, Dialog, Intent};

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
    Back,
    /// Says that a cell is empty in the picture.
    Empty,
}

impl PadTool {
    pub fn name(self) -> &'static str {
        match self {
            Self::Erase => "Erase",
            Self::Colour => "Colour",
            Self::Notes(_) => "Notes",
            Self::Corners(_) => "Corners",
            Self::Place(_) => "Place",
            Self::TakeOff => "Take off",
            Self::Clear => "Clear",
            Self::Blank | Self::Empty => "Blank",
            Self::Zero => "Zero",
            Self::MakePiece => "Make it a piece",
            Self::Back => "Back",
        }
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::Erase | Self::Clear | Self::Empty => intent::Erase.into(),
            Self::Colour => intent::Show(Dialog::Colours).into(),
            Self::Notes(_) | Self::Corners(_) | Self::Place(_) => intent::NotesMode.into(),
            Self::TakeOff => intent::TakeOff.into(),
            Self::Blank | Self::Zero => intent::Blank.into(),
            Self::MakePiece => intent::MakePiece.into(),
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
