//! The terms that explanations use.

/// A term and its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// In small letters. The text may add a capital or a plural `s`.
    pub term: &'static str,
    pub definition: &'static str,
}

pub const GLOSSARY: &[Term] = &[Term {
    term: "strong link",
    definition: "Two options of which at least one is true.",
}];
