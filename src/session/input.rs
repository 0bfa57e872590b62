//! What any activity may be asked to do. Each says which of these it takes.

use super::history::Travel;
use super::intent::{CardIntent, CursorIntent, FrameIntent, HelpIntent, ToolIntent, TrialIntent};
use crate::board::{Candidate, CellSet, Digit};
use crate::game::{Command, Game};

pub enum Input {
    Cursor(CursorIntent),
    Tool(ToolIntent),
    Edit(Edit),
    Travel(Travel),
    Trial(TrialIntent),
    Help(HelpIntent),
    Frame(FrameIntent),
    Card(CardIntent),
    Escape,
}

/// A change to the selected cells, or to the pencil mark that was clicked.
pub enum Edit {
    Digit(Digit),
    Note(Digit),
    Erase,
    Click(Candidate),
    DoubleClick(Candidate),
    /// Corner notes, colours and the like, which are the same on every board that has them.
    Annotate(Command),
}

impl Edit {
    /// What it does to these cells of a game. Where candidates show, a note strikes one out or puts it back.
    pub fn command(self, cells: CellSet, shows_candidates: bool) -> Option<Command> {
        Some(match self {
            Edit::Digit(digit) => Command::Enter(cells, digit),
            Edit::Note(digit) if shows_candidates => Command::ToggleCandidate(cells, digit),
            Edit::Note(digit) => Command::ToggleNote(cells, digit),
            Edit::Erase => Command::Erase(cells),
            Edit::Click(_) => return None,
            Edit::DoubleClick(mark) => Command::Enter(CellSet::of(mark.cell), mark.digit),
            Edit::Annotate(command) => command,
        })
    }

    pub fn apply(self, cells: CellSet, shows_candidates: bool, game: &mut Game) {
        if let Some(command) = self.command(cells, shows_candidates) {
            game.apply(command);
        }
    }
}
