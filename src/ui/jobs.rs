//! Work on files and new puzzles that goes on while the window stays alive.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use eframe::egui::{Align2, Area, Context, Frame, Id, Order, Spinner, vec2};

use super::app::App;
use super::dialogs::{Dialog, PathForm, SheetOrder};
use super::exports::Export;
use super::file_dialog::{Picked, Picker, Wanted};
use super::task::{Progress, Task};
use super::theme::Theme;
use crate::open::{Loaded, Source};
use crate::solve::Cancel;

/// What a path is being asked for.
#[derive(Clone)]
pub enum Purpose {
    Open,
    SaveGame,
    Export(Export),
    Print(SheetOrder),
}

impl Purpose {
    fn wanted(&self, title: &str) -> Wanted {
        let extension = match self {
            Purpose::Open => return Wanted::Open,
            Purpose::SaveGame => "ron",
            Purpose::Export(export) => export.extension(),
            Purpose::Print(_) => "pdf",
        };
        let words = title
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let stem = words.take(6).collect::<Vec<_>>().join("-").to_lowercase();
        Wanted::Save {
            suggested_name: format!(
                "{}.{extension}",
                if stem.is_empty() { "sudoku" } else { &stem }
            ),
        }
    }
}

pub enum Outcome {
    /// With the file that it came from, if there was just one.
    Loaded(Loaded, Option<PathBuf>),
    /// Text for the clipboard, and what to say about it.
    Copied(String, String),
    Told(String),
    Refused(String),
}

impl Outcome {
    pub fn refused(cause: impl Display) -> Outcome {
        Outcome::Refused(cause.to_string())
    }
}

/// How many puzzles a job has got through.
#[derive(Clone, Default)]
pub struct Count(Arc<AtomicUsize>);

impl Count {
    pub fn set(&self, count: usize) {
        self.0.store(count, Ordering::Relaxed);
    }
}

struct Job {
    label: &'static str,
    /// Whether it brings a game to the board.
    fetches: bool,
    started_at: f64,
    count: Count,
    task: Task<Outcome>,
}

pub struct Jobs {
    picker: Picker,
    picking: Option<(Purpose, Wanted, Task<Picked>)>,
    running: Vec<Job>,
}

/// A job that ends sooner than this is never shown.
const QUIET_SECONDS: f64 = 0.3;

impl Jobs {
    pub fn new(picker: Picker) -> Jobs {
        Jobs {
            picker,
            picking: None,
            running: Vec::new(),
        }
    }

    /// Opens the system's file dialog, unless it is open already. `title` suggests a file's name.
    pub fn pick(&mut self, ctx: &Context, purpose: Purpose, title: &str) {
        if self.picking.is_none() {
            let (Picker(ask), wanted) = (self.picker, purpose.wanted(title));
            self.picking = Some((
                purpose,
                wanted.clone(),
                Task::spawn(ctx, move |_| ask(&wanted)),
            ));
        }
    }

    /// Starts work that brings a game, in place of any earlier such work.
    pub fn fetch(
        &mut self,
        ctx: &Context,
        label: &'static str,
        work: impl FnOnce(&Cancel, &Count) -> Outcome + Send + 'static,
    ) {
        self.running.retain(|job| !job.fetches);
        self.start(ctx, label, work);
        self.running
            .last_mut()
            .into_iter()
            .for_each(|job| job.fetches = true);
    }

    pub fn start(
        &mut self,
        ctx: &Context,
        label: &'static str,
        work: impl FnOnce(&Cancel, &Count) -> Outcome + Send + 'static,
    ) {
        let count = Count::default();
        let counter = count.clone();
        let task = Task::spawn(ctx, move |cancel| work(cancel, &counter));
        self.running.push(Job {
            label,
            fetches: false,
            started_at: ctx.time(),
            count,
            task,
        });
    }

    /// Cancels the newest job, and says whether there was one.
    pub fn stop(&mut self) -> bool {
        self.running.pop().is_some()
    }

    fn finished(&mut self) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        self.running.retain(|job| {
            outcomes.push(match job.task.poll() {
                Progress::Working => return true,
                Progress::Done(outcome) => outcome,
                Progress::Failed => {
                    Outcome::refused("That could not be done. Your game is unchanged.")
                }
            });
            false
        });
        outcomes
    }

    pub fn show(&mut self, ctx: &Context) {
        let Some(job) = self.running.last() else {
            return;
        };
        let wait = job.started_at + QUIET_SECONDS - ctx.time();
        if wait > 0.0 {
            return ctx.request_repaint_after_secs(wait as f32);
        }
        let words = match job.count.0.load(Ordering::Relaxed) {
            0 => job.label.to_owned(),
            count => format!("{} {count} puzzles", job.label),
        };
        Area::new(Id::unique("job"))
            .order(Order::Tooltip)
            .anchor(Align2::CENTER_TOP, vec2(0.0, 90.0))
            .show(ctx, |ui| {
                Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| {
                    ui.horizontal(|ui| {
                        ui.add(Spinner::new().size(18.0).color(Theme::of(ui).accent));
                        ui.add(eframe::egui::Label::new(words).extend());
                        if ui.button("Stop").clicked() {
                            self.stop();
                        }
                    });
                });
            });
    }
}

impl App {
    pub(super) fn finish_jobs(&mut self, ctx: &Context) {
        if let Some((purpose, wanted, task)) = self.jobs.picking.take() {
            match task.poll() {
                Progress::Working => self.jobs.picking = Some((purpose, wanted, task)),
                Progress::Done(Picked::Paths(paths)) => self.use_paths(ctx, purpose, paths),
                Progress::Done(Picked::Cancelled) => {}
                Progress::Done(Picked::NoDialog) | Progress::Failed => {
                    self.dialog = Some(Dialog::Path(Box::new(PathForm::new(purpose, &wanted))))
                }
            }
        }
        for outcome in self.jobs.finished() {
            self.conclude(ctx, outcome);
        }
    }

    pub(super) fn conclude(&mut self, ctx: &Context, outcome: Outcome) {
        match outcome {
            Outcome::Loaded(loaded, file) => self.receive(loaded, file),
            Outcome::Copied(text, words) => {
                ctx.copy_text(text);
                self.desk.notices.tell(words);
            }
            Outcome::Told(words) => self.desk.notices.tell(words),
            Outcome::Refused(cause) => self.desk.notices.refuse(cause),
        }
    }

    pub(super) fn use_paths(&mut self, ctx: &Context, purpose: Purpose, paths: Vec<PathBuf>) {
        match (purpose, paths.first().cloned()) {
            (_, None) => {}
            (Purpose::Open, _) => self.load(ctx, paths.into_iter().map(Source::Path).collect()),
            (Purpose::SaveGame, Some(path)) => self.save_to(ctx, path),
            (Purpose::Export(export), Some(path)) => self.export_to(ctx, export, path),
            (Purpose::Print(order), Some(path)) => self.print_to(ctx, order, path),
        }
    }
}
