//! Getting a student's name out of a cell.

use crate::room::is_east_asian;

/// A whole name, with its first name first.
pub(crate) fn whole_name(cell: &str) -> String {
    // A meeting's report puts these after whoever is not signed in.
    let without_note =
        [" (Guest)", " (Unverified)", " (External)"].into_iter().fold(cell, str::trim_end_matches);
    first_name_first(without_number(&without_emails(without_note)))
}

/// Joins the parts of a name, of which the family name comes last. Chinese puts that first, with no space.
pub(crate) fn from_parts(parts: &[&str]) -> String {
    let parts: Vec<&str> = parts.iter().copied().filter(|part| !is_placeholder(part)).collect();
    match parts[..] {
        [given, family] if is_east_asian(given) && is_east_asian(family) => {
            format!("{family}{given}")
        }
        _ => parts.join(" "),
    }
}

/// Systems that insist on two names give somebody who has one a sign, or "name unknown", for the other.
fn is_placeholder(part: &str) -> bool {
    !part.contains(char::is_alphanumeric) || ["FNU", "LNU", "N/A"].contains(&part)
}

/// Splits "Imani Okoro, Red", "Imani Okoro - Red" or "Imani Okoro (Red)".
pub(crate) fn name_and_team(cell: &str) -> Option<(&str, &str)> {
    let bracketed = cell.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let parted = || [" - ", " – ", " — ", ","].into_iter().find_map(|mark| cell.rsplit_once(mark));
    let (name, team) = bracketed.or_else(parted)?;
    let is_pair = name.contains(char::is_alphabetic) && !team.contains('@');
    is_pair.then(|| (name.trim(), team.trim()))
}

pub(crate) fn without_emails(text: &str) -> String {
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
    let parts: Vec<&str> =
        name.split([',', '，']).map(str::trim).filter(|part| !is_placeholder(part)).collect();
    match parts[..] {
        [last, first] if !is_suffix(first) => from_parts(&[first, last]),
        [only] => only
            .split(' ')
            .filter(|&word| !["_", "."].contains(&word))
            .collect::<Vec<_>>()
            .join(" "),
        [last, first, suffix] | [last, suffix, first] if is_suffix(suffix) => {
            format!("{first} {last}, {suffix}")
        }
        _ => parts.join(", "),
    }
}
