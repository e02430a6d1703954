//! Mends what keyboards and word processors do to a program without being asked.

use crate::nim::plain_digits;

const TAB_WIDTH: usize = 4;
/// The distance from a full-width character, as Chinese keyboards type it, to its plain twin.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The program as CPython would need it. Every line keeps its number and its indentation.
pub(crate) fn tidy(typed: &str) -> String {
    let typed = typed.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<String> = typed.lines().map(tidy_line).collect();
    lines.join("\n").trim_end().to_owned()
}

fn tidy_line(line: &str) -> String {
    let mut spaced = String::new();
    let mut column = 0;
    for c in line.chars().filter(|&c| !is_unseen(c)) {
        let width = if c == '\t' { TAB_WIDTH - column % TAB_WIDTH } else { 1 };
        spaced.extend(std::iter::repeat_n(if c.is_whitespace() { ' ' } else { c }, width));
        column += width;
    }
    let (code, comment) = spaced.split_at(spaced.find(['#', '＃']).unwrap_or(spaced.len()));
    let code: String = plain_digits(code).chars().map(narrow).collect();
    let comment =
        comment.strip_prefix('＃').map_or(comment.to_owned(), |words| format!("#{words}"));
    (code + &comment).trim_end().to_owned()
}

fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ => c,
    }
}

/// A student could not see these, so no message could help them to take one out.
fn is_unseen(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}
