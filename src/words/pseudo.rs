//! The pseudo-language: about a third longer than English, and readable all the same.

/// Each message stands between these, so that one which is cut short shows.
pub const OPENING: char = '‹';
pub const CLOSING: char = '›';

#[inline(never)]
pub fn write(english: &str, out: &mut String) {
    for letter in english.chars() {
        match letter {
            'a' => out.push_str("áa"),
            'e' => out.push_str("ée"),
            'i' => out.push_str("îi"),
            'o' => out.push_str("öo"),
            'u' => out.push_str("üu"),
            'A' => out.push('Å'),
            'E' => out.push('É'),
            'O' => out.push('Ø'),
            'c' => out.push('ç'),
            'n' => out.push('ñ'),
            other => out.push(other),
        }
    }
}
