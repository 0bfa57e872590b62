//! A title is searched for, and goes into files and their names. So it is the one thing that the
//! session puts into words, and it does so only here.

use crate::words::{Language, Message};

#[derive(Clone, Copy)]
pub struct Titles(pub Language);

impl Titles {
    pub fn spell(self, title: impl Into<Message>) -> String {
        self.0.text(&title.into())
    }
}
