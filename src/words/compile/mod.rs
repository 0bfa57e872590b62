//! Turns the catalogue into Rust. `build.rs` runs this, so each fault is an error of the build.

mod arguments;
mod pattern;

use std::collections::BTreeMap;
use std::fmt::Write;

use fluent_syntax::ast::{self, Pattern};

use pattern::{Compiler, Messages};

/// A file's path within its language's folder, and its text.
pub type File = (String, String);

struct Source<'a> {
    pattern: Pattern<&'a str>,
    comment: String,
    /// Whether code finds it by its id, as data, instead of by name.
    is_listed: bool,
}

/// The languages come in the order of an entry's wordings, English first.
pub fn catalogue(languages: &[Vec<File>]) -> Result<String, String> {
    let sources = languages.iter().map(|files| parse(files));
    let sources = sources.collect::<Result<Vec<_>, _>>()?;
    let messages =
        Vec::from_iter(sources.iter().map(|source| {
            Messages::from_iter(source.iter().map(|(id, it)| (&id[..], &it.pattern)))
        }));
    let is_form = |id: &str| id.starts_with(char::is_uppercase);
    let mut translated = sources.iter().flat_map(BTreeMap::keys);
    if let Some(id) = translated.find(|id| !is_form(id) && !sources[0].contains_key(*id)) {
        return Err(format!(
            "{id} is translated, but English has no such message"
        ));
    }

    let (mut code, mut listed) = (String::new(), Vec::new());
    for (id, source) in sources[0].iter().filter(|(id, _)| !is_form(id)) {
        let arguments = arguments::of(&source.pattern, &source.comment);
        let entry = entry(id, &arguments, &messages).map_err(|fault| format!("{id}: {fault}"))?;
        let fixed = format!("Fixed([Value::Entry(&{entry})])");
        let _ = match (source.is_listed, arguments.is_empty()) {
            (true, true) => {
                listed.push(fixed);
                Ok(())
            }
            (true, false) => return Err(format!("{id}: a listed message takes no arguments")),
            (false, true) => writeln!(code, "pub static {id}: Fixed = {fixed};"),
            (false, false) => writeln!(code, "{}", with_arguments(id, &arguments, &entry)?),
        };
    }
    let (count, listed) = (listed.len(), listed.join(",\n"));
    Ok(format!(
        "{code}static LISTED: [Fixed; {count}] = [{listed}];\n"
    ))
}

/// Each message by its id. An attribute is a message of its own, as `id.attribute`.
fn parse(files: &[File]) -> Result<BTreeMap<String, Source<'_>>, String> {
    let mut sources = BTreeMap::new();
    for (path, text) in files {
        let resource = fluent_syntax::parser::parse(&text[..]).map_err(|(_, faults)| {
            let line = text[..faults[0].pos.start].split('\n').count();
            format!("{path}, line {line}: {}", faults[0])
        })?;
        for entry in resource.body {
            let ast::Entry::Message(message) = entry else {
                continue;
            };
            let name = message.id.name;
            let comment = message.comment.map(|it| it.content.join(" "));
            let attributes = message.attributes.into_iter();
            let attributes = attributes.map(|it| (format!("{name}.{}", it.id.name), it.value));
            let own = message.value.map(|pattern| (name.to_owned(), pattern));
            for (id, pattern) in own.into_iter().chain(attributes) {
                let source = Source {
                    pattern,
                    comment: comment.clone().unwrap_or_default(),
                    is_listed: path.starts_with("listed"),
                };
                if sources.insert(id.clone(), source).is_some() {
                    return Err(format!("{path}: {id} is defined twice"));
                }
            }
        }
    }
    Ok(sources)
}

fn entry(id: &str, arguments: &[String], languages: &[Messages]) -> Result<String, String> {
    pattern::check_is_whole(id, languages[0][id])?;
    let wording = |messages: &Messages| match messages.get(id) {
        Some(pattern) => Compiler::new(messages, &languages[0], arguments).message(id, pattern),
        None => Ok("&[]".to_owned()),
    };
    let wordings = languages.iter().map(wording);
    let wordings = wordings.collect::<Result<Vec<_>, _>>()?.join(", ");
    Ok(format!(
        "Entry {{ id: {id:?}, arguments: {}, #[cfg(test)] argument_names: &{arguments:?}, wordings: [{wordings}] }}",
        arguments.len()
    ))
}

fn with_arguments(id: &str, arguments: &[String], entry: &str) -> Result<String, String> {
    let (mut fields, mut values) = (String::new(), String::new());
    for name in arguments {
        let kind = arguments::kind(name).map_err(|fault| format!("{id}: {fault}"))?;
        fields += &format!("pub {name}: argument::{kind}, ");
        values += &format!(", self.{name}.0");
    }
    let length = arguments.len() + 1;
    Ok(format!(
        "static {id}: Entry = {entry};\n\
         pub struct {id} {{ {fields}}}\n\
         impl {id} {{ #[inline] pub fn values(self) -> [Value; {length}] {{ [Value::Entry(&{id}){values}] }} }}"
    ))
}
