//! Short messages that float over the window: what was just done, or what went wrong.

use std::time::Duration;

use crate::words::{Message, Value};

const MOST_SHOWN: usize = 3;

#[derive(Default)]
pub struct Notices(Vec<Notice>);

pub struct Notice {
    pub words: Message,
    pub kind: NoticeKind,
    /// When news goes. A problem stays until it is dismissed.
    expires_at: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoticeKind {
    News,
    /// Something that was asked for could not be done.
    Refusal,
    /// Stored data is at risk.
    Warning,
}

impl Notices {
    pub fn all(&self) -> &[Notice] {
        &self.0
    }

    /// Says what was just done.
    pub fn tell(&mut self, words: impl Into<Message>) {
        self.clear_refusals();
        self.add(words, NoticeKind::News);
    }

    pub fn warn(&mut self, problem: impl Into<Message>) {
        self.add(problem, NoticeKind::Warning);
    }

    /// Says why something was not done. It stays until the next thing is.
    pub fn refuse(&mut self, cause: impl Into<Message>) {
        self.clear_refusals();
        self.add(cause, NoticeKind::Refusal);
    }

    pub fn clear_refusals(&mut self) {
        self.0.retain(|notice| notice.kind == NoticeKind::Warning);
    }

    fn add(&mut self, words: impl Into<Message>, kind: NoticeKind) {
        let words = words.into();
        self.0.retain(|notice| notice.words != words);
        self.0.push(Notice {
            words,
            kind,
            expires_at: None,
        });
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }

    pub fn dismiss(&mut self, place: usize) {
        if place < self.0.len() {
            self.0.remove(place);
        }
    }

    /// Dismisses the newest notice, and says whether it was a problem.
    pub fn dismiss_newest(&mut self) -> bool {
        let newest = self.0.pop();
        newest.is_some_and(|notice| notice.kind != NoticeKind::News)
    }

    /// Lets news go once there has been time to read it.
    pub fn expire(&mut self, now: Duration) {
        self.0.retain_mut(|notice| {
            let parts = Value::sentences(notice.words.values()).count();
            let reading = Duration::from_secs(2 + 3 * parts as u64);
            notice.kind != NoticeKind::News || now < *notice.expires_at.get_or_insert(now + reading)
        });
    }

    pub fn next_expiry(&self) -> Option<Duration> {
        self.0.iter().filter_map(|notice| notice.expires_at).min()
    }
}
