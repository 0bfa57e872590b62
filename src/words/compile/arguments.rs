//! Which arguments a message has, and of what types.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

/// Those that its English uses, and any that its comment names for other languages' sake.
pub fn of(english: &Pattern<&str>, comment: &str) -> Vec<String> {
    let named = comment.split('$').skip(1);
    let is_outside = |it: char| !it.is_ascii_alphanumeric() && it != '_';
    let mut names = BTreeSet::from_iter(named.filter_map(|it| it.split(is_outside).next()));
    collect(english, &mut names);
    names.into_iter().map(str::to_owned).collect()
}

fn collect<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        names.extend(variable(inline));
        variants.iter().for_each(|it| collect(&it.value, names));
    }
}

/// The argument that an expression is about.
pub fn variable<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        InlineExpression::FunctionReference { arguments, .. } => {
            variable(arguments.positional.first()?)
        }
        _ => None,
    }
}

/// Its type in `words::argument`.
pub fn kind(name: &str) -> Result<&'static str, String> {
    if name.starts_with("is_") || name.starts_with("has_") {
        return Ok("Flag");
    }
    Ok(match name.rsplit('_').next().unwrap_or(name) {
        "cell" => "Cell",
        "cells" => "Cells",
        "digit" => "Digit",
        "digits" => "Digits",
        "house" => "House",
        "houses" => "Houses",
        "cage" => "Cage",
        "candidate" | "candidates" => "Candidates",
        "count" => "Count",
        "number" | "sum" => "Number",
        "text" => "Text",
        "name" | "message" => "Message",
        "names" => "Names",
        _ => return Err(format!("${name} does not end in the name of a type")),
    })
}
