//! What is to go on a printed sheet.

use super::export::Subject;
use super::job::Job;
use crate::board::Position;
use crate::course::{Lesson, Paragraph};
use crate::generate::{self, PuzzleRequest};
use crate::open::{Collection, Playable};
use crate::sheet::{self, FileKind, SheetOptions, SheetPuzzle, SheetSelection};
use crate::step::Grade;

#[derive(Clone)]
pub struct SheetOrder {
    pub printed: Printed,
    /// The kind and the number of new puzzles.
    pub request: PuzzleRequest,
    pub count: u64,
    pub options: SheetOptions,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Printed {
    /// A lesson's text, with the board as it is shown.
    Lesson(&'static Lesson),
    Puzzle,
    Position,
    New,
    Collection,
}

impl Default for SheetOrder {
    fn default() -> SheetOrder {
        SheetOrder {
            printed: Printed::Puzzle,
            request: PuzzleRequest::for_grade(Grade::Easy),
            count: 6,
            options: SheetOptions::default(),
        }
    }
}

impl SheetOrder {
    /// The sheet's files, and the sentence that names any puzzles which are not on it.
    pub fn render(
        &self,
        subject: &Subject,
        collection: Option<&Collection>,
        kind: FileKind,
        seed: u64,
        job: &Job,
    ) -> Result<(Vec<Vec<u8>>, Option<String>), String> {
        let puzzle = |position, title: &str| SheetPuzzle {
            position,
            title: (!title.is_empty()).then(|| title.to_owned()),
        };
        let mut omissions = None;
        let puzzles = match (self.printed, collection) {
            (Printed::Lesson(lesson), _) => {
                let sections = handout_text(lesson, subject);
                let (title, options) = (lesson.title, &self.options);
                let files = sheet::handout(title, &subject.picture, &sections, options, kind);
                return Ok((files.map_err(|error| error.to_string())?, None));
            }
            (Printed::Position, _) => vec![puzzle(subject.position(), &subject.title)],
            (Printed::New, _) => {
                let make = |index| match generate::generate(&self.request, seed, index, &job.cancel)
                {
                    Ok(made) => Ok(puzzle(made.position, "")),
                    Err(error) => Err(error.to_string()),
                };
                (0..self.count).map(make).collect::<Result<_, _>>()?
            }
            (Printed::Collection, Some(collection)) => {
                let records = (0..collection.len()).map(|place| {
                    Some(match collection.get(place).ok()? {
                        Playable::Game(game) => puzzle(*game.position(), game.title()),
                        Playable::Position(it) => {
                            puzzle(it.position, it.title().unwrap_or_default())
                        }
                        Playable::Picture(it, name) => {
                            puzzle(it.scan.ok()?.position, &name.unwrap_or_default())
                        }
                    })
                });
                let selection = SheetSelection::of(records, kind);
                omissions = selection.omissions();
                selection.puzzles
            }
            (Printed::Puzzle | Printed::Collection, _) => {
                vec![puzzle(Position::new(subject.start), &subject.title)]
            }
        };
        let report = |done| job.report(done);
        sheet::render(&puzzles, &self.options, kind, &job.cancel, report)
            .map(|files| (files, omissions))
            .map_err(|error| error.to_string())
    }
}

/// Headings, each with its lines: what the board shows, then the lesson's own sections.
fn handout_text(lesson: &Lesson, subject: &Subject) -> Vec<(&'static str, Vec<String>)> {
    let shown = subject.explanation.iter();
    let shown = shown.map(|text| ("On this board", text.lines().map(str::to_owned).collect()));
    let sections = lesson.sections.iter().map(|section| {
        let lines = section.paragraphs.iter().map(|paragraph| match paragraph {
            Paragraph::Plain(text) => text.to_string(),
            Paragraph::Point(text) => format!("• {text}"),
        });
        (section.heading, lines.collect())
    });
    shown.chain(sections).collect()
}
