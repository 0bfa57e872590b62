//! How another game comes to the board: the work that brings it, and what is done with the answer.

use chrono::NaiveDate;

use super::{Arriving, Games, Sequel};
use crate::board::{CandidateSet, Grid, Position, Size};
use crate::formats::Record;
use crate::game::{Game, Title};
use crate::generate::{self, PuzzleRequest};
use crate::open::{Opened, Playable, Source};
use crate::session::daily::{self, DailyKind};
use crate::session::event::{ClipboardReader, Clipping, Event, StoreRequest, Task};
use crate::session::intent::{Dialog, Proofread, Show};
use crate::session::job::{Answer, Job, Ticket, Waiting};
use crate::session::keeper::Keeper;
use crate::session::leafing::Leafing;
use crate::session::proofreading::Proofreading;
use crate::session::shared::Shared;
use crate::storage::{KeptGame, Likeness, Slot};
use crate::words::{Message, msg, printable};

pub(super) const OPENING: Message = msg!(busy_opening);
const MAKING: Message = msg!(busy_making);

impl Games {
    /// Waits for this job in place of any other, and then goes on with what it comes to.
    fn expect<T: 'static>(
        &mut self,
        Ticket { waiting, open }: Ticket<T>,
        place: Option<usize>,
        then: impl FnOnce(&mut Games, T, &mut Shared) -> Result<(), Message> + Send + 'static,
    ) {
        let then: Box<Sequel> = Box::new(move |games, answer, shared| {
            then(games, open(answer).ok_or(msg!(notice_not_opened))?, shared)
        });
        self.arriving = Some(Arriving {
            waiting,
            place,
            then,
        });
    }

    /// The same for work on another thread, which gives the cause if nothing comes of it.
    fn work<T: Send + 'static>(
        &mut self,
        label: Message,
        place: Option<usize>,
        work: impl FnOnce(&Job) -> Result<T, Message> + Send + 'static,
        then: impl FnOnce(&mut Games, T, &mut Shared) + Send + 'static,
        shared: &mut Shared,
    ) {
        let ticket = shared.work(label, |job| Some(work(job)));
        self.expect(ticket, place, |games, made, shared| {
            made.map(|it| then(games, it, shared))
        });
    }

    /// The work that will bring a game.
    pub fn awaited(&self) -> Option<&Waiting> {
        self.arriving.as_ref().map(|it| &it.waiting)
    }

    pub fn on_arrival(&mut self, answer: &mut Answer, shared: &mut Shared) {
        if let Some(arriving) = self.arriving.take_if(|it| answer.is_for(&it.waiting))
            && let Err(cause) = (arriving.then)(self, answer, shared)
        {
            shared.notices.refuse(cause);
        }
    }

    pub fn paste(&mut self, read: ClipboardReader, shared: &mut Shared) {
        let read = |_: &Job| match read() {
            clipping if clipping.sources.is_empty() => Err(msg!(notice_nothing_to_paste)),
            clipping => Ok(Event::Pasted(clipping)),
        };
        self.work(OPENING, None, read, pass_on, shared);
    }

    pub fn open(&mut self, Clipping { sources, picture }: Clipping, shared: &mut Shared) {
        // An earlier refusal would be taken for this file's.
        shared.notices.clear_refusals();
        let ticket = shared.start_task(OPENING, |reply| Task::Read(reply, sources.clone()));
        self.expect(ticket, None, |games, opened, shared| {
            match (opened, picture) {
                // The text is no puzzle, but the clipboard may have a picture too.
                (Err(cause), Some(fetch)) => {
                    let fetch = |_: &Job| Ok(Event::Open(vec![fetch().ok_or(cause)?]));
                    games.work(OPENING, None, fetch, pass_on, shared)
                }
                (opened, _) => games.receive(opened?, sources, shared),
            }
            Ok(())
        });
    }

    fn receive(&mut self, opened: Opened, sources: Vec<Source>, shared: &mut Shared) {
        let file = match &sources[..] {
            [Source::Path(path)] => Some(path.clone()),
            _ => None,
        };
        let name = file.as_ref().and_then(|path| path.file_stem());
        let name = printable(&name.unwrap_or_default().to_string_lossy()).into_owned();
        let title = Title::from(&*name);
        match opened {
            Opened::One(Playable::Position(record)) => {
                self.bring(*record, title, None, Games::open_single, shared)
            }
            Opened::One(Playable::Game(game)) => {
                self.begin(*game, shared);
                // Save may write a saved game back, but must never overwrite another program's file.
                self.file = file;
            }
            Opened::One(Playable::Picture(reading, name)) => {
                let title = name.map_or(title, Title::Own);
                self.have_checked(Proofreading::new(*reading, title), None, shared)
            }
            Opened::Many(collection) => {
                shared.notices.clear_refusals();
                shared.store(StoreRequest::KeepCollection(name.clone(), sources));
                (self.leafing, self.restoring) = (Some(Leafing::new(collection, name)), None);
                shared.ask(Show(Dialog::Collection))
            }
        }
    }

    /// Goes on with a record's game. A worker makes a variant's, whose search can take long.
    pub(super) fn bring(
        &mut self,
        record: Record,
        untitled: Title,
        place: Option<usize>,
        then: impl FnOnce(&mut Games, Game, &mut Shared) + Send + 'static,
        shared: &mut Shared,
    ) {
        let title = record.title().map_or(untitled, Title::from);
        if record.position.rules().is_classic() {
            let game = Game::opened(record.position, record.notes, title);
            return then(self, game.with_rule_text(record.rule_text), shared);
        }
        let open = move |job: &Job| {
            Game::opened_unless_cancelled(record.position, record.notes, title, &job.cancel)
                .map(|game| game.with_rule_text(record.rule_text))
                .ok_or(msg!(notice_not_opened))
        };
        self.work(OPENING, place, open, then, shared);
    }

    pub fn begin_typed(&mut self, givens: Grid, shared: &mut Shared) {
        let begin = |games: &mut Games, game, shared: &mut Shared| {
            games.begin(game, shared);
            games.play.invite();
        };
        let record = Record::new(Position::new(givens));
        self.bring(record, Title::None, None, begin, shared)
    }

    /// With `minutes`, it should take a regular solver about that long.
    pub(super) fn make(
        &mut self,
        request: PuzzleRequest,
        minutes: Option<f32>,
        shared: &mut Shared,
    ) {
        let seed = shared.next_seed();
        let make = move |job: &Job| {
            let made = match minutes {
                Some(minutes) => generate::nearest_to(minutes, &request, seed, &job.cancel),
                None => generate::generate(&request, seed, 0, &job.cancel),
            };
            let made = made.map_err(|it| it.message())?;
            let by_grade = Title::MadeForGrade(made.rating.grade());
            // Small grids are for those who know no technique by its name.
            let technique = request
                .technique
                .filter(|_| request.kind.size == Size::FULL);
            let title = technique.map_or(by_grade, Title::MadeForTechnique);
            Ok(Game::opened(made.position, CandidateSet::EMPTY, title))
        };
        self.work(MAKING, None, make, Games::begin, shared);
    }

    /// Makes a day's puzzle, or goes on with it if it was begun.
    pub(super) fn make_daily(&mut self, kind: DailyKind, day: NaiveDate, shared: &mut Shared) {
        let make = move |job: &Job| daily::game(kind, day, &job.cancel).map_err(|it| it.message());
        let open = |it: &mut Games, game, shared: &mut Shared| it.open_fresh(game, None, shared);
        self.work(MAKING, None, make, open, shared);
    }

    pub(super) fn reopen(&mut self, kept: KeptGame, shared: &mut Shared) {
        let ticket = shared.ask_store(OPENING, |reply| StoreRequest::Reopen(reply, Box::new(kept)));
        self.expect(ticket, None, |games, reopened, shared| {
            // A damaged file has now been set aside.
            let (slot, game) = reopened.inspect_err(|_| games.list.refresh(shared))?;
            games.replace(Keeper::at_once(slot), game, None, shared);
            games.locate_in_collection();
            Ok(())
        });
    }

    /// A picture gives no game until it has been checked.
    pub(super) fn have_checked(
        &mut self,
        picture: Proofreading,
        place: Option<usize>,
        shared: &mut Shared,
    ) {
        if let Some(leafing) = &mut self.leafing {
            leafing.picture = place;
        }
        (self.to_proofread, self.arriving) = (Some(Box::new(picture)), None);
        shared.ask(Proofread)
    }

    /// For a puzzle that came by itself, which is kept even with no move.
    fn open_single(&mut self, fresh: Game, shared: &mut Shared) {
        let keeper = Keeper::at_once(Slot::default());
        self.go_on_with(Likeness::unfinished(&fresh), keeper, fresh, None, shared);
    }

    /// For the day's puzzle or one from a list, which can be had again as it is.
    pub(super) fn open_fresh(&mut self, fresh: Game, place: Option<usize>, shared: &mut Shared) {
        let origin = place.and_then(|it| self.collection()?.origin(it));
        let likeness = origin.map_or_else(|| Likeness::of(&fresh), Likeness::Origin);
        let keeper = Keeper::once_changed(Slot::new(origin), &fresh);
        self.go_on_with(likeness, keeper, fresh, place, shared)
    }

    /// Brings the game that was begun on this puzzle, or else the fresh one.
    pub(super) fn go_on_with(
        &mut self,
        likeness: Likeness,
        keeper: Keeper,
        fresh: Game,
        place: Option<usize>,
        shared: &mut Shared,
    ) {
        let otherwise =
            move |it: &mut Games, shared: &mut Shared| it.replace(keeper, fresh, place, shared);
        self.seek(likeness, place, otherwise, shared);
    }

    pub(super) fn seek(
        &mut self,
        likeness: Likeness,
        place: Option<usize>,
        otherwise: impl FnOnce(&mut Games, &mut Shared) + Send + 'static,
        shared: &mut Shared,
    ) {
        let ticket = shared.ask_store(OPENING, |reply| StoreRequest::FindBegun(reply, likeness));
        self.expect(ticket, place, move |games, begun, shared| {
            match begun.transpose()? {
                None => otherwise(games, shared),
                Some((slot, game)) if place.is_some() => {
                    games.replace(Keeper::once_changed(slot, &game), game, place, shared)
                }
                Some((slot, game)) => {
                    let has_moves = game.can_undo();
                    games.replace(Keeper::at_once(slot), game, None, shared);
                    if has_moves {
                        shared.notices.tell(msg!(notice_going_on));
                    }
                }
            }
            Ok(())
        });
    }
}

fn pass_on(_: &mut Games, event: Event, shared: &mut Shared) {
    shared.sequels.push_back(event)
}
