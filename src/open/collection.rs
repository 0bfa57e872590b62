//! Everything in some sources, held small enough that a million puzzles can be listed.

use super::{Contents, OpenError, Source, open};
use crate::board::{Digit, Grid, Position};
use crate::cancel::Cancel;
use crate::formats::{self, Record};
use crate::game::Game;
use crate::picture::PictureReading;
use crate::storage::Origin;
use crate::words::{Message, msg, printable};

/// How many puzzles are read between two reports of progress.
const PROGRESS_STEP: usize = 1024;

/// Something that can be played.
#[derive(Clone, Debug)]
pub enum Playable {
    Game(Box<Game>),
    Position(Box<Record>),
    /// To be checked first, with the name of its file if there were several.
    Picture(Box<PictureReading>, Option<String>),
}

#[derive(Debug)]
pub enum Opened {
    One(Playable),
    Many(Collection),
}

/// Items to choose from, with an error in the place of each that is broken.
#[derive(Debug, Default)]
pub struct Collection(Vec<CollectionItem>);

#[derive(Debug)]
enum CollectionItem {
    /// A puzzle not yet begun, two cells to a byte.
    Givens([u8; 41], Option<Box<str>>),
    Whole(Box<Result<Playable, OpenError>>),
}

/// Reads all the sources. It blocks, so it belongs on a worker. `progress` is told the count so
/// far.
pub fn load(
    sources: Vec<Source>,
    cancel: &Cancel,
    mut progress: impl FnMut(usize),
) -> Result<Opened, OpenError> {
    let mut entries = Vec::new();
    let are_several = sources.len() > 1;
    for source in sources.into_iter().take_while(|_| !cancel.is_cancelled()) {
        // A file is known by its name alone here; its folder would crowd the message.
        let file_name = match &source {
            Source::Path(path) => path.file_name().map(|it| it.to_string_lossy()),
            _ => None,
        };
        let file_name = file_name.map(|it| printable(&it).into_owned());
        let name = file_name
            .as_ref()
            .map_or_else(|| source.name(), Message::verbatim);
        let title = file_name.filter(|_| are_several);
        let whole = |item| CollectionItem::Whole(Box::new(item));
        match open(source, cancel) {
            Err(error) => entries.push(whole(Err(OpenError::new(&name, error.cause)))),
            Ok(Contents::Game(game)) => entries.push(whole(Ok(Playable::Game(game)))),
            Ok(Contents::Pictures(readings)) => {
                entries.extend(readings.into_iter().map(|reading| {
                    whole(match &reading.scan {
                        Err(fault) if !fault.may_be_mistaken() => {
                            Err(OpenError::new(&name, fault.message()))
                        }
                        _ => Ok(Playable::Picture(Box::new(reading), title.clone())),
                    })
                }))
            }
            Ok(Contents::Puzzles(records)) => {
                for reading in records {
                    entries.push(match reading {
                        Ok(record) if let Some(title) = &title => {
                            CollectionItem::of(record.titled(title))
                        }
                        Ok(record) => CollectionItem::of(record),
                        Err(error) => whole(Err(OpenError::new(&name, error.message()))),
                    });
                    if entries.len().is_multiple_of(PROGRESS_STEP) {
                        progress(entries.len());
                    }
                }
            }
        }
    }
    let collection = Collection(entries);
    // A list of nothing but errors is no choice.
    if collection.len() > 1 && (0..collection.len()).any(|index| collection.get(index).is_ok()) {
        Ok(Opened::Many(collection))
    } else {
        collection.get(0).map(Opened::One)
    }
}

impl Collection {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, index: usize) -> Result<Playable, OpenError> {
        match self.0.get(index) {
            Some(CollectionItem::Givens(packed, title)) => {
                let record = Record::new(Position::new(Grid::classic(unpacked(packed))));
                Ok(Playable::Position(Box::new(
                    record.titled(title.as_deref().unwrap_or_default()),
                )))
            }
            Some(CollectionItem::Whole(item)) => (**item).clone(),
            None => Err(OpenError::new(
                &msg!(name_numbered_puzzle, number = index + 1),
                msg!(open_no_such_puzzle),
            )),
        }
    }

    /// What an item is known by among finished games, and quickly if it is no more than its givens.
    pub fn identity(&self, index: usize) -> Option<String> {
        Some(match self.0.get(index)? {
            CollectionItem::Givens(packed, _) => unpacked(packed)
                .iter()
                .map(|it| it.map_or('.', Digit::to_char))
                .collect(),
            CollectionItem::Whole(_) => formats::identity(&self.position(index)?.givens_grid()),
        })
    }

    pub fn position(&self, index: usize) -> Option<Position> {
        Some(match self.get(index).ok()? {
            Playable::Game(game) => game.position().clone(),
            Playable::Position(record) => record.position,
            Playable::Picture(reading, _) => reading.puzzle().ok()?.position.clone(),
        })
    }

    /// What a game that is taken from a picture or a saved game is known by.
    pub fn origin(&self, index: usize) -> Option<Origin> {
        let CollectionItem::Whole(item) = self.0.get(index)? else {
            return None;
        };
        let content = match (**item).as_ref().ok()? {
            Playable::Position(_) => return None,
            Playable::Game(game) => fingerprint(game),
            Playable::Picture(reading, _) => reading.puzzle().ok()?.position.grid.to_string(),
        };
        Some(Origin::of(&content))
    }

    /// The items that a game with this opening position and this origin can have been taken from.
    pub fn places_of(
        &self,
        opening: Position,
        origin: Option<Origin>,
    ) -> impl Iterator<Item = usize> {
        let givens = packed(&opening.grid);
        (0..self.len()).filter(move |&index| match &self.0[index] {
            _ if origin.is_some() => self.origin(index) == origin,
            CollectionItem::Givens(other, _) if *other != givens => false,
            _ => self.position(index).as_ref() == Some(&opening),
        })
    }

    /// The item's title, or else its number.
    pub fn label(&self, index: usize) -> Message {
        let title = match self.get(index) {
            Ok(Playable::Game(game)) if !game.title().is_empty() => return game.title(),
            Ok(Playable::Game(_)) => None,
            Ok(Playable::Position(record)) => record.title,
            Ok(Playable::Picture(_, name)) => name,
            Err(error) => return error.message(),
        };
        title.map_or_else(
            || msg!(name_numbered_puzzle, number = index + 1),
            Message::verbatim,
        )
    }
}

/// What tells one saved game from another. Its checksum is in files' names, so it must never change,
/// and cannot be the game's file, which does with each version.
fn fingerprint(game: &Game) -> String {
    let (journal, puzzle) = (game.journal(), formats::identity(game.puzzle().start()));
    let (title, actions) = (journal.title.own(), journal.actions.len());
    let (digits, time) = (game.grid(), journal.time.as_millis());
    format!("{puzzle} {digits} {actions} {time} {title}")
}

fn packed(grid: &Grid) -> [u8; 41] {
    let mut packed = [0; 41];
    for (at, digit) in grid.digits().iter().enumerate() {
        packed[at / 2] |= digit.map_or(0, Digit::get) << (at % 2 * 4);
    }
    packed
}

fn unpacked(packed: &[u8; 41]) -> [Option<Digit>; 81] {
    std::array::from_fn(|at| Digit::new(packed[at / 2] >> (at % 2 * 4) & 15))
}

impl CollectionItem {
    fn of(record: Record) -> Self {
        let has_more = !record.notes.is_empty() || record.rule_text.is_some();
        if record.variant().is_some() || record.is_begun() || has_more {
            return Self::Whole(Box::new(Ok(Playable::Position(Box::new(record)))));
        }
        let packed = packed(&record.position.grid);
        Self::Givens(packed, record.title.map(String::into_boxed_str))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::decode_game;

    #[test]
    fn a_saved_games_fingerprint_stays_as_it_is() {
        let game = decode_game(include_bytes!("../storage/fixtures/game-v5.ron")).unwrap();
        let expected = format!("{} {game} 2 41000 ", game.puzzle().start());
        assert_eq!(fingerprint(&game), expected);
    }
}
