//! Text that writes itself straight into a buffer.
//!
//! Most steps of most puzzles are singles, and `format!` would take longer to word one than the
//! solver takes to find it. So the common techniques join their sentences from phrases. Every
//! phrase also displays, and the rarer techniques use the same ones in format strings.

use std::fmt::{self, Display, Formatter, Write};

use crate::board::{Cell, Digit, House};

pub trait Phrase: Display {
    /// Appends just what `Display` would.
    fn push_to(&self, text: &mut String) {
        // Writing to a string cannot fail.
        let _ = write!(text, "{self}");
    }
}

/// Phrases one after another.
macro_rules! phrase {
    ($only:expr $(,)?) => {
        $only
    };
    ($first:expr, $($rest:expr),+ $(,)?) => {
        $crate::narrate::phrase::Then($first, $crate::narrate::phrase::phrase![$($rest),+])
    };
}

pub(super) use phrase;

impl Phrase for usize {}

impl Phrase for fmt::Arguments<'_> {}

impl<F: Fn(&mut Formatter) -> fmt::Result> Phrase for fmt::FromFn<F> {}

impl<P: Phrase + ?Sized> Phrase for &P {
    #[inline]
    fn push_to(&self, text: &mut String) {
        (**self).push_to(text);
    }
}

impl Phrase for str {
    #[inline]
    fn push_to(&self, text: &mut String) {
        text.push_str(self);
    }
}

impl Phrase for Cell {
    #[inline]
    fn push_to(&self, text: &mut String) {
        // A length that the compiler knows makes this one move instead of a call.
        text.push_str(&self.name()[.."r1c1".len()]);
    }
}

impl Phrase for Digit {
    #[inline]
    fn push_to(&self, text: &mut String) {
        text.push(self.to_char());
    }
}

impl Phrase for House {
    #[inline]
    fn push_to(&self, text: &mut String) {
        text.push_str(self.kind().name());
        text.push(' ');
        text.push(char::from(b'0' + self.number()));
    }
}

#[derive(Clone, Copy)]
pub struct Then<A, B>(pub A, pub B);

impl<A: Display, B: Display> Display for Then<A, B> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.0.fmt(f)?;
        self.1.fmt(f)
    }
}

impl<A: Phrase, B: Phrase> Phrase for Then<A, B> {
    #[inline]
    fn push_to(&self, text: &mut String) {
        self.0.push_to(text);
        self.1.push_to(text);
    }
}

/// A phrase or nothing.
#[derive(Clone, Copy)]
pub struct Maybe<P>(pub Option<P>);

impl<P: Display> Display for Maybe<P> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|phrase| phrase.fmt(f))
    }
}

impl<P: Phrase> Phrase for Maybe<P> {
    #[inline]
    fn push_to(&self, text: &mut String) {
        if let Some(phrase) = &self.0 {
            phrase.push_to(text);
        }
    }
}

/// Items with `between` after each, but `last` before the last.
#[derive(Clone, Copy)]
pub struct List<I> {
    pub items: I,
    pub between: &'static str,
    pub last: &'static str,
}

impl<I: IntoIterator + Clone> List<I> {
    /// Each item, with what goes before it.
    fn pieces(&self) -> impl Iterator<Item = Then<Maybe<&'static str>, I::Item>> {
        let mut items = self.items.clone().into_iter();
        let (mut next, mut is_begun) = (items.next(), false);
        std::iter::from_fn(move || {
            let item = next.take()?;
            next = items.next();
            let separator = next.as_ref().map_or(self.last, |_| self.between);
            let is_later = std::mem::replace(&mut is_begun, true);
            Some(Then(Maybe(is_later.then_some(separator)), item))
        })
    }
}

impl<I: IntoIterator<Item: Display> + Clone> Display for List<I> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.pieces().try_for_each(|piece| piece.fmt(f))
    }
}

impl<I: IntoIterator<Item: Phrase> + Clone> Phrase for List<I> {
    fn push_to(&self, text: &mut String) {
        self.pieces().for_each(|piece| piece.push_to(text));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::narrate::words::{all, any};

    #[test]
    fn a_phrase_pushes_what_it_displays() {
        let cells = Cell::all().step_by(40);
        let words = phrase![
            House::column(4),
            ": ",
            all(cells),
            Maybe(None::<Cell>),
            Maybe(Some(" take ")),
            any(Digit::all().take(2)),
        ];
        let mut pushed = String::new();
        words.push_to(&mut pushed);
        assert_eq!(pushed, "column 5: r1c1, r5c5 and r9c9 take 1 or 2");
        assert_eq!(pushed, words.to_string());
    }
}
