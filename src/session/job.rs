//! Slow work that the session has asked for, and what comes of it.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use crate::cancel::Cancel;
use crate::words::{Message, msg};

/// Work that ends sooner than this is never shown, and later input waits for it.
pub const PATIENCE: Duration = Duration::from_millis(300);

/// The worker's end of a piece of work.
#[derive(Clone, Debug, Default)]
pub struct Job {
    pub cancel: Cancel,
    /// Only the copies of one job share it, so it also tells jobs apart.
    puzzles_done: Arc<AtomicUsize>,
}

impl Job {
    pub fn report(&self, puzzles_done: usize) {
        self.puzzles_done.store(puzzles_done, Ordering::Relaxed);
    }
}

/// What a job came to. Only its ticket can tell what that is.
pub struct Answer {
    job: Job,
    value: Option<Box<dyn Any + Send>>,
}

impl Answer {
    pub fn failure(job: &Job) -> Answer {
        let (job, value) = (job.clone(), None);
        Answer { job, value }
    }

    pub fn is_for(&self, waiting: &Waiting) -> bool {
        Arc::ptr_eq(&self.job.puzzles_done, &waiting.job.puzzles_done)
    }

    fn take<T: 'static>(&mut self) -> Option<T> {
        Some(*self.value.take()?.downcast().ok()?)
    }
}

/// The only way to answer a ticket, and so the answer has the ticket's type.
pub struct Reply<T> {
    pub job: Job,
    kind: PhantomData<fn(T)>,
}

impl<T: Send + 'static> Reply<T> {
    pub fn with(self, value: T) -> Answer {
        Answer {
            job: self.job,
            value: Some(Box::new(value)),
        }
    }
}

/// The session's end of a job that comes to a `T`.
pub struct Ticket<T> {
    pub waiting: Waiting,
    pub open: fn(&mut Answer) -> Option<T>,
}

impl<T: 'static> Ticket<T> {
    pub fn new(label: Message, now: Duration) -> (Ticket<T>, Reply<T>) {
        let job = Job::default();
        let waiting = Waiting {
            job: job.clone(),
            shows_at: now + PATIENCE,
            label,
        };
        let (open, kind) = (Answer::take, PhantomData);
        (Ticket { waiting, open }, Reply { job, kind })
    }

    pub fn is_answered_by(&self, answer: &Answer) -> bool {
        answer.is_for(&self.waiting)
    }

    /// None if the answer is another job's, or the work failed.
    pub fn redeem(&self, answer: &mut Answer) -> Option<T> {
        self.is_answered_by(answer).then(|| (self.open)(answer))?
    }
}

/// The wish for a job. Dropping it cancels the work, so none can outlive that wish.
pub struct Waiting {
    job: Job,
    /// When the person should be told that they are waiting.
    pub shows_at: Duration,
    /// What to tell them.
    label: Message,
}

impl Waiting {
    /// What is going on, once it has taken long enough to be worth saying.
    pub fn status(&self, now: Duration) -> Option<Message> {
        (now >= self.shows_at).then(|| match self.job.puzzles_done.load(Ordering::Relaxed) {
            0 => self.label.clone(),
            count => self.label.clone().then(msg!(busy_so_far, count)),
        })
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.job.cancel.cancel();
    }
}

/// Something that is worked out when it is first wanted.
#[derive(Default)]
pub enum Pending<T> {
    #[default]
    Unasked,
    Working(Ticket<T>),
    Ready(T),
    Failed,
}

impl<T: 'static> Pending<T> {
    pub fn want(&mut self, start: impl FnOnce() -> Ticket<T>) {
        if matches!(self, Self::Unasked) {
            *self = Self::Working(start());
        }
    }

    pub fn waiting(&self) -> Option<&Waiting> {
        match self {
            Self::Working(ticket) => Some(&ticket.waiting),
            _ => None,
        }
    }

    /// Takes what the job came to, if it is the one awaited, and gives what has just come.
    pub fn settle(&mut self, answer: &mut Answer) -> Option<&mut T> {
        match self {
            Self::Working(ticket) if ticket.is_answered_by(answer) => {
                *self = ticket.redeem(answer).map_or(Self::Failed, Self::Ready);
                self.ready_mut()
            }
            _ => None,
        }
    }

    /// Cancels the work, and has it start again when it is next wanted.
    pub fn abandon(&mut self) {
        if self.waiting().is_some() {
            *self = Self::Unasked;
        }
    }

    pub fn ready(&self) -> Option<&T> {
        match self {
            Self::Ready(value) => Some(value),
            _ => None,
        }
    }

    pub fn ready_mut(&mut self) -> Option<&mut T> {
        match self {
            Self::Ready(value) => Some(value),
            _ => None,
        }
    }
}
