//! Finding the same people in two lists of names, without ever guessing between namesakes.

use std::collections::HashMap;

use crate::room::{comparable, is_east_asian, searchable};

/// For each of `ours`, the index of the same name among `theirs`.
///
/// The order of the words and their case never matter. Accents matter only where they tell two
/// names apart. A name that is twice in either list matches nothing.
pub(crate) fn match_names(ours: &[&str], theirs: &[&str]) -> Vec<Option<usize>> {
    let mut matches = vec![None; ours.len()];
    for fold in [searchable, comparable] {
        let their_places = places_by_name(theirs, fold);
        for (name, our_places) in places_by_name(ours, fold) {
            if let ([ours], Some([theirs])) =
                (&our_places[..], their_places.get(&name).map(Vec::as_slice))
            {
                matches[*ours] = Some(*theirs);
            }
        }
    }
    matches
}

fn places_by_name(names: &[&str], fold: fn(&str) -> String) -> HashMap<Vec<String>, Vec<usize>> {
    let mut places: HashMap<_, Vec<usize>> = HashMap::new();
    for (place, name) in names.iter().enumerate() {
        let words = words(name, fold);
        if !words.is_empty() {
            places.entry(words).or_default().push(place);
        }
    }
    places
}

/// In alphabetical order. A Chinese name is one word however it is spaced, so its order counts.
fn words(name: &str, fold: fn(&str) -> String) -> Vec<String> {
    let parts = name.split(|c: char| c.is_whitespace() || ",，-‐‑–.".contains(c));
    let mut words: Vec<String> =
        parts.filter(|word| word.contains(char::is_alphanumeric)).map(fold).collect();
    if is_east_asian(&words.concat()) {
        return vec![words.concat()];
    }
    words.sort_unstable();
    words
}

/// Whether two names that do not match could still be one person's, as with a middle initial. It is
/// only for suggesting to the teacher.
pub(crate) fn is_near_match(one: &str, other: &str) -> bool {
    let mut names = [one, other].map(|name| words(name, searchable));
    names.sort_by_key(Vec::len);
    let [shorter, longer] = &names;
    if let ([one], [other]) = (&shorter[..], &longer[..]) {
        // The given name may have been put first.
        return is_east_asian(one) && one.len() == other.len() && one.repeat(2).contains(other);
    }
    let is_begun_by =
        |word: &String| longer.iter().any(|own| own.starts_with(word) || word.starts_with(own));
    let shares_a_word =
        shorter.iter().any(|word| word.chars().count() > 1 && longer.contains(word));
    shorter.len() > 1 && shares_a_word && shorter.iter().all(is_begun_by)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_name_matches_however_it_is_written_and_a_near_one_is_only_suggested() {
        for (one, other) in [
            ("Мар'яна Лук'яненко", "Лукʼяненко, Марʼяна"),
            ("Sean O´Neil", "O‘Neil, Seán"),
            ("أحمد إبراهيم", "احمد ابراهيم"),
            ("林小雨", "林 小雨"),
            ("Suharto", "Suharto _"),
        ] {
            assert_eq!(match_names(&[one], &[other]), [Some(0)], "{one}");
        }
        for (one, other, is_near) in [
            ("Imani Okoro", "Okoro, Imani T.", true),
            ("Jo Berg", "Jonas Berg", true),
            ("林小雨", "小雨 林", true),
            ("Imani Okoro", "Ada Okoro", false),
            ("Imani", "Imani Okoro", false),
        ] {
            assert_eq!(
                (match_names(&[one], &[other])[0], is_near_match(one, other)),
                (None, is_near),
                "{one}"
            );
        }
        let mut names = ["Zoe", "Carl", "Álvaro", "bea"];
        names.sort_by_key(|name| crate::room::sort_key(name));
        assert_eq!(names, ["Álvaro", "bea", "Carl", "Zoe"]);
    }

    #[test]
    fn order_case_and_accents_are_ignored_but_namesakes_never_match() {
        let ours = [
            "José Marín",
            "Anne-Marie Li",
            "Sam Reed",
            "Zoe Ito",
            "Zoë Ito",
            "Al Wu",
            "Al Wu",
            "Bo",
        ];
        let theirs = [
            "ITO, Zoë",
            "marin jose",
            "Reed, Sam",
            "Sam Reed",
            "Li, Anne Marie",
            "Al Wu",
            "Bo Berg",
        ];
        let expected = [Some(1), Some(4), None, None, Some(0), None, None, None];
        assert_eq!(match_names(&ours, &theirs), expected);
    }
}
