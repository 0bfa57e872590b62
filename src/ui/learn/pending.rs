//! Something that is worked out off the window's thread when it is first wanted.

use std::time::Duration;

use eframe::egui::{Context, Spinner, Ui};

use crate::solve::Cancel;
use crate::ui::task::{Progress, Task};
use crate::ui::theme::Theme;
use crate::ui::widgets::controls::note;

pub enum Pending<T> {
    Unasked,
    Working(Task<Option<T>>),
    Ready(Box<T>),
    Failed,
}

/// Most boards are ready within this time, and then no empty one flashes up.
const PATIENCE: Duration = Duration::from_millis(25);

impl<T: Send + 'static> Pending<T> {
    pub fn start(ctx: &Context, work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static) -> Self {
        let mut pending = Self::Working(Task::spawn(ctx, work));
        pending.wait(PATIENCE);
        pending
    }

    /// Starts the work unless that has been done.
    pub fn want(
        &mut self,
        ctx: &Context,
        work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
    ) {
        if matches!(self, Self::Unasked) {
            *self = Self::start(ctx, work);
        }
    }

    fn wait(&mut self, patience: Duration) {
        if let Self::Working(task) = self {
            match task.wait(patience) {
                Progress::Working => {}
                Progress::Done(Some(value)) => *self = Self::Ready(Box::new(value)),
                Progress::Done(None) | Progress::Failed => *self = Self::Failed,
            }
        }
    }

    pub fn ready(&mut self) -> Option<&mut T> {
        self.wait(Duration::ZERO);
        match self {
            Self::Ready(value) => Some(value),
            _ => None,
        }
    }

    /// The value, or else a line that says why it is not there.
    pub fn or_excuse(&mut self, ui: &mut Ui) -> Option<&mut T> {
        self.wait(Duration::ZERO);
        match self {
            Self::Ready(value) => return Some(value),
            Self::Failed => drop(note(ui, "This could not be worked out.")),
            Self::Unasked | Self::Working(_) => {
                ui.horizontal(|ui| {
                    ui.add(Spinner::new().size(16.0).color(Theme::of(ui).accent));
                    note(ui, "Working it out…");
                });
            }
        }
        None
    }
}
