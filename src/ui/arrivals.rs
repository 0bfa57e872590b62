//! How a game comes to the board: resumed, opened, dropped, generated or chosen from a collection.

use std::ops::ControlFlow;
use std::path::PathBuf;

use eframe::egui::{Align2, Context, Id, LayerId, Order, Stroke, StrokeKind};

use super::app::{App, View};
use super::desk::Desk;
use super::dialogs::Dialog;
use super::jobs::Outcome;
use super::play::Play;
use super::theme::{Theme, bold};
use crate::board::{CandidateSet, Grid, Position};
use crate::formats::printable;
use crate::game::Game;
use crate::generate::{self, Bundled, PuzzleRequest};
use crate::open::{self, Collection, Item, Loaded, Source};
use crate::storage::{Autosave, RecentGame, StorageError};

/// Where the game on the board is kept, and the games around it.
pub struct Shelf {
    autosave: Option<Autosave>,
    saved_revision: u64,
    /// The file that Save writes.
    pub file: Option<PathBuf>,
    collection: Option<std::sync::Arc<Collection>>,
    /// The place of the game on the board in the collection.
    place: Option<usize>,
    /// The name of the collection's file, if it is one file.
    collection_name: String,
    /// The Recent list, while its menu is open.
    pub recent: Option<Vec<RecentGame>>,
}

impl Shelf {
    /// The last game, or on a first start the first bundled puzzle.
    pub fn resume(ctx: &Context, desk: &mut Desk) -> (Shelf, Game) {
        let waker = ctx.clone();
        let mut autosave = desk
            .folder
            .as_ref()
            .map(|folder| Autosave::new(folder, move || waker.request_repaint()));
        let (resumed, warnings) = autosave.as_mut().map(Autosave::resume).unwrap_or_default();
        warnings
            .into_iter()
            .for_each(|warning| desk.notices.warn(warning));
        let first = || generate::bundled().first().map(bundled_game);
        let game = resumed
            .or_else(first)
            .unwrap_or_else(|| Game::new(Position::new(Grid::EMPTY)));
        (
            Shelf {
                autosave,
                saved_revision: 0,
                file: None,
                collection: None,
                place: None,
                collection_name: String::new(),
                recent: None,
            },
            game,
        )
    }

    /// Saves the game if anything but its clock has changed.
    pub fn keep(&mut self, game: &Game) {
        if std::mem::replace(&mut self.saved_revision, game.revision()) != game.revision() {
            self.autosave
                .iter_mut()
                .for_each(|autosave| autosave.save(game));
        }
    }

    /// Saves the game with its clock, and waits until that is done.
    pub fn close(&mut self, game: &Game) {
        if let Some(autosave) = &mut self.autosave {
            autosave.save(game);
            autosave.flush();
        }
    }

    pub fn failure(&self) -> Option<StorageError> {
        self.autosave.as_ref()?.failure()
    }

    pub fn recent(&mut self) -> &[RecentGame] {
        self.recent.get_or_insert_with(|| {
            self.autosave
                .as_ref()
                .map(Autosave::recent)
                .unwrap_or_default()
        })
    }

    /// The game that was begun earlier on this puzzle of the collection.
    fn left_off(&self, fresh: &Game) -> Option<RecentGame> {
        let autosave = self.autosave.as_ref()?;
        let is_same = |game: &RecentGame| {
            game.givens == *fresh.puzzle().start() && game.title == fresh.title()
        };
        autosave.recent().into_iter().find(is_same)
    }

    pub fn collection(&self) -> Option<&std::sync::Arc<Collection>> {
        self.collection.as_ref()
    }

    /// The game's place in the collection, and the collection's size.
    pub fn place_in_collection(&self) -> Option<(usize, usize)> {
        self.place
            .zip(self.collection.as_ref().map(|collection| collection.len()))
    }
}

pub fn bundled_game(bundled: &Bundled) -> Game {
    Game::opened(bundled.position, CandidateSet::EMPTY, bundled.title)
}

impl App {
    /// Puts another game on the board. The old one stays in the Recent list.
    pub(super) fn begin(&mut self, game: Game) {
        if let Some(autosave) = &mut self.shelf.autosave {
            autosave.save(self.play.game());
            autosave.begin(&game);
        }
        self.put_on_board(game);
    }

    fn put_on_board(&mut self, game: Game) {
        (self.shelf.file, self.shelf.place) = (None, None);
        // Candidates that came with a position are the point of it.
        self.desk.settings.candidates |= !game.can_undo() && !game.grid().removed().is_empty();
        self.play = Play::new(game);
        self.leave_typing();
        self.desk.notices.clear_refusals();
    }

    pub(super) fn reopen(&mut self, recent: &RecentGame) {
        let Some(autosave) = &mut self.shelf.autosave else {
            return;
        };
        autosave.save(self.play.game());
        match autosave.open(recent) {
            Ok(game) => self.put_on_board(game),
            Err(error) => self.desk.notices.warn(error),
        }
    }

    pub(super) fn load(&mut self, ctx: &Context, sources: Vec<Source>) {
        let file = match &sources[..] {
            [Source::Path(path)] => Some(path.clone()),
            _ => None,
        };
        self.jobs.fetch(ctx, "Opening…", move |cancel, count| {
            let progress = |read| {
                count.set(read);
                if cancel.is_cancelled() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            open::load(sources, cancel, progress)
                .map_or_else(Outcome::refused, |loaded| Outcome::Loaded(loaded, file))
        });
    }

    pub(super) fn generate(&mut self, ctx: &Context, wish: PuzzleRequest) {
        self.jobs.fetch(ctx, "Making a puzzle…", move |cancel, _| {
            let made = generate::generate(&wish, generate::fresh_seed(), 0, cancel);
            made.map_or_else(Outcome::refused, |made| {
                let kind = wish
                    .technique
                    .map_or(made.rating.grade().name(), |technique| technique.name());
                let game = Game::opened(
                    made.position,
                    CandidateSet::EMPTY,
                    &format!("{kind} puzzle"),
                );
                Outcome::Loaded(Loaded::One(Item::Game(Box::new(game))), None)
            })
        });
    }

    pub(super) fn receive(&mut self, loaded: Loaded, file: Option<PathBuf>) {
        let name = file.as_ref().and_then(|path| path.file_stem());
        let name = printable(&name.unwrap_or_default().to_string_lossy()).into_owned();
        match loaded {
            Loaded::One(item) => {
                // Save may write a saved game back, but must never overwrite another program's file.
                let file = file.filter(|_| matches!(item, Item::Game(_)));
                self.begin(game_of(item, &name));
                self.shelf.file = file;
            }
            Loaded::Many(collection) => {
                (self.shelf.collection, self.shelf.place) =
                    (Some(std::sync::Arc::new(collection)), None);
                self.shelf.collection_name = name;
                self.show_collection();
            }
        }
    }

    pub(super) fn show_collection(&mut self) {
        self.dialog = Some(Dialog::Collection {
            number: self.shelf.place.unwrap_or(0) + 1,
        });
    }

    pub(super) fn choose(&mut self, place: usize) {
        let Some(collection) = self.shelf.collection.clone() else {
            return;
        };
        match collection.get(place) {
            Ok(item) => {
                let title = match self.shelf.collection_name.as_str() {
                    "" => collection.label(place),
                    name => format!("{name}, puzzle {}", place + 1),
                };
                let (fresh, present) = (game_of(item, &title), self.play.game());
                let is_on_board =
                    (present.title(), present.puzzle()) == (fresh.title(), fresh.puzzle());
                match self.shelf.left_off(&fresh) {
                    _ if is_on_board => self.view = View::Play,
                    Some(earlier) => self.reopen(&earlier),
                    None => self.begin(fresh),
                }
                self.shelf.place = Some(place);
            }
            Err(error) => self.desk.notices.refuse(error),
        }
    }

    /// The next or the previous puzzle of the collection that can be read.
    pub(super) fn leaf(&mut self, step: isize) {
        let (Some(collection), Some(start)) = (self.shelf.collection.clone(), self.shelf.place)
        else {
            return;
        };
        let onward = |place: &usize| {
            place
                .checked_add_signed(step)
                .filter(|&next| next < collection.len())
        };
        let found = std::iter::successors(onward(&start), onward)
            .find(|&place| collection.get(place).is_ok());
        found.into_iter().for_each(|place| self.choose(place));
        if let Some(Err(passed_over)) = onward(&start).map(|next| collection.get(next)) {
            self.desk.notices.refuse(passed_over);
        }
    }

    pub(super) fn take_drops(&mut self, ctx: &Context) {
        let (is_hovering, dropped) = ctx.input(|input| {
            (
                !input.raw.hovered_files.is_empty(),
                input.raw.dropped_files.clone(),
            )
        });
        if !dropped.is_empty() {
            self.load(
                ctx,
                dropped
                    .iter()
                    .map(|file| Source::Path(file.path().to_owned()))
                    .collect(),
            );
        } else if is_hovering {
            let (theme, room) = (Theme::of(ctx), ctx.content_rect().shrink(12.0));
            let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("drop")));
            painter.rect(
                room,
                16,
                theme.accent_wash.gamma_multiply(0.94),
                Stroke::new(3.0, theme.accent),
                StrokeKind::Inside,
            );
            painter.text(
                room.center(),
                Align2::CENTER_CENTER,
                "Drop to open",
                bold(26.0),
                theme.accent,
            );
        }
    }
}

fn game_of(item: Item, untitled: &str) -> Game {
    match item {
        Item::Game(game) => *game,
        Item::Position(record) => Game::opened(
            record.position,
            record.notes,
            record.title.as_deref().unwrap_or(untitled),
        ),
    }
}
