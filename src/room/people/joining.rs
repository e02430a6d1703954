//! Taking a seat.

use super::{People, access, nickname, places};
use crate::room::{
    Capped, Change, Context, Field, PeopleEvent, Proof, Rejection, Room, Seat, SeatId, Team,
    TeamId, TextSlot, TokenHash, clean_text, comparable,
};

/// Removed seats count, so that a room's memory is bounded.
pub(crate) const MAX_SEATS: usize = 1000;

/// Enough for a teacher's trial tabs or a shared tablet.
const MAX_SEATS_IN_A_BROWSER: usize = 40;

/// Somebody who wants a seat.
struct Newcomer {
    name: String,
    /// Their place on the class list.
    place: Option<usize>,
    /// The team that they picked.
    team: Option<TeamId>,
    token: TokenHash,
    proof: Proof,
}

/// A typed name that is free on the class list takes that place, with the list's spelling.
pub(in crate::room) fn join(
    room: &Room,
    typed: &str,
    team: Option<TeamId>,
    token: TokenHash,
    proof: Proof,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let people = &room.people;
    room.check_names_are_enough()?;
    let name = if room.options.nicknames {
        nickname_for(people, token, typed, context)?
    } else {
        clean_text(Field::Name, typed)?
    };
    let wanted = comparable(&name);
    let newcomer = match people.free_places().find(|(_, place)| comparable(&place.name) == wanted) {
        Some((index, place)) => {
            Newcomer { name: place.name.clone(), place: Some(index), team, token, proof }
        }
        None => Newcomer { name, place: None, team, token, proof },
    };
    take_seat(room, newcomer, context)
}

pub(in crate::room) fn tap_name(
    room: &Room,
    place: usize,
    token: TokenHash,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    room.check_names_are_enough()?;
    join_as_listed(room, place, token, Proof::FreeName, context)
}

pub(super) fn join_as_listed(
    room: &Room,
    place: usize,
    token: TokenHash,
    proof: Proof,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let people = &room.people;
    let listed = people.places.get(place).filter(|listed| listed.is_on_offer());
    let listed = listed.ok_or(Rejection::NoSuchSeat)?;
    let name = match people.holder_of(place) {
        // Whoever holds it may have been renamed since.
        Some(holder) if people.opens(token, holder.id) => holder.name.clone(),
        Some(_) => return Err(Rejection::ListedNameTaken),
        None if room.options.nicknames => {
            let unused = |name: &String| people.seat_named(name).is_none();
            let request_id = place.to_string();
            let mut nicknames = nickname::offered(context.language, token, &request_id);
            nicknames.find(unused).ok_or(Rejection::RoomFull)?
        }
        // A namesake who has been renamed may bear the very name.
        None if people
            .seat_named(&listed.name)
            .is_some_and(|namesake| namesake.place.is_some()) =>
        {
            let mut taken = people.seats().map(|seat| seat.comparable_name.clone()).collect();
            places::distinct_name(&listed.name, &mut taken, |name| name)
        }
        None => listed.name.clone(),
    };
    take_seat(room, Newcomer { name, place: Some(place), team: None, token, proof }, context)
}

fn nickname_for(
    people: &People,
    token: TokenHash,
    request_id: &str,
    context: &Context<'_>,
) -> Result<String, Rejection> {
    let is_free_or_own =
        |name: &String| people.seat_named(name).is_none_or(|seat| people.opens(token, seat.id));
    let mut nicknames = nickname::offered(context.language, token, request_id);
    nicknames.find(is_free_or_own).ok_or(Rejection::RoomFull)
}

fn take_seat(
    room: &Room,
    newcomer: Newcomer,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let people = &room.people;
    if let Some(namesake) = people.seat_named(&newcomer.name) {
        if people.opens(newcomer.token, namesake.id) {
            // The first reply was lost on the way, and the student has tapped again.
            return Ok(Change::giving(namesake.id));
        }
        return Err(Rejection::NameTaken);
    }
    if people.locked {
        return Err(Rejection::RoomLocked);
    }
    let team = team_for(room, &newcomer)?;
    let earlier = earlier_seat(room, &newcomer).map(|seat| seat.id);
    let seat = earlier.unwrap_or(SeatId::at(people.seats.len()));
    let mut change = access::grant(room, seat, newcomer.token, newcomer.proof, context);
    if earlier.is_some() {
        change.push(PeopleEvent::SeatRestored { seat, team });
    } else {
        check_space(people, &newcomer)?;
        change.push(PeopleEvent::SeatTaken { seat, team });
        change.extend(newcomer.place.map(|place| PeopleEvent::PlaceTaken { seat, place }));
    }
    let missed = newcomer.team.filter(|&picked| picked != team);
    change.extend(missed.map(|team| PeopleEvent::TeamMissed { seat, team }));
    change.set_text(TextSlot::SeatName(seat), newcomer.name);
    Ok(change)
}

/// The removed seat of a student who is joining again, so that they stay one student in the record.
fn earlier_seat<'a>(room: &'a Room, newcomer: &Newcomer) -> Option<&'a Seat> {
    let name = comparable(&newcomer.name);
    let has_seat_here = room.seats_of(newcomer.token).any(|seat| !seat.removed);
    let has_same_card = |seat: &Seat| {
        newcomer.proof == Proof::Card && seat.devices.values().any(|&proof| proof == Proof::Card)
    };
    let mut removed =
        room.people.seats.iter().filter(|seat| seat.removed && !seat.merged && !seat.set_aside);
    removed.rfind(|seat| {
        let is_same_device = room.opens(newcomer.token, seat.id);
        match newcomer.place {
            // On another device this may be the name's rightful owner, after somebody else had tapped it.
            Some(place) => (is_same_device || has_same_card(seat)) && seat.place == Some(place),
            None if room.options.nicknames => {
                is_same_device && !has_seat_here && seat.place.is_none()
            }
            None => seat.place.is_none() && seat.comparable_name == name,
        }
    })
}

fn check_space(people: &People, newcomer: &Newcomer) -> Result<(), Rejection> {
    // Seats are kept for the rest of the list, so that made-up names cannot crowd them out.
    let reserved = if newcomer.place.is_some() { 0 } else { people.free_places().count() };
    if people.seats.len() + reserved >= MAX_SEATS {
        return Err(Rejection::RoomFull);
    }
    if people.seats_of(newcomer.token).count() >= MAX_SEATS_IN_A_BROWSER {
        return Err(Rejection::TooMany {
            of: Capped::SeatsInABrowser,
            most: MAX_SEATS_IN_A_BROWSER,
        });
    }
    Ok(())
}

/// The one that they picked, or else their group on the class list, or else the smallest. A team that
/// can no longer play is passed over.
fn team_for(room: &Room, newcomer: &Newcomer) -> Result<TeamId, Rejection> {
    if let Some(picked) = newcomer.team {
        room.people.find_team(picked)?;
        check_team(room, picked, newcomer.token)?;
    }
    let on_offer = teams_on_offer(room, newcomer.token);
    let find = |wanted: Option<TeamId>| on_offer.iter().find(|team| Some(team.id) == wanted);
    let listed = newcomer.place.and_then(|place| room.people.places[place].team);
    let smallest = on_offer.iter().min_by_key(|team| team.members.len());
    find(newcomer.team)
        .or(find(listed))
        .or(smallest)
        .map(|team| team.id)
        .ok_or(Rejection::NoSuchTeam)
}

/// Refuses a device that has a seat in another team, whose tally it would see too.
pub(super) fn check_team(room: &Room, team: TeamId, token: TokenHash) -> Result<(), Rejection> {
    if room.team_of_device(token).is_none_or(|own| own == team) {
        Ok(())
    } else {
        Err(Rejection::SecondTeam)
    }
}

/// The teams that still have something to play, unless the device has a seat in one already.
pub(in crate::room) fn teams_on_offer(room: &Room, token: TokenHash) -> Vec<&Team> {
    let own = room.team_of_device(token);
    let is_on_offer = |team: &&Team| match (own, room.running_tournament()) {
        (Some(own), _) => own == team.id,
        (None, Ok(tournament)) => tournament.is_still_in(room, team.id),
        (None, Err(_)) => true,
    };
    room.teams().iter().filter(is_on_offer).collect()
}
