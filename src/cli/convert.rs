//! The `convert` command.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::Serialize;

use super::answers::add_error;
use super::input::doubts_of;
use super::target::{refuse_to_replace, spare_input};
use super::{Console, Failure, GlobalOptions, Printout, Workload, output, records};
use crate::formats::{CollectionWriter, Format, Record, Written};
use crate::open::Source;
use crate::storage::{self, StorageError};
use crate::words::Language;

/// The `target` is a file, or `-` for standard output. A file takes its place only when it is whole.
pub fn run(
    source: Source,
    format: Format,
    target: &Path,
    options: GlobalOptions,
) -> Result<(), Failure> {
    let language = options.language;
    let cannot_write = |cause| StorageError::writing(target, &cause);
    let is_file = target.as_os_str() != "-";
    if is_file {
        spare_input(&source, target)?;
    }
    let file = is_file.then(|| storage::begin_replacing(target));
    let mut file = file.transpose().map_err(cannot_write)?.map(BufWriter::new);
    let mut output = Console::new(Workload::Of(source.clone()), language);
    let mut writer = CollectionWriter::new(format);
    let (mut written, mut broken) = (0, 0);
    let mut put = |text: &str, page: &mut Printout| {
        match &mut file {
            Some(file) => file.write_all(text.as_bytes()).map_err(cannot_write)?,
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
        let writable = |record: Record| format.refusal(record.rules()).map_or(Ok(record), Err);
        match reading.map_err(|it| it.message()).and_then(writable) {
            Ok(record) => {
                doubts_of(&record).inspect(|sentence| output::warn(sentence, language));
                if options.json {
                    page.add_json(&Converted::new(format, &record, language));
                }
                text = writer.push(record);
                written += 1;
            }
            Err(cause) => {
                add_error(&mut page, cause, options);
                broken += 1;
            }
        }
        put(&text, &mut page)?;
    }
    let last = writer.finish();
    put(&last.text, &mut Printout::default())?;
    let outcome = output.finish();
    if !last.left_out.is_empty() {
        output::warn(&last.left_out.message(), language);
    }
    if let Some(file) = file.filter(|_| written > 0) {
        if broken > 0 {
            refuse_to_replace(target)?;
        }
        let file = file.into_inner().map_err(io::Error::from);
        file.and_then(|file| file.commit()).map_err(cannot_write)?;
    }
    outcome
}

#[derive(Serialize)]
struct Converted {
    format: &'static str,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    left_out: Option<String>,
}

impl Converted {
    fn new(format: Format, record: &Record, language: Language) -> Self {
        let Written { text, left_out } = format.write(record);
        Self {
            format: format.id(),
            text,
            left_out: (!left_out.is_empty()).then(|| language.text(&left_out.message())),
        }
    }
}
