//! Stopping work that is no longer wanted.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag that asks slow work on another thread to stop. Clones share it.
///
/// Every loop whose length the position can blow up asks it. What the work then returns is sound
/// but not whole, and is to be dropped.
#[derive(Clone, Debug)]
pub struct Cancel(Option<Arc<Flag>>);

#[derive(Debug, Default)]
struct Flag {
    is_set: AtomicBool,
    /// How often it has been asked, and after how many times it sets itself.
    #[cfg(test)]
    polls: (std::sync::atomic::AtomicUsize, Option<usize>),
}

impl Default for Cancel {
    fn default() -> Self {
        Self(Some(Arc::default()))
    }
}

impl Cancel {
    /// For work that nobody can stop.
    pub const NEVER: Self = Self(None);

    pub fn cancel(&self) {
        if let Some(flag) = &self.0 {
            flag.is_set.store(true, Ordering::Relaxed);
        }
    }

    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.as_ref().is_some_and(|flag| {
            #[cfg(test)]
            if Some(flag.polls.0.fetch_add(1, Ordering::Relaxed)) == flag.polls.1 {
                self.cancel();
            }
            flag.is_set.load(Ordering::Relaxed)
        })
    }
}

/// Tests count polls, since they may not read a clock.
#[cfg(test)]
impl Cancel {
    pub fn after_polls(polls: usize) -> Self {
        Self(Some(Arc::new(Flag {
            is_set: false.into(),
            polls: (0.into(), Some(polls)),
        })))
    }

    pub fn polls(&self) -> usize {
        let flag = self.0.as_ref();
        flag.map_or(0, |flag| flag.polls.0.load(Ordering::Relaxed))
    }
}
