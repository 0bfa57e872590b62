//! The `sheet` command.

use std::path::PathBuf;

use super::answers::add_error;
use super::convert::refuse_to_replace;
use super::input::doubts_of;
use super::json::JsonObject;
use super::{Console, Failure, GlobalOptions, Printing, Printout, Workload, records, warn};
use crate::cancel::Cancel;
use crate::formats::printable;
use crate::sheet::{self, FileKind, SheetPuzzle, can_print_title};
use crate::storage;

pub fn run(printing: Printing, options: GlobalOptions) -> Result<(), Failure> {
    let (path, kind) = printing.output;
    let mut page = Printout::default();
    let mut entries = Vec::new();
    // One more than a sheet holds is enough to be told so.
    for reading in records(printing.input.source()).take(sheet::most_puzzles(kind) + 1) {
        match reading {
            Ok(record) => {
                doubts_of(&record).inspect(|sentence| warn(sentence));
                entries.push(SheetPuzzle {
                    position: record.position,
                    title: record.title,
                });
            }
            Err(error) => add_error(&mut page, &error, options),
        }
    }
    let mut output = Console::new(Workload::Known(entries.len() as u64));
    output.deliver(&page)?;
    if entries.is_empty() {
        return output.finish();
    }

    let layout = sheet::SheetOptions {
        paper: printing.paper,
        per_page: printing.per_page,
        answers: printing.answers,
        worked: printing.worked,
        title: printing.title.unwrap_or_default(),
    };
    let mut titles = entries.iter().filter_map(|entry| entry.title.as_deref());
    if kind != FileKind::Svg && !(can_print_title(&layout.title) && titles.all(can_print_title)) {
        warn("Some letters of a title cannot be printed, and will show as squares.");
    }
    let files = sheet::render(&entries, &layout, kind, &Cancel::default(), |done| {
        output.show_progress(done as u64)
    });
    let files = files.map_err(|error| Failure::Other(error.to_string()))?;
    let paths: Vec<_> = (0..files.len())
        .map(|index| sheet::path_of_file(&path, index))
        .collect();
    if !page.errors.is_empty() {
        paths.iter().try_for_each(|path| refuse_to_replace(path))?;
    }
    for (path, bytes) in paths.iter().zip(files) {
        storage::write_atomically(path, &bytes)?;
    }
    output.deliver(&receipt(&paths, entries.len(), options))?;
    output.finish()
}

fn receipt(paths: &[PathBuf], puzzles: usize, options: GlobalOptions) -> Printout {
    let mut page = Printout::default();
    let names: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
    if options.json {
        let mut object = JsonObject::new(&mut page.text);
        object
            .field("puzzles", puzzles as u64)
            .list("files", names.iter().map(|name| &**name))
            .end_line();
    } else {
        for name in &names {
            page.text += &format!("Wrote {}\n", printable(name));
        }
    }
    page
}
