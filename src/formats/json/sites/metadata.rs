//! What a site says beside its grid: the title, the solution and the setter's words.

use crate::formats::json::keys::{self, Role};
use crate::formats::json::value::{Value, is_among};
use crate::formats::{ReadFault, Reading, RuleText, rule_phrases, shortened, token};

const HARMLESS: &str = "t title author source solution successmessage msgcorrect msgincorrect \
    msgvalid msginvalid msgunknown name label difficulty level grade id";
const TEXT: &str = "ruleset rules";
const SWITCHES: &str = "antiknight antiking nonconsecutive";

/// Takes the title and the solution, and leaves over the keys that are not known.
pub fn add(reading: &mut Reading, object: &Value, known: &str) {
    leave_keys(reading, object, known);
    let solution = token::read_spellings(reading.draft.size, &object.get("solution").spellings());
    if solution.is_ok_and(|it| reading.give_solution(it)) {
        reading.leftovers.doubt(ReadFault::UnsoundWithSolution);
    }
    let title = object.get("t title").name();
    *reading = std::mem::take(reading).titled(if title == "Untitled" { "" } else { title });
}

pub fn leave_keys(reading: &mut Reading, object: &Value, known: &str) {
    let leftovers = &mut reading.leftovers;
    for (key, value) in object.members().iter().filter(|it| it.1.is_set()) {
        match keys::role(key) {
            _ if is_among(key, known) || is_among(key, HARMLESS) => {}
            _ if is_among(key, TEXT) && value.members().is_empty() => {}
            _ if is_among(key, SWITCHES) => leftovers.state(key),
            Role::Wording | Role::Harmless | Role::Kind => keys::leave(key, value, leftovers),
            _ => leftovers.refuse(ReadFault::UnknownRule(shortened(key))),
        }
    }
}

/// Reads a puzzle with its setter's words, which any refusal then quotes.
pub fn with_rule_text(
    puzzle: &Value,
    read: fn(&Value, Option<&RuleText>) -> Result<Reading, ReadFault>,
) -> Result<Reading, ReadFault> {
    let text = rule_text(puzzle);
    let mut reading = read(puzzle, text.as_ref()).map_err(|it| it.quoting(text.as_ref()))?;
    // Our own links state in words just what their marks say.
    reading.rule_text = text.filter(|it| reading.rules.iter().all(|way| !it.states(way)));
    if let Some(text) = &reading.rule_text {
        let both = |way| [rule_phrases::with_stated(text, &way), way];
        reading.rules = reading.rules.drain(..).flat_map(both).collect();
        reading.rules.dedup();
    }
    Ok(reading)
}

fn rule_text(puzzle: &Value) -> Option<RuleText> {
    let holders = [puzzle, puzzle.get("metadata")].into_iter();
    let members = holders.flat_map(Value::members);
    let stated = members.filter(|it| is_among(&it.0, TEXT) && it.1.is_set());
    let mut texts = Vec::from_iter(stated.flat_map(|it| it.1.texts()));
    for cage in puzzle.get("ca cages cage").entries() {
        let note = cage.get("v value").text().split_once(':');
        texts.extend(note.filter(|it| is_among(it.0, TEXT)).map(|it| it.1.trim()));
    }
    texts.dedup();
    RuleText::new(&texts.join("\n"))
}
