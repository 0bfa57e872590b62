//! The game on the board, where it is kept, and how another takes its place.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;

use super::daily;
use super::event::{Effect, StoreRequest, Task};
use super::intent::{Dialog, Intent};
use super::job::{Job, Outcome, Ticket};
use super::listing::Listing;
use super::play::Play;
use super::proofreading::Proofreading;
use super::shared::Shared;
use crate::board::{CandidateSet, Grid, Position};
use crate::formats::{Record, printable};
use crate::game::Game;
use crate::generate::{self, PuzzleRequest};
use crate::open::{Collection, Opened, Playable, Source};
use crate::step::Grade;
use crate::storage::{RecentGame, Slot};

pub struct Games {
    pub play: Play,
    slot: Slot,
    /// The game's revision and its time when it was last kept.
    kept: Option<(u64, Duration)>,
    /// The file that Save writes.
    pub file: Option<PathBuf>,
    pub collection: Option<Arc<Collection>>,
    pub listing: Option<Listing>,
    /// The name of the collection's file, if it is one file.
    collection_name: String,
    /// The game's place in the collection.
    place: Option<usize>,
    /// None until it has been read.
    pub recent: Option<Vec<RecentGame>>,
    /// Work that will bring a game, and that game's place in the collection.
    pub arriving: Option<(Ticket, Option<usize>)>,
    /// A picture that has been read, on its way to the screen.
    pub to_proofread: Option<Box<Proofreading>>,
}

/// Where a variant comes from, on its way to the board.
#[derive(Clone, Copy)]
pub enum Arrival {
    Typed,
    Opened,
    /// From this place in the collection.
    Listed(usize),
}

impl Games {
    /// Goes on with the last game, or on a first start with the first bundled puzzle.
    pub fn new(resumed: Option<(Slot, Game)>) -> Games {
        let kept = resumed.as_ref().map(|(_, game)| stamp(game));
        let (slot, game) = resumed.unwrap_or_else(|| (Slot::default(), bundled_game(0)));
        Games {
            play: Play::new(game),
            slot,
            kept,
            file: None,
            collection: None,
            listing: None,
            collection_name: String::new(),
            place: None,
            recent: None,
            arriving: None,
            to_proofread: None,
        }
    }

    /// Has the game saved if anything but its clock has changed.
    pub fn keep(&mut self, shared: &mut Shared) {
        if self.play.game().is_solved() {
            self.count(shared);
        }
        if self.kept.map(|(revision, _)| revision) != Some(self.play.game().revision()) {
            self.keep_with_clock(shared);
        }
    }

    pub fn keep_with_clock(&mut self, shared: &mut Shared) {
        let game = self.play.game();
        if self.kept.replace(stamp(game)) != self.kept {
            let game = Box::new(game.clone());
            shared.store(StoreRequest::Keep(self.slot.clone(), game));
        }
    }

    /// Has what the game shows so far added to the learner's progress.
    pub fn count(&mut self, shared: &mut Shared) {
        if let Some(game) = self.play.take_uncounted() {
            self.keep_with_clock(shared);
            shared.store(StoreRequest::Count(shared.profile.clone(), game));
        }
    }

    pub fn save_as(&mut self, path: PathBuf, shared: &mut Shared) {
        self.file = Some(path.clone());
        shared.store(StoreRequest::SaveAs(
            path,
            Box::new(self.play.game().clone()),
        ));
    }

    /// Puts another game on the board. The old one stays in the Recent list.
    pub fn begin(&mut self, slot: Slot, game: Game, shared: &mut Shared) -> Intent {
        self.count(shared);
        self.keep_with_clock(shared);
        // Candidates that came with a position are the point of it.
        shared.settings.candidates |= !game.can_undo() && !game.grid().removed().is_empty();
        shared.notices.clear_refusals();
        (self.play, self.slot) = (Play::new(game), slot);
        (self.kept, self.file, self.place, self.arriving) = (None, None, None, None);
        Intent::BackToGame
    }

    /// The game's place in the collection, and the collection's size.
    pub fn place_in_collection(&self) -> Option<(usize, usize)> {
        Some((self.place?, self.collection.as_ref()?.len()))
    }

    pub fn open(&mut self, sources: Vec<Source>, shared: &mut Shared) {
        let ticket = shared.start("Opening…", |job| Effect::Work(job, Task::Read(sources)));
        self.arriving = Some((ticket, None));
    }

    /// Has a worker make the game, since the search for a variant's solution can take long.
    pub fn bring(&mut self, record: Record, untitled: &str, arrival: Arrival, shared: &mut Shared) {
        let title = record.title().unwrap_or(untitled).to_owned();
        let work = Box::new(move |job: &Job| {
            let game =
                Game::opened_unless_cancelled(record.position, record.notes, &title, &job.cancel);
            game.map_or(Outcome::Failed, |game| match arrival {
                Arrival::Typed => Outcome::Typed(Box::new(game)),
                Arrival::Opened => Outcome::Game(Slot::default(), Box::new(game)),
                Arrival::Listed(_) => Outcome::Fresh(Box::new(game)),
            })
        });
        let place = if let Arrival::Listed(place) = arrival {
            Some(place)
        } else {
            None
        };
        self.arriving = Some((
            shared.start("Opening…", |job| Effect::Work(job, Task::Think(work))),
            place,
        ));
    }

    pub fn make(&mut self, request: PuzzleRequest, shared: &mut Shared) {
        let work = Box::new(move |job: &Job| {
            match generate::generate(&request, generate::fresh_seed(), 0, &job.cancel) {
                Ok(made) => {
                    let grade = made.rating.grade().name();
                    let kind = request.technique.map_or(grade, |it| it.name());
                    let title = match made.position.rules() {
                        rules if rules.is_classic() => format!("{kind} puzzle"),
                        rules => format!("{}, {}", rules.name(), kind.to_lowercase()),
                    };
                    let game = Game::opened(made.position, CandidateSet::EMPTY, &title);
                    Outcome::Game(Slot::default(), Box::new(game))
                }
                Err(error) => Outcome::Refused(error.to_string()),
            }
        });
        let ticket = shared.start("Making a puzzle…", |job| {
            Effect::Work(job, Task::Think(work))
        });
        self.arriving = Some((ticket, None));
    }

    /// Makes the day's puzzle, or goes on with it if it was begun.
    pub fn make_daily(&mut self, grade: Grade, day: NaiveDate, shared: &mut Shared) {
        let work = Box::new(
            move |job: &Job| match daily::game(grade, day, &job.cancel) {
                Ok(game) => Outcome::Fresh(Box::new(game)),
                Err(error) => Outcome::Refused(error.to_string()),
            },
        );
        let ticket = shared.start("Making a puzzle…", |job| {
            Effect::Work(job, Task::Think(work))
        });
        self.arriving = Some((ticket, None));
    }

    pub fn list_recent(&mut self, shared: &mut Shared) {
        self.recent = None;
        shared.store(StoreRequest::ListRecent(self.slot.clone()));
    }

    pub fn open_recent(&mut self, place: usize, shared: &mut Shared) -> Option<Intent> {
        let recent = Box::new(self.recent.as_ref()?.get(place)?.clone());
        let request = |job| Effect::Store(StoreRequest::Reopen(job, recent));
        self.arriving = Some((shared.start("Opening…", request), None));
        None
    }

    pub fn choose(&mut self, place: usize, shared: &mut Shared) -> Option<Intent> {
        let collection = self.collection.as_ref()?;
        let item = collection.get(place);
        let item = item
            .inspect_err(|error| shared.notices.refuse(error))
            .ok()?;
        let title = match self.collection_name.as_str() {
            "" => collection.label(place),
            name => format!("{name}, puzzle {}", place + 1),
        };
        if let Playable::Position(record) = &item
            && record.variant().is_some()
        {
            self.bring((**record).clone(), &title, Arrival::Listed(place), shared);
            return None;
        }
        match self.game_of(item, &title, Some(place)) {
            Some(fresh) => self.go_on_with(fresh, Some(place), shared),
            None => Some(Intent::Proofread),
        }
    }

    pub fn play_checked(&mut self, checked: &Proofreading, shared: &mut Shared) -> Option<Intent> {
        let fresh = Game::opened(checked.position(), CandidateSet::EMPTY, &checked.title);
        match checked.place {
            Some(place) => self.go_on_with(fresh, Some(place), shared),
            None => Some(self.begin(Slot::default(), fresh, shared)),
        }
    }

    /// Brings the game that was begun on this puzzle, or else the fresh one.
    fn go_on_with(
        &mut self,
        fresh: Game,
        place: Option<usize>,
        shared: &mut Shared,
    ) -> Option<Intent> {
        let present = self.play.game();
        if (present.title(), present.puzzle()) == (fresh.title(), fresh.puzzle()) {
            (self.place, self.arriving) = (place, None);
            return Some(Intent::BackToGame);
        }
        let request = |job| Effect::Store(StoreRequest::GoOnWith(job, Box::new(fresh)));
        self.arriving = Some((shared.start("Opening…", request), place));
        None
    }

    /// The next or the previous puzzle that can be read, in the order of the collection's list.
    pub fn neighbour(&self, later: bool) -> Option<usize> {
        let (place, count) = self.place_in_collection()?;
        // Quick presses count from the puzzle that is on its way.
        let place = self.arriving.as_ref().and_then(|it| it.1).unwrap_or(place);
        let collection = self.collection.as_ref()?;
        let is_readable = |&place: &usize| collection.get(place).is_ok();
        let rows = &self.listing.as_ref()?.rows;
        // In a list of a million, the usual order must not be searched for each frame.
        let row = Some(place).filter(|&it| rows.get(it) == Some(&place));
        match (
            later,
            row.or_else(|| rows.iter().position(|&it| it == place)),
        ) {
            (true, Some(row)) => rows[row + 1..].iter().copied().find(is_readable),
            (false, Some(row)) => rows[..row].iter().copied().rfind(is_readable),
            (true, None) => (place + 1..count).find(is_readable),
            (false, None) => (0..place).rfind(is_readable),
        }
    }

    pub fn hear(&mut self, outcome: Outcome, shared: &mut Shared) -> Option<Intent> {
        let (_, place) = self.arriving.take()?;
        match outcome {
            Outcome::Opened(opened, file) => return self.receive(opened, file, shared),
            Outcome::Game(slot, game) => {
                let (left, next) = (self.place, self.begin(slot, *game, shared));
                self.place = place;
                self.mention_passed_over(left, shared);
                return Some(next);
            }
            Outcome::Fresh(game) => return self.go_on_with(*game, place, shared),
            Outcome::Typed(game) => {
                let next = self.begin(Slot::default(), *game, shared);
                self.play.invite();
                return Some(next);
            }
            Outcome::Refused(cause) => shared.notices.refuse(cause),
            _ => shared
                .notices
                .refuse("That could not be opened. Your game is unchanged."),
        }
        None
    }

    /// Says why the puzzle beside the one that was `left` is not the one on the board.
    fn mention_passed_over(&self, left: Option<usize>, shared: &mut Shared) -> Option<()> {
        let (left, place) = (left?, self.place?);
        self.listing
            .as_ref()
            .filter(|it| it.sifting == Default::default())?;
        let beside = if place > left {
            left + 1
        } else {
            left.checked_sub(1)?
        };
        shared
            .notices
            .refuse(self.collection.as_ref()?.get(beside).err()?);
        None
    }

    /// None for a picture, which is set aside to be checked first.
    fn game_of(&mut self, item: Playable, untitled: &str, place: Option<usize>) -> Option<Game> {
        match item {
            Playable::Game(game) => Some(*game),
            Playable::Position(record) => {
                let title = record.title().unwrap_or(untitled);
                Some(Game::opened(record.position, record.notes, title))
            }
            Playable::Picture(reading, name) => {
                let title = name.unwrap_or_else(|| untitled.to_owned());
                self.to_proofread = Some(Box::new(Proofreading::new(*reading, title, place)));
                self.arriving = None;
                None
            }
        }
    }

    fn receive(
        &mut self,
        opened: Opened,
        file: Option<PathBuf>,
        shared: &mut Shared,
    ) -> Option<Intent> {
        let name = file.as_ref().and_then(|path| path.file_stem());
        let name = printable(&name.unwrap_or_default().to_string_lossy()).into_owned();
        Some(match opened {
            Opened::One(Playable::Position(record)) if record.variant().is_some() => {
                self.bring(*record, &name, Arrival::Opened, shared);
                return None;
            }
            Opened::One(item) => {
                // Save may write a saved game back, but must never overwrite another program's file.
                let file = file.filter(|_| matches!(item, Playable::Game(_)));
                let Some(game) = self.game_of(item, &name, None) else {
                    return Some(Intent::Proofread);
                };
                let next = self.begin(Slot::default(), game, shared);
                self.file = file;
                next
            }
            Opened::Many(collection) => {
                (self.collection, self.collection_name) = (Some(Arc::new(collection)), name);
                (self.place, self.listing) = (None, self.collection.clone().map(Listing::new));
                Intent::Show(Dialog::Collection)
            }
        })
    }
}

fn stamp(game: &Game) -> (u64, Duration) {
    (game.revision(), game.journal().time)
}

pub fn bundled_game(place: usize) -> Game {
    match generate::bundled().get(place) {
        Some(puzzle) => Game::opened(puzzle.position, CandidateSet::EMPTY, puzzle.title),
        None => Game::new(Position::new(Grid::default())),
    }
}
