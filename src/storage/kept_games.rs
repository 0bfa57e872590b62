//! The list of the games in the data folder. A file is read again only once it has changed.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use rayon::prelude::*;

use super::game_summary::{GameSummary, OpeningKey};
use super::slot::{Origin, Slot};
use super::{StorageError, disk};
use crate::game::{Game, Title};
use crate::words::Message;

/// A game in the list, or a file that ought to be one.
#[derive(Clone, Debug)]
pub struct KeptGame {
    /// The error is a sentence that says why there is none.
    pub summary: Result<Arc<GameSummary>, Message>,
    pub location: Location,
}

#[derive(Clone, Debug)]
pub enum Location {
    File(PathBuf, SystemTime),
    /// Saving it has failed, so only this window has it.
    Memory(Slot),
}

/// The newest games, newest first.
#[derive(Debug, Default)]
pub struct KeptGames {
    pub games: Vec<KeptGame>,
    /// How many older files are still to be read.
    pub unread: usize,
}

/// How a game that was begun earlier is known.
pub enum Likeness {
    /// With the title that it would have had at first.
    Opening(OpeningKey, Title),
    /// Whoever opens a puzzle again after solving it wants another go.
    Unfinished(OpeningKey),
    Origin(Origin),
}

impl Likeness {
    pub fn of(fresh: &Game) -> Self {
        Self::Opening(OpeningKey::of(fresh), fresh.journal().title.clone())
    }

    pub fn unfinished(fresh: &Game) -> Self {
        Self::Unfinished(OpeningKey::of(fresh))
    }

    /// None if this is another game. Of those that fit, the greatest fits best.
    pub(super) fn fit(&self, game: &KeptGame) -> Option<(bool, bool)> {
        let summary = game.summary.as_ref().ok()?;
        let origin = match &game.location {
            Location::File(path, _) => Origin::of_file(path),
            Location::Memory(slot) => slot.origin(),
        };
        match self {
            Self::Origin(sought) => (origin == Some(*sought)).then_some((summary.is_begun, true)),
            Self::Unfinished(opening) => (summary.opening == *opening && !summary.is_solved)
                .then_some((summary.is_begun, true)),
            Self::Opening(opening, title) => {
                let has_anything = summary.is_begun || summary.title != Title::None;
                (origin.is_none() && summary.opening == *opening && has_anything)
                    .then_some((summary.is_begun, summary.title == *title))
            }
        }
    }
}

impl KeptGame {
    pub fn is_in(&self, slot: &Slot) -> bool {
        match &self.location {
            Location::File(path, _) => slot.path() == Some(path),
            Location::Memory(own) => own == slot,
        }
    }
}

/// What each file held, with the time that it then had.
#[derive(Default)]
pub(super) struct SummaryCache(HashMap<PathBuf, (SystemTime, Result<Arc<GameSummary>, Message>)>);

impl SummaryCache {
    /// Lists these files in their order, as far as it can by reading at most so many.
    pub fn list(&mut self, files: Vec<(SystemTime, PathBuf)>, most_read: usize) -> KeptGames {
        let is_new = |(time, path): &&(_, _)| self.0.get(path).is_none_or(|it| it.0 != *time);
        let mut new = files.iter().filter(is_new);
        let to_read = Vec::from_iter(new.by_ref().take(most_read));
        let first_unread = new.next().map(|(_, path)| path.clone());
        let read = |(time, path): &(_, PathBuf)| (path.clone(), (*time, summary_of(path)));
        self.0.par_extend(to_read.into_par_iter().map(read));

        let count = files.len();
        let known = files.into_iter().map_while(|(time, path)| {
            (Some(&path) != first_unread.as_ref()).then(|| KeptGame {
                summary: self.0[&path].1.clone(),
                location: Location::File(path, time),
            })
        });
        let games = Vec::from_iter(known);
        let unread = count - games.len();
        KeptGames { games, unread }
    }

    pub fn forget(&mut self, path: &Path) {
        self.0.remove(path);
    }
}

/// These files with their times, newest first.
pub(super) fn newest_first(files: impl Iterator<Item = PathBuf>) -> Vec<(SystemTime, PathBuf)> {
    let dated = |path: PathBuf| Some((fs::metadata(&path).ok()?.modified().ok()?, path));
    let mut files = Vec::from_iter(files.filter_map(dated));
    files.sort_unstable_by(|one, other| other.cmp(one));
    files
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, StorageError> {
    let missing = || StorageError::reading(path, &std::io::ErrorKind::NotFound.into());
    disk::read(path)?.ok_or_else(missing)
}

fn summary_of(path: &Path) -> Result<Arc<GameSummary>, Message> {
    let summary = read_bytes(path).and_then(|bytes| {
        // The folder would crowd the message.
        let path = path.file_name().unwrap_or_default().into();
        GameSummary::decode(&bytes).map_err(|cause| StorageError::LeftAlone { path, cause })
    });
    summary.map(Arc::new).map_err(|error| error.message())
}
