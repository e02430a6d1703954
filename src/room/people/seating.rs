//! The teacher's changes to names, and to who sits where.

use rand::seq::SliceRandom;

use super::People;
use crate::room::{
    Change, Context, Event, Field, Rejection, Room, SeatId, TeamId, TextSlot, activities::own_pace,
    clean_text, comparable,
};

/// A seat that is given the very name of a listed student who has none becomes theirs.
pub(in crate::room) fn edit_seat(
    room: &Room,
    seat: SeatId,
    typed_name: &str,
    team: TeamId,
) -> Result<Change, Rejection> {
    let people = &room.people;
    let before = people.find_seat(seat)?;
    let name = clean_text(Field::Name, typed_name)?;
    people.find_team(team)?;

    let mut change = Change::unless(team == before.team, Event::SeatMoved { seat, team });
    if name != before.name {
        if people.seat_named(&name).is_some_and(|namesake| namesake.id != seat) {
            return Err(Rejection::NameTaken);
        }
        change.events.push(Event::SeatRenamed { seat });
        let place = people.place_named(&name).filter(|&place| people.holder_of(place).is_none());
        change.append(Change::unless(place.is_none(), Event::SeatLinked { seat, place }));
        change.set_text(TextSlot::SeatName(seat), name);
    }
    Ok(change)
}

pub(in crate::room) fn remove_seat(room: &Room, seat: SeatId) -> Result<Change, Rejection> {
    room.find_seat(seat)?;
    let mut change = own_pace::abandon_game(room, seat);
    change.events.push(Event::SeatRemoved { seat });
    Ok(change)
}

/// Sets a seat's work aside, so that its student can take a new one and has all their tries again.
pub(in crate::room) fn give_fresh_start(room: &Room, seat: SeatId) -> Result<Change, Rejection> {
    if room.find_recorded_seat(seat)?.set_aside {
        return Ok(Change::default());
    }
    let mut change = remove_seat(room, seat)?;
    change.events.push(Event::SeatSetAside { seat });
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
    let mut change = Change::from(Event::TeamRenamed { team });
    change.set_text(TextSlot::TeamName(team), name);
    Ok(change)
}

/// Deals everyone out evenly among the teams that a newcomer could join.
pub(in crate::room) fn shuffle_teams(
    room: &Room,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    if room.games.any_running() {
        return Err(Rejection::GamesRunning);
    }
    let mut seats: Vec<SeatId> = room.seats().map(|seat| seat.id).collect();
    seats.shuffle(context.rng);
    let teams: Vec<TeamId> = room.open_teams().map(|team| team.id).collect();
    let seats = seats.into_iter().zip(teams.into_iter().cycle()).collect();
    Ok(Event::TeamsShuffled { seats }.into())
}
