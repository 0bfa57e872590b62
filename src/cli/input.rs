//! The puzzles that a command works on.

use crate::cancel::Cancel;
use crate::formats::{Record, Records};
use crate::open::{self, Contents, OpenError, Source};

/// The puzzles of a source, with an error in the place of each that cannot be read.
pub fn records(source: Source) -> impl Iterator<Item = Result<Record, OpenError>> + Send {
    let name = source.name();
    let (records, failure) = match open::open(source, &Cancel::default()) {
        Ok(Contents::Puzzles(records)) => (records, None),
        Ok(Contents::Game(game)) => (Records::new([Ok(Record::from(&*game))]), None),
        Err(error) => (Records::new([]), Some(Err(error))),
    };
    let records = records.map(move |reading| reading.map_err(|error| OpenError::new(&name, error)));
    failure.into_iter().chain(records)
}
