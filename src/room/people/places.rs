//! A class in a room. Each name on its list has a place, which a student takes by tapping it.

use std::collections::HashSet;

use super::{People, joining::MAX_SEATS};
use crate::{
    bracket::Format,
    room::{
        Change, Field, Millis, PeopleEvent, PrivateRecord, Room, Seat, TeamId, TextSlot,
        comparable, shortened,
    },
};

pub(crate) const MAX_LISTED: usize = 500;

/// A student in a class. The number is the same in every room, and in another class too.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Pupil {
    pub number: i64,
    pub name: String,
    pub group: String,
}

/// A class as it stands now.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Roll {
    pub class: i64,
    pub pupils: Vec<Pupil>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Place {
    /// Empty once it has been erased.
    pub name: String,
    pub team: Option<TeamId>,
    pub pupil: Option<i64>,
    /// When the student left the class, if they have.
    pub withdrawn_at: Option<Millis>,
    /// It is 0 for those who were in the class from the start.
    pub added_at: Millis,
}

impl Place {
    pub(super) fn new(team: Option<TeamId>, added_at: Millis) -> Self {
        Self { name: String::new(), team, pupil: None, withdrawn_at: None, added_at }
    }

    pub fn is_erased(&self) -> bool {
        self.name.is_empty()
    }

    pub fn is_on_offer(&self) -> bool {
        self.withdrawn_at.is_none() && !self.is_erased()
    }
}

impl Roll {
    /// `None` if there are too few or too many groups to be teams.
    pub fn team_count(&self) -> Option<usize> {
        Some(self.teams().len()).filter(|&teams| teams > 0)
    }

    /// Each group, with the name that its team is given.
    fn teams(&self) -> Vec<(String, String)> {
        let mut teams: Vec<(String, String)> = Vec::new();
        let mut taken = HashSet::new();
        for pupil in self.pupils.iter().filter(|pupil| !pupil.group.is_empty()) {
            let group = comparable(&pupil.group);
            if teams.iter().all(|(known, _)| *known != group) {
                let fit = |name: String| shortened(Field::TeamName, &name);
                teams.push((group, distinct_name(&pupil.group, &mut taken, fit)));
            }
        }
        let can_be_teams = (2..=Format::Knockout.max_entrants()).contains(&teams.len());
        if can_be_teams { teams } else { Vec::new() }
    }

    /// Each student's name as a room shows it, in the order of the list.
    pub fn shown_names(&self) -> Vec<String> {
        let mut taken = HashSet::new();
        self.pupils
            .iter()
            .map(|pupil| distinct_name(&pupil.name, &mut taken, |name| name))
            .collect()
    }
}

/// Gives a new room its places, and names its teams after the class's groups.
pub(in crate::room) fn attach(roll: &Roll) -> Change {
    let teams = roll.teams();
    let team_of = |pupil: &Pupil| {
        let own_group = comparable(&pupil.group);
        teams.iter().position(|(group, _)| *group == own_group).map(TeamId::at)
    };
    let place_teams = roll.pupils.iter().map(team_of).collect();
    let mut change = Change::from(PeopleEvent::ListAttached { place_teams });
    change.records.push(PrivateRecord::Class(Some(roll.class)));
    for (index, (_, name)) in teams.iter().enumerate() {
        change.set_text(TextSlot::TeamName(TeamId::at(index)), name.clone());
    }
    for (place, (pupil, name)) in roll.pupils.iter().zip(roll.shown_names()).enumerate() {
        name_place(&mut change, place, pupil, name);
    }
    change
}

/// Nobody who has a seat changes team. A seat whose typed name is now on the list is linked to it.
pub(in crate::room) fn follow(room: &Room, roll: &Roll) -> Change {
    let people = &room.people;
    let mut change = Change::default();
    let is_first_class = people.places.is_empty();
    if is_first_class {
        change.push(PeopleEvent::ListAttached { place_teams: vec![None; roll.pupils.len()] });
    }
    if room.class != Some(roll.class) {
        change.records.push(PrivateRecord::Class(Some(roll.class)));
    }

    let mut taken = HashSet::new();
    for (index, place) in people.places.iter().enumerate() {
        if !roll.pupils.iter().any(|pupil| place.pupil == Some(pupil.number)) {
            taken.insert(comparable(&place.name));
            let withdrawn =
                PeopleEvent::PlaceSet { place: index, team: place.team, offered: false };
            change.append(Change::unless(!place.is_on_offer(), withdrawn));
        }
    }
    let teams = roll.teams();
    let mut next_place = people.places.len();
    for pupil in &roll.pupils {
        let name = distinct_name(&pupil.name, &mut taken, |name| name);
        let team = team_named_after(people, &teams, &pupil.group);
        if let Some(place) = people.place_of(pupil.number) {
            change.append(update_place(people, place, name, team));
        } else if next_place < MAX_SEATS {
            change.append(Change::unless(is_first_class, PeopleEvent::PlaceAdded { team }));
            if let Some(Seat { id, place: None, .. }) = people.seat_named(&name) {
                change.push(PeopleEvent::SeatLinked { seat: *id, place: Some(next_place) });
            }
            name_place(&mut change, next_place, pupil, name);
            next_place += 1;
        }
    }
    change
}

fn team_named_after(people: &People, teams: &[(String, String)], group: &str) -> Option<TeamId> {
    let (_, name) = teams.iter().find(|(known, _)| *known == comparable(group))?;
    let team = people.teams.iter().find(|team| comparable(&team.name) == comparable(name))?;
    Some(team.id)
}

fn update_place(people: &People, index: usize, name: String, team: Option<TeamId>) -> Change {
    let place = &people.places[index];
    // The teacher may have renamed the team in this room.
    let team = team.or(place.team);
    let is_as_it_was = place.withdrawn_at.is_none() && place.team == team && place.name == name;
    let mut change =
        Change::unless(is_as_it_was, PeopleEvent::PlaceSet { place: index, team, offered: true });
    change.append(rename_place(people, index, name));
    change
}

/// A student who is still on offer gets their name from [`follow`] instead.
pub(in crate::room) fn correct_name(room: &Room, pupil: &Pupil) -> Change {
    let people = &room.people;
    let place =
        people.place_of(pupil.number).filter(|&place| people.places[place].withdrawn_at.is_some());
    let Some(index) = place else { return Change::default() };
    let others = people.places.iter().filter(|other| other.pupil != Some(pupil.number));
    let mut taken = others.map(|other| comparable(&other.name)).collect();
    rename_place(people, index, distinct_name(&pupil.name, &mut taken, |name| name))
}

/// A seat that the teacher has given another name keeps that one.
fn rename_place(people: &People, index: usize, name: String) -> Change {
    let place = &people.places[index];
    let mut change = Change::default();
    if place.name == name {
        return change;
    }
    let holder = people.holder_of(index).map(|seat| seat.id);
    let is_free = people.seat_named(&name).is_none_or(|namesake| Some(namesake.id) == holder);
    let bears_old_name = |seat: &&Seat| seat.place == Some(index) && seat.name == place.name;
    for seat in people.seats.iter().filter(bears_old_name).filter(|_| is_free) {
        change.set_text(TextSlot::SeatName(seat.id), name.clone());
    }
    change.set_text(TextSlot::PlaceName(index), name);
    change
}

fn name_place(change: &mut Change, place: usize, pupil: &Pupil, name: String) {
    change.set_text(TextSlot::PlaceName(place), name);
    change.set_text(TextSlot::PlacePupil(place), pupil.number.to_string());
}

/// A second Sam becomes "Sam (2)". `fit` may shorten a name.
pub(super) fn distinct_name(
    name: &str,
    taken: &mut HashSet<String>,
    fit: impl Fn(String) -> String,
) -> String {
    let mut distinct = fit(name.to_owned());
    let mut number = 1;
    while !taken.insert(comparable(&distinct)) {
        number += 1;
        distinct = fit(format!("{name} ({number})"));
    }
    distinct
}

/// "Sam Reed" for "Sam Reed (2)", which is a second Sam Reed.
pub(crate) fn without_number(name: &str) -> &str {
    let bracketed = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let numbered = bracketed.filter(|(_, number)| number.parse::<u32>().is_ok());
    numbered.map_or(name, |(name, _)| name)
}

impl Place {
    /// Whether this is the listed name, give or take a namesake's number.
    pub(super) fn is_called(&self, name: &str) -> bool {
        comparable(without_number(&self.name)) == comparable(without_number(name))
    }
}
