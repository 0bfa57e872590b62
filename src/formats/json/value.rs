//! JSON and its looser relatives: Python and JavaScript literals, and SudokuPad's packed form.
//!
//! Not serde_json: it refuses single quotes, bare words, comments, tuples, trailing commas and holes
//! in lists. The order of keys and the spelling of numbers are kept.

use std::borrow::Cow;

use crate::cancel::Cancel;
use crate::formats::{MAX_DEPTH, ReadError, ReadFault};

#[derive(Clone, Debug, PartialEq)]
pub enum Value<'a> {
    /// A string, or the spelling of a number or a word such as `null`.
    Text(Cow<'a, str>),
    List(Box<[Value<'a>]>),
    Object(Box<[(Cow<'a, str>, Value<'a>)]>),
}

pub enum Refusal {
    /// It is JSON, but unusable.
    Broken(ReadError),
    /// It may be text of another kind.
    NotJson(ReadError),
}

impl<'a> Value<'a> {
    pub const BLANK: Self = Self::Text(Cow::Borrowed(""));

    pub fn parse(text: &'a str, cancel: &Cancel) -> Result<Self, Refusal> {
        let mut parser = Parser { rest: text, cancel };
        let value = parser.value(0).and_then(|value| {
            parser.rest = parser.rest.trim_start().trim_start_matches([';', ',']);
            parser
                .peek()
                .map_or(Ok(value), |_| Err(SyntaxFault::Unexpected))
        });
        value.map_err(|stop| {
            let read = text[..text.len() - parser.rest.len()].trim_end();
            let line = 1 + memchr::memchr_iter(b'\n', read.as_bytes()).count();
            let damaged = |detail: &str| ReadFault::damaged("JSON", detail).at_line(line);
            match stop {
                SyntaxFault::Cancelled => Refusal::Broken(ReadFault::Cancelled.into()),
                SyntaxFault::TooDeep => Refusal::Broken(ReadFault::TooDeep.at_line(line)),
                SyntaxFault::End => {
                    Refusal::Broken(damaged("it ends before its brackets are closed"))
                }
                SyntaxFault::Unexpected => {
                    let found: String = parser.rest.chars().take(12).collect();
                    Refusal::NotJson(damaged(&format!("{found:?} is out of place")))
                }
            }
        })
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<usize> {
        self.text()?.parse().ok()
    }

    /// The items, if this is a list.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// The keys and values, if this is an object.
    pub fn members(&self) -> &[(Cow<'a, str>, Self)] {
        match self {
            Self::Object(members) => members,
            _ => &[],
        }
    }

    /// The member with the first of these keys that there is, whatever its case and underscores.
    pub fn get(&self, keys: &[&str]) -> Option<&Self> {
        let member = |wanted| self.members().iter().find(|(key, _)| is_key(key, wanted));
        Some(&keys.iter().copied().find_map(member)?.1)
    }

    /// The text of that member.
    pub fn text_of(&self, keys: &[&str]) -> Option<&str> {
        self.get(keys)?.text()
    }

    /// The items of that member.
    pub fn items_of(&self, keys: &[&str]) -> &[Self] {
        self.get(keys).map_or(&[], Self::items)
    }

    /// This text, or those of this list and the lists within it.
    pub fn texts(&self) -> Vec<&str> {
        let inner = self.items().iter().flat_map(Self::texts);
        self.text().into_iter().chain(inner).collect()
    }

    pub fn is_true(&self) -> bool {
        matches!(self.text(), Some("true" | "True"))
    }

    /// Whether this is neither empty, zero nor false.
    pub fn is_set(&self) -> bool {
        let unset = ["", "0", "f", "false", "False", "null", "None"];
        self.text().is_some_and(|text| !unset.contains(&text))
            || !self.items().is_empty()
            || !self.members().is_empty()
    }
}

/// Whether `key` is the lower-case word `wanted`, in camel, snake or kebab case.
fn is_key(key: &str, wanted: &str) -> bool {
    let letters = key.bytes().filter(|byte| !b"_- ".contains(byte));
    letters
        .map(|byte| byte.to_ascii_lowercase())
        .eq(wanted.bytes())
}

pub fn is_among(key: &str, keys: &[&str]) -> bool {
    keys.iter().any(|wanted| is_key(key, wanted))
}

enum SyntaxFault {
    Cancelled,
    TooDeep,
    End,
    Unexpected,
}

struct Parser<'a, 'b> {
    rest: &'a str,
    cancel: &'b Cancel,
}

impl<'a> Parser<'a, '_> {
    /// The next character that is neither space nor comment.
    fn peek(&mut self) -> Option<char> {
        loop {
            self.rest = self.rest.trim_start();
            if !self.rest.starts_with("//") && !self.rest.starts_with("# ") {
                return self.rest.chars().next();
            }
            self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest);
        }
    }

    fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.rest = &self.rest[1..];
        }
        found
    }

    fn expect(&mut self, wanted: char) -> Result<(), SyntaxFault> {
        self.peek().ok_or(SyntaxFault::End)?;
        self.eat(wanted)
            .then_some(())
            .ok_or(SyntaxFault::Unexpected)
    }

    fn value(&mut self, depth: usize) -> Result<Value<'a>, SyntaxFault> {
        match self.peek().ok_or(SyntaxFault::End)? {
            _ if self.cancel.is_cancelled() => Err(SyntaxFault::Cancelled),
            '[' | '(' | '{' if depth == MAX_DEPTH => Err(SyntaxFault::TooDeep),
            '[' => self.list(']', depth + 1),
            '(' => self.list(')', depth + 1),
            '{' => self.object(depth + 1),
            _ => self.text().map(Value::Text),
        }
    }

    fn list(&mut self, closer: char, depth: usize) -> Result<Value<'a>, SyntaxFault> {
        self.rest = &self.rest[1..];
        let mut items = Vec::new();
        while !self.eat(closer) {
            items.push(match self.peek() {
                Some(',') => Value::BLANK,
                _ => self.value(depth)?,
            });
            if self.peek() != Some(closer) {
                self.expect(',')?;
            }
        }
        Ok(Value::List(items.into()))
    }

    fn object(&mut self, depth: usize) -> Result<Value<'a>, SyntaxFault> {
        // The arrays of C and Java have braces too.
        let inside = self.rest[1..].trim_start();
        if inside.starts_with('{') {
            return self.list('}', depth);
        }
        let start = self.rest;
        self.rest = inside;
        let mut members = Vec::new();
        while !self.eat('}') {
            let key = self.text()?;
            if members.is_empty() && matches!(self.peek(), Some(',' | '}')) {
                self.rest = start;
                return self.list('}', depth);
            }
            self.expect(':')?;
            members.push((key, self.value(depth)?));
            if self.peek() != Some('}') {
                self.expect(',')?;
            }
        }
        Ok(Value::Object(members.into()))
    }

    fn text(&mut self) -> Result<Cow<'a, str>, SyntaxFault> {
        let first = self.peek().ok_or(SyntaxFault::End)?;
        if first == '"' || first == '\'' {
            return self.quoted(first as u8);
        }
        let ends_word = |c: char| c.is_whitespace() || ",:;[](){}\"'".contains(c);
        let length = self.rest.find(ends_word).unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(length);
        self.rest = rest;
        (length > 0)
            .then_some(word.into())
            .ok_or(SyntaxFault::Unexpected)
    }

    fn quoted(&mut self, quote: u8) -> Result<Cow<'a, str>, SyntaxFault> {
        let bytes = self.rest.as_bytes();
        let mut end = 1;
        while *bytes.get(end).ok_or(SyntaxFault::End)? != quote {
            end += if bytes[end] == b'\\' { 2 } else { 1 };
        }
        let (literal, rest) = self.rest.split_at(end + 1);
        self.rest = rest;
        let content = &literal[1..end];
        if !content.contains('\\') {
            return Ok(content.into());
        }
        let unescaped = serde_json::from_str::<String>(literal);
        let loosely = |_| content.replace("\\n", "\n").replace('\\', "");
        Ok(unescaped.unwrap_or_else(loosely).into())
    }
}
