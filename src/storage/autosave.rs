//! The games that are saved by themselves: one file each, in the data folder's `games`.
//!
//! A window holds the lock of the game that it shows. Another window that wants the same game gets
//! a copy, so neither can overwrite the other. No game is ever deleted.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::SystemTime;

use super::disk::{self, Lock};
use super::writer::{Slot, Writer};
use super::{DataFolder, DecodeError, StorageError, decode_game};
use crate::board::Grid;
use crate::game::Game;

/// The Recent list shows at most this many games that were played, and half as many that were only
/// opened, so that leafing through a collection cannot push out real work.
const MOST_RECENT: usize = 16;
/// How many files it reads to find them.
const MOST_READ: usize = 300;

/// One window's hold on the saved games. Dropping it waits for the last save.
pub struct Autosave {
    folder: PathBuf,
    slot: Slot,
    /// The revision and the time of the game as it was last saved or loaded.
    saved: Option<(u64, std::time::Duration)>,
    writer: Writer,
}

/// A line in the Recent list.
#[derive(Clone, Debug)]
pub struct RecentGame {
    /// Empty if the game has none.
    pub title: String,
    pub givens: Grid,
    pub cells_left: usize,
    pub saved_at: SystemTime,
    path: PathBuf,
}

impl Autosave {
    /// `on_change` is called from another thread whenever [`Self::failure`] changes.
    pub fn new(folder: &DataFolder, on_change: impl Fn() + Send + Sync + 'static) -> Self {
        let folder = folder.path().join("games");
        Self {
            slot: fresh_slot(&folder),
            saved: None,
            writer: Writer::new(on_change),
            folder,
        }
    }

    /// The game that was saved last, and a warning for each later one that cannot be opened.
    pub fn resume(&mut self) -> (Option<Game>, Vec<StorageError>) {
        let mut warnings = Vec::new();
        for (_, path) in self.newest_first() {
            match self.open_path(path) {
                Ok(game) => return (Some(game), warnings),
                Err(warning) => warnings.push(warning),
            }
        }
        (None, warnings)
    }

    /// Starts a file for another game. The one before stays, in the Recent list.
    pub fn begin(&mut self, game: &Game) {
        self.slot = fresh_slot(&self.folder);
        self.saved = None;
        self.save(game);
    }

    /// Saves the present game in the background, unless it is unchanged. Call this after every
    /// change, and once more on closing, for the clock.
    pub fn save(&mut self, game: &Game) {
        let stamp = Some((game.revision(), game.journal().time));
        if std::mem::replace(&mut self.saved, stamp) != stamp || self.failure().is_some() {
            self.writer.save(self.slot.clone(), game.clone());
        }
    }

    /// Why saving does not work at present. Show it for as long as there is one.
    pub fn failure(&self) -> Option<StorageError> {
        self.writer.failure()
    }

    /// Waits until all that was saved is on disk, or has failed.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// The other games, newest first. This reads their files, so ask once when the list opens.
    pub fn recent(&self) -> Vec<RecentGame> {
        self.flush();
        let mut listed: Vec<RecentGame> = Vec::new();
        let (mut played, mut unplayed) = (0, 0);
        let files = self.newest_first().into_iter().take(MOST_READ);
        for (saved_at, path) in files.filter(|(_, path)| *path != self.slot.path) {
            let Some(Ok(game)) = disk::read(&path)
                .ok()
                .flatten()
                .map(|file| decode_game(&file))
            else {
                continue;
            };
            let givens = *game.puzzle().start();
            let is_wanted = if game.journal().actions.is_empty() {
                let is_repeat = listed.iter().any(|other| other.givens == givens);
                unplayed += usize::from(!is_repeat);
                !is_repeat && unplayed <= MOST_RECENT / 2
            } else {
                played += 1;
                true
            };
            if is_wanted {
                listed.push(RecentGame {
                    title: game.title().to_owned(),
                    cells_left: game.cells_left(),
                    givens,
                    saved_at,
                    path,
                });
            }
            if played == MOST_RECENT {
                break;
            }
        }
        listed
    }

    /// Makes a game from the Recent list the present one. On an error nothing changes.
    pub fn open(&mut self, recent: &RecentGame) -> Result<Game, StorageError> {
        self.flush();
        let game = self.open_path(recent.path.clone())?;
        // Saving it makes it the one that the next start resumes.
        self.saved = None;
        self.save(&game);
        Ok(game)
    }

    fn open_path(&mut self, path: PathBuf) -> Result<Game, StorageError> {
        let lock = Lock::try_take(&path).ok().flatten();
        let missing = || StorageError::reading(&path, &std::io::ErrorKind::NotFound.into());
        let bytes = disk::read(&path)?.ok_or_else(missing)?;
        let game =
            decode_game(&bytes).map_err(|cause: DecodeError| disk::set_aside(&path, cause))?;
        self.slot = match lock {
            Some(lock) => {
                remove_unfinished_saves(&path);
                Slot::new(path, Some(lock))
            }
            None => fresh_slot(&self.folder),
        };
        self.saved = Some((game.revision(), game.journal().time));
        Ok(game)
    }

    fn newest_first(&self) -> Vec<(SystemTime, PathBuf)> {
        let dated = |path: PathBuf| Some((fs::metadata(&path).ok()?.modified().ok()?, path));
        let mut files: Vec<_> = disk::documents_in(&self.folder).filter_map(dated).collect();
        files.sort_by_key(|file| Reverse(file.clone()));
        files
    }
}

/// A name that no other window, and no other game of this window, can have.
fn fresh_slot(folder: &Path) -> Slot {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let (process, count) = (std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
    let name = format!("{}-{process}-{count}.ron", now.as_micros());
    Slot::new(folder.join(name), None)
}

/// A process that is killed while it saves leaves its temporary file, `.NAME.XXXXXX`, behind.
fn remove_unfinished_saves(path: &Path) {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return;
    };
    let prefix = format!(".{}.", name.display());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
