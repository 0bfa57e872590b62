//! The `techniques` command.

use serde::Serialize;

use super::json;
use crate::step::Technique;
use crate::words::Message;

#[derive(Serialize)]
struct Entry {
    id: &'static str,
    name: &'static str,
    family: String,
    difficulty: f32,
    older_names: Vec<String>,
}

pub fn listing(as_json: bool) -> Vec<u8> {
    let entries = Vec::from_iter(Technique::ALL.iter().map(|technique| Entry {
        id: technique.id(),
        name: technique.name(),
        family: Message::from(technique.family()).to_string(),
        difficulty: json::number(technique.difficulty()),
        older_names: Vec::from_iter(technique.older_names().iter().map(Message::to_string)),
    }));
    if !as_json {
        return table(&entries).into();
    }
    let mut out = Vec::new();
    entries.iter().for_each(|it| json::write_line(it, &mut out));
    out
}

fn table(entries: &[Entry]) -> String {
    let widest = |width: fn(&Entry) -> usize| entries.iter().map(width).max().unwrap_or(0);
    let (ids, families) = (widest(|it| it.id.len()), widest(|it| it.family.len()));
    let mut out = format!("{:ids$}  Rating  {:families$}  Name\n", "Id", "Family");
    for entry in entries {
        let also = match &entry.older_names[..] {
            [] => String::new(),
            older => format!(" (also {})", older.join(", ")),
        };
        let (id, difficulty, family, name) =
            (entry.id, entry.difficulty, &entry.family, entry.name);
        out += &format!("{id:ids$}  {difficulty:6.1}  {family:families$}  {name}{also}\n");
    }
    out
}
