//! Puts messages into words.
//!
//! All is written straight into one buffer: most steps of most puzzles are singles, and `format!`
//! would take longer to word one than the solver takes to find it.

use std::fmt::Write;
use std::sync::OnceLock;

use super::entry::{Conjunction, Key, Piece, Wording};
use super::glossary::Term;
use super::language::Language;
use super::message::{Message, Value};
use super::rendered::{Referent, Rendered, Span};
use super::{msg, pseudo, unboxed};
use crate::board::{CandidateSet, CellSet, House, HouseKind, HouseSet};

impl Language {
    /// With the spans that light the board and define terms.
    pub fn render(self, message: &Message) -> Rendered {
        let Rendered {
            mut text,
            mut spans,
        } = Rendered::default();
        Writer::new(self, &mut text, Some(&mut spans)).paragraph(message.values());
        Rendered { text, spans }
    }

    pub fn text(self, message: &Message) -> String {
        let mut text = String::new();
        self.write(message.values(), &mut text);
        text
    }

    /// Each on a line of its own.
    pub fn lines(self, messages: &[Message]) -> String {
        Vec::from_iter(messages.iter().map(|it| self.text(it))).join("\n")
    }

    /// Adds to a text.
    pub fn write(self, values: &[Value], text: &mut String) {
        Writer::new(self, text, None).paragraph(values);
    }

    /// Houses are named in most sentences, so their names are worked out once.
    fn house_name(self, house: House) -> &'static str {
        static NAMES: [OnceLock<[String; House::COUNT]>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        let name = |index| {
            let mut name = String::new();
            let house = House::from_index(index);
            Writer::new(self, &mut name, None).one(&unboxed!(name_house, house));
            name
        };
        &NAMES[self as usize].get_or_init(|| std::array::from_fn(name))[house.index()]
    }
}

struct Writer<'a> {
    language: Language,
    text: &'a mut String,
    spans: Option<&'a mut Vec<Span>>,
}

impl<'a> Writer<'a> {
    fn new(language: Language, text: &'a mut String, spans: Option<&'a mut Vec<Span>>) -> Self {
        Self {
            language,
            text,
            spans,
        }
    }

    fn paragraph(&mut self, values: &[Value]) {
        for (index, sentence) in Value::sentences(values).enumerate() {
            if index > 0 {
                self.one(msg!(sentence_gap).values());
            }
            let is_fenced =
                self.language == Language::Pseudo && matches!(sentence[0], Value::Entry(_));
            if is_fenced {
                self.text.push(pseudo::OPENING);
            }
            self.one(sentence);
            if is_fenced {
                self.text.push(pseudo::CLOSING);
            }
        }
    }

    /// An entry with its arguments, or verbatim text.
    fn one(&mut self, sentence: &[Value]) {
        let [Value::Entry(entry), arguments @ ..] = sentence else {
            return sentence.iter().for_each(|value| self.value(value));
        };
        match entry.wordings[self.language.index()] {
            [] => {
                let language = std::mem::take(&mut self.language);
                self.pieces(entry.wordings[0], arguments);
                self.language = language;
            }
            wording => self.pieces(wording, arguments),
        }
    }

    fn pieces(&mut self, wording: Wording, arguments: &[Value]) {
        let argument = |place: u8| &arguments[usize::from(place)];
        let mut needs_capital = false;
        for piece in wording {
            let start = self.text.len();
            match *piece {
                Piece::Text(words) => self.words(words),
                Piece::Value(place) => self.value(argument(place)),
                Piece::Capital => {
                    needs_capital = true;
                    continue;
                }
                Piece::Term(words, id) => {
                    self.words(words);
                    self.refer(start, Referent::Term(Term(id)));
                }
                Piece::Place(id) => match (id.parse(), House::from_id(id)) {
                    (Ok(cell), _) => self.value(&Value::Cell(cell)),
                    (_, Some(house)) => self.value(&Value::House(house)),
                    _ => self.text.push_str(id),
                },
                Piece::Quote(wording) => self.pieces(wording, &[]),
                Piece::Number(place) => self.number(argument(place).number()),
                Piece::First(place) => self.first_cell(argument(place)),
                Piece::Form(place, form) => {
                    self.pieces(form, std::slice::from_ref(argument(place)))
                }
                Piece::List(place, conjunction, form) => {
                    self.items(argument(place), conjunction, form)
                }
                Piece::Choice(place, choices) => {
                    let chosen = choices.iter().find(|(key, _)| fits(*key, argument(place)));
                    self.pieces(chosen.map_or(&[], |it| it.1), arguments);
                }
            }
            if std::mem::take(&mut needs_capital) {
                self.capitalize(start);
            }
        }
    }

    #[inline]
    fn words(&mut self, words: &str) {
        match self.language {
            Language::Pseudo => pseudo::write(words, self.text),
            _ => self.text.push_str(words),
        }
    }

    #[inline]
    fn value(&mut self, value: &Value) {
        let start = self.text.len();
        match value {
            &Value::Cell(cell) => {
                // A length that the compiler knows makes this one move instead of a call.
                self.text.push_str(&cell.name()[.."r1c1".len()]);
                self.refer(start, Referent::Cells(CellSet::of(cell)));
            }
            Value::Digit(digit) => self.text.push(digit.to_char()),
            &Value::House(house) => {
                self.text.push_str(self.language.house_name(house));
                self.refer(start, Referent::Houses(HouseSet::of(house)));
            }
            _ => self.rarer_value(value),
        }
    }

    fn rarer_value(&mut self, value: &Value) {
        match value {
            Value::Cells(_) | Value::Digits(_) | Value::Messages(_) => {
                self.items(value, Conjunction::And, &[])
            }
            &Value::Houses(houses) => self.houses(houses),
            Value::Cage(cage) => self.as_one_span(
                &unboxed!(name_cage, cage = **cage),
                Referent::Cells(cage.cells),
            ),
            Value::Candidates(candidates) => self.candidates(candidates),
            &Value::Count(count) => self.count(count),
            &Value::Number(number) => self.number(number),
            Value::Text(text) => self.text.push_str(text),
            Value::Told(told) => {
                let start = self.text.len();
                self.text.push_str(&told.text);
                for span in &told.spans {
                    let range = start + span.range.start..start + span.range.end;
                    let refers_to = span.refers_to;
                    self.spans.iter_mut().for_each(|it| {
                        it.push(Span {
                            range: range.clone(),
                            refers_to,
                        })
                    });
                }
            }
            Value::Entry(_)
            | Value::Flag(_)
            | Value::Cell(_)
            | Value::Digit(_)
            | Value::House(_) => {}
        }
    }

    /// Each item in a form, or as it is if the form is empty.
    fn items(&mut self, list: &Value, conjunction: Conjunction, form: Wording) {
        let item = |writer: &mut Self, item: Value| match form {
            [] => writer.value(&item),
            _ => writer.pieces(form, &[item]),
        };
        match list {
            Value::Cells(cells) => self.list(cells.iter().map(Value::Cell), conjunction, item),
            Value::Digits(digits) => self.list(digits.iter().map(Value::Digit), conjunction, item),
            Value::Houses(houses) => self.list(houses.iter().map(Value::House), conjunction, item),
            Value::Messages(messages) => self.list(messages.iter(), conjunction, |writer, it| {
                for (index, sentence) in Value::sentences(it.values()).enumerate() {
                    if index > 0 {
                        writer.one(msg!(sentence_gap).values());
                    }
                    writer.one(sentence);
                }
            }),
            one => item(self, one.clone()),
        }
    }

    fn list<T>(
        &mut self,
        items: impl Iterator<Item = T>,
        conjunction: Conjunction,
        write: impl Fn(&mut Self, T),
    ) {
        let mut items = items.enumerate().peekable();
        while let Some((index, item)) = items.next() {
            let gap = match (conjunction, index, items.peek().is_some()) {
                (_, 0, _) => Message::default(),
                (Conjunction::Apart, 1, false) => msg!(list_apart_two),
                (Conjunction::Apart, _, true) => msg!(list_apart),
                (Conjunction::Apart, _, false) => msg!(list_apart_last),
                (_, _, true) => msg!(list_comma),
                (Conjunction::And, _, false) => msg!(list_and),
                (Conjunction::Or, _, false) => msg!(list_or),
            };
            self.one(gap.values());
            write(self, item);
        }
    }

    /// "rows 1 and 4 and box 9".
    fn houses(&mut self, houses: HouseSet) {
        let kinds = HouseKind::ALL.map(|kind| houses & kind.houses());
        let kinds = kinds.into_iter().filter(|alike| !alike.is_empty());
        self.list(kinds, Conjunction::And, |writer, houses| {
            writer.as_one_span(&unboxed!(name_houses, houses), Referent::Houses(houses))
        });
    }

    /// "the 5 in r1c2 and r1c3, and the 7 in r2c2".
    fn candidates(&mut self, candidates: &CandidateSet) {
        let bundles = candidates.bundles().into_iter();
        self.list(bundles, Conjunction::Apart, |writer, (cells, digits)| {
            writer.one(&unboxed!(name_candidates, cells, digits))
        });
    }

    fn first_cell(&mut self, value: &Value) {
        let cells = match value {
            &Value::Cells(cells) => cells,
            Value::Cage(cage) => cage.cells,
            _ => CellSet::EMPTY,
        };
        if let Some(cell) = cells.first() {
            self.value(&Value::Cell(cell));
        }
    }

    fn number(&mut self, number: i64) {
        // Writing to a string cannot fail.
        let _ = write!(self.text, "{number}");
    }

    fn count(&mut self, count: usize) {
        if count < 1000 {
            return self.number(count as i64);
        }
        self.count(count / 1000);
        self.one(msg!(thousands_gap).values());
        let _ = write!(self.text, "{:03}", count % 1000);
    }

    fn as_one_span(&mut self, name: &[Value], referent: Referent) {
        let (start, spans) = (self.text.len(), self.spans.take());
        self.one(name);
        self.spans = spans;
        self.refer(start, referent);
    }

    /// Makes a span of all that has been written since `start`.
    #[inline]
    fn refer(&mut self, start: usize, refers_to: Referent) {
        if let Some(spans) = &mut self.spans {
            let is_repeated = matches!(refers_to, Referent::Term(_))
                && spans.iter().any(|it| it.refers_to == refers_to);
            if !is_repeated {
                let range = start..self.text.len();
                spans.push(Span { range, refers_to });
            }
        }
    }

    /// A cell's name keeps its small letter.
    fn capitalize(&mut self, start: usize) {
        let mut letters = self.text[start..].chars();
        let (Some(first), second) = (letters.next(), letters.next()) else {
            return;
        };
        let end = start + first.len_utf8();
        if second.is_some_and(|it| it.is_ascii_digit()) {
        } else if first.is_ascii() {
            self.text[start..end].make_ascii_uppercase();
        } else if let capital = first.to_uppercase().to_string()
            // One of another length would shift the spans.
            && capital.len() == first.len_utf8()
        {
            self.text.replace_range(start..end, &capital);
        }
    }
}

fn fits(key: Key, value: &Value) -> bool {
    match (key, value) {
        (Key::Other, _) => true,
        (Key::Exactly(number), _) => value.number() == number,
        (Key::One, _) => value.count() == 1,
        (Key::Kind(kind), Value::House(house)) => house.kind() == kind,
        (Key::Kind(kind), Value::Houses(houses)) => houses.is_subset(kind.houses()),
        (Key::Cage, Value::Cage(_)) => true,
        (Key::Yes, &Value::Flag(flag)) => flag,
        (Key::Kind(_) | Key::Cage | Key::Yes, _) => false,
    }
}
