//! The teacher's changes to names, and to who sits where.

use std::{cmp::Reverse, collections::BTreeSet};

use rand::seq::SliceRandom;

use super::{People, emblem};
use crate::room::{
    Change, Context, Field, PeopleEvent, Rejection, Room, SeatId, TeamId, TextSlot,
    activities::own_pace, clean_text, comparable,
};

/// Renaming never changes whose seat it is. Students who share a device move together.
pub(in crate::room) fn edit_seat(
    room: &Room,
    seat: SeatId,
    typed_name: Option<&str>,
    team: Option<TeamId>,
) -> Result<Change, Rejection> {
    let people = &room.people;
    let before = people.find_seat(seat)?;
    let mut change = Change::default();
    if let Some(team) = team {
        people.find_team(team)?;
        change = move_with_mates(room, seat, team);
    }
    let name = typed_name.map(|typed| clean_text(Field::Name, typed)).transpose()?;
    let Some(name) = name.filter(|name| *name != before.name) else { return Ok(change) };
    if people.seat_named(&name).is_some_and(|namesake| namesake.id != seat) {
        return Err(Rejection::NameTaken);
    }
    let is_own_name = before.place.is_some_and(|place| people.places[place].is_called(&name));
    if !is_own_name && people.place_named(&name).is_some() {
        return Err(Rejection::AnothersName);
    }
    change.push(PeopleEvent::SeatRenamed { seat });
    change.set_text(TextSlot::SeatName(seat), name);
    Ok(change)
}

pub(super) fn move_with_mates(room: &Room, seat: SeatId, team: TeamId) -> Change {
    let elsewhere = room.device_group(seat).into_iter().filter(|&seat| room[seat].team != team);
    elsewhere.map(|seat| PeopleEvent::SeatMoved { seat, team }).collect()
}

pub(in crate::room) fn remove_seat(room: &Room, seat: SeatId) -> Result<Change, Rejection> {
    room.find_seat(seat)?;
    let mut change = own_pace::abandon_game(room, seat);
    change.push(PeopleEvent::SeatRemoved { seat });
    Ok(change)
}

/// Sets a seat's work aside, so that its student can take a new one and has all their tries again.
pub(in crate::room) fn give_fresh_start(room: &Room, seat: SeatId) -> Result<Change, Rejection> {
    if room.find_recorded_seat(seat)?.set_aside {
        return Ok(Change::default());
    }
    let mut change = remove_seat(room, seat)?;
    change.push(PeopleEvent::SeatSetAside { seat });
    Ok(change)
}

pub(in crate::room) fn rename_team(
    people: &People,
    team: TeamId,
    typed_name: &str,
) -> Result<Change, Rejection> {
    let name = clean_text(Field::TeamName, typed_name)?;
    if people.find_team(team)?.name == name {
        return Ok(Change::default());
    }
    let mut others = people.teams.iter().filter(|other| other.id != team);
    if others.any(|other| comparable(&other.name) == comparable(&name)) {
        return Err(Rejection::TeamNameTaken);
    }
    let mut change = Change::from(PeopleEvent::TeamRenamed { team });
    let emblems = people.teams.iter().map(|team| team.emblem).collect();
    change.push(PeopleEvent::EmblemsSet {
        emblems: emblem::after_renaming(emblems, team.index(), &name),
    });
    change.set_text(TextSlot::TeamName(team), name);
    Ok(change)
}

/// Deals everyone out evenly among the teams that a newcomer could join. Students who share a device
/// stay together.
pub(in crate::room) fn shuffle_teams(
    room: &Room,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    if room.games_on_the_wall().next().is_some() {
        return Err(Rejection::GamesRunning);
    }
    let mut groups: Vec<BTreeSet<SeatId>> =
        room.seats().map(|seat| room.device_group(seat.id)).collect();
    groups.sort_unstable();
    groups.dedup();
    groups.shuffle(context.rng);
    // The biggest go first, so that the others can even the teams out.
    groups.sort_by_key(|group| Reverse(group.len()));
    let mut teams: Vec<(usize, TeamId)> = room.open_teams().map(|team| (0, team.id)).collect();
    let mut seats = Vec::new();
    for group in groups {
        let (size, team) = teams.iter_mut().min().ok_or(Rejection::NoSuchTeam)?;
        *size += group.len();
        seats.extend(group.into_iter().map(|seat| (seat, *team)));
    }
    Ok(PeopleEvent::TeamsShuffled { seats }.into())
}
