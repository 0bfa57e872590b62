//! A sentence is written whole, as one template with its arguments:
//!
//! ```text
//! sentence!("{cell} [sees] the {digit} in {house}.", cell, digit, house = cell.row())
//! ```
//!
//! - `{name}` stands for an argument, which is any `Phrase`. Each is listed, as `name = value` or
//!   just `name`. A cell, a house, a set or list of them, a `Term` and another `Sentence` bring
//!   their spans. Digits, numbers and strings are plain.
//! - `[words]` is a term of the glossary, perhaps with capitals or a final `s`: `[Strong links]`.
//!
//! The compiler takes templates apart, so an unknown term and a missing or unused argument do not
//! build. Text that is kept as data, in lessons and the catalogue, has the same signs, with an id
//! such as `{r5c2}` or `{b5}` in place of an argument.

use super::phrase::{Phrase, from_fn};
use super::sentence::{Referent, Transcript};
use crate::board::{Cell, House};
use crate::step::Technique;
use crate::words::{Message, Term};

/// A `Sentence`. It only borrows its arguments.
macro_rules! sentence {
    ($($template:tt)+) => {
        $crate::narrate::Sentence::told($crate::narrate::template::borrowing!($($template)+))
    };
}

/// A phrase that owns its arguments. All that have no argument are of one type.
macro_rules! phrase {
    ($text:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::narrate::template::Template {
            segments: {
                use $crate::narrate::template::{Segment, count, segments};
                const SEGMENTS: [Segment; count($text)] = segments($text, &[$(stringify!($name)),*]);
                &SEGMENTS
            },
            arguments: $crate::narrate::template::phrase!(@list $($name $(= $value)?,)*),
        }
    };
    (@list) => { () };
    (@list $name:ident $(= $value:expr)?, $($rest:tt)*) => {
        (
            $crate::narrate::template::phrase!(@value $name $(= $value)?),
            $crate::narrate::template::phrase!(@list $($rest)*),
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
}

/// A phrase that borrows its arguments.
macro_rules! borrowing {
    ($text:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::narrate::template::phrase!(
            $text $(, $name = &$crate::narrate::template::phrase!(@value $name $(= $value)?))*
        )
    };
}

/// Writes a template at once, as in `put!(out: "{cell} is {digit}", cell, digit)`.
macro_rules! put {
    ($out:ident: $($template:tt)+) => {
        $crate::narrate::phrase::Phrase::write(
            &$crate::narrate::template::borrowing!($($template)+),
            $out,
        )
    };
}

pub(crate) use {borrowing, phrase, put, sentence};

#[derive(Clone, Copy)]
pub struct Template<A> {
    pub segments: &'static [Segment],
    pub arguments: A,
}

/// Plain text, and the placeholder that follows it.
#[derive(Clone, Copy)]
pub struct Segment(&'static str, Placeholder);

#[derive(Clone, Copy)]
enum Placeholder {
    Argument(usize),
    Term(&'static str),
    End,
}

/// Phrases in nested pairs: `(first, (second, ()))`.
pub trait Phrases {
    fn write_nth(&self, index: usize, out: &mut Transcript);
}

impl Phrases for () {
    fn write_nth(&self, _: usize, _: &mut Transcript) {}
}

impl<P: Phrase, Rest: Phrases> Phrases for (P, Rest) {
    #[inline]
    fn write_nth(&self, index: usize, out: &mut Transcript) {
        match index {
            0 => self.0.write(out),
            _ => self.1.write_nth(index - 1, out),
        }
    }
}

impl<A: Phrases> Phrase for Template<A> {
    #[inline]
    fn write(&self, out: &mut Transcript) {
        for &Segment(text, placeholder) in self.segments {
            if !text.is_empty() {
                text.write(out);
            }
            match placeholder {
                Placeholder::Argument(index) => self.arguments.write_nth(index, out),
                Placeholder::Term(words) => write_term(words, out),
                Placeholder::End => {}
            }
        }
    }
}

fn named(words: &str) -> Option<Term> {
    let id = format!("term-{}", words.to_lowercase().replace(' ', "-"));
    Term::all().find(|it| it.0 == id || it.0 == id.trim_end_matches('s'))
}

fn write_term(words: &str, out: &mut Transcript) {
    let start = out.text.len();
    words.write(out);
    if !out.words_only
        && let Some(term) = named(words)
    {
        out.refer(start, || Referent::Term(term));
    }
}

/// Text that is kept as data. What is unknown keeps its signs, for the tests to find.
pub fn marked_up(text: &str) -> impl Phrase {
    from_fn(move |out| {
        let mut rest = text;
        while let Some((before, placeholder, after)) = split(rest) {
            before.write(out);
            let (sign, words) = open(placeholder);
            match (
                sign,
                named(words),
                words.parse::<Cell>(),
                words.parse::<House>(),
            ) {
                (b'[', Some(_), ..) => write_term(words, out),
                (b'{', _, Ok(cell), _) => cell.write(out),
                (b'{', _, _, Ok(house)) => house.write(out),
                _ => placeholder.write(out),
            }
            rest = after;
        }
        rest.write(out);
    })
}

impl Phrase for Technique {
    fn write(&self, out: &mut Transcript) {
        Message::from(*self).write(out);
    }
}

/// The text before the first placeholder, that placeholder with its signs, and the rest.
const fn split(text: &str) -> Option<(&str, &str, &str)> {
    let (mut index, mut start) = (0, None);
    while index < text.len() {
        match (text.as_bytes()[index], start) {
            (b'{' | b'[', None) => start = Some(index),
            (b'}' | b']', Some(start)) => {
                let (head, rest) = text.split_at(index + 1);
                let (before, placeholder) = head.split_at(start);
                return Some((before, placeholder, rest));
            }
            _ => {}
        }
        index += 1;
    }
    None
}

/// A placeholder's opening sign, and the words within.
const fn open(placeholder: &str) -> (u8, &str) {
    let unclosed = placeholder.split_at(placeholder.len() - 1).0;
    (placeholder.as_bytes()[0], unclosed.split_at(1).1)
}

/// The number of segments in a template.
pub const fn count(text: &str) -> usize {
    match split(text) {
        Some((_, _, rest)) => 1 + count(rest),
        None => 1,
    }
}

/// Only the compiler runs this, so its panics are errors of the build.
pub const fn segments<const N: usize>(mut text: &'static str, names: &[&str]) -> [Segment; N] {
    let mut segments = [Segment("", Placeholder::End); N];
    let (mut index, mut used) = (0, 0_u32);
    while let Some((before, placeholder, rest)) = split(text) {
        let placeholder = match open(placeholder) {
            (b'[', words) => Placeholder::Term(words),
            (_, name) => {
                let mut place = 0;
                while place < names.len() && !names[place].eq_ignore_ascii_case(name) {
                    place += 1;
                }
                assert!(place < names.len(), "an argument is not listed");
                used |= 1 << place;
                Placeholder::Argument(place)
            }
        };
        segments[index] = Segment(before, placeholder);
        (index, text) = (index + 1, rest);
    }
    assert!(
        used.count_ones() as usize == names.len(),
        "an argument is not used"
    );
    segments[index].0 = text;
    segments
}
