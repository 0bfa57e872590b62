//! Thinking, and reading and writing the person's own files.

use std::path::Path;
use std::time::{Duration, Instant};

use super::{export, printing};
use crate::open::{self, Collection};
use crate::session::{
    Content, Delivery, Effect, Event, Export, Job, Parcel, Ratings, Task, name_of,
};
use crate::sheet::{FileKind, page_paths};
use crate::solve::{Puzzle, Solver};
use crate::storage::write_atomically;
use crate::words::{Language, Message, msg};

/// Ratings are handed over this often.
const BATCH_TIME: Duration = Duration::from_millis(250);

/// Does a job. It blocks until the job is done or cancelled.
pub fn work(job: &Job, task: Task, language: Language) -> Event {
    Event::Done(match task {
        Task::Think(think) => think(),
        Task::Read(reply, sources) => {
            let opened = open::load(sources, &job.cancel, |count| job.report(count));
            reply.with(opened.map_err(|error| error.message()))
        }
        Task::Write(reply, path, content) => reply.with(write(job, &path, content, language)),
        Task::Preview(reply, run) => {
            let pages = printing::render(&run, FileKind::Png, job, language);
            reply.with(pages.map(|(files, _)| files.concat().into()))
        }
        Task::Copy(reply, parcel) => reply.with(Ok(copy(job, &parcel, language))),
        Task::Rate(reply, collection, places) => reply.with(rate(job, &collection, places)),
    })
}

fn rate(job: &Job, collection: &Collection, places: Vec<usize>) -> Ratings {
    let (started, mut ratings) = (Instant::now(), Vec::new());
    let rating = |place| {
        let puzzle = Puzzle::unless_cancelled(&collection.position(place)?, &job.cancel)?;
        puzzle.solution()?;
        Solver::new(&puzzle)
            .with_cancel(job.cancel.clone())
            .rate(puzzle.start())
    };
    for place in places {
        ratings.push((place, rating(place)));
        if started.elapsed() > BATCH_TIME || job.cancel.is_cancelled() {
            break;
        }
    }
    ratings
}

fn copy(job: &Job, parcel: &Parcel, language: Language) -> Delivery {
    if let Some(news) = export::refusal(parcel) {
        return Delivery { effect: None, news };
    }
    let (bytes, remark) = export::write(parcel, &job.cancel, language);
    let effect = Some(match parcel.export {
        Export::Picture(FileKind::Png) => Effect::CopyPicture(bytes),
        _ => Effect::Copy(vec![Message::verbatim(String::from_utf8_lossy(&bytes))]),
    });
    let news = export::copied(parcel.export).then(remark);
    Delivery { effect, news }
}

fn write(
    job: &Job,
    path: &Path,
    content: Content,
    language: Language,
) -> Result<Delivery, Message> {
    let file_text = name_of(path);
    let (files, news) = match content {
        Content::Export(parcel) => {
            export::refusal(&parcel).map_or(Ok(()), Err)?;
            let (bytes, remark) = export::write(&parcel, &job.cancel, language);
            let news = export::saved(parcel.export, file_text);
            (vec![bytes], news.then(remark))
        }
        Content::Sheet(run) => {
            let kind = FileKind::from_path(path).unwrap_or(FileKind::Pdf);
            let (files, omissions) = printing::render(&run, kind, job, language)?;
            let news = msg!(notice_saved_sheet, count = files.len(), file_text);
            (files, news.then(omissions))
        }
    };
    let paths = page_paths(path, files.len()).map_err(|error| error.message())?;
    // What was made after a Stop may be incomplete.
    for (path, bytes) in paths
        .iter()
        .zip(files)
        .take_while(|_| !job.cancel.is_cancelled())
    {
        write_atomically(path, &bytes).map_err(|error| error.message())?;
    }
    Ok(Delivery { effect: None, news })
}
