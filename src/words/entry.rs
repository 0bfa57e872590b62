//! A message's place in the catalogue.

use std::fmt;

pub struct Entry {
    pub id: &'static str,
    /// Its row in the table of wordings.
    pub index: usize,
    /// How many values follow it in a message.
    pub arguments: usize,
    #[cfg(test)]
    pub argument_names: &'static [&'static str],
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Entry {}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}
