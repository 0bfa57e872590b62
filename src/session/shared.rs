//! What every part of the session can reach.

use std::time::Duration;

use super::event::{Effect, StoreRequest, Task};
use super::job::{Job, JobId, Outcome, Ticket};
use super::notices::Notices;
use super::settings::Settings;
use crate::course::{Moment, Profile, ProgressEvent};

pub struct Shared {
    pub settings: Settings,
    pub profile: Profile,
    pub notices: Notices,
    /// The time since the start.
    pub now: Duration,
    /// What the present event has asked for so far.
    pub effects: Vec<Effect>,
    last_job: JobId,
}

impl Shared {
    pub fn new(settings: Settings, profile: Profile) -> Shared {
        Shared {
            settings,
            profile,
            notices: Notices::default(),
            now: Duration::ZERO,
            effects: Vec::new(),
            last_job: JobId::default(),
        }
    }

    pub fn start(&mut self, label: &'static str, effect: impl FnOnce(Job) -> Effect) -> Ticket {
        let (ticket, job) = Ticket::new(self.last_job.advance(), label, self.now);
        self.effects.push(effect(job));
        ticket
    }

    pub fn think(&mut self, work: impl FnOnce(&Job) -> Outcome + Send + 'static) -> Ticket {
        self.start("Thinking…", |job| {
            Effect::Work(job, Task::Think(Box::new(work)))
        })
    }

    pub fn store(&mut self, request: StoreRequest) {
        self.effects.push(Effect::Store(request));
    }

    /// Counts something in the learner's progress.
    pub fn record(&mut self, event: ProgressEvent) {
        let now = Moment::now();
        self.profile.progress.record(&event, now);
        self.store(StoreRequest::Record(self.profile.clone(), event, now));
    }

    pub fn copy(&mut self, text: String, news: &str) {
        self.effects.push(Effect::Copy(text));
        self.notices.tell(news);
    }
}
