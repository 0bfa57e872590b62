//! The clock and chance, which reach the session only as events.

use std::time::Duration;

use crate::generate::fresh_seed;
use crate::session::Event;

/// With the time since the start, and whether the window has the person's attention.
pub fn tick(now: Duration, focused: bool) -> Event {
    let date = chrono::Local::now().fixed_offset();
    Event::Tick { now, date, focused }
}

pub fn seed() -> Event {
    Event::Seed(fresh_seed())
}
