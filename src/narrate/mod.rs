//! A step in words and marks.

mod mark;

pub use mark::{Mark, Role, Strength};
