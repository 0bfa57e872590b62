//! The window. It turns input into events for the session, in the order in which it came, and draws
//! the session's state. Views only draw and send.

mod app;
mod board_screen;
mod card;
mod card_bar;
mod clipboard;
mod clipboard_keys;
mod commands;
mod course;
mod desktop;
mod dialogs;
mod file_dialog;
mod game_tile;
mod games_page;
mod graphics;
mod input_habits;
mod input_queue;
mod keys;
mod landmarks;
mod language;
mod launch;
mod layout;
mod menus;
mod notices;
mod picture;
mod popups;
mod standing;
#[cfg(test)]
mod tests;
mod theme;
mod timeline;
mod title_bar;
mod toolbar;
mod view;
mod widgets;

pub use launch::run;
