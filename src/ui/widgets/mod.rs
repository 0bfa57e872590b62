//! Parts that more than one view is made of. None of them knows about games.

pub mod board;
pub mod controls;
pub mod focus;
pub mod legend;
pub mod menu;
pub mod modal;
pub mod pad;
pub mod paint;
pub mod prose;
mod spoken_clues;
