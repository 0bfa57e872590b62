//! Slow work, off the window's thread.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use eframe::egui::Context;

use crate::solve::Cancel;

/// Work on a thread of its own. Dropping the task cancels the work and discards its answer,
/// so an answer for a position that has since changed never arrives.
pub struct Task<T> {
    answer: Receiver<T>,
    cancel: Cancel,
}

/// Where a task stands.
pub enum Progress<T> {
    Working,
    Done(T),
    /// The thread could not start, or ended without an answer.
    Failed,
}

impl<T: Send + 'static> Task<T> {
    /// Starts the work. The window is woken when it ends.
    pub fn spawn(ctx: &Context, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Task<T> {
        let (sender, answer) = channel();
        let cancel = Cancel::default();
        let (flag, waker) = (cancel.clone(), WakeOnDrop(ctx.clone()));
        // If no thread starts, the sender is dropped and the task reports that it failed.
        let _thread = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || {
                let _waker = waker;
                let sender = sender;
                // Nobody listens once the task is dropped.
                let _ = sender.send(work(&flag));
            });
        #[cfg(test)]
        threads(ctx).lock().unwrap().extend(_thread);
        Task { answer, cancel }
    }

    /// Asks for the answer without waiting.
    pub fn poll(&self) -> Progress<T> {
        self.wait(Duration::ZERO)
    }

    /// Waits a little for the answer, so that quick work shows no "working" state at all.
    pub fn wait(&self, patience: Duration) -> Progress<T> {
        match self.answer.recv_timeout(patience) {
            Ok(answer) => Progress::Done(answer),
            Err(RecvTimeoutError::Timeout) => Progress::Working,
            Err(RecvTimeoutError::Disconnected) => Progress::Failed,
        }
    }

    /// Empties the slot if its task has ended, and gives the answer if there is one.
    pub fn take_answer(slot: &mut Option<Task<T>>) -> Option<T> {
        let answer = match slot.as_ref()?.poll() {
            Progress::Working => return None,
            Progress::Done(answer) => Some(answer),
            Progress::Failed => None,
        };
        *slot = None;
        answer
    }
}

/// As much as a main thread has: nested nets recurse.
const STACK_BYTES: usize = 8 << 20;

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// Wakes the window however the work ends.
struct WakeOnDrop(Context);

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        self.0.request_repaint();
    }
}

#[cfg(test)]
fn threads(ctx: &Context) -> std::sync::Arc<std::sync::Mutex<Vec<std::thread::JoinHandle<()>>>> {
    ctx.data_mut(|data| Clone::clone(data.get_temp_mut_or_default(eframe::egui::Id::NULL)))
}

/// Waits for the tasks that were started since the last call, and says whether there were any.
#[cfg(test)]
pub fn wait_for_all(ctx: &Context) -> bool {
    let started = std::mem::take(&mut *threads(ctx).lock().unwrap());
    let any = !started.is_empty();
    for thread in started {
        thread.join().expect("a task panicked");
    }
    any
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_task_cancels_its_work() {
        let (ended, has_ended) = channel();
        let task = Task::spawn(&Context::default(), move |cancel| {
            while !cancel.is_cancelled() {
                std::thread::yield_now();
            }
            ended.send("cancelled")
        });
        assert!(matches!(task.poll(), Progress::Working));
        drop(task);
        assert_eq!(has_ended.recv(), Ok("cancelled"));
    }
}
