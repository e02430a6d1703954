//! What the teacher sees on opening one student, who may have been removed.

use super::people::came_late;
use crate::room::sort_key;
use crate::room::{Rejection, Room, Seat, SeatId, TeamId};

#[derive(Debug)]
pub(crate) struct SeatDetails {
    pub seat: SeatId,
    pub name: String,
    /// With the name, it gets the seat back on another phone. It is empty where it would not.
    pub code: String,
    pub team: TeamId,
    pub removed: bool,
    pub has_partner: bool,
    /// The class is in teams, which it is not for a homework or when it plays as one.
    pub can_change_team: bool,
    pub is_in_homework: bool,
    pub late: bool,
    /// The names of the other seats on their device.
    pub device_mates: Vec<String>,
    pub link: ListLink,
    /// The names on the class list that the seat could be given, each with its place.
    pub free_names: Vec<(usize, String)>,
    /// The seats that its work could go to, or that it could swap names with.
    pub other_seats: Vec<(SeatId, String)>,
}

/// Which student on the class list a seat is.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum ListLink {
    NoList,
    Unlisted,
    /// The seat is that of a listed student, whose name this is on the list.
    Listed(String),
}

impl SeatDetails {
    pub fn of(room: &Room, seat: SeatId) -> Result<Self, Rejection> {
        let seat = room.find_recorded_seat(seat)?;
        let mates = room.device_mates(seat.id).into_iter().filter(|_| !seat.removed);
        let free = room.free_places().filter(|&(place, _)| seat.place != Some(place));
        let others = room.seats().filter(|other| other.id != seat.id);
        Ok(Self {
            seat: seat.id,
            name: seat.name.clone(),
            code: if room.needs_cards() { String::new() } else { seat.code.clone() },
            team: seat.team,
            removed: seat.removed,
            has_partner: room.partner(seat.id).is_some(),
            can_change_team: room.current_homework().is_none()
                && room.running_tournament().ok().is_none_or(|tournament| tournament.has_teams()),
            is_in_homework: room.current_homework().is_some(),
            late: came_late(room, seat.id),
            device_mates: mates.map(|mate| room[mate].name.clone()).collect(),
            link: ListLink::of(room, seat),
            free_names: by_name(free.map(|(place, listed)| (place, listed.name.clone()))),
            other_seats: by_name(others.map(|other| (other.id, other.name.clone()))),
        })
    }

    pub fn has_list(&self) -> bool {
        self.link != ListLink::NoList
    }

    pub fn is_listed(&self) -> bool {
        matches!(self.link, ListLink::Listed(_))
    }

    /// Whether there is anybody else that the seat could really be.
    pub fn can_identify(&self) -> bool {
        self.is_listed() || !self.free_names.is_empty() || !self.other_seats.is_empty()
    }
}

impl ListLink {
    fn of(room: &Room, seat: &Seat) -> Self {
        if room.places().is_empty() {
            return Self::NoList;
        }
        match seat.place.map(|place| &room.places()[place]) {
            Some(listed) if !listed.is_erased() => Self::Listed(listed.name.clone()),
            _ => Self::Unlisted,
        }
    }
}

fn by_name<T>(named: impl Iterator<Item = (T, String)>) -> Vec<(T, String)> {
    let mut named: Vec<_> = named.collect();
    named.sort_by_cached_key(|(_, name)| sort_key(name));
    named
}
