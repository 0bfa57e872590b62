//! A JSON value. Asking it for a part that it lacks gives an empty one.

use std::borrow::Cow;

use crate::board::DigitSet;
use crate::formats::token;

#[derive(Clone, Debug, PartialEq)]
pub enum Value<'a> {
    /// A string, or the spelling of a number or a word such as `null`.
    Text(Cow<'a, str>),
    List(Box<[Value<'a>]>),
    Object(Box<[(Cow<'a, str>, Value<'a>)]>),
}

static MISSING: Value = Value::BLANK;

impl<'a> Value<'a> {
    pub const BLANK: Self = Self::Text(Cow::Borrowed(""));

    pub fn text(&self) -> &str {
        if let Self::Text(text) = self {
            text
        } else {
            ""
        }
    }

    /// The text as a name, which `null` is not.
    pub fn name(&self) -> &str {
        Some(self.text()).filter(|it| *it != "null").unwrap_or("")
    }

    pub fn is_text(&self) -> bool {
        matches!(self, Self::Text(_))
    }

    pub fn number(&self) -> Option<usize> {
        self.text().trim().trim_end_matches(".0").parse().ok()
    }

    pub fn decimal(&self) -> Option<f32> {
        self.text().trim().parse().ok()
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(all) = self { all } else { &[] }
    }

    pub fn members(&self) -> &[(Cow<'a, str>, Self)] {
        if let Self::Object(all) = self {
            all
        } else {
            &[]
        }
    }

    /// The items of a list, or the values of an object.
    pub fn entries(&self) -> Vec<&Self> {
        let values = self.members().iter().map(|(_, value)| value);
        self.items().iter().chain(values).collect()
    }

    /// The member with the first of these keys that there is. Spaces part the keys.
    pub fn find(&self, keys: &str) -> Option<&Self> {
        let member = |key| self.members().iter().find(|it| is_among(&it.0, key));
        self.members().first()?;
        Some(&keys.split(' ').find_map(member)?.1)
    }

    pub fn get(&self, keys: &str) -> &Self {
        self.find(keys).unwrap_or(&MISSING)
    }

    pub fn has(&self, keys: &str) -> bool {
        self.get(keys).is_set()
    }

    /// This text, or those of this list and the lists within it.
    pub fn texts(&self) -> Vec<&str> {
        match self {
            Self::Text(text) => vec![text],
            _ => self.items().iter().flat_map(Self::texts).collect(),
        }
    }

    /// The cells of a grid: from one string, from a string for each row, or from lists.
    pub fn spellings(&self) -> Vec<String> {
        let texts = self.texts();
        let plain = |text: &&str| text.trim().trim_end_matches(".0").to_owned();
        if texts.len() > 9 {
            return texts.iter().map(plain).collect();
        }
        let joined = texts.join(" ").replace(',', " ");
        let words = Vec::from_iter(joined.split_whitespace());
        match words.len() > 9 && words.iter().all(|it| it.len() < 3) {
            true => words.iter().map(|&it| it.to_owned()).collect(),
            false => token::cells_of_run(&words.concat()),
        }
    }

    /// Every digit in its texts.
    pub fn digits(&self) -> DigitSet {
        self.texts().into_iter().map(token::digits_in).collect()
    }

    pub fn is_true(&self) -> bool {
        matches!(self.text(), "true" | "True" | "TRUE" | "yes")
    }

    /// Whether this is neither empty, zero nor false.
    pub fn is_set(&self) -> bool {
        let mut unset = " 0 f false no null none".split(' ');
        !unset.any(|it| self.text().eq_ignore_ascii_case(it))
            || !self.items().is_empty()
            || !self.members().is_empty()
    }
}

/// The key in lower case, whether it is in camel, snake or kebab case.
pub fn plain_key(key: &str) -> impl Iterator<Item = u8> {
    let letters = key.bytes().filter(|byte| !b"_- ".contains(byte));
    letters.map(|byte| byte.to_ascii_lowercase())
}

pub fn is_among(key: &str, keys: &str) -> bool {
    keys.split(' ').any(|it| plain_key(key).eq(it.bytes()))
}
