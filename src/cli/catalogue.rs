//! The `techniques` command.

use super::json::JsonObject;
use crate::step::Technique;

pub fn listing(as_json: bool) -> String {
    let mut out = String::new();
    let widest = |text: fn(Technique) -> &'static str| {
        let texts = Technique::ALL.iter().copied().map(text);
        texts.map(str::len).max().unwrap_or(0)
    };
    let family = |technique: Technique| {
        &*crate::words::Message::from(technique.family())
            .to_string()
            .leak()
    };
    let [ids, families] = [Technique::id, family].map(widest);
    if !as_json {
        out += &format!("{:ids$}  Rating  {:families$}  Name\n", "Id", "Family");
    }
    for &technique in Technique::ALL {
        let (id, name, older) = (technique.id(), technique.name(), technique.older_names());
        let older = &Vec::from_iter(older.iter().map(|it| it.text()))[..];
        if as_json {
            JsonObject::new(&mut out)
                .field("id", id)
                .field("name", name)
                .field("family", family(technique))
                .field("difficulty", technique.difficulty())
                .list("older_names", older)
                .end_line();
        } else {
            let also = match older {
                [] => String::new(),
                _ => format!(" (also {})", older.join(", ")),
            };
            let (difficulty, family) = (technique.difficulty().to_string(), family(technique));
            out += &format!("{id:ids$}  {difficulty:>6}  {family:families$}  {name}{also}\n");
        }
    }
    out
}
