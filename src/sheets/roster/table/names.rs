//! Getting a student's name out of a cell.

/// A whole name, with its first name first.
pub(in crate::sheets) fn whole_name(cell: &str) -> String {
    first_name_first(without_number(&without_emails(cell)))
}

/// Joins a first name and its last names. Chinese puts the family name first, with no space.
pub(in crate::sheets) fn from_halves(words: &[&str]) -> String {
    let is_chinese = |word: &str| word.chars().all(|c| matches!(c, '\u{3400}'..='\u{9fff}'));
    match words {
        [first, last] if is_chinese(first) && is_chinese(last) => format!("{last}{first}"),
        _ => words.join(" "),
    }
}

/// Splits "Imani Okoro, Red", "Imani Okoro - Red" or "Imani Okoro (Red)".
pub(in crate::sheets) fn name_and_team(cell: &str) -> Option<(&str, &str)> {
    let bracketed = cell.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let parted = || [" - ", " – ", " — ", ","].into_iter().find_map(|mark| cell.rsplit_once(mark));
    let (name, team) = bracketed.or_else(parted)?;
    let is_pair = name.contains(char::is_alphabetic) && !team.contains('@');
    is_pair.then(|| (name.trim(), team.trim()))
}

pub(in crate::sheets) fn without_emails(text: &str) -> String {
    text.split_whitespace().filter(|word| !word.contains('@')).collect::<Vec<_>>().join(" ")
}

/// "12. Amara" and "• Amara", from a pasted list.
fn without_number(text: &str) -> &str {
    let is_marker = |word: &str| word.chars().all(|c| c.is_ascii_digit() || ".)-–•*".contains(c));
    text.split_once(' ').filter(|(first, _)| is_marker(first)).map_or(text, |(_, rest)| rest)
}

/// Turns "Okafor, Amara" round, and leaves "Sam Reed, Jr." as it is.
fn first_name_first(name: &str) -> String {
    let is_suffix = |part: &str| {
        ["jr", "sr", "ii", "iii", "iv"].contains(&&*part.trim_end_matches('.').to_lowercase())
    };
    let parts: Vec<&str> = name.split(',').map(str::trim).filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [last, first] if !is_suffix(first) => format!("{first} {last}"),
        [last, first, suffix] | [last, suffix, first] if is_suffix(suffix) => {
            format!("{first} {last}, {suffix}")
        }
        _ => parts.join(", "),
    }
}
