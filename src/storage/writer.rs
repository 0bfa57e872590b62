//! Saving games off the window's thread, since waiting for a disk can take many frames.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::disk::{self, Lock};
use super::{StorageError, save_game};
use crate::game::Game;

/// A game's file in the data folder. Its lock is held for as long as any clone lives.
#[derive(Clone, Debug)]
pub struct Slot {
    pub path: PathBuf,
    lock: Arc<Mutex<Option<Lock>>>,
}

impl Slot {
    /// Without a lock, one is taken at the first save.
    pub fn new(path: PathBuf, lock: Option<Lock>) -> Self {
        let lock = Arc::new(Mutex::new(lock));
        Self { path, lock }
    }

    fn write(&self, game: &Game) -> Result<(), StorageError> {
        let mut lock = locked(&self.lock);
        if lock.is_none() {
            *lock = Some(Lock::take(&self.path)?);
        }
        disk::create_folder_of(&self.path)?;
        save_game(&self.path, game)
    }
}

#[derive(Default)]
struct Queue {
    /// The newest state of each game that is not yet on disk, oldest game first.
    waiting: VecDeque<(Slot, Game)>,
    /// Games that could not be written. They are tried again with the next save.
    failed: Vec<(Slot, Game)>,
    failure: Option<StorageError>,
    is_busy: bool,
}

pub struct Writer {
    shared: Arc<(Mutex<Queue>, Condvar)>,
    on_change: Arc<dyn Fn() + Send + Sync>,
}

impl Writer {
    /// `on_change` is called from another thread when saving starts to fail, or works again.
    pub fn new(on_change: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            shared: Arc::default(),
            on_change: Arc::new(on_change),
        }
    }

    pub fn save(&self, slot: Slot, game: Game) {
        let mut queue = locked(&self.shared.0);
        let failed = std::mem::take(&mut queue.failed);
        for job in failed.into_iter().rev() {
            queue.waiting.push_front(job);
        }
        queue.waiting.retain(|(other, _)| other.path != slot.path);
        queue.waiting.push_back((slot, game));
        if !std::mem::replace(&mut queue.is_busy, true) {
            drop(queue);
            let (shared, on_change) = (self.shared.clone(), self.on_change.clone());
            let work = move || drain(&shared, &*on_change);
            if thread::Builder::new().spawn(work.clone()).is_err() {
                work();
            }
        }
    }

    /// Waits until every game has been written or has failed.
    pub fn flush(&self) {
        let (queue, idle) = &*self.shared;
        drop(idle.wait_while(locked(queue), |queue| queue.is_busy));
    }

    pub fn failure(&self) -> Option<StorageError> {
        locked(&self.shared.0).failure.clone()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

fn drain((shared, idle): &(Mutex<Queue>, Condvar), on_change: &dyn Fn()) {
    let mut queue = locked(shared);
    while let Some((slot, game)) = queue.waiting.pop_front() {
        drop(queue);
        let error = slot.write(&game).err();
        queue = locked(shared);
        let is_superseded = queue
            .waiting
            .iter()
            .any(|(other, _)| other.path == slot.path);
        if error.is_some() && !is_superseded {
            queue.failed.push((slot, game));
        }
        if queue.failure != error && (error.is_some() || queue.failed.is_empty()) {
            queue.failure = error;
            // The window may be asking for the failure while it holds a lock that this needs.
            drop(queue);
            on_change();
            queue = locked(shared);
        }
    }
    queue.is_busy = false;
    idle.notify_all();
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
