//! A message as the catalogue has it: its wording in each language, already taken apart.

use std::fmt;

use crate::board::HouseKind;

pub type Wording = &'static [Piece];

pub struct Entry {
    pub id: &'static str,
    /// How many values follow it in a message.
    pub arguments: usize,
    #[cfg(test)]
    pub argument_names: &'static [&'static str],
    /// In the order of `Language`. One that is not translated yet is empty.
    pub wordings: [Wording; 2],
}

/// The numbers are places in the list of arguments.
pub enum Piece {
    Text(&'static str),
    /// Words, and the id of the glossary's term that they stand for.
    Term(&'static str, &'static str),
    /// The id of a cell or a house.
    Place(&'static str),
    /// Another message, such as the label of a button.
    Quote(Wording),
    /// The piece that follows opens a sentence.
    Capital,
    Value(u8),
    /// The size of a list, the number of a house, or the sum of a cage.
    Number(u8),
    /// The first cell of a list or a cage.
    First(u8),
    /// A form from the language's grammar, which has this value for its one argument.
    Form(u8, Wording),
    /// The items of a value, each in this form.
    List(u8, Conjunction, Wording),
    /// The wording of the first key that fits, or else the last one.
    Choice(u8, &'static [(Key, Wording)]),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Conjunction {
    And,
    Or,
    /// For items that are lists themselves: "a; b; and c".
    Apart,
}

#[derive(Clone, Copy)]
pub enum Key {
    Exactly(i64),
    One,
    Kind(HouseKind),
    Cage,
    Yes,
    Other,
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.id == other.id
    }
}

impl Eq for Entry {}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}
