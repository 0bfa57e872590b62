//! Short messages that float over the window: what was just done, or what went wrong.

use std::fmt::Display;
use std::time::Duration;

const MOST_SHOWN: usize = 3;

#[derive(Default)]
pub struct Notices(Vec<Notice>);

pub struct Notice {
    pub words: String,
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
    pub fn tell(&mut self, words: impl Display) {
        self.clear_refusals();
        self.add(words, NoticeKind::News);
    }

    pub fn warn(&mut self, problem: impl Display) {
        self.add(problem, NoticeKind::Warning);
    }

    /// Says why something was not done. It stays until the next thing is.
    pub fn refuse(&mut self, cause: impl Display) {
        self.clear_refusals();
        self.add(cause, NoticeKind::Refusal);
    }

    pub fn clear_refusals(&mut self) {
        self.0.retain(|notice| notice.kind == NoticeKind::Warning);
    }

    fn add(&mut self, words: impl Display, kind: NoticeKind) {
        // Errors are often worded as clauses; on their own they need a full stop.
        let mut words = words.to_string();
        if !words.ends_with(['.', '?', '!']) {
            words.push('.');
        }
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
            let reading = Duration::from_millis(2000 + 50 * notice.words.len() as u64);
            notice.kind != NoticeKind::News || now < *notice.expires_at.get_or_insert(now + reading)
        });
    }

    pub fn next_expiry(&self) -> Option<Duration> {
        self.0.iter().filter_map(|notice| notice.expires_at).min()
    }
}
