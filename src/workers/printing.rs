//! Gathers what a printed sheet holds, and has it laid out.

use crate::board::Position;
use crate::course::{Lesson, Paragraph};
use crate::generate::{self};
use crate::open::Playable;
use crate::session::{Job, PrintRun, Printed, Subject};
use crate::sheet::{self, FileKind, SheetPuzzle, SheetSelection};
use crate::words::{Language, Message, msg};

/// The sheet's files, and the sentence that names any puzzles which are not on it.
pub fn render(
    run: &PrintRun,
    kind: FileKind,
    job: &Job,
    language: Language,
) -> Result<(Vec<Vec<u8>>, Option<Message>), Message> {
    let PrintRun {
        order,
        subject,
        collection,
        seed,
    } = run;
    let puzzle = |position, title: &str| SheetPuzzle {
        position,
        title: (!title.is_empty()).then(|| title.to_owned()),
    };
    let mut omissions = None;
    let puzzles = match (order.printed, collection) {
        (Printed::Lesson(lesson), _) => {
            let sections = handout_text(lesson, subject, language);
            let sections = Vec::from_iter(
                sections
                    .iter()
                    .map(|(heading, lines)| (heading.as_str(), lines.clone())),
            );
            let (title, options) = (&language.text(&lesson.title), &order.options);
            let files = sheet::handout(title, &subject.picture, &sections, options, kind);
            return Ok((files.map_err(|error| error.to_string())?, None));
        }
        (Printed::Position, _) => vec![puzzle(subject.position(), &subject.title)],
        (Printed::New, _) => {
            let make = |index| match generate::generate(&order.request, *seed, index, &job.cancel) {
                Ok(made) => Ok(puzzle(made.position, "")),
                Err(error) => Err(error.message()),
            };
            (0..order.count).map(make).collect::<Result<_, _>>()?
        }
        (Printed::Collection, Some(collection)) => {
            let records = (0..collection.len()).map(|place| {
                Some(match collection.get(place).ok()? {
                    Playable::Game(game) => puzzle(*game.position(), &language.text(&game.title())),
                    Playable::Position(it) => puzzle(it.position, it.title().unwrap_or_default()),
                    Playable::Picture(it, name) => {
                        puzzle(it.scan.ok()?.position, &name.unwrap_or_default())
                    }
                })
            });
            let selection = SheetSelection::of(records, kind);
            omissions = selection.omissions().map(Message::from);
            selection.puzzles
        }
        (Printed::Puzzle | Printed::Collection, _) => {
            vec![puzzle(Position::new(subject.start), &subject.title)]
        }
    };
    let report = |done| job.report(done);
    sheet::render(&puzzles, &order.options, kind, &job.cancel, report)
        .map(|files| (files, omissions))
        .map_err(|error| error.to_string().into())
}

/// Headings, each with its lines: what the board shows, then the lesson's own sections.
fn handout_text(
    lesson: &Lesson,
    subject: &Subject,
    language: Language,
) -> Vec<(String, Vec<String>)> {
    let text = |message: &Message| language.text(message);
    let shown = subject.explanation.iter();
    let shown = shown.map(|lines| {
        (
            text(&msg!(label_on_this_board)),
            lines.iter().map(text).collect(),
        )
    });
    let sections = lesson.sections.iter().map(|section| {
        let lines = section.paragraphs.iter().map(|paragraph| match paragraph {
            Paragraph::Plain(words) => text(words),
            Paragraph::Point(words) => format!("• {}", text(words)),
        });
        (text(&section.heading), lines.collect())
    });
    shown.chain(sections).collect()
}
