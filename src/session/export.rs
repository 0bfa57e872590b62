//! The forms in which the board on show leaves the window, as a file or as text to paste.

use crate::board::{CandidateSet, Grid, Position};
use crate::drawing::{Palette, Scene};
use crate::formats::{Format, Record, link_to, write_board, write_step};
use crate::game::Game;
use crate::narrate::Narration;
use crate::sheet::{self, FileKind};
use crate::solve::Cancel;

/// What is on show.
pub struct Subject {
    pub title: String,
    /// The puzzle before any move.
    pub start: Grid,
    pub picture: Scene,
    /// The learner's pencil marks that rule nothing out.
    pub notes: CandidateSet,
    /// The step or the example that the card explains, as text.
    pub explanation: Option<String>,
    /// The grid that such a step is taken on, where the picture may already show its result.
    pub before_step: Option<Grid>,
}

impl Subject {
    pub fn new(title: &str, picture: Scene) -> Subject {
        let (grid, givens) = (picture.grid, picture.givens);
        Subject {
            title: title.to_owned(),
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

    pub fn noun(self) -> &'static str {
        match self {
            Export::Puzzle(_) => "the puzzle",
            Export::Position(_) => "the position",
            Export::Explanation => "the explanation",
            Export::Link => "the link",
            Export::Picture(_) => "the board",
        }
    }

    /// The content, and a sentence on what it leaves out, if anything.
    pub fn write(self, subject: &Subject, game: &Game, cancel: &Cancel) -> (Vec<u8>, String) {
        let (record, format) = match self {
            Export::Puzzle(format) => (Record::new(Position::new(subject.start)), format),
            Export::Position(format) => {
                let mut record = Record::new(subject.position());
                record.notes = subject.notes;
                (record, format)
            }
            Export::Explanation => return (explanation(game, cancel).into_bytes(), String::new()),
            Export::Link => {
                return (
                    link(subject).into_bytes(),
                    " It opens in SudokuWiki's solver, and here.".to_owned(),
                );
            }
            Export::Picture(kind) => {
                let picture = sheet::picture(&subject.picture, &Palette::LIGHT, kind);
                return (picture, String::new());
            }
        };
        let written = format.write(&record.titled(&subject.title));
        let left_out = match written.left_out.is_empty() {
            true => String::new(),
            false => format!(" {}", written.left_out),
        };
        (written.text.into_bytes(), left_out)
    }
}

fn link(subject: &Subject) -> String {
    let grid = subject.before_step.unwrap_or(subject.picture.grid);
    let link = link_to(&Position {
        grid,
        ..subject.position()
    });
    match subject.explanation.iter().flat_map(|it| it.lines()).next() {
        Some(summary) => format!("{link}\n{summary}"),
        None => link,
    }
}

/// Each step is told on the board as it then stood, with the learner's own moves in place.
fn explanation(game: &Game, cancel: &Cancel) -> String {
    let solver = game.solver().with_cancel(cancel.clone());
    let (mut text, mut narration) = (String::new(), Narration::words_only());
    write_board(
        &mut text,
        &Position::new(*game.puzzle().start()),
        crate::words::Language::English,
    );
    text.push('\n');
    for listed in game.steps().take_while(|_| !cancel.is_cancelled()) {
        let number = listed.number;
        let whole = game.whole_step(number, &solver);
        match whole.zip(game.board_before(number)) {
            Some((step, board)) => write_step(
                &mut text,
                number,
                &step,
                &board.grid(),
                &mut narration,
                crate::words::Language::English,
            ),
            None => text += &format!("{number:3}. {}: {}\n", listed.name(), listed.summary()),
        }
    }
    text.push('\n');
    write_board(&mut text, game.position(), crate::words::Language::English);
    text
}
