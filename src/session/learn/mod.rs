//! The course: what to do next, a lesson's parts, and practice with a verdict.

mod desk;
mod lesson;
mod practice;
mod suggestions;

pub use lesson::LessonPage;
pub use suggestions::{Suggestion, standing_in_words, suggestions};
