//! What can stand in a sentence. Its type decides its words, and whether they make a span.
//!
//! A phrase writes straight into a buffer: most steps of most puzzles are singles, and `format!`
//! would take longer to word one than the solver takes to find it.

use super::sentence::{Referent, Sentence, Span, Transcript};
use crate::board::{Cage, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Unit};
use crate::words::Language;

pub trait Phrase {
    fn write(&self, out: &mut Transcript);
}

impl Sentence {
    /// A house that opens it gets a capital.
    pub fn told(phrase: impl Phrase) -> Self {
        let mut out = Transcript::default();
        phrase.write(&mut out);
        let opens = |span: &Span| {
            matches!(
                (span.range.start, span.refers_to),
                (0, Referent::Cells(_) | Referent::Houses(_))
            )
        };
        if out.spans.first().is_some_and(opens) {
            out.capitalize(0);
        }
        out.excerpt(0..out.text.len())
    }

    /// With a capital, whatever opens it.
    pub fn capitalized(&self) -> Self {
        let mut out = Transcript::default();
        self.write(&mut out);
        out.capitalize(0);
        out.excerpt(0..out.text.len())
    }
}

impl Phrase for Sentence {
    fn write(&self, out: &mut Transcript) {
        let start = out.text.len();
        let rendered = Language::English.render(self);
        out.text.push_str(&rendered.text);
        if !out.words_only {
            out.spans.extend(rendered.spans.iter().map(|span| Span {
                range: start + span.range.start..start + span.range.end,
                refers_to: span.refers_to,
            }));
        }
    }
}

impl Phrase for str {
    #[inline]
    fn write(&self, out: &mut Transcript) {
        out.text.push_str(self);
    }
}

macro_rules! plain {
    ($($kind:ty),*) => {$(
        impl Phrase for $kind {
            fn write(&self, out: &mut Transcript) {
                out.text.push_str(&self.to_string());
            }
        }
    )*};
}

plain!(String, usize, i32, u32, u64);

impl Phrase for char {
    #[inline]
    fn write(&self, out: &mut Transcript) {
        out.text.push(*self);
    }
}

impl Phrase for Digit {
    #[inline]
    fn write(&self, out: &mut Transcript) {
        out.text.push(self.to_char());
    }
}

impl Phrase for Cell {
    #[inline]
    fn write(&self, out: &mut Transcript) {
        let start = out.text.len();
        // A length that the compiler knows makes this one move instead of a call.
        out.text.push_str(&self.name()[.."r1c1".len()]);
        out.refer(start, || Referent::Cells(CellSet::of(*self)));
    }
}

impl Phrase for House {
    #[inline]
    fn write(&self, out: &mut Transcript) {
        let start = out.text.len();
        out.text.push_str(self.name());
        out.refer(start, || Referent::Houses(HouseSet::of(*self)));
    }
}

/// "the 12 cage at r1c1".
impl Phrase for Cage {
    fn write(&self, out: &mut Transcript) {
        let start = out.text.len();
        let sum = self.sum.map(|sum| format!("{sum} ")).unwrap_or_default();
        out.text += &format!("the {sum}cage at {}", self.corner());
        out.refer(start, || Referent::Cells(self.cells));
    }
}

impl Phrase for Unit {
    fn write(&self, out: &mut Transcript) {
        match self {
            Self::House(house) => house.write(out),
            Self::Cage(cage) => cage.write(out),
        }
    }
}

/// "1, 2 and 3".
impl Phrase for DigitSet {
    fn write(&self, out: &mut Transcript) {
        all(*self).write(out);
    }
}

/// "r1c1 and r1c2".
impl Phrase for CellSet {
    fn write(&self, out: &mut Transcript) {
        all(*self).write(out);
    }
}

/// "rows 1 and 4", or "rows 1 and 4 and box 9".
impl Phrase for HouseSet {
    fn write(&self, out: &mut Transcript) {
        let of_one_kind = |alike: HouseSet| {
            let kind = alike.first()?.kind();
            let noun = agree(alike.len(), kind.name(), kind.plural());
            Some(from_fn(move |out| {
                let start = out.text.len();
                out.text.extend([noun, " "]);
                all(alike.iter().map(|house| &house.id()[1..])).write(out);
                out.refer(start, || Referent::Houses(alike));
            }))
        };
        let kinds = HouseKind::ALL.map(|kind| *self & kind.houses());
        all(kinds.into_iter().filter_map(of_one_kind)).write(out);
    }
}

impl<P: Phrase + ?Sized> Phrase for &P {
    #[inline]
    fn write(&self, out: &mut Transcript) {
        (**self).write(out);
    }
}

impl<P: Phrase> Phrase for Option<P> {
    #[inline]
    fn write(&self, out: &mut Transcript) {
        if let Some(phrase) = self {
            phrase.write(out);
        }
    }
}

/// A phrase that chooses its words as it is written.
pub fn from_fn<F: Fn(&mut Transcript)>(write: F) -> FromFn<F> {
    FromFn(write)
}

#[derive(Clone, Copy)]
pub struct FromFn<F>(F);

impl<F: Fn(&mut Transcript)> Phrase for FromFn<F> {
    #[inline]
    fn write(&self, out: &mut Transcript) {
        self.0(out);
    }
}

/// The form that agrees with a count.
pub fn agree<P>(count: usize, one: P, many: P) -> P {
    if count == 1 { one } else { many }
}

/// "a, b and c".
pub fn all<I>(items: I) -> List<I> {
    List(items, ", ", " and ")
}

/// "a, b or c".
pub fn any<I>(items: I) -> List<I> {
    List(items, ", ", " or ")
}

/// "1+2+3".
pub fn joined<I>(items: I, sign: &'static str) -> List<I> {
    List(items, sign, sign)
}

/// "a, and b" or "a; b; and c", for items that are clauses or lists themselves.
pub fn clauses<I: IntoIterator + Clone>(items: I) -> List<I> {
    match items.clone().into_iter().nth(2) {
        None => List(items, ", ", ", and "),
        Some(_) => List(items, "; ", "; and "),
    }
}

/// Items, what goes between them, and what goes before the last instead.
#[derive(Clone, Copy)]
pub struct List<I>(I, &'static str, &'static str);

impl<I: IntoIterator<Item: Phrase> + Clone> Phrase for List<I> {
    fn write(&self, out: &mut Transcript) {
        let List(items, between, last) = self;
        let mut items = items.clone().into_iter();
        items.next().write(out);
        let mut next = items.next();
        while let Some(item) = next {
            next = items.next();
            next.as_ref().map_or(last, |_| between).write(out);
            item.write(out);
        }
    }
}
