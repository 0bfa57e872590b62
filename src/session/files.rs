//! Work that takes something out of the window: saving, copying, exporting and printing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::event::{Delivery, Effect, Maker, Task};
use super::export::{Export, Subject};
use super::job::{Answer, Ticket};
use super::printing::SheetOrder;
use super::shared::Shared;
use crate::formats::printable;
use crate::game::Game;
use crate::open::Collection;
use crate::sheet::FileKind;

/// What a path is being asked for.
pub enum Purpose {
    Open,
    SaveGame { then_quit: bool },
    Write(&'static str, Maker),
}

#[derive(Default)]
pub struct Files {
    /// Set while the file dialog is open.
    pub picking: Option<Purpose>,
    pub running: Vec<Ticket<Result<Delivery, String>>>,
}

impl Files {
    /// Opens the file dialog, unless it is open already.
    pub fn pick(&mut self, purpose: Purpose, suggested_name: Option<String>, shared: &mut Shared) {
        if self.picking.is_none() {
            self.picking = Some(purpose);
            shared.effects.push(Effect::Pick(suggested_name));
        }
    }

    pub fn copy(&mut self, export: Export, subject: Subject, game: Game, shared: &mut Shared) {
        self.running.push(shared.work("Copying…", move |job| {
            let (bytes, left_out) = export.write(&subject, &game, &job.cancel);
            let (effect, news) = match export {
                Export::Picture(FileKind::Png) => (
                    Effect::CopyPicture(bytes),
                    "Copied the board as a picture.".to_owned(),
                ),
                _ => (
                    Effect::Copy(String::from_utf8_lossy(&bytes).into_owned()),
                    format!("Copied {}.{left_out}", export.noun()),
                ),
            };
            let effect = Some(effect);
            Some(Ok(Delivery { effect, news }))
        }));
    }

    pub fn export(&mut self, export: Export, subject: Subject, game: Game, shared: &mut Shared) {
        let name = file_name(&subject.title, export.extension());
        let make: Maker = Box::new(move |job, path| {
            let (bytes, left_out) = export.write(&subject, &game, &job.cancel);
            let news = format!("Saved {} as {}.{left_out}", export.noun(), name_of(path));
            Ok((vec![bytes], news))
        });
        self.pick(Purpose::Write("Exporting…", make), Some(name), shared);
    }

    pub fn print(
        &mut self,
        order: SheetOrder,
        subject: Subject,
        collection: Option<Arc<Collection>>,
        shared: &mut Shared,
    ) {
        let (name, seed) = (file_name(&order.options.title, "pdf"), shared.next_seed());
        let make: Maker = Box::new(move |job, path| {
            let kind = FileKind::from_path(path).unwrap_or(FileKind::Pdf);
            let (files, omissions) =
                order.render(&subject, collection.as_deref(), kind, seed, job)?;
            let name = name_of(path);
            let mut news = match files.len() {
                1 => format!("Saved the sheet as {name}."),
                count => format!("Saved the sheet as {count} files. The first is {name}."),
            };
            news.extend(omissions.map(|sentence| format!(" {sentence}")));
            Ok((files, news))
        });
        self.pick(Purpose::Write("Printing…", make), Some(name), shared);
    }

    pub fn write(&mut self, label: &'static str, path: PathBuf, make: Maker, shared: &mut Shared) {
        let ticket = shared.start_task(label, |reply| Task::Write(reply, path, make));
        self.running.push(ticket);
    }

    pub fn on_answer(&mut self, answer: &mut Answer, shared: &mut Shared) {
        let Some(place) = self.running.iter().position(|it| it.is_answered_by(answer)) else {
            return;
        };
        match self.running.remove(place).redeem(answer) {
            Some(Ok(Delivery { effect, news })) => {
                shared.effects.extend(effect);
                shared.notices.tell(news);
            }
            Some(Err(cause)) => shared.notices.refuse(cause),
            None => shared.notices.refuse("That could not be done."),
        }
    }
}

/// A name to suggest for the file of something with this title.
pub fn file_name(title: &str, extension: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).take(6).collect();
    match words.join("-").to_lowercase().as_str() {
        "" => format!("sudoku.{extension}"),
        stem if is_a_windows_device(stem) => format!("sudoku-{stem}.{extension}"),
        stem => format!("{stem}.{extension}"),
    }
}

fn is_a_windows_device(stem: &str) -> bool {
    let port = stem.strip_suffix(char::is_numeric);
    matches!(stem, "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"))
}

pub fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy()).into_owned()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::file_name;
    use crate::game::samples::{EASY, HARD};
    use crate::session::tests::learner::Learner;
    use crate::session::{Event, Printed, SheetOrder};
    use crate::sheet::{PerPage, SheetOptions};

    #[test]
    fn printing_names_what_it_skipped_and_replaces_no_page_that_was_not_named() {
        let mut learner = Learner::with(&[EASY, &HARD[1..], HARD].join("\n"));
        let print = |learner: &mut Learner| {
            learner.send(Event::Print(SheetOrder {
                printed: Printed::Collection,
                options: SheetOptions {
                    per_page: PerPage::One,
                    ..SheetOptions::default()
                },
                ..SheetOrder::default()
            }));
            learner.send(Event::Picked(vec![learner.path("week.svg")]));
        };
        print(&mut learner);
        learner.expect("2 files. The first is week.svg. Puzzle 2 could not be read");
        fs::remove_file(learner.path("week.svg")).unwrap();
        print(&mut learner);
        learner.expect("Nothing was saved, because page 2 would replace");
        assert!(!learner.path("week.svg").exists());
    }

    #[test]
    fn a_suggested_name_suits_every_system() {
        assert_eq!(file_name("Times: No. 4/5?", "ron"), "times-no-4-5.ron");
        assert_eq!(file_name("CON", "pdf"), "sudoku-con.pdf");
        assert_eq!(file_name("Lpt1", "pdf"), "sudoku-lpt1.pdf");
    }
}
