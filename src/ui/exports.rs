//! How a game leaves the window: saved, copied, exported or printed.

use std::path::{Path, PathBuf};

use eframe::egui::Context;

use super::app::App;
use super::dialogs::{Printed, SheetOrder};
use super::jobs::{Count, Outcome, Purpose};
use crate::board::Position;
use crate::drawing::{Palette, Scene};
use crate::formats::{Format, Record, printable, write_board, write_step};
use crate::game::Game;
use crate::generate;
use crate::narrate::Narration;
use crate::open::{Collection, Item};
use crate::sheet::{self, FileKind, SheetPuzzle};
use crate::solve::Cancel;
use crate::storage::{save_game, write_atomically};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// The givens alone.
    Puzzle(Format),
    Position(Format),
    /// Every step so far, with its walkthrough.
    Explanation,
    /// The board with its marks.
    Picture(FileKind),
}

impl Export {
    /// The shortest line that holds the whole position.
    pub fn whole_position(game: &Game) -> Export {
        match *game.position() == Position::new(game.position().givens_grid()) {
            true => Export::Puzzle(Format::Line),
            false => Export::Position(Format::Library),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Export::Puzzle(format) | Export::Position(format) => format.extension(),
            Export::Explanation => "txt",
            Export::Picture(kind) => kind.extension(),
        }
    }

    fn subject(self) -> &'static str {
        match self {
            Export::Puzzle(_) => "the puzzle",
            Export::Position(_) => "the position",
            Export::Explanation => "the explanation",
            Export::Picture(_) => "the board",
        }
    }

    /// The content, and a sentence on what it leaves out, if anything.
    fn write(self, game: &Game, scene: &Scene, cancel: &Cancel) -> (Vec<u8>, String) {
        let (record, format) = match self {
            Export::Puzzle(format) => (Record::new(Position::new(*game.puzzle().start())), format),
            Export::Position(format) => {
                let mut record = Record::new(*game.position());
                let complete = game.board().cells_with_complete_notes();
                record.notes = game
                    .board()
                    .notes()
                    .iter()
                    .filter(|note| !complete.contains(note.cell))
                    .collect();
                (record, format)
            }
            Export::Explanation => return (explanation(game, cancel).into_bytes(), String::new()),
            Export::Picture(kind) => {
                return (sheet::picture(scene, &Palette::LIGHT, kind), String::new());
            }
        };
        let written = format.write(&record.titled(game.title()));
        let left_out = if written.left_out.is_empty() {
            String::new()
        } else {
            format!(" {}", written.left_out)
        };
        (written.text.into_bytes(), left_out)
    }
}

/// Each step is told on the board as it then stood, with the learner's own moves in place.
fn explanation(game: &Game, cancel: &Cancel) -> String {
    let solver = game.solver().with_cancel(cancel.clone());
    let (mut text, mut narration) = (String::new(), Narration::words_only());
    write_board(&mut text, &Position::new(*game.puzzle().start()));
    text.push('\n');
    for listed in game.steps().take_while(|_| !cancel.is_cancelled()) {
        let number = listed.number;
        match game
            .whole_step(number, &solver)
            .zip(game.board_before(number))
        {
            Some((step, board)) => {
                write_step(&mut text, number, &step, &board.grid(), &mut narration)
            }
            None => text += &format!("{number:3}. {}: {}\n", listed.name(), listed.summary()),
        }
    }
    text.push('\n');
    write_board(&mut text, game.position());
    text
}

fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy()).into_owned()
}

impl App {
    pub(super) fn save(&mut self, ctx: &Context) {
        match self.shelf.file.clone() {
            Some(path) => self.save_to(ctx, path),
            None => self
                .jobs
                .pick(ctx, Purpose::SaveGame, self.play.game().title()),
        }
    }

    pub(super) fn save_to(&mut self, ctx: &Context, path: PathBuf) {
        let outcome = save_game(&path, self.play.game()).map_or_else(Outcome::refused, |()| {
            let told = Outcome::Told(format!("Saved the game as {}.", name_of(&path)));
            self.shelf.file = Some(path);
            told
        });
        self.conclude(ctx, outcome);
    }

    pub(super) fn copy(&mut self, ctx: &Context, export: Export) {
        let (game, scene) = (
            self.play.game().clone(),
            self.play.marked_board(&self.desk.settings),
        );
        self.jobs.start(ctx, "Copying…", move |cancel, _| {
            let (bytes, left_out) = export.write(&game, &scene, cancel);
            Outcome::Copied(
                String::from_utf8_lossy(&bytes).into_owned(),
                format!("Copied {}.{left_out}", export.subject()),
            )
        });
    }

    pub(super) fn export_to(&mut self, ctx: &Context, export: Export, path: PathBuf) {
        let (game, scene) = (
            self.play.game().clone(),
            self.play.marked_board(&self.desk.settings),
        );
        self.jobs.start(ctx, "Exporting…", move |cancel, _| {
            let (bytes, left_out) = export.write(&game, &scene, cancel);
            if cancel.is_cancelled() {
                return Outcome::refused("Exporting was stopped.");
            }
            let told = format!(
                "Saved {} as {}.{left_out}",
                export.subject(),
                name_of(&path)
            );
            write_atomically(&path, &bytes).map_or_else(Outcome::refused, |()| Outcome::Told(told))
        });
    }

    pub(super) fn print_to(&mut self, ctx: &Context, order: SheetOrder, path: PathBuf) {
        let (game, collection) = (self.play.game().clone(), self.shelf.collection().cloned());
        self.jobs.start(ctx, "Printing…", move |cancel, count| {
            let printed = entries(&order, &game, collection.as_deref(), cancel)
                .and_then(|entries| print(&entries, &order, &path, cancel, count));
            printed.map_or_else(Outcome::Refused, |()| {
                Outcome::Told(format!("Saved the sheet as {}.", name_of(&path)))
            })
        });
    }
}

fn entries(
    order: &SheetOrder,
    game: &Game,
    collection: Option<&Collection>,
    cancel: &Cancel,
) -> Result<Vec<SheetPuzzle>, String> {
    let entry = |position, title: &str| SheetPuzzle {
        position,
        title: (!title.is_empty()).then(|| title.to_owned()),
    };
    match (order.printed, collection) {
        (Printed::Position, _) => Ok(vec![entry(*game.position(), game.title())]),
        (Printed::New, _) => {
            let (wish, seed) = (order.wish, generate::fresh_seed());
            let made = (0..order.count).map(|index| generate::generate(&wish, seed, index, cancel));
            made.map(|made| {
                made.map(|made| entry(made.position, ""))
                    .map_err(|error| error.to_string())
            })
            .collect()
        }
        (Printed::Collection, Some(collection)) => {
            let items = (0..collection.len()).filter_map(|place| collection.get(place).ok());
            let entries = items.map(|item| match item {
                Item::Game(game) => entry(*game.position(), game.title()),
                Item::Position(record) => SheetPuzzle {
                    position: record.position,
                    title: record.title,
                },
            });
            // One more than a sheet holds is enough to have it refused.
            Ok(entries
                .take(sheet::most_puzzles(FileKind::Pdf) + 1)
                .collect())
        }
        (Printed::Puzzle | Printed::Collection, _) => Ok(vec![entry(
            Position::new(*game.puzzle().start()),
            game.title(),
        )]),
    }
}

fn print(
    entries: &[SheetPuzzle],
    order: &SheetOrder,
    path: &Path,
    cancel: &Cancel,
    count: &Count,
) -> Result<(), String> {
    let kind = FileKind::from_path(path).unwrap_or(FileKind::Pdf);
    let files = sheet::render(entries, &order.options, kind, cancel, |done| {
        count.set(done)
    })
    .map_err(|error| error.to_string())?;
    let mut written = files
        .iter()
        .enumerate()
        .map(|(index, bytes)| write_atomically(&sheet::path_of_file(path, index), bytes));
    written.try_for_each(|result| result.map_err(|error| error.to_string()))
}
