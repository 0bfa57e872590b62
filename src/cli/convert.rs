//! The `convert` command.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::answers::add_error;
use super::arguments::GlobalOptions;
use super::batch::Printout;
use super::failure::Failure;
use super::input::records;
use super::json::JsonObject;
use super::output::{self, Console, Total};
use crate::formats::{CollectionWriter, Format, Record};
use crate::open::Source;
use crate::storage::{self, StorageError};

pub fn run(
    source: Source,
    format: Format,
    target: Option<&Path>,
    options: GlobalOptions,
) -> Result<(), Failure> {
    let target = target.filter(|path| path.as_os_str() != "-");
    let mut file = target.map(OutputFile::open).transpose()?;
    let mut output = Console::new(Total::Of(source.clone()));
    let mut writer = CollectionWriter::new(format);
    let (mut written, mut broken) = (0, 0);
    let mut put = |text: &str, page: &mut Printout| {
        match &mut file {
            Some(file) => file.write(text)?,
            None if !options.json => page.text.push_str(text),
            None => {}
        }
        Ok::<_, Failure>(output.deliver(page)?)
    };
    for reading in records(source) {
        let mut page = Printout {
            items: 1,
            ..Printout::default()
        };
        let mut text = String::new();
        match reading {
            Ok(record) => {
                if options.json {
                    describe(format, &record, &mut page.text);
                }
                text = writer.push(record);
                written += 1;
            }
            Err(error) => {
                add_error(&mut page, &error, options);
                broken += 1;
            }
        }
        put(&text, &mut page)?;
    }
    let last = writer.finish();
    put(&last.text, &mut Printout::default())?;
    let outcome = output.finish();
    if !last.left_out.is_empty() {
        output::warn(&last.left_out.to_string());
    }
    if let Some(file) = file.filter(|_| written > 0) {
        if broken > 0 {
            refuse_to_replace(&file.path)?;
        }
        file.commit()?;
    }
    outcome
}

fn describe(format: Format, record: &Record, out: &mut String) {
    let written = format.write(record);
    let mut object = JsonObject::new(out);
    object
        .field("format", format.id())
        .field("text", &*written.text);
    if !written.left_out.is_empty() {
        object.field("left_out", &*written.left_out.to_string());
    }
    object.end_line();
}

/// For output that lacks some of the input: it may become a new file, but replaces none.
pub fn refuse_to_replace(path: &Path) -> Result<(), Failure> {
    if fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
        let cause =
            io::Error::other("not all of the input was read, so the file was left as it is");
        return Err(cannot_write(path, cause));
    }
    Ok(())
}

fn cannot_write(path: &Path, cause: io::Error) -> Failure {
    StorageError::writing(path, &cause).into()
}

/// A file that is filled bit by bit, and that takes its place only when it is whole.
struct OutputFile {
    path: PathBuf,
    file: BufWriter<AtomicWriteFile>,
}

impl OutputFile {
    fn open(path: &Path) -> Result<Self, Failure> {
        let file = storage::begin_replacing(path).map_err(|error| cannot_write(path, error))?;
        Ok(Self {
            path: path.to_owned(),
            file: BufWriter::new(file),
        })
    }

    fn write(&mut self, text: &str) -> Result<(), Failure> {
        self.file
            .write_all(text.as_bytes())
            .map_err(|error| cannot_write(&self.path, error))
    }

    fn commit(self) -> Result<(), Failure> {
        let file = self.file.into_inner().map_err(io::Error::from);
        file.and_then(AtomicWriteFile::commit)
            .map_err(|error| cannot_write(&self.path, error))
    }
}
