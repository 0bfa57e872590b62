//! The forms in which the board on show leaves the window, as a file or as text to paste.

use crate::board::{CandidateSet, Grid, Position};
use crate::drawing::Scene;
use crate::formats::Format;
use crate::game::Game;
use crate::sheet::FileKind;
use crate::words::Message;

/// What is on show.
pub struct Subject {
    pub title: Message,
    /// The puzzle before any move.
    pub start: Grid,
    pub picture: Scene,
    /// The learner's pencil marks that rule nothing out.
    pub notes: CandidateSet,
    /// The step or the example that the card explains, line by line.
    pub explanation: Option<Vec<Message>>,
    /// The grid that such a step is taken on, where the picture may already show its result.
    pub before_step: Option<Grid>,
}

impl Subject {
    pub fn new(title: impl Into<Message>, picture: Scene) -> Subject {
        let (grid, givens) = (picture.grid, picture.givens);
        Subject {
            title: title.into(),
            start: Position { grid, givens }.givens_grid(),
            picture,
            notes: CandidateSet::EMPTY,
            explanation: None,
            before_step: None,
        }
    }

    pub fn position(&self) -> Position {
        let (grid, givens) = (self.picture.grid, self.picture.givens);
        Position { grid, givens }
    }

    /// The shortest line that holds the whole position.
    pub fn shortest_export(&self) -> Export {
        match self.position() == Position::new(self.position().givens_grid()) {
            _ if !self.start.rules().is_classic() => Export::Position(Format::Json),
            true => Export::Puzzle(Format::Line),
            false => Export::Position(Format::Library),
        }
    }
}

/// All that an export is made from.
pub struct Parcel {
    pub export: Export,
    pub subject: Subject,
    pub game: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// The givens alone.
    Puzzle(Format),
    Position(Format),
    /// Every step of the game so far, with its walkthrough.
    Explanation,
    /// The position as a link, and under it the summary of any step on show.
    Link,
    /// The board with its marks.
    Picture(FileKind),
}

impl Export {
    pub fn extension(self) -> &'static str {
        match self {
            Export::Puzzle(format) | Export::Position(format) => format.extension(),
            Export::Explanation | Export::Link => "txt",
            Export::Picture(kind) => kind.extension(),
        }
    }
}
