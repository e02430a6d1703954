//! How much fits on the screen. Whatever is longer is drawn smaller, or left out.

use crate::{
    text::Text,
    view::{Badge, BracketSlide, PodiumPlace, TeamPlans, TeamSize},
};

/// The most fixtures in one column of a bracket.
pub(super) const BRACKET_HEIGHT: usize = 8;
/// A team in the lobby has a dot for each member, up to this many.
pub(super) const MOST_MEMBER_DOTS: usize = 12;
/// With more winners of the open challenge than this, only their number is given.
pub(super) const MOST_CHALLENGE_WINNERS: usize = 8;
/// A bigger class is given in numbers, with no figure for each student.
pub(super) const MOST_FIGURES: usize = 200;
pub(super) const MOST_NAMES: usize = 24;

pub(super) fn lobby_class(teams: &[TeamSize]) -> &'static str {
    match teams.len() {
        ..=6 => "lobby",
        7..=24 => "lobby many",
        _ => "lobby crowd",
    }
}

/// A class for a line of text, with `long` added if it has more than `most` characters.
fn long_if(class: &str, text: &str, most: usize) -> String {
    if text.chars().count() > most { format!("{class} long") } else { class.to_owned() }
}

/// A name can wrap between its words, so it is the longest word that has to fit.
pub(super) fn name_class(badge: &Badge) -> &'static str {
    let longest_word = badge.name.split(' ').map(|word| word.chars().count()).max();
    match (longest_word.unwrap_or(0), badge.name.chars().count()) {
        (..=9, ..=12) => "name",
        (..=12, _) => "name long",
        _ => "name longest",
    }
}

pub(super) fn title_class(title: &str) -> String {
    long_if("title", title, 36)
}

/// Longer rules have a line to themselves, under the heading.
pub(super) fn rules_class(rules: &Text) -> String {
    long_if("rules-line", &rules.plain(), 64)
}

pub(super) fn big_rules_class(rules: &Text) -> String {
    long_if("rules-big", &rules.plain(), 110)
}

pub(super) fn address_class(address: &str) -> String {
    long_if("address", address, 19)
}

pub(super) fn shout_class(words: &Text) -> String {
    long_if("shout", &words.plain(), 36)
}

pub(super) fn names_class(names: &[String]) -> String {
    long_if("names", &names.concat(), 70)
}

/// A prize that is too long for the face of a coin goes on a ribbon under it.
pub(super) fn fits_on_a_coin(prize: &str) -> bool {
    prize.chars().count() <= 4
}

pub(super) fn bracket_class(slide: &BracketSlide) -> String {
    let names = slide.bracket.standings.iter().map(|standing| standing.badge.name.as_str());
    long_if("bracket", names.max_by_key(|name| name.chars().count()).unwrap_or_default(), 11)
}

/// Teams that are level share a step, as far as there is room.
pub(super) fn on_podium(ranked: &[PodiumPlace]) -> &[PodiumPlace] {
    const MOST_TEAMS: usize = 5;
    &ranked[..ranked.len().min(MOST_TEAMS)]
}

/// The first place goes in the middle, the second to its left, and so on outwards.
pub(super) fn podium_column(index: &usize, places: &[PodiumPlace]) -> usize {
    let middle = places.len() / 2;
    let distance = index.div_ceil(2);
    if index.is_multiple_of(2) { middle + distance } else { middle - distance }
}

/// The teams whose plans fit on one slide.
pub(super) fn on_the_wall(teams: &[TeamPlans]) -> &[TeamPlans] {
    const MOST_TEAMS: usize = 12;
    &teams[..teams.len().min(MOST_TEAMS)]
}

pub(super) fn has_room_for_first_plans(teams: &[TeamPlans]) -> bool {
    teams.len() <= 6
}

pub(super) fn plans_class(teams: &[TeamPlans]) -> &'static str {
    let length = |team: &TeamPlans| {
        let shown = team.first().into_iter().chain([team.latest()]);
        shown.map(|step| step.text.chars().count()).sum::<usize>()
    };
    match teams.iter().map(length).max() {
        _ if !has_room_for_first_plans(teams) => "wall-plans many",
        Some(..=120) | None => "wall-plans",
        Some(_) => "wall-plans long",
    }
}
