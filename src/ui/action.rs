//! Everything that a menu, a button or a key can ask for, with its name and its keys.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::settings::Switch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    TypeIn,
    Open,
    Paste,
    Save,
    SaveAs,
    PrintSheet,
    Quit,
    NewPuzzle,
    PuzzleAtMyLevel,
    ChoosePuzzle,
    NextPuzzle,
    PreviousPuzzle,
    CorrectGivens,
    Course,
    Techniques,
    Glossary,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Keys,
    Tour,
    About,
    Toggle(Switch),
    Play(Move),
}

/// An action within the game on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Hint,
    SingleStep,
    SolveCell,
    SolveAll,
    AllSteps,
    Check,
    NextFrame,
    PreviousFrame,
    EarlierStep,
    LaterStep,
    Undo,
    Redo,
    Erase,
    Notes,
    Colours,
    FillCandidates,
    ClearNotes,
    ClearColours,
    TwoCandidateCells,
    SelectAll,
    CellMenu,
    Restart,
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

/// Ctrl, or Cmd on macOS.
const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn command_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// Menus show the first keys of an action.
const KEYS: &[(Action, KeyboardShortcut)] = &[
    (Action::TypeIn, command(Key::T)),
    (Action::Open, command(Key::O)),
    (Action::Paste, command(Key::V)),
    (Action::Save, command(Key::S)),
    (Action::SaveAs, command_shift(Key::S)),
    (Action::PrintSheet, command(Key::P)),
    (Action::Quit, command(Key::Q)),
    (Action::NewPuzzle, command(Key::N)),
    (Action::NextPuzzle, command(Key::PageDown)),
    (Action::PreviousPuzzle, command(Key::PageUp)),
    (Action::Course, command(Key::L)),
    (Action::Techniques, command(Key::Comma)),
    (Action::ZoomIn, command(Key::Plus)),
    (Action::ZoomIn, command_shift(Key::Plus)),
    (Action::ZoomIn, command(Key::Equals)),
    (Action::ZoomOut, command(Key::Minus)),
    (Action::ZoomReset, command(Key::Num0)),
    (Action::Keys, plain(Key::F1)),
    (Action::Toggle(Switch::Candidates), plain(Key::V)),
    (Action::Toggle(Switch::TintSolvable), plain(Key::G)),
    (Action::Play(Move::Hint), plain(Key::H)),
    (Action::Play(Move::SingleStep), plain(Key::S)),
    (Action::Play(Move::SolveCell), plain(Key::C)),
    (Action::Play(Move::SolveAll), shift(Key::S)),
    (Action::Play(Move::AllSteps), plain(Key::A)),
    (Action::Play(Move::Check), plain(Key::M)),
    (Action::Play(Move::NextFrame), plain(Key::W)),
    (Action::Play(Move::NextFrame), plain(Key::PageDown)),
    (Action::Play(Move::NextFrame), plain(Key::Space)),
    (Action::Play(Move::PreviousFrame), shift(Key::W)),
    (Action::Play(Move::PreviousFrame), shift(Key::Space)),
    (Action::Play(Move::PreviousFrame), plain(Key::PageUp)),
    (Action::Play(Move::EarlierStep), plain(Key::E)),
    (Action::Play(Move::LaterStep), plain(Key::L)),
    (Action::Play(Move::Undo), command(Key::Z)),
    (Action::Play(Move::Redo), command_shift(Key::Z)),
    (Action::Play(Move::Redo), command(Key::Y)),
    (Action::Play(Move::Erase), plain(Key::Delete)),
    (Action::Play(Move::Erase), plain(Key::Backspace)),
    (Action::Play(Move::Erase), plain(Key::Num0)),
    (Action::Play(Move::Notes), plain(Key::N)),
    (Action::Play(Move::Colours), plain(Key::K)),
    (Action::Play(Move::FillCandidates), plain(Key::F)),
    (Action::Play(Move::TwoCandidateCells), plain(Key::B)),
    (Action::Play(Move::SelectAll), command(Key::A)),
    (Action::Play(Move::CellMenu), plain(Key::Enter)),
    (Action::Play(Move::CellMenu), shift(Key::F10)),
];

impl Action {
    pub fn for_keys(pressed: KeyboardShortcut) -> Option<Action> {
        let fits = |keys: &KeyboardShortcut| {
            keys.logical_key == pressed.logical_key
                && pressed.modifiers.matches_exact(keys.modifiers)
        };
        KEYS.iter()
            .find(|(_, keys)| fits(keys))
            .map(|&(action, _)| action)
    }

    /// Its keys as this platform writes them, or nothing.
    pub fn keys(self, ctx: &Context) -> String {
        let first = KEYS.iter().find(|(action, _)| *action == self);
        first
            .map(|(_, keys)| ctx.format_shortcut(keys))
            .unwrap_or_default()
    }

    /// Its name and its keys, for a tooltip.
    pub fn tip(self, ctx: &Context) -> String {
        format!("{} ({})", self.label(), self.keys(ctx))
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::TypeIn => "Type In Puzzle",
            Self::Open => "Open…",
            Self::Paste => "Paste Puzzle",
            Self::Save => "Save",
            Self::SaveAs => "Save As…",
            Self::PrintSheet => "Print Sheet…",
            Self::Quit => "Quit",
            Self::NewPuzzle => "New Puzzle…",
            Self::PuzzleAtMyLevel => "A Puzzle at My Level",
            Self::ChoosePuzzle => "Choose from the Collection…",
            Self::NextPuzzle => "Next Puzzle",
            Self::PreviousPuzzle => "Previous Puzzle",
            Self::CorrectGivens => "Correct the Givens",
            Self::Course => "Course and Progress",
            Self::Techniques => "Techniques…",
            Self::Glossary => "Glossary",
            Self::ZoomIn => "Zoom In",
            Self::ZoomOut => "Zoom Out",
            Self::ZoomReset => "Actual Size",
            Self::Keys => "Keys",
            Self::Tour => "Tour",
            Self::About => "About Sudoku Teacher",
            Self::Toggle(switch) => switch.label(),
            Self::Play(play) => play.label(),
        }
    }
}

impl Move {
    pub fn label(self) -> &'static str {
        match self {
            Self::Hint => "Hint",
            Self::SingleStep => "Single Step",
            Self::SolveCell => "Solve Cell",
            Self::SolveAll => "Solve All",
            Self::AllSteps => "All Steps Here",
            Self::Check => "Check for Mistakes",
            Self::NextFrame => "Walk Through a Step",
            Self::PreviousFrame => "Back One Frame",
            Self::EarlierStep => "Earlier Step",
            Self::LaterStep => "Later Step",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Erase => "Erase",
            Self::Notes => "Notes Mode",
            Self::Colours => "Colour the Selection",
            Self::FillCandidates => "Fill All Candidates",
            Self::ClearNotes => "Clear All Notes",
            Self::ClearColours => "Clear All Colours",
            Self::TwoCandidateCells => "Two-Candidate Cells",
            Self::SelectAll => "Select All",
            Self::CellMenu => "The Cell's Menu",
            Self::Restart => "Restart",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_keys_serve_two_actions() {
        for &(action, keys) in KEYS {
            assert_eq!(Action::for_keys(keys), Some(action));
        }
    }
}
