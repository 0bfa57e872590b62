//! The window. It turns input into commands for a game, and shows the result.
//!
//! `app` owns everything and shows one of three views: `play`, `typing` or `learn`. Menus, buttons
//! and keys all name an `Action`. Whatever may be slow runs as a `Task`.

mod action;
mod app;
mod arrivals;
mod desk;
mod dialogs;
mod exports;
mod file_dialog;
mod jobs;
mod keys;
mod launch;
mod learn;
mod masthead;
mod menus;
mod notices;
mod play;
#[cfg(all(unix, not(target_os = "macos")))]
mod portal;
mod settings;
mod stage;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod tour;
mod typing;
mod widgets;
mod zoom;

pub use launch::run;

const NAME: &str = "Sudoku Teacher";
const ICON: &[u8] = include_bytes!("../../assets/icon.png");
