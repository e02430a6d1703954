//! What a visitor with the code may see.

use crate::{
    room::{Code, Room, SeatId, TeamId, TokenHash},
    view::Badge,
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct TeamSize {
    pub id: TeamId,
    pub badge: Badge,
    pub members: usize,
}

impl TeamSize {
    pub(in crate::view) fn of_open_teams(room: &Room) -> Vec<Self> {
        let size = |team: &crate::room::Team| Self {
            id: team.id,
            badge: Badge::team(room, team.id),
            members: team.members.len(),
        };
        room.open_teams().map(size).collect()
    }
}

#[derive(Debug)]
pub(crate) struct JoinView {
    pub code: Code,
    pub title: String,
    pub locked: bool,
    pub nicknames: bool,
    /// The free names on the class list, each with its place.
    pub listed: Vec<(usize, String)>,
    /// Empty in a lesson without teams.
    pub teams: Vec<TeamSize>,
    /// The seats that this browser already holds.
    pub own_seats: Vec<(SeatId, String)>,
}

impl JoinView {
    pub fn of(room: &Room, token: TokenHash) -> Self {
        let own = room.seats_of(token).filter(|seat| !seat.removed);
        let free = room.free_places().filter(|_| !room.locked);
        let mut listed: Vec<(usize, String)> =
            free.map(|(index, place)| (index, place.name.clone())).collect();
        listed.sort_by_cached_key(|(_, name)| name.to_lowercase());
        Self {
            code: room.code,
            listed,
            title: room.title.clone(),
            locked: room.locked,
            nicknames: room.options.nicknames,
            teams: room
                .activity()
                .tournament()
                .map(|_| TeamSize::of_open_teams(room))
                .unwrap_or_default(),
            own_seats: own.map(|seat| (seat.id, seat.name.clone())).collect(),
        }
    }
}
