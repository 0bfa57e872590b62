//! A thread for each job, and one for the data folder, which keeps its requests in order.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::jobs::work;
use super::store::Store;
use crate::session::{Answer, Event, Job, StoreRequest, Task};
use crate::words::Language;

/// As much as a main thread has: nested nets recurse.
const STACK_BYTES: usize = 8 << 20;

pub struct Workers {
    events: Receiver<Event>,
    /// Hands an event over, and wakes the window.
    send: Arc<dyn Fn(Event) + Send + Sync>,
    requests: Sender<StoreErrand>,
    threads: Vec<JoinHandle<()>>,
}

enum StoreErrand {
    Request(StoreRequest),
    /// Dropped once all earlier requests are done.
    Marker(#[expect(dead_code)] Sender<()>),
}

impl Workers {
    pub fn new(mut store: Store, wake: impl Fn() + Send + Sync + 'static) -> Workers {
        let ((sender, events), (requests, errands)) = (channel(), channel());
        let send = Arc::new(move |event| {
            // Nobody listens once the window has closed.
            let _ = sender.send(event);
            wake();
        });
        let reply = Arc::clone(&send);
        thread::spawn(move || {
            while let Ok(first) = errands.recv() {
                let mut queue = [first].into_iter().chain(errands.try_iter()).peekable();
                while let Some(errand) = queue.next() {
                    match (errand, queue.peek()) {
                        // On a slow disk, only the last of a run of saves is worth writing.
                        (
                            StoreErrand::Request(StoreRequest::Keep(slot, _)),
                            Some(StoreErrand::Request(StoreRequest::Keep(next, _))),
                        ) if slot == *next => {}
                        (StoreErrand::Request(request), _) => {
                            store.carry_out(request).into_iter().for_each(&*reply)
                        }
                        (StoreErrand::Marker(_), _) => {}
                    }
                }
            }
        });
        Workers {
            events,
            send,
            requests,
            threads: Vec::new(),
        }
    }

    pub fn start(&mut self, job: Job, task: Task, language: Language) {
        let send = Arc::clone(&self.send);
        let [if_it_panics, if_it_cannot_start] = [&job; 2].map(Answer::failure).map(Event::Done);
        let attempt = AssertUnwindSafe(move || work(&job, task, language));
        let run = move || send(catch_unwind(attempt).unwrap_or(if_it_panics));
        self.threads.retain(|thread| !thread.is_finished());
        match thread::Builder::new().stack_size(STACK_BYTES).spawn(run) {
            Ok(thread) => self.threads.push(thread),
            Err(_) => (self.send)(if_it_cannot_start),
        }
    }

    pub fn store(&self, request: StoreRequest) {
        let _ = self.requests.send(StoreErrand::Request(request));
    }

    /// The next event, waiting for it no longer than this.
    pub fn next_event(&self, patience: Duration) -> Option<Event> {
        self.events.recv_timeout(patience).ok()
    }

    /// Waits until all that was to be stored has been, or has failed.
    pub fn finish_storing(&self) {
        let (marker, done) = channel();
        let _ = self.requests.send(StoreErrand::Marker(marker));
        let _ = done.recv();
    }

    #[cfg(test)]
    pub fn finish_all(&mut self) {
        self.threads
            .drain(..)
            .for_each(|thread| thread.join().unwrap());
        self.finish_storing();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Effect;

    #[test]
    fn a_job_that_panics_is_answered_as_failed_and_the_next_one_runs() {
        let (store, mut session) = Store::open(None, Language::English);
        let (mut workers, shared) = (Workers::new(store, || {}), &mut session.shared);
        let mut answer = |think: fn(&Job) -> Option<u8>| {
            let ticket = shared.think(think);
            let Some(Effect::Work(job, task)) = shared.effects.pop() else {
                panic!("no job was asked for")
            };
            workers.start(job, task, Language::English);
            workers.finish_all();
            match workers.next_event(Duration::ZERO) {
                Some(Event::Done(mut answer)) if ticket.is_answered_by(&answer) => {
                    ticket.redeem(&mut answer)
                }
                _ => panic!("the job was not answered"),
            }
        };
        assert_eq!(answer(|_| panic!("a fault")), None);
        assert_eq!(answer(|_| Some(7)), Some(7));
    }
}
