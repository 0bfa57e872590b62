//! What the keys of anyone's JSON stand for, and what is made of those that nothing reads.

use lazy_regex::regex_is_match;

use super::value::{Value, plain_key};
use crate::formats::Leftovers;

pub const TITLE: &str = "title name label difficulty level grade id";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Givens,
    /// The digits so far, or the puzzle itself where nothing else is.
    Progress,
    /// It only holds puzzles, where an unknown key may name one.
    Holder,
    Position,
    Size,
    Regions,
    Extra,
    Cages,
    /// Rules in words, or an object or a list of them.
    Wording,
    Kind,
    Unknown,
    // No rule is looked for in those from here on.
    Candidates,
    Notes,
    Solution,
    /// The setter's words, as we write them.
    RuleText,
    /// It is no puzzle either, whatever its shape.
    Harmless,
}

pub fn role(key: &str) -> Role {
    match str::from_utf8(&Vec::from_iter(plain_key(key))).unwrap_or_default() {
        "givens" | "clues" | "initial" | "initialgrid" | "initialboard" | "original" | "start"
        | "puzzle" | "quiz" | "question" | "mission" | "problem" | "unsolved" => Role::Givens,
        "placed" | "entries" | "state" | "current" | "progress" | "user" | "board" | "grid"
        | "values" => Role::Progress,
        "value" | "data" | "cells" | "puzzles" | "quizzes" | "grids" | "newboard" => Role::Holder,
        "position" => Role::Position,
        "size" | "gridsize" => Role::Size,
        "regions" => Role::Regions,
        "extra" | "extraregions" => Role::Extra,
        "cages" | "killercages" => Role::Cages,
        "rules" | "ruleset" | "constraints" | "global" | "givenconstraints" => Role::Wording,
        "type" | "variant" | "variants" => Role::Kind,
        "candidates" | "pencilmarks" | "marks" | "possibilities" => Role::Candidates,
        "ruletext" => Role::RuleText,
        "notes" => Role::Notes,
        "solution" | "solutions" | "answer" | "answers" | "solved" | "solvedboard"
        | "solvedgrid" => Role::Solution,
        "success" | "ok" | "valid" | "isvalid" | "unique" | "solvable" | "completed" | "paused"
        | "symmetric" | "symmetrical" | "symmetry" | "steps" | "hints" | "moves" | "history"
        | "undo" | "redo" | "mistakes" | "repairs" | "suspects" | "offers" | "setaside"
        | "doubts" | "techniques" | "tags" | "fixed" | "mask" | "colors" | "colours" => {
            Role::Harmless
        }
        _ => Role::Unknown,
    }
}

/// Notes a member that stands beside a puzzle and was not read.
pub fn leave(key: &str, value: &Value, leftovers: &mut Leftovers) {
    // One diagonal must not pass for both.
    let is_ours = || regex_is_match!("(?i)^(is|has)?_?(diagonals?|windoku)$", key);
    match (role(key), value) {
        _ if !value.is_set() => {}
        (Role::Wording | Role::Kind, Value::List(items)) => {
            items.iter().for_each(|it| leave(key, it, leftovers));
        }
        (Role::Wording, Value::Text(text)) => leftovers.wording(text),
        (Role::Wording, _) => {
            leftovers.unknown(value.find("rule type name").map_or(key, Value::text))
        }
        (Role::Kind, Value::Text(text)) => leftovers.state(text),
        (Role::Cages, _) => leftovers.state(key),
        (role, _) if !(Role::Regions..Role::Candidates).contains(&role) => {}
        _ if value.is_true() && is_ours() => leftovers.state(key),
        _ if value.is_true() => leftovers.wording(key),
        (_, Value::List(_)) => leftovers.wording(key),
        (_, Value::Text(text)) if regex_is_match!(r"(?i)^r\dc\d|^\w{70,90}$", text) => {
            leftovers.wording(key)
        }
        // A short key, such as `x` or `line`, more likely means something else.
        (_, Value::Text(text)) if key.len() < 6 => leftovers.mention(text),
        _ => {
            leftovers.mention(&format!("{key} {}", value.text()));
            value
                .members()
                .iter()
                .for_each(|it| leave(&it.0, &it.1, leftovers));
        }
    }
}
