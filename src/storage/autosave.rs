//! The games that are saved by themselves: one file each, in the data folder's `games`.
//!
//! A window holds the lock of the game that it shows. Another window that wants the same game gets
//! a copy, so neither can overwrite the other. No game is ever deleted.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

use super::disk::{self, Lock};
use super::{DataFolder, StorageError, decode_game, save_game};
use crate::board::Grid;
use crate::game::Game;

/// The Recent list shows at most this many games that were played, and half as many that were only
/// opened, so that leafing through a collection cannot push out real work.
const MOST_RECENT: usize = 16;
/// How many files it reads to find them.
const MOST_READ: usize = 300;

/// Where one game is kept. It gets its file with the first save, and holds that file's lock for as
/// long as any clone lives.
#[derive(Clone, Debug, Default)]
pub struct Slot(Arc<OnceLock<(PathBuf, Lock)>>);

impl Slot {
    fn path(&self) -> Option<&Path> {
        self.0.get().map(|(path, _)| path.as_path())
    }
}

impl PartialEq for Slot {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// One window's hold on the saved games.
pub struct Autosave {
    /// None if this system has no place for data.
    folder: Option<PathBuf>,
    /// The newest state of each game that is not on disk, oldest game first.
    unsaved: Vec<(Slot, Game)>,
}

/// A line in the Recent list.
#[derive(Clone, Debug)]
pub struct RecentGame {
    /// Empty if the game has none.
    pub title: String,
    pub givens: Grid,
    pub cells_left: usize,
    pub whereabouts: Whereabouts,
}

#[derive(Clone, Debug)]
pub enum Whereabouts {
    File(PathBuf, SystemTime),
    /// Saving it has failed, so only this window has it.
    Memory(Slot),
}

impl RecentGame {
    fn new(game: &Game, whereabouts: Whereabouts) -> Self {
        Self {
            title: game.title().to_owned(),
            givens: *game.puzzle().start(),
            cells_left: game.cells_left(),
            whereabouts,
        }
    }
}

impl Autosave {
    pub fn new(folder: Option<&DataFolder>) -> Self {
        Self {
            folder: folder.map(|folder| folder.path().join("games")),
            unsaved: Vec::new(),
        }
    }

    /// The game that was saved last, and a warning for each later one that cannot be opened.
    pub fn resume(&self) -> (Option<(Slot, Game)>, Vec<StorageError>) {
        let mut warnings = Vec::new();
        for (_, path) in self.newest_first() {
            match open_file(path) {
                Ok(kept) => return (Some(kept), warnings),
                Err(warning) => warnings.push(warning),
            }
        }
        (None, warnings)
    }

    /// Saves a game, and any that could not be saved before.
    pub fn save(&mut self, slot: Slot, game: Game) -> Result<(), StorageError> {
        self.unsaved.retain(|(other, _)| *other != slot);
        self.unsaved.push((slot, game));
        self.retry()
    }

    pub fn retry(&mut self) -> Result<(), StorageError> {
        let mut result = Ok(());
        for (slot, game) in std::mem::take(&mut self.unsaved) {
            if let Err(error) = self.write(&slot, &game) {
                result = Err(error);
                self.unsaved.push((slot, game));
            }
        }
        result
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Game> {
        self.unsaved.iter().map(|(_, game)| game)
    }

    fn write(&self, slot: &Slot, game: &Game) -> Result<(), StorageError> {
        let path = match slot.path() {
            Some(path) => path,
            None => {
                let path = fresh_path(self.folder.as_ref().ok_or(StorageError::NoFolder)?);
                let lock = Lock::take(&path)?;
                &slot.0.get_or_init(|| (path, lock)).0
            }
        };
        disk::create_folder_of(path)?;
        save_game(path, game)
    }

    /// The games other than the `present` one, newest first. This reads their files.
    pub fn recent(&self, present: &Slot) -> Vec<RecentGame> {
        let mut listed = Vec::new();
        for (slot, game) in self
            .unsaved
            .iter()
            .rev()
            .filter(|(slot, _)| slot != present)
        {
            listed.push(RecentGame::new(game, Whereabouts::Memory(slot.clone())));
        }
        let held = self.unsaved.iter().map(|(slot, _)| slot).chain([present]);
        let held: Vec<&Path> = held.filter_map(Slot::path).collect();
        let (mut played, mut unplayed) = (0, 0);
        let files = self.newest_first().into_iter().take(MOST_READ);
        for (saved_at, path) in files.filter(|(_, path)| !held.contains(&path.as_path())) {
            let bytes = disk::read(&path).ok().flatten();
            let Some(Ok(game)) = bytes.as_deref().map(decode_game) else {
                continue;
            };
            let is_wanted = if game.journal().actions.is_empty() {
                let givens = game.puzzle().start();
                let is_repeat = listed.iter().any(|other| other.givens == *givens);
                unplayed += usize::from(!is_repeat);
                !is_repeat && unplayed <= MOST_RECENT / 2
            } else {
                played += 1;
                true
            };
            if is_wanted {
                listed.push(RecentGame::new(&game, Whereabouts::File(path, saved_at)));
            }
            if played == MOST_RECENT {
                break;
            }
        }
        listed
    }

    pub fn open(&self, recent: &RecentGame) -> Result<(Slot, Game), StorageError> {
        let slot = match &recent.whereabouts {
            Whereabouts::File(path, _) => return open_file(path.clone()),
            Whereabouts::Memory(slot) => slot,
        };
        if let Some(kept) = self.unsaved.iter().find(|(other, _)| other == slot) {
            return Ok(kept.clone());
        }
        // It has been saved since it was listed.
        let game = read_game(slot.path().ok_or(StorageError::NoFolder)?)?;
        Ok((slot.clone(), game))
    }

    fn newest_first(&self) -> Vec<(SystemTime, PathBuf)> {
        let dated = |path: PathBuf| Some((fs::metadata(&path).ok()?.modified().ok()?, path));
        let files = self
            .folder
            .as_deref()
            .into_iter()
            .flat_map(disk::documents_in);
        let mut files: Vec<_> = files.filter_map(dated).collect();
        files.sort_by_key(|file| Reverse(file.clone()));
        files
    }
}

fn open_file(path: PathBuf) -> Result<(Slot, Game), StorageError> {
    let lock = Lock::try_take(&path).ok().flatten();
    let (slot, game) = (Slot::default(), read_game(&path)?);
    if let Some(lock) = lock {
        remove_unfinished_saves(&path);
        slot.0.get_or_init(|| (path, lock));
    }
    Ok((slot, game))
}

fn read_game(path: &Path) -> Result<Game, StorageError> {
    let missing = || StorageError::reading(path, &std::io::ErrorKind::NotFound.into());
    let bytes = disk::read(path)?.ok_or_else(missing)?;
    decode_game(&bytes).map_err(|cause| disk::set_aside(path, cause))
}

/// A name that no other window, and no other game of this window, can have.
fn fresh_path(folder: &Path) -> PathBuf {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let (process, count) = (std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
    folder.join(format!("{}-{process}-{count}.ron", now.as_micros()))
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
