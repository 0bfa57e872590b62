//! The `techniques` command.

use serde::Serialize;

use super::{GlobalOptions, json};
use crate::step::Technique;
use crate::words::{Language, Message, msg};

#[derive(Serialize)]
struct Entry {
    id: &'static str,
    name: String,
    family: String,
    difficulty: f32,
    older_names: Vec<String>,
}

pub fn listing(options: GlobalOptions) -> Vec<u8> {
    if !options.json {
        return table(options.language).into();
    }
    let (text, mut out) = (|it: Message| options.language.text(&it), Vec::new());
    for &technique in Technique::ALL {
        let entry = Entry {
            id: technique.id(),
            name: text(technique.into()),
            family: text(technique.family().into()),
            difficulty: json::number(technique.difficulty()),
            older_names: technique.older_names().into_iter().map(text).collect(),
        };
        json::write_line(&entry, &mut out);
    }
    out
}

fn table(language: Language) -> String {
    let headings = [
        msg!(report_column_id),
        msg!(report_column_difficulty),
        msg!(report_column_family),
        msg!(report_column_name),
    ];
    let rows = Technique::ALL.iter().map(|&technique| {
        let name = match technique.older_names() {
            older_names if older_names.is_empty() => technique.into(),
            older_names => msg!(report_also_called, technique_name = technique, older_names),
        };
        let difficulty = Message::verbatim(technique.difficulty().to_string());
        [
            Message::verbatim(technique.id()),
            difficulty,
            technique.family().into(),
            name,
        ]
    });
    let rows = [headings].into_iter().chain(rows);
    let rows = Vec::from_iter(rows.map(|row| row.map(|it| language.text(&it))));
    let [ids, difficulties, families] = [0, 1, 2].map(|column| {
        let widths = rows.iter().map(|row| row[column].chars().count());
        widths.max().unwrap_or(0)
    });
    let line = |[id, difficulty, family, name]: [String; 4]| {
        format!("{id:ids$}  {difficulty:>difficulties$}  {family:families$}  {name}\n")
    };
    rows.into_iter().map(line).collect()
}
