//! Works through many items on several threads, and delivers the results in order.
//!
//! Each thread takes the next few items, answers them, and hands in its page. There is no thread
//! for reading or writing, so N jobs keep N cores busy.

use std::collections::BTreeMap;
use std::io;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// How far the other threads may run ahead of one slow puzzle, in bytes of output.
const MAX_BACKLOG: usize = 16 << 20;
const MAX_THREADS: usize = 256;
const STACK_BYTES: usize = 8 << 20;

/// The answers to some consecutive items.
#[derive(Default)]
pub struct Printout {
    pub text: String,
    /// Sentences for standard error.
    pub errors: Vec<String>,
    pub items: usize,
}

impl Printout {
    fn size(&self) -> usize {
        size_of::<Self>()
            + self.text.capacity()
            + self.errors.iter().map(String::len).sum::<usize>()
    }
}

pub struct Workers {
    pub jobs: Option<NonZeroUsize>,
    /// How many items a thread takes at once. Several spare the locks when items are cheap; one
    /// shares the work evenly when they are not.
    pub items_a_page: usize,
}

struct Outbox<D> {
    deliver: D,
    next: usize,
    waiting: BTreeMap<usize, Printout>,
    backlog: usize,
    outcome: io::Result<()>,
}

struct Shared<I, D> {
    /// The items, and the number of the next page.
    inbox: Mutex<(I, usize)>,
    outbox: Mutex<Outbox<D>>,
    has_room: Condvar,
    is_stopped: AtomicBool,
}

impl Workers {
    /// `answer` gets a scratch value of its thread's own. The run stops when `deliver` fails.
    pub fn run<T, S>(
        &self,
        items: impl Iterator<Item = T> + Send,
        scratch: impl Fn() -> S + Sync,
        answer: impl Fn(&T, &mut S, &mut Printout) + Sync,
        deliver: impl FnMut(&Printout) -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let shared = Shared {
            inbox: Mutex::new((items.fuse(), 0)),
            outbox: Mutex::new(Outbox {
                deliver,
                next: 0,
                waiting: BTreeMap::new(),
                backlog: 0,
                outcome: Ok(()),
            }),
            has_room: Condvar::new(),
            is_stopped: AtomicBool::new(false),
        };
        let work = || {
            let _guard = StopOnPanic(&shared);
            let (mut taken, mut scratch, mut page) = (Vec::new(), scratch(), Printout::default());
            while let Some(number) = shared.take(self.items_a_page, &mut taken) {
                page.text.clear();
                page.errors.clear();
                page.items = taken.len();
                taken
                    .iter()
                    .for_each(|item| answer(item, &mut scratch, &mut page));
                shared.hand_in(number, &mut page);
            }
        };
        let jobs = self.jobs.or(thread::available_parallelism().ok());
        thread::scope(|scope| {
            for _ in 1..jobs.map_or(1, NonZeroUsize::get).min(MAX_THREADS) {
                // With fewer threads than asked for, the work is still done.
                let _ = thread::Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, work);
            }
            work();
        });
        shared
            .outbox
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner)
            .outcome
    }
}

impl<I: Iterator, D: FnMut(&Printout) -> io::Result<()>> Shared<I, D> {
    /// Takes the next items, and returns the number of their page.
    fn take(&self, count: usize, taken: &mut Vec<I::Item>) -> Option<usize> {
        taken.clear();
        if self.is_stopped.load(Ordering::Relaxed) {
            return None;
        }
        let (items, pages) = &mut *lock(&self.inbox);
        taken.extend(items.take(count));
        *pages += 1;
        (!taken.is_empty()).then_some(*pages - 1)
    }

    fn hand_in(&self, number: usize, page: &mut Printout) {
        let mut outbox = lock(&self.outbox);
        if number != outbox.next {
            // A copy is no larger than it needs to be, and the thread keeps its buffer.
            let copy = Printout {
                text: page.text.clone(),
                errors: std::mem::take(&mut page.errors),
                ..*page
            };
            outbox.backlog += copy.size();
            outbox.waiting.insert(number, copy);
            let is_full = |outbox: &mut Outbox<D>| {
                outbox.backlog > MAX_BACKLOG && !self.is_stopped.load(Ordering::Relaxed)
            };
            drop(self.has_room.wait_while(outbox, is_full));
            return;
        }
        let was_full = outbox.backlog > MAX_BACKLOG;
        outbox.deliver_from(page);
        if outbox.outcome.is_err() {
            self.is_stopped.store(true, Ordering::Relaxed);
        }
        if was_full {
            self.has_room.notify_all();
        }
    }
}

impl<D: FnMut(&Printout) -> io::Result<()>> Outbox<D> {
    /// Delivers the page whose turn it is, and those that were waiting for it.
    fn deliver_from(&mut self, page: &Printout) {
        self.deliver_one(page);
        while let Some(page) = self.waiting.remove(&self.next) {
            self.backlog -= page.size();
            self.deliver_one(&page);
        }
    }

    fn deliver_one(&mut self, page: &Printout) {
        self.next += 1;
        if self.outcome.is_ok() {
            self.outcome = (self.deliver)(page);
        }
    }
}

/// Keeps the other threads from waiting for ever for a page that will never come.
struct StopOnPanic<'a, I, D>(&'a Shared<I, D>);

impl<I, D> Drop for StopOnPanic<'_, I, D> {
    fn drop(&mut self) {
        if thread::panicking() {
            let _outbox = lock(&self.0.outbox);
            self.0.is_stopped.store(true, Ordering::Relaxed);
            self.0.has_room.notify_all();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use super::*;

    fn batch(jobs: usize, items_a_page: usize) -> Workers {
        Workers {
            jobs: NonZeroUsize::new(jobs),
            items_a_page,
        }
    }

    #[test]
    fn pages_arrive_in_order_even_when_the_backlog_fills() {
        let answered = AtomicUsize::new(0);
        let answer = |&item: &usize, (): &mut (), page: &mut Printout| {
            // The first item is held back until the others have had to stop.
            while item == 0 && answered.load(Ordering::Relaxed) < 16 {
                thread::yield_now();
            }
            page.text = format!("{item:03}") + &" ".repeat(1 << 20);
            answered.fetch_add(1, Ordering::Relaxed);
        };
        let mut order = Vec::new();
        let deliver = |page: &Printout| {
            order.push(page.text[..3].parse::<usize>().unwrap());
            assert!(answered.load(Ordering::Relaxed) <= order.len() + 20);
            Ok(())
        };
        batch(3, 1).run(0..60, || (), answer, deliver).unwrap();
        assert_eq!(order, (0..60).collect::<Vec<_>>());
    }

    #[test]
    fn a_failed_delivery_ends_an_endless_run() {
        let outcome = batch(2, 8).run(
            0_u64..,
            || (),
            |_, (), _| {},
            |_| Err(io::ErrorKind::BrokenPipe.into()),
        );
        assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::BrokenPipe);
    }
}
