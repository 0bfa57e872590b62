//! The one way in: a file, what is pasted, or standard input becomes a saved game or puzzles.

#[cfg(feature = "window")]
mod collection;
mod source;

#[cfg(feature = "window")]
pub use collection::{Collection, Opened, Playable, load};
pub use source::Source;

use crate::cancel::Cancel;
use crate::formats::{self, ReadError, Records};
use crate::game::Game;
use crate::picture::{self, Original, PictureKind, PictureReading};
use crate::storage;
use crate::words::{Message, msg};

/// What a source holds.
pub enum Contents {
    Game(Box<Game>),
    Puzzles(Records),
    Pictures(Vec<PictureReading>),
}

/// Why a source, or one puzzle in it, could not be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenError {
    name: Message,
    cause: Message,
}

#[cfg(test)]
crate::words::error_in_english!(OpenError);

impl OpenError {
    /// A failure in the source of this [name](Source::name).
    pub fn new(name: &Message, cause: Message) -> Self {
        let name = name.clone();
        Self { name, cause }
    }

    pub fn message(&self) -> Message {
        msg!(open_cannot_read, source_name = &self.name).then(&self.cause)
    }
}

/// Opens a source by its content. Puzzles are read only as they are asked for.
pub fn open(source: Source, cancel: &Cancel) -> Result<Contents, OpenError> {
    let name = source.name();
    #[cfg(feature = "window")]
    if let Source::Pasted(original) = source {
        return Ok(Contents::Pictures(picture::readings(
            vec![original],
            cancel,
        )));
    }
    let refused = |cause| OpenError::new(&name, cause);
    let input = source.into_reader().map_err(refused)?;
    let unreadable = |cause| refused(ReadError::from(cause).message());
    let (sample, input) = formats::sample(input).map_err(unreadable)?;
    if storage::is_document(&sample) {
        let bytes = formats::read_limited(input).map_err(unreadable)?;
        let game = storage::decode_game(&bytes).map_err(|it| refused(it.message()))?;
        return Ok(Contents::Game(Box::new(game)));
    }
    if let Some(kind) = PictureKind::of(&sample) {
        let bytes = formats::read_limited(input).map_err(unreadable)?;
        let pages = Original::all_in(kind, bytes).map_err(|it| refused(it.message()))?;
        return Ok(Contents::Pictures(picture::readings(pages, cancel)));
    }
    Ok(Contents::Puzzles(formats::read_until(input, cancel)))
}
