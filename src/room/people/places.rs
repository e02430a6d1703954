//! A class list in a room: names that wait to be tapped.

use std::collections::HashSet;

use crate::{
    bracket::Format,
    room::{Change, Event, Field, Rejection, Room, Seat, TeamId, TextSlot, clean_text, comparable},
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

/// The list's groups, if they can be teams.
pub(in crate::room) fn groups(list: &[Pupil]) -> Vec<&str> {
    let mut seen = HashSet::new();
    let groups = list
        .iter()
        .map(|pupil| pupil.group.as_str())
        .filter(|group| !group.is_empty() && seen.insert(comparable(group)));
    Some(groups.collect::<Vec<_>>())
        .filter(|groups| (2..=Format::Knockout.max_entrants()).contains(&groups.len()))
        .unwrap_or_default()
}

pub(in crate::room) fn attach(mut change: Change, list: &[Pupil]) -> Change {
    let groups = groups(list);
    let team = |pupil: &Pupil| {
        groups
            .iter()
            .position(|group| comparable(group) == comparable(&pupil.group))
            .map(TeamId::at)
    };
    change.events.extend(
        (!list.is_empty())
            .then(|| Event::ListAttached { place_teams: list.iter().map(team).collect() }),
    );
    // A group's name that is too long for a team leaves the team its own.
    for (index, name) in groups
        .iter()
        .enumerate()
        .filter_map(|(index, group)| Some((index, clean_text(Field::TeamName, group).ok()?)))
    {
        change = change.with_text(TextSlot::TeamName(TeamId::at(index)), name);
    }
    let mut taken = HashSet::new();
    for (place, pupil) in list.iter().enumerate() {
        let (mut name, mut namesakes) = (pupil.name.clone(), 1);
        while !taken.insert(comparable(&name)) {
            namesakes += 1;
            name = format!("{} ({namesakes})", pupil.name);
        }
        change = change
            .with_text(TextSlot::PlaceName(place), name)
            .with_text(TextSlot::PlacePupil(place), pupil.number.to_string());
    }
    change
}

impl Room {
    /// The names that nobody holds, each with its place on the list.
    pub fn free_places(&self) -> impl Iterator<Item = (usize, &Place)> {
        let held: HashSet<usize> = self.seats().filter_map(|seat| seat.place).collect();
        self.places
            .iter()
            .enumerate()
            .filter(move |(index, place)| !place.name.is_empty() && !held.contains(index))
    }

    pub fn pupil_in(&self, seat: &Seat) -> Option<i64> {
        self.places[seat.place.filter(|_| !seat.removed)?].pupil
    }

    pub(in crate::room) fn find_place(&self, place: usize) -> Result<&Place, Rejection> {
        self.places.get(place).filter(|place| !place.name.is_empty()).ok_or(Rejection::NoSuchSeat)
    }
}
