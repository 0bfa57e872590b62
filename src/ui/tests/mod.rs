//! Tests that use the window as a person does, through its accessible names.

mod access;
mod coaching;
mod desktops;
mod driver;
mod games;
mod keeping;
mod language;
mod lessons;
mod opening;
mod pace;
mod pasting;
mod playing;
mod profiles;
mod puzzles;
mod random;
mod teaching;
