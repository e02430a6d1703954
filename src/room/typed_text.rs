//! Names and other short texts that people type, in any script.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use super::Rejection;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Field {
    Name,
    TeamName,
    Title,
    Prize,
    /// Of a saved board, a class list or a teacher.
    Label,
    Hint,
    Answer,
    /// A team's plan, which is one sentence.
    Plan,
    /// A teacher's, on a starred moment. It has to fit the wall.
    Note,
    /// The reason that a student gives for an invention's prediction.
    Argument,
    /// A teacher's words to students: a homework, or a reply.
    Instructions,
}

impl Field {
    /// The most characters, counted as a reader would count them.
    pub fn limit(self) -> usize {
        match self {
            Self::TeamName => 20,
            Self::Name | Self::Label => 50,
            Self::Title | Self::Prize => 80,
            Self::Plan | Self::Note => 160,
            Self::Hint => 300,
            Self::Answer => 600,
            Self::Argument | Self::Instructions => 2000,
        }
    }

    fn is_optional(self) -> bool {
        matches!(self, Self::Title | Self::Prize | Self::Instructions | Self::Note)
    }

    fn keeps_line_breaks(self) -> bool {
        matches!(self, Self::Answer | Self::Argument | Self::Instructions)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TextFault {
    Blank,
    TooLong,
}

/// Enough for any script's syllables and for emoji families, but not for a tower of accents.
const MAX_CODE_POINTS_IN_A_CHARACTER: usize = 12;

/// Trims, puts into NFC, and drops what could disturb the text around it.
pub(crate) fn clean_text(field: Field, typed: &str) -> Result<String, Rejection> {
    let text = tidy(typed, if field.keeps_line_breaks() { "\n" } else { " " });
    let is_blank = text.chars().all(|c| is_invisible(c) || is_combining_mark(c));
    if is_blank && field.is_optional() {
        return Ok(String::new());
    }
    if is_blank {
        return Err(Rejection::BadText(field, TextFault::Blank));
    }
    let is_towering = |character: &str| character.chars().count() > MAX_CODE_POINTS_IN_A_CHARACTER;
    if text.graphemes(true).count() > field.limit() || text.graphemes(true).any(is_towering) {
        return Err(Rejection::BadText(field, TextFault::TooLong));
    }
    Ok(text)
}

/// As [`clean_text`], but it never fails. What is too long loses its middle, since names that are
/// alike often differ only at the end.
pub(crate) fn shortened(field: Field, typed: &str) -> String {
    let text = tidy(typed, " ");
    let characters: Vec<&str> = text.graphemes(true).collect();
    if characters.len() <= field.limit() {
        return clean_text(field, &text).unwrap_or_default();
    }
    let half = (field.limit() - 1) / 2;
    let (start, end) = (&characters[..half], &characters[characters.len() - half..]);
    clean_text(field, &format!("{}…{}", start.concat(), end.concat())).unwrap_or_default()
}

/// Leaves one space between words, and `line_break` between the lines that are not empty.
fn tidy(typed: &str, line_break: &str) -> String {
    let harmless: String =
        typed.chars().filter(|&c| c.is_whitespace() || !is_disruptive(c)).collect();
    let mut lines = Vec::new();
    for line in harmless.lines() {
        let words: Vec<&str> = line.split_whitespace().collect();
        if !words.is_empty() {
            lines.push(words.join(" "));
        }
    }
    lines.join(line_break).nfc().collect()
}

fn is_disruptive(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// White space, Unicode's default-ignorable characters, and the blank Braille cell. Some of them
/// belong inside real names, as the non-joiner does in Persian.
pub(super) fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}'..='\u{1160}' | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
        )
}
