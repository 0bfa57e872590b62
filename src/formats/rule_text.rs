//! A puzzle's rules in its setter's own words.

use lazy_regex::regex_is_match;

use crate::board::{Declaration, Rule};
use crate::words::{Language, Message, msg, printable};

/// A page of rules. What follows is cut off.
const MOST_CHARS: usize = 5000;
/// Few setters write more, and a twist often comes last.
const MOST_QUOTED: usize = 700;

/// Paragraphs with no control character. They are only ever shown, and never markup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleText(Box<str>);

impl RuleText {
    /// None if the text says no more than that the puzzle is a sudoku.
    pub fn new(text: &str) -> Option<Self> {
        let lines = text.lines().map(|it| printable(it.trim()));
        let lines = Vec::from_iter(lines.filter(|it| !it.is_empty()));
        (!is_stock(text)).then(|| Self(cut(&lines.join("\n"), MOST_CHARS).into()))
    }

    /// What we write into a link, for a puzzle that has no words of its setter's.
    pub(super) fn stating(rules: &Declaration) -> Self {
        let colours = rules.rules().filter_map(|rule| match rule {
            Rule::Whisper => Some(msg!(link_whispers_are_green)),
            Rule::Renban => Some(msg!(link_renbans_are_pink)),
            Rule::Palindrome => Some(msg!(link_palindromes_are_grey)),
            Rule::RegionSum => Some(msg!(link_region_sums_are_blue)),
            _ => None,
        });
        let all = [msg!(link_usual_rules)].into_iter();
        let all = all.chain(rules.statements()).chain(colours);
        let lines = Vec::from_iter(all.map(|it| Language::English.text(&it)));
        Self(lines.join("\n").into())
    }

    /// Whether these are our own words for just these rules.
    pub(super) fn states(&self, rules: &Declaration) -> bool {
        *self == Self::stating(rules)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn paragraphs(&self) -> impl Iterator<Item = Message> {
        self.0.lines().map(Message::verbatim)
    }

    /// As one line, for a refusal.
    pub(super) fn quoted(&self) -> String {
        cut(&self.0.replace('\n', " "), MOST_QUOTED)
    }
}

pub(super) fn is_stock(text: &str) -> bool {
    // Only ASCII counts as a word here, and rules in another script are no stock phrase.
    !text.contains(|c: char| c.is_alphabetic() && !c.is_ascii())
        && regex_is_match!(
            r"(?i)^(\W|normal|standard|classic|sudoku|rules|apply|no rules provided.*)*$",
            text
        )
}

fn cut(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
