//! Work that takes something out of the window: saving, copying, exporting and printing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::event::{Content, Delivery, Effect, FileName, Task};
use super::export::{Parcel, Subject};
use super::job::{Answer, Ticket};
use super::printing::{PrintRun, SheetOrder};
use super::shared::Shared;
use crate::open::Collection;
use crate::words::{Message, msg, printable};

/// What a path is being asked for.
pub enum Purpose {
    Open,
    SaveGame { then_quit: bool },
    Write(Content),
}

#[derive(Default)]
pub struct Files {
    /// Set while the file dialog is open.
    pub picking: Option<Purpose>,
    pub running: Vec<Ticket<Result<Delivery, Message>>>,
}

impl Files {
    /// Opens the file dialog, unless it is open already.
    pub fn pick(
        &mut self,
        purpose: Purpose,
        suggested_name: Option<FileName>,
        shared: &mut Shared,
    ) {
        if self.picking.is_none() {
            self.picking = Some(purpose);
            shared.effects.push(Effect::Pick(suggested_name));
        }
    }

    pub fn copy(&mut self, parcel: Parcel, shared: &mut Shared) {
        let task = |reply| Task::Copy(reply, Box::new(parcel));
        self.running
            .push(shared.start_task(msg!(busy_copying), task));
    }

    pub fn export(&mut self, parcel: Parcel, shared: &mut Shared) {
        let name = (parcel.subject.title.clone(), parcel.export.extension());
        self.pick(
            Purpose::Write(Content::Export(Box::new(parcel))),
            Some(name),
            shared,
        );
    }

    pub fn print(
        &mut self,
        order: SheetOrder,
        subject: Subject,
        collection: Option<Arc<Collection>>,
        shared: &mut Shared,
    ) {
        let name = (Message::verbatim(&order.options.title), "pdf");
        let seed = shared.next_seed();
        let run = PrintRun {
            order,
            subject,
            collection,
            seed,
        };
        self.pick(
            Purpose::Write(Content::Sheet(Box::new(run))),
            Some(name),
            shared,
        );
    }

    pub fn write(&mut self, path: PathBuf, content: Content, shared: &mut Shared) {
        let label = match content {
            Content::Export(_) => msg!(busy_exporting),
            Content::Sheet(_) => msg!(busy_printing),
        };
        self.running
            .push(shared.start_task(label, |reply| Task::Write(reply, path, content)));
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
            None => shared.notices.refuse(msg!(notice_not_done)),
        }
    }
}

pub fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy()).into_owned()
}

#[cfg(test)]
mod tests {
    use std::fs;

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
}
