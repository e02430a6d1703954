//! Finding the same people in two lists of names, without ever guessing between namesakes.

use std::collections::HashMap;

use crate::room::{comparable, searchable};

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
        let words = name.split(|c: char| c.is_whitespace() || ",-.".contains(c));
        let mut words: Vec<String> = words.map(fold).filter(|word| !word.is_empty()).collect();
        words.sort_unstable();
        if !words.is_empty() {
            places.entry(words).or_default().push(place);
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::match_names;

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
