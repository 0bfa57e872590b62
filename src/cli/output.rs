//! Standard output, standard error, and the progress bar between them.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, Printout, records};
use crate::open::Source;
use crate::words::{Language, Message, msg};

/// A shorter run needs no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(400);

/// Slow answers reach a pipe at once, and quick ones in large writes.
const FLUSH_INTERVAL: Duration = Duration::from_millis(20);

/// Less than the steps of one puzzle, which therefore go out without being copied.
const BUFFER_BYTES: usize = 1 << 14;

pub fn print(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout();
    stdout.write_all(bytes).and_then(|()| stdout.flush())
}

pub fn warn(message: &Message, language: Language) {
    let sentence = language.text(message);
    // With standard error closed there is nobody left to tell.
    let _ = io::stderr().write_all(format!("{sentence}\n").as_bytes());
}

/// How many puzzles a run has in all.
pub enum Workload {
    Known(u64),
    /// As many as this source holds. Only a file can be read twice to find out.
    Of(Source),
}

pub struct Console {
    stdout: BufWriter<Stdout>,
    is_terminal: bool,
    started: Instant,
    flushed: Instant,
    /// Kept until the bar is due; none if there is to be no bar.
    total: Option<Workload>,
    bar: Option<ProgressBar>,
    done: u64,
    has_errors: bool,
    language: Language,
}

impl Console {
    pub fn new(total: Workload, language: Language) -> Self {
        Self {
            stdout: BufWriter::with_capacity(BUFFER_BYTES, io::stdout()),
            is_terminal: io::stdout().is_terminal(),
            started: Instant::now(),
            flushed: Instant::now(),
            total: io::stderr().is_terminal().then_some(total),
            bar: None,
            done: 0,
            has_errors: false,
            language,
        }
    }

    pub fn deliver(&mut self, page: &Printout) -> io::Result<()> {
        let now = Instant::now();
        self.advance(self.done + page.items as u64, now);
        self.has_errors |= !page.errors.is_empty();
        let is_blank = page.text.is_empty() && page.json.is_empty();
        let is_seen = self.is_terminal && !is_blank || !page.errors.is_empty();
        let mut write = || {
            self.stdout.write_all(page.text.as_bytes())?;
            self.stdout.write_all(&page.json)?;
            if is_seen || now - self.flushed > FLUSH_INTERVAL {
                self.flushed = now;
                self.stdout.flush()?;
            }
            page.errors.iter().for_each(|it| warn(it, self.language));
            Ok(())
        };
        match &self.bar {
            Some(bar) if is_seen => bar.suspend(write),
            _ => write(),
        }
    }

    /// Fails if any page had an error.
    pub fn finish(mut self) -> Result<(), Failure> {
        self.stdout.flush()?;
        if self.has_errors {
            Err(Failure::Reported)
        } else {
            Ok(())
        }
    }

    /// For work that has no output until its end.
    pub fn show_progress(&mut self, done: u64) {
        self.advance(done, Instant::now());
    }

    fn advance(&mut self, done: u64, now: Instant) {
        self.done = done;
        if let Some(total) = self
            .total
            .take_if(|_| self.done > 1 && now - self.started > PROGRESS_DELAY)
        {
            self.bar = Some(progress_bar(total, self.language).with_elapsed(now - self.started));
        }
        if let Some(bar) = &self.bar {
            bar.set_position(self.done);
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}

fn progress_bar(total: Workload, language: Language) -> ProgressBar {
    let style = move |picture: &str, words| {
        let template = format!("{picture} {}", language.text(&words));
        ProgressStyle::with_template(&template).expect("the only braces are indicatif's keys")
    };
    let done_text = "{human_pos}";
    let so_far = msg!(progress_done, done_text, time_text = "{elapsed}");
    let bar = ProgressBar::no_length().with_style(style("{spinner}", so_far));
    let measured = bar.clone();
    let set_length = move |length| {
        let share = msg!(
            progress_of_all,
            done_text,
            all_text = "{human_len}",
            time_text = "{eta}"
        );
        measured.set_length(length);
        measured.set_style(style("{wide_bar}", share));
    };
    match total {
        Workload::Known(length) => set_length(length),
        Workload::Of(Source::Path(path)) if path.is_file() => {
            let count = move || set_length(records(Source::Path(path)).count() as u64);
            // If there is no thread to count with, the spinner stays.
            let _ = thread::Builder::new().spawn(count);
        }
        Workload::Of(_) => {}
    }
    bar
}
