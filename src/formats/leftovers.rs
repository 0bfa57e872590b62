//! What a reader met beside a puzzle and could not use. Only what may be a rule is kept.

use lazy_regex::{regex, regex_is_match};

use super::rule_names::{self, RuleName};
use super::{ReadFault, rule_text, shortened};

/// This many lines without a word are data, and not a note.
const DATA_LINES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Leftover {
    /// A rule's name among words that may mean something else by it.
    Mentioned(RuleName),
    /// A rule that the puzzle is said to have.
    Stated(RuleName),
    /// Something that may be a rule. It is harmless if the puzzle has one solution without it.
    Doubt(ReadFault),
    /// A rule that we do not know.
    Unknown(ReadFault),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leftovers(pub Vec<Leftover>);

impl Leftovers {
    pub fn add(&mut self, more: &Self) {
        self.0.extend_from_slice(&more.0);
    }

    /// Only the rules that are named.
    pub fn names(&self) -> Self {
        let is_name = |it: &&Leftover| !matches!(it, Leftover::Doubt(_));
        Self(self.0.iter().filter(is_name).cloned().collect())
    }

    /// A title, a remark or an address.
    pub fn mention(&mut self, text: &str) {
        let names = rule_names::named_in(text).into_iter();
        self.0.extend(names.map(Leftover::Mentioned));
    }

    /// A switch, or the kind of the puzzle.
    pub fn state(&mut self, text: &str) {
        let names = rule_names::named_in(text).into_iter();
        self.0.extend(names.map(Leftover::Stated));
    }

    /// The puzzle's rules in words, which may only say that it has none of its own.
    pub fn wording(&mut self, text: &str) {
        self.state(text);
        if !rule_text::is_stock(text) {
            self.unread(text);
        }
    }

    pub fn doubt(&mut self, cause: ReadFault) {
        self.0.push(Leftover::Doubt(cause));
    }

    pub fn unread(&mut self, text: &str) {
        self.doubt(ReadFault::UnknownRule(shortened(text)));
    }

    /// A key or a drawing that a site uses only for rules.
    pub fn unknown(&mut self, name: &str) {
        self.state(name);
        self.refuse(ReadFault::UnknownRule(shortened(name)));
    }

    pub fn refuse(&mut self, cause: ReadFault) {
        self.0.push(Leftover::Unknown(cause));
    }

    /// The lines of a text that are no part of its puzzle.
    pub fn of_lines<'a>(lines: impl IntoIterator<Item = &'a str>) -> Self {
        let (mut leftovers, mut data) = (Self::default(), Vec::new());
        for line in lines {
            let is_data = || !regex_is_match!(r"\b[a-zA-Z]{3,8}\b|[^ -~]{2}|^\W*$", line);
            if regex_is_match!(r"(?i)^\W*(rules?|constraints?)\b", line) {
                leftovers.wording(line);
            }
            leftovers.mention(line);
            if line.starts_with(['#', '/']) {
                continue;
            } else if is_rule(line) {
                leftovers.unread(line);
            }
            data.extend(is_data().then_some(line));
        }
        if data.len() >= DATA_LINES {
            leftovers.unread(data[0]);
        }
        leftovers
    }
}

/// Whether a line has the words of a rule, names cells, or lists clues.
fn is_rule(line: &str) -> bool {
    let words =
        regex!(r"(?i)\b(must|cannot|may not|sums?|add up|differ|shaded|adjacent|contain)\b");
    words.is_match(line) || regex_is_match!(r"(?i)r\dc\d|(\d+\W+){7}\d", line)
}
