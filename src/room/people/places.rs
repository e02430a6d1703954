//! A class list in a room. Each name on it has a place, which a student takes by tapping it.

use std::collections::HashSet;

use crate::{
    bracket::Format,
    room::{Change, Event, Field, TeamId, TextSlot, clean_text, comparable},
};

pub(crate) const MAX_LISTED: usize = 500;

/// A student on a class list. The number is the same in every room that uses the list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Pupil {
    pub number: i64,
    pub name: String,
    pub group: String,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Place {
    /// Empty once it has been erased.
    pub name: String,
    pub team: Option<TeamId>,
    pub pupil: Option<i64>,
}

impl Place {
    pub fn is_erased(&self) -> bool {
        self.name.is_empty()
    }
}

/// The list's groups, or none if there are too few or too many to be teams.
pub(in crate::room) fn groups(list: &[Pupil]) -> Vec<&str> {
    let mut seen = HashSet::new();
    let mut groups: Vec<&str> = list.iter().map(|pupil| pupil.group.as_str()).collect();
    groups.retain(|group| !group.is_empty() && seen.insert(comparable(group)));
    let can_be_teams = (2..=Format::Knockout.max_entrants()).contains(&groups.len());
    if can_be_teams { groups } else { Vec::new() }
}

/// Gives a new room its places, and names its teams after the list's groups.
pub(in crate::room) fn attach(list: &[Pupil]) -> Change {
    if list.is_empty() {
        return Change::default();
    }
    let groups = groups(list);
    let team_of = |pupil: &Pupil| {
        let own_group = comparable(&pupil.group);
        groups.iter().position(|group| comparable(group) == own_group).map(TeamId::at)
    };
    let place_teams = list.iter().map(team_of).collect();
    let mut change = Change::from(Event::ListAttached { place_teams });

    for (index, group) in groups.iter().enumerate() {
        // A group's name that is too long for a team leaves the team its own.
        if let Ok(name) = clean_text(Field::TeamName, group) {
            change.set_text(TextSlot::TeamName(TeamId::at(index)), name);
        }
    }
    let mut taken = HashSet::new();
    for (place, pupil) in list.iter().enumerate() {
        change.set_text(TextSlot::PlaceName(place), distinct_name(&pupil.name, &mut taken));
        change.set_text(TextSlot::PlacePupil(place), pupil.number.to_string());
    }
    change
}

/// A second Sam becomes "Sam (2)".
fn distinct_name(name: &str, taken: &mut HashSet<String>) -> String {
    let mut distinct = name.to_owned();
    let mut number = 1;
    while !taken.insert(comparable(&distinct)) {
        number += 1;
        distinct = format!("{name} ({number})");
    }
    distinct
}
