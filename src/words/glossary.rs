//! The terms that explanations use.

use super::message::Message;

/// A term of the glossary, by its id in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term(pub(crate) &'static str);

impl Term {
    pub fn all() -> impl Iterator<Item = Self> {
        let ids = Message::listed_ids().filter(|id| id.starts_with("term-") && !id.contains('.'));
        ids.map(Self)
    }

    pub fn name(self) -> Message {
        Message::listed(self.0).unwrap_or_default()
    }

    pub fn meaning(self) -> Message {
        Message::listed(&format!("{}.meaning", self.0)).unwrap_or_default()
    }
}
