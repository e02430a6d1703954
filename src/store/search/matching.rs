//! Matching what a teacher typed against names. SQLite cannot ignore accents, so it is done here.

use crate::room::{comparable, searchable};

/// Tells whether a name has `typed` somewhere in it.
pub(super) fn containing(typed: &str) -> impl Fn(&str) -> bool + use<> {
    let typed = searchable(typed);
    move |name| searchable(name).contains(&typed)
}

/// Those that are `typed` and no more. Accents matter only to tell two names apart.
pub(super) fn whole_names(typed: &str, names: &[String]) -> Vec<String> {
    let equal_by = |fold: fn(&str) -> String| -> Vec<String> {
        let typed = fold(typed);
        names.iter().filter(|name| fold(name) == typed).cloned().collect()
    };
    let with_accents = equal_by(comparable);
    if with_accents.is_empty() { equal_by(searchable) } else { with_accents }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_are_ignored_but_other_scripts_keep_their_letters() {
        for (typed, name) in
            [("zoe", "Zoë"), ("ZOË", "Zoe"), ("luc", "Łucja"), ("nguyen", "Nguyễn")]
        {
            assert!(containing(typed)(name), "{name}");
        }
        for (typed, name) in [("कि", "का"), ("か", "が"), ("하", "한")] {
            assert!(!containing(typed)(name), "{name}");
        }
    }

    #[test]
    fn a_whole_name_picks_one_student() {
        let names = ["Ann", "Anna", "Zoe", "Zoë", "José"].map(String::from);
        for (typed, found) in [("ann", "Ann"), ("zoe", "Zoe"), ("zoë", "Zoë"), ("jose", "José")]
        {
            assert_eq!(whole_names(typed, &names), [found]);
        }
    }
}
