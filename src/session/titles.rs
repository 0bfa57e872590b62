//! A game's title is saved as text, since its owner may change it and search for it. So a title is
//! the one thing that the session puts into words, and it does so only here.

use crate::words::{Language, Message};

#[derive(Clone, Copy)]
pub struct Titles(pub Language);

impl Titles {
    pub fn spell(self, title: impl Into<Message>) -> String {
        self.0.text(&title.into())
    }
}
