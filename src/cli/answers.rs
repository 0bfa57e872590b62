//! Puts one question to every puzzle of an input.

use super::arguments::Options;
use super::batch::{Batch, Page};
use super::json::{self, Object};
use super::output::{Output, Total};
use super::question::{Answer, Question};
use super::{Failure, report};
use crate::board::{Cell, Digit};
use crate::formats::{self, Record};
use crate::narrate::Narration;
use crate::open::{OpenError, Source};

/// Search takes microseconds, and never much longer.
const SOLUTIONS_A_PAGE: usize = 64;

pub fn run(source: Source, question: &Question, options: Options) -> Result<(), Failure> {
    let mut output = Output::new(Total::Of(source.clone()));
    let items_a_page = if let Question::Solve = question {
        SOLUTIONS_A_PAGE
    } else {
        1
    };
    let mut records = super::records(source).peekable();
    // Puzzles are numbered only if there are several, and JSON need not wait to find that out.
    let first = records.next();
    let are_several = options.json || records.peek().is_some();
    let answer = |(number, reading): &(usize, Result<Record, OpenError>),
                  narration: &mut Narration,
                  page: &mut Page| match reading {
        Err(error) => add_error(page, error, options),
        Ok(record) => {
            let answer = question.ask(&record.position);
            if options.json {
                write_json(question, record, &answer, narration, &mut page.text);
            } else {
                report::write(
                    question,
                    are_several.then_some(*number),
                    record,
                    &answer,
                    &mut page.text,
                );
            }
        }
    };
    let items = (1..).zip(first.into_iter().chain(records));
    let batch = Batch {
        jobs: options.jobs,
        items_a_page,
    };
    batch.run(items, Narration::words_only, answer, |page| {
        output.deliver(page)
    })?;
    output.finish()
}

/// The cause goes to standard error, and in JSON also into the puzzle's place.
pub fn add_error(page: &mut Page, error: &impl ToString, options: Options) {
    let sentence = error.to_string();
    if options.json {
        Object::new(&mut page.text)
            .field("error", &*sentence)
            .end_line();
    }
    page.errors.push(sentence);
}

fn write_json(
    question: &Question,
    record: &Record,
    answer: &Answer,
    narration: &mut Narration,
    out: &mut String,
) {
    let solutions = answer.puzzle.solutions();
    let mut object = Object::new(out);
    object.field("puzzle", answer.puzzle.start());
    if let Some(title) = &record.title {
        object.field("title", &**title);
    }
    object.field("solutions", solutions.count() as u64);
    match question {
        Question::Solve => {
            if record.position.grid != *answer.puzzle.start() || answer.puzzle.is_sukaku() {
                object.field("position", &*formats::library_line(&record.position));
            }
            let digits: Option<[_; 81]> = solutions.first().map(|solution| {
                std::array::from_fn(|at| Some(solution.digit(Cell::from_index(at))))
            });
            object.field("solution", digits);
        }
        Question::Rate => {
            let techniques = answer
                .techniques
                .iter()
                .map(|(technique, _)| technique.id());
            object.rating(answer.rating).list("techniques", techniques);
        }
        Question::Explain { .. } | Question::Steps(_) | Question::Why(..) => {
            if let Question::Explain { .. } = question {
                object.rating(answer.rating);
            }
            let mut grid = record.position.grid;
            object.list_with("steps", answer.steps(), |step, out| {
                narration.rewrite(step, &grid);
                json::write_step(step, narration, out);
                if !matches!(question, Question::Steps(_)) {
                    step.apply(&mut grid);
                }
            });
        }
    }
    if let Question::Why(cell, not) = *question
        && let Some(note) = report::why_no_steps(cell, not, &record.position, answer)
    {
        object.field("note", &*note);
    }
    if !answer.mistakes.is_empty() {
        object.list(
            "mistakes",
            answer.mistakes.iter().map(|mistake| mistake.candidate()),
        );
    }
    if matches!(question, Question::Explain { .. }) && solutions.count() == 0 {
        object.list_with("repairs", &answer.repairs, |repair, out| {
            let digit = u64::from(repair.digit.map_or(0, Digit::get));
            Object::new(out)
                .field("cell", repair.cell)
                .field("digit", digit)
                .end();
        });
    }
    object.end_line();
}
