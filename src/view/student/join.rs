//! What a visitor with the code may see.

use std::collections::HashMap;

use super::named_seat::NamedSeat;
use crate::{
    room::sort_key,
    room::{
        Code, Millis, Place, Player, Presence, Room, Team, TeamId, TokenHash, comparable,
        without_number,
    },
    view::Badge,
};

#[derive(Debug)]
pub(crate) struct JoinView {
    pub code: Code,
    pub title: String,
    pub locked: bool,
    pub nicknames: bool,
    pub has_class: bool,
    /// A student gets in by their card alone, so no name is shown.
    pub needs_cards: bool,
    pub is_closed_homework: bool,
    /// The names on the class list that nobody has taken. A locked room shows none.
    pub listed: Vec<ListedName>,
    /// The teams that a newcomer on this browser may join. Empty in a lesson without teams.
    pub teams: Vec<TeamSize>,
    /// The seats that this browser already holds.
    pub own_seats: Vec<NamedSeat>,
    /// The seats that a tap takes back, in alphabetical order.
    pub lost_seats: Vec<NamedSeat>,
}

#[derive(Debug)]
pub(crate) struct ListedName {
    /// Its place on the class list.
    pub place: usize,
    pub name: String,
    /// Their team, if another student has the same name.
    pub team: Option<Badge>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct TeamSize {
    pub id: TeamId,
    pub badge: Badge,
    pub members: usize,
}

impl JoinView {
    pub fn of(room: &Room, token: TokenHash, presence: &Presence, now: Millis) -> Self {
        let mut lost_seats = room.seats_to_take_back(presence, now);
        lost_seats.retain(|seat| !room.opens(token, seat.id));
        lost_seats.sort_by_cached_key(|seat| sort_key(&seat.name));
        let has_teams = room.activity().has_teams();
        Self {
            code: room.code,
            title: room.title.clone(),
            locked: room.is_locked(),
            nicknames: room.options.nicknames,
            is_closed_homework: room.current_homework().is_some() && room.activity().ended_early(),
            has_class: room.class.is_some(),
            needs_cards: room.needs_cards(),
            listed: if room.is_locked() || room.needs_cards() {
                Vec::new()
            } else {
                free_names(room)
            },
            teams: if has_teams { TeamSize::on_offer(room, token) } else { Vec::new() },
            own_seats: NamedSeat::held_by(room, token, None),
            lost_seats: lost_seats.iter().map(|seat| NamedSeat::of(room, seat.id)).collect(),
        }
    }
}

/// The listed names that nobody holds, in alphabetical order.
fn free_names(room: &Room) -> Vec<ListedName> {
    let mut bearers: HashMap<String, usize> = HashMap::new();
    for place in room.places() {
        *bearers.entry(comparable(without_number(&place.name))).or_default() += 1;
    }
    let listed_name = |(place, listed): (usize, &Place)| {
        let team = listed.team.filter(|_| bearers[&comparable(without_number(&listed.name))] > 1);
        let team = team.map(|team| Badge::team(room, team));
        ListedName { place, name: listed.name.clone(), team }
    };
    let mut names: Vec<ListedName> = room.free_places().map(listed_name).collect();
    names.sort_by_cached_key(|listed| sort_key(&listed.name));
    names
}

impl TeamSize {
    pub(in crate::view) fn of_open_teams(room: &Room) -> Vec<Self> {
        room.open_teams().map(|team| Self::of(room, team)).collect()
    }

    /// The one side of a class that plays together.
    pub(in crate::view) fn of_class(room: &Room) -> Self {
        Self {
            id: TeamId::at(0),
            badge: Badge::of(room, Player::Class),
            members: room.seat_count(),
        }
    }

    fn on_offer(room: &Room, token: TokenHash) -> Vec<Self> {
        room.teams_to_join(token).into_iter().map(|team| Self::of(room, team)).collect()
    }

    fn of(room: &Room, team: &Team) -> Self {
        Self { id: team.id, badge: Badge::team(room, team.id), members: team.members.len() }
    }
}
