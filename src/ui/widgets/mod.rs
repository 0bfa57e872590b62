//! Parts that more than one view is made of. None of them knows about games.

pub mod board;
pub mod controls;
pub mod menu;
pub mod pad;
mod paint;
pub mod prose;
pub mod walkthrough;
