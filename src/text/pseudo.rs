//! A made-up language: English with every letter in a circle.
//!
//! On a page in this language, any ordinary letter outside a name did not come from a message.

use std::borrow::Cow;

/// The tag that browsers and phones use for a pseudo-language.
pub(super) const TAG: &str = "en-XA";

/// Leaves tags and escapes as they are.
pub(super) fn disguise(html: &str) -> Cow<'_, str> {
    let mut disguised = String::new();
    let mut in_markup = false;
    for character in html.chars() {
        match character {
            '<' | '&' => in_markup = true,
            '>' | ';' => in_markup = false,
            _ => {}
        }
        disguised.push(if in_markup { character } else { circled(character) });
    }
    disguised.into()
}

fn circled(letter: char) -> char {
    let (plain_a, circled_a) = match letter {
        'a'..='z' => ('a', 'ⓐ'),
        'A'..='Z' => ('A', 'Ⓐ'),
        _ => return letter,
    };
    char::from_u32(circled_a as u32 + (letter as u32 - plain_a as u32)).unwrap_or(letter)
}
