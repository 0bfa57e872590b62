//! Thinking, and reading and writing the person's own files.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::open::{self, Collection};
use crate::session::{Delivery, Event, Job, Maker, Ratings, Task};
use crate::sheet::page_paths;
use crate::solve::{Puzzle, Solver};
use crate::storage::write_atomically;

/// Ratings are handed over this often.
const BATCH_TIME: Duration = Duration::from_millis(250);

/// Does a job. It blocks until the job is done or cancelled.
pub fn work(job: &Job, task: Task) -> Event {
    Event::Done(match task {
        Task::Think(think) => think(),
        Task::Read(reply, sources) => {
            let opened = open::load(sources, &job.cancel, |count| job.report(count));
            reply.with(opened.map_err(|error| error.to_string()))
        }
        Task::Write(reply, path, make) => reply.with(write(job, &path, make)),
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

fn write(job: &Job, path: &Path, make: Maker) -> Result<Delivery, String> {
    let (files, news) = make(job, path)?;
    let paths = page_paths(path, files.len()).map_err(|error| error.to_string())?;
    // What was made after a Stop may be incomplete.
    for (path, bytes) in paths
        .iter()
        .zip(files)
        .take_while(|_| !job.cancel.is_cancelled())
    {
        write_atomically(path, &bytes).map_err(|error| error.to_string())?;
    }
    Ok(Delivery { effect: None, news })
}
