//! One wording, as the source of a list of `Piece`s.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    CallArguments, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::arguments;

/// One language's patterns, by id.
pub type Messages<'a> = BTreeMap<&'a str, &'a Pattern<&'a str>>;

pub struct Compiler<'a> {
    messages: &'a Messages<'a>,
    english: &'a Messages<'a>,
    arguments: &'a [String],
    /// Whether what comes next opens a sentence.
    is_at_start: bool,
}

fn is_name(id: &str) -> bool {
    id.starts_with("name_") || id.starts_with("term-") && !id.contains('.')
}

/// Refuses a piece of a sentence, which no translator could place.
pub fn check_is_whole(id: &str, english: &Pattern<&str>) -> Result<(), String> {
    let text = |element: Option<&PatternElement<&str>>| match element {
        Some(PatternElement::TextElement { value }) => value.to_string(),
        _ => String::new(),
    };
    let (first, last) = (
        text(english.elements.first()),
        text(english.elements.last()),
    );
    let opens_badly = first.starts_with(|it: char| it.is_lowercase() || ",;".contains(it));
    match !is_name(id) && (opens_badly || last.ends_with([',', ';'])) {
        true => Err("only a name_ message may be less than a sentence or a label".to_owned()),
        false => Ok(()),
    }
}

impl<'a> Compiler<'a> {
    pub fn new(messages: &'a Messages, english: &'a Messages, arguments: &'a [String]) -> Self {
        Self {
            messages,
            english,
            arguments,
            is_at_start: false,
        }
    }

    pub fn message(mut self, id: &str, pattern: &Pattern<&str>) -> Result<String, String> {
        self.is_at_start = !is_name(id);
        self.pattern(pattern)
    }

    fn pattern(&mut self, pattern: &Pattern<&str>) -> Result<String, String> {
        let mut pieces = Vec::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text(value, &mut pieces)?,
                PatternElement::Placeable { expression } => match expression {
                    Expression::Inline(inline) => self.inline(inline, &mut pieces)?,
                    Expression::Select { selector, variants } => {
                        pieces.push(self.choice(selector, variants)?)
                    }
                },
            }
        }
        let pieces = Vec::from_iter(pieces.iter().map(|piece| format!("Piece::{piece}")));
        Ok(format!("&[{}]", pieces.join(", ")))
    }

    /// Text, in which `[words]` and `[words|term]` are terms, and `[r5c2]` and `[b5]` are places.
    fn text(&mut self, mut text: &str, pieces: &mut Vec<String>) -> Result<(), String> {
        while let Some((before, rest)) = text.split_once('[') {
            let (marked, after) = rest.split_once(']').ok_or("a [ is not closed")?;
            self.plain(before, pieces);
            if let [b'r' | b'c' | b'b', b'1'..=b'9'] | [b'r', b'1'..=b'9', b'c', b'1'..=b'9'] =
                marked.as_bytes()
            {
                self.named(format!("Place({marked:?})"), true, pieces);
            } else {
                let (words, term) = marked.split_once('|').unwrap_or((marked, marked));
                self.named(
                    format!("Term({words:?}, {:?})", self.term(term)?),
                    false,
                    pieces,
                );
            }
            text = after;
        }
        self.plain(text, pieces);
        Ok(())
    }

    fn plain(&mut self, text: &str, pieces: &mut Vec<String>) {
        if !text.is_empty() {
            pieces.push(format!("Text({text:?})"));
            let stops = [". ", "? ", "! ", "\n"];
            self.is_at_start = stops.iter().any(|stop| text.ends_with(stop));
        }
    }

    fn named(&mut self, piece: String, takes_capital: bool, pieces: &mut Vec<String>) {
        if std::mem::take(&mut self.is_at_start) && takes_capital {
            pieces.push("Capital".to_owned());
        }
        pieces.push(piece);
    }

    /// The id of the term that these English words spell, perhaps with capitals or a final `s`.
    fn term(&self, words: &str) -> Result<String, String> {
        let id = format!("term-{}", words.to_lowercase().replace(' ', "-"));
        let mut ids = [&id[..], id.trim_end_matches('s')].into_iter();
        let known = ids.find(|id| self.english.contains_key(id));
        known
            .map(str::to_owned)
            .ok_or(format!("the glossary has no [{words}]"))
    }

    fn inline(
        &mut self,
        inline: &InlineExpression<&str>,
        pieces: &mut Vec<String>,
    ) -> Result<(), String> {
        let kind = arguments::variable(inline).and_then(|name| arguments::kind(name).ok());
        match inline {
            InlineExpression::StringLiteral { value } => {
                // An empty one only keeps the line from being read as something else.
                self.plain(&unescape_unicode_to_string(value), pieces)
            }
            InlineExpression::VariableReference { .. } => {
                let piece = format!("Value({})", self.place(inline)?);
                let is_worded = !matches!(kind, Some("Cell" | "Cells" | "Digit" | "Text"));
                self.named(piece, is_worded, pieces);
            }
            InlineExpression::FunctionReference { id, arguments } => {
                let piece = self.call(id.name, self.place(inline)?, arguments)?;
                self.named(piece, true, pieces);
            }
            InlineExpression::MessageReference { id, .. } => {
                let piece = format!("Quote({})", self.other(id.name, &[])?);
                self.named(piece, true, pieces);
            }
            _ => return Err("only arguments, functions and messages can stand in braces".into()),
        }
        Ok(())
    }

    fn call(
        &self,
        function: &str,
        place: usize,
        call: &CallArguments<&str>,
    ) -> Result<String, String> {
        let form = |name: &str| self.other(name, &["it".to_owned()]);
        let list = |conjunction| {
            let each = match call.named.first().map(|it| &it.value) {
                Some(InlineExpression::StringLiteral { value }) => form(value)?,
                _ => "&[]".to_owned(),
            };
            Ok(format!("List({place}, Conjunction::{conjunction}, {each})"))
        };
        match function {
            "NUMBER" => Ok(format!("Number({place})")),
            "FIRST" => Ok(format!("First({place})")),
            "AND" => list("And"),
            "OR" => list("Or"),
            "APART" => list("Apart"),
            _ => Ok(format!("Form({place}, {})", form(function)?)),
        }
    }

    /// A form of the grammar, or a message that is quoted.
    fn other(&self, id: &str, arguments: &[String]) -> Result<String, String> {
        let pattern = self
            .messages
            .get(id)
            .ok_or(format!("this language has no {id}"))?;
        Compiler::new(self.messages, self.english, arguments).pattern(pattern)
    }

    fn choice(
        &mut self,
        selector: &InlineExpression<&str>,
        variants: &[Variant<&str>],
    ) -> Result<String, String> {
        let (place, is_at_start) = (self.place(selector)?, self.is_at_start);
        let mut variants = Vec::from_iter(variants);
        variants.sort_by_key(|variant| variant.default);
        let mut choices = Vec::new();
        for variant in variants {
            self.is_at_start = is_at_start;
            let key = match variant.default {
                true => "Other".to_owned(),
                false => key(&variant.key)?,
            };
            choices.push(format!("(Key::{key}, {})", self.pattern(&variant.value)?));
        }
        Ok(format!("Choice({place}, &[{}])", choices.join(", ")))
    }

    fn place(&self, expression: &InlineExpression<&str>) -> Result<usize, String> {
        let name = arguments::variable(expression).ok_or("an argument is needed")?;
        let place = self.arguments.iter().position(|it| it == name);
        place.ok_or(format!("there is no argument ${name}"))
    }
}

fn key(key: &VariantKey<&str>) -> Result<String, String> {
    let name = match key {
        VariantKey::NumberLiteral { value } => return Ok(format!("Exactly({value})")),
        VariantKey::Identifier { name } => *name,
    };
    let key = match name {
        "one" => "One",
        "yes" => "Yes",
        "cage" => "Cage",
        "row" => "Kind(HouseKind::Row)",
        "column" => "Kind(HouseKind::Column)",
        "box" => "Kind(HouseKind::Box)",
        "piece" => "Kind(HouseKind::Piece)",
        "diagonal" => "Kind(HouseKind::Diagonal)",
        "window" => "Kind(HouseKind::Window)",
        "area" => "Kind(HouseKind::Extra)",
        "hidden_window" => "Kind(HouseKind::HiddenWindow)",
        _ => return Err(format!("[{name}] is not a key")),
    };
    Ok(key.to_owned())
}
