//! A team's colour and mascot. They follow its name, so that Red is red and Foxes are a fox.

use std::{collections::HashMap, sync::LazyLock};

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::{room::comparable, text::Language};

/// The mascots, in the order of the usual team names. All are in Unicode 9, which Android 7 and iOS 12 draw.
const MASCOTS: &str = "🦉🦊🐸🦋🐻🐼🦅🐺🐧🐯🦎🐳🦁🐬🦄🐰🐨🐢🦆🐙🦈🐦🐫🦀🐴🐘🐱🐝🐶🐍🐞🦏\
                       🦇🦑🐲🐆🦌🐊🐃🐠🐹🐭🐏🐓🐜🦂🐷🐥🚀⭐🌈🌋🌵🍍🍒🍋🍇🎈💎🔥🌊⚓🎸🌙";
/// A mascot of each colour, in the order of the style sheet's classes `c0` to `c7`.
const MASCOTS_BY_COLOUR: [char; 8] = ['🐳', '🦊', '🐸', '🐷', '🐥', '🍇', '🐞', '🐘'];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Emblem {
    pub colour: usize,
    /// An emoji.
    pub mascot: char,
}

/// What a name asks for.
#[derive(Default)]
struct Wish {
    colour: Option<usize>,
    mascot: Option<char>,
}

/// The words of every language that name a colour or a mascot.
#[derive(Default)]
struct Words {
    colours: HashMap<String, usize>,
    mascots: HashMap<String, char>,
}

static WORDS: LazyLock<Words> = LazyLock::new(|| {
    let mut words = Words::default();
    for t in Language::all() {
        for (colour, names) in t.team_colour_words().entries().iter().enumerate() {
            words.colours.extend(names.split(' ').map(|name| (comparable(name), colour)));
        }
        for (name, mascot) in t.team_names().entries().iter().zip(MASCOTS.chars()) {
            words.mascots.insert(comparable(name), mascot);
        }
        for entry in t.team_mascot_words().entries() {
            let Some(mascot) = entry.chars().next() else { continue };
            words.mascots.extend(entry.split(' ').skip(1).map(|name| (comparable(name), mascot)));
        }
    }
    words
});

impl Wish {
    fn of(name: &str) -> Self {
        let mut wish = Self::default();
        // The whole name comes first, for languages that put no spaces between words.
        for word in std::iter::once(name).chain(name.unicode_words()).map(comparable) {
            wish.colour = wish.colour.or(WORDS.colours.get(&word).copied());
            wish.mascot = wish.mascot.or(WORDS.mascots.get(&word).copied());
        }
        wish
    }
}

/// Whether the name has a colour or a mascot in it, as teams' names so often do.
pub(crate) fn suggests_an_emblem(name: &str) -> bool {
    let wish = Wish::of(name);
    wish.colour.is_some() || wish.mascot.is_some()
}

/// An emblem for each of a room's teams. No two have the same mascot.
pub(super) fn for_names<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Emblem> {
    let wishes: Vec<Wish> = names.map(Wish::of).collect();

    // A mascot that a name spells out is given first, so Orange does not take the fox from Foxes.
    let spelt_out = wishes.iter().map(|wish| wish.mascot).enumerate();
    let of_colour = |wish: &Wish| wish.colour.map(|colour| MASCOTS_BY_COLOUR[colour]);
    let mut wished_mascots = vec![None; wishes.len()];
    for (team, mascot) in spelt_out.chain(wishes.iter().map(of_colour).enumerate()) {
        if wished_mascots[team].is_none() && !wished_mascots.contains(&mascot) {
            wished_mascots[team] = mascot;
        }
    }
    let mascots = fill_gaps(wished_mascots, &MASCOTS.chars().collect::<Vec<_>>());

    let wished_colours = wishes.iter().map(|wish| wish.colour).collect();
    let colours = fill_gaps(wished_colours, &Vec::from_iter(0..MASCOTS_BY_COLOUR.len()));

    colours.into_iter().zip(mascots).map(|(colour, mascot)| Emblem { colour, mascot }).collect()
}

/// The emblems once one team has a new name. No other team's changes, since children know their
/// team by it. So the renamed team may come to share a colour, but never a mascot.
pub(super) fn after_renaming(mut emblems: Vec<Emblem>, team: usize, name: &str) -> Vec<Emblem> {
    let wish = Wish::of(name);
    let mascots = [wish.mascot, wish.colour.map(|colour| MASCOTS_BY_COLOUR[colour])];
    let is_free = |mascot: &char| {
        emblems.iter().enumerate().all(|(other, own)| other == team || own.mascot != *mascot)
    };
    let mascot = mascots.into_iter().flatten().find(is_free).unwrap_or(emblems[team].mascot);
    emblems[team] = Emblem { colour: wish.colour.unwrap_or(emblems[team].colour), mascot };
    emblems
}

/// A team with no wish has the usual choice for its number. If another team has taken that, it
/// gets a spare one.
fn fill_gaps<T: Copy + PartialEq>(mut chosen: Vec<Option<T>>, choices: &[T]) -> Vec<T> {
    let usual = |team: usize| choices[team % choices.len()];
    for team in 0..chosen.len() {
        if chosen[team].is_none() && !chosen.contains(&Some(usual(team))) {
            chosen[team] = Some(usual(team));
        }
    }
    for team in 0..chosen.len() {
        if chosen[team].is_none() {
            let spare = choices.iter().copied().find(|&choice| !chosen.contains(&Some(choice)));
            chosen[team] = Some(spare.unwrap_or(usual(team)));
        }
    }
    chosen.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const BLUE: usize = 0;
    const ORANGE: usize = 1;
    const GREEN: usize = 2;
    const RED: usize = 6;

    fn emblems(names: &[&str]) -> Vec<(usize, char)> {
        let emblems = for_names(names.iter().copied());
        emblems.iter().map(|emblem| (emblem.colour, emblem.mascot)).collect()
    }

    #[test]
    fn a_group_called_red_is_red() {
        assert_eq!(
            emblems(&["Red", "BLUE table", "The Greens"]),
            [(RED, '🐞'), (BLUE, '🐳'), (GREEN, '🐸')]
        );
    }

    #[test]
    fn a_name_can_choose_both_colour_and_mascot() {
        assert_eq!(emblems(&["Red Lions", "Team Shark"]), [(RED, '🦁'), (ORANGE, '🦈')]);
    }

    #[test]
    fn a_word_inside_another_chooses_nothing() {
        assert_eq!(emblems(&["Fred's Bowls", "Table 2"]), [(BLUE, '🦉'), (ORANGE, '🦊')]);
    }

    #[test]
    fn a_team_gives_way_to_one_whose_name_asks_for_its_emblem() {
        assert_eq!(
            emblems(&["Table 1", "Blue Owls", "Table 3"]),
            [(ORANGE, '🦊'), (BLUE, '🦉'), (GREEN, '🐸')]
        );
    }

    #[test]
    fn a_colour_takes_no_mascot_from_a_team_that_is_named_after_it() {
        assert_eq!(emblems(&["Orange", "Foxes"]), [(ORANGE, '🦉'), (BLUE, '🦊')]);
    }

    #[test]
    fn teams_that_ask_for_the_same_mascot_still_differ() {
        let names: Vec<String> = (0..64).map(|number| format!("Lions {number}")).collect();
        let emblems = for_names(names.iter().map(String::as_str));
        assert_eq!(emblems.iter().map(|emblem| emblem.mascot).collect::<HashSet<_>>().len(), 64);
    }

    #[test]
    fn the_usual_names_have_their_own_mascots_in_every_language() {
        for t in Language::all() {
            let mut names = t.team_names().entries();
            names.reverse();
            let emblems = for_names(names.iter().map(String::as_str));
            let mascots: String = emblems.iter().rev().map(|emblem| emblem.mascot).collect();
            assert_eq!(mascots, MASCOTS);
        }
    }

    #[test]
    fn other_words_name_only_mascots_that_old_phones_draw() {
        assert!(WORDS.mascots.values().all(|&mascot| MASCOTS.contains(mascot)));
        assert!(MASCOTS_BY_COLOUR.iter().all(|&mascot| MASCOTS.contains(mascot)));
    }
}
