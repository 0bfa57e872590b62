//! The catalogue as `build.rs` compiles it: a static for each message, and for one that has
//! arguments a struct of the same name. So the compiler also finds a message that nothing uses.

#![allow(non_camel_case_types, non_upper_case_globals)]

use super::argument;
use super::entry::Entry;
use super::message::{Fixed, Message, Value, Words};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

impl Message {
    /// A message of the catalogue's `listed` folder, by its id, such as `technique-x-wing.idea`.
    pub fn listed(id: &str) -> Option<Self> {
        let place = LISTED.binary_search_by_key(&id, |it| it.id()).ok()?;
        Some(LISTED[place].message())
    }

    /// The ids of the listed messages, in alphabetical order.
    pub fn listed_ids() -> impl Iterator<Item = &'static str> + Clone {
        LISTED.iter().map(Fixed::id)
    }
}
