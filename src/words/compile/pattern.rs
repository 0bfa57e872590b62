//! One wording, as the source of calls to a `Writer`, `w`, with the arguments `a`.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    CallArguments, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::arguments;

/// One language's patterns, by id.
pub type Messages<'a> = BTreeMap<&'a str, &'a Pattern<&'a str>>;

pub struct Compiler<'a> {
    /// Its place among the languages.
    pub language: usize,
    pub english: &'a Messages<'a>,
    pub arguments: Vec<String>,
    /// Whether what comes next opens a sentence.
    pub is_at_start: bool,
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

impl Compiler<'_> {
    pub fn wording(mut self, id: &str, pattern: &Pattern<&str>) -> Result<String, String> {
        self.is_at_start = !is_name(id);
        let body = self.pattern(pattern)?;
        let only_text = body
            .strip_prefix("w.words(")
            .and_then(|it| it.strip_suffix(");"));
        Ok(
            match only_text.filter(|_| pattern.elements.len() == 1 && !body.contains(");w.")) {
                Some(text) => format!("Wording::Text({text})"),
                None => format!("Wording::Code(|w, a| {{ {body} }})"),
            },
        )
    }

    pub fn form(mut self, id: &str, pattern: &Pattern<&str>) -> Result<String, String> {
        let (name, body) = (self.form_name(id), self.pattern(pattern)?);
        Ok(format!(
            "fn {name}(w: &mut Writer, a: &[Value]) {{ {body} }}\n"
        ))
    }

    fn form_name(&self, id: &str) -> String {
        format!("form_{}_of_language_{}", id.to_lowercase(), self.language)
    }

    fn pattern(&mut self, pattern: &Pattern<&str>) -> Result<String, String> {
        let code = pattern.elements.iter().map(|element| match element {
            PatternElement::TextElement { value } => self.text(value),
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => self.inline(inline),
                Expression::Select { selector, variants } => self.choice(selector, variants),
            },
        });
        code.collect()
    }

    /// Text, in which `[words]` and `[words|term]` are terms, and `[r5c2]` and `[b5]` are places.
    fn text(&mut self, text: &str) -> Result<String, String> {
        let Some((before, rest)) = text.split_once('[') else {
            return Ok(self.plain(text));
        };
        let (marked, after) = rest.split_once(']').ok_or("a [ is not closed")?;
        let before = self.plain(before);
        let marked = match marked.as_bytes() {
            [b'r' | b'c' | b'b', b'1'..=b'9'] | [b'r', b'1'..=b'9', b'c', b'1'..=b'9'] => {
                self.named(format!("w.place({marked:?});"), true)
            }
            _ => {
                let (words, term) = marked.split_once('|').unwrap_or((marked, marked));
                self.named(format!("w.term({words:?}, {:?});", self.term(term)?), false)
            }
        };
        Ok(before + &marked + &self.text(after)?)
    }

    fn plain(&mut self, text: &str) -> String {
        if text.is_empty() {
            return String::new();
        }
        self.is_at_start = [". ", "? ", "! ", "\n"].iter().any(|it| text.ends_with(it));
        format!("w.words({text:?});")
    }

    fn named(&mut self, code: String, takes_capital: bool) -> String {
        match std::mem::take(&mut self.is_at_start) && takes_capital {
            true => format!("let start = w.text.len();{code}w.capitalize(start);"),
            false => code,
        }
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

    fn inline(&mut self, inline: &InlineExpression<&str>) -> Result<String, String> {
        let kind = arguments::variable(inline).and_then(|name| arguments::kind(name).ok());
        let code = match inline {
            InlineExpression::StringLiteral { value } => {
                return Ok(self.plain(&unescape_unicode_to_string(value)));
            }
            InlineExpression::VariableReference { .. } => {
                let code = format!("w.value({});", self.argument(inline)?);
                let is_worded = !matches!(kind, Some("Cell" | "Cells" | "Digit" | "Text"));
                return Ok(self.named(code, is_worded));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.call(id.name, &self.argument(inline)?, arguments)
            }
            InlineExpression::MessageReference { id, .. } => match id.name {
                id if !self.english.contains_key(id) => return Err(format!("there is no {id}")),
                id if id.contains('-') => format!("w.listed({id:?});"),
                id => format!("w.inner(&msg!({id}));"),
            },
            _ => return Err("only arguments, functions and messages can stand in braces".into()),
        };
        Ok(self.named(code, true))
    }

    fn call(&self, function: &str, value: &str, call: &CallArguments<&str>) -> String {
        let each = match call.named.first().map(|it| &it.value) {
            Some(InlineExpression::StringLiteral { value }) => {
                format!("Some({})", self.form_name(value))
            }
            _ => "None".to_owned(),
        };
        let list = |conjunction| format!("w.items({value}, Conjunction::{conjunction}, {each});");
        match function {
            "NUMBER" => format!("w.number(Value::number({value}));"),
            "FIRST" => format!("w.first_cell({value});"),
            "AND" => list("And"),
            "OR" => list("Or"),
            "APART" => list("Apart"),
            _ => format!("{}(w, from_ref({value}));", self.form_name(function)),
        }
    }

    fn choice(
        &mut self,
        selector: &InlineExpression<&str>,
        variants: &[Variant<&str>],
    ) -> Result<String, String> {
        let (value, is_at_start) = (self.argument(selector)?, self.is_at_start);
        let mut variants = Vec::from_iter(variants);
        variants.sort_by_key(|variant| variant.default);
        let arms = variants.into_iter().map(|variant| {
            self.is_at_start = is_at_start;
            let fitting = match variant.default {
                true => "_".to_owned(),
                false => fitting(&variant.key)?,
            };
            Ok(format!(
                "{fitting} => {{ {} }}",
                self.pattern(&variant.value)?
            ))
        });
        let arms: Result<String, String> = arms.collect();
        Ok(format!("match {value} {{ {} }};", arms?))
    }

    fn argument(&self, expression: &InlineExpression<&str>) -> Result<String, String> {
        let name = arguments::variable(expression).ok_or("an argument is needed")?;
        let place = self.arguments.iter().position(|it| it == name);
        let argument = place.map(|place| format!("&a[{place}]"));
        argument.ok_or(format!("there is no argument ${name}"))
    }
}

/// The pattern of the values that a key fits.
fn fitting(key: &VariantKey<&str>) -> Result<String, String> {
    let kind = match *key {
        VariantKey::NumberLiteral { value } => return Ok(format!("it if it.number() == {value}")),
        VariantKey::Identifier { name } => match name {
            "one" => return Ok("it if it.count() == 1".to_owned()),
            "yes" => return Ok("Value::Flag(true)".to_owned()),
            "cage" => return Ok("Value::Cage(_)".to_owned()),
            "row" => "Row",
            "column" => "Column",
            "box" => "Box",
            "piece" => "Piece",
            "diagonal" => "Diagonal",
            "window" => "Window",
            "area" => "Extra",
            "hidden_window" => "HiddenWindow",
            _ => return Err(format!("[{name}] is not a key")),
        },
    };
    Ok(format!("it if it.is_of_kind(HouseKind::{kind})"))
}
