//! A game as other programs use it: plain calls that ask the teacher and wait for the answer.

mod files;
mod playing;

pub use playing::Explanation;
