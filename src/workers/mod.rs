//! Carries out the session's effects off the window's thread, and brings back events.

mod clock;
mod collection_parts;
mod export;
mod jobs;
mod printing;
mod store;
mod threads;

pub use clock::{seed, tick};
#[cfg(test)]
pub use jobs::work;
pub use store::Store;
pub use threads::Workers;
