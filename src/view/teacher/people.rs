//! Students and teams, for the teacher.

use crate::{
    room::{Millis, Presence, Rejection, Room, Seat, SeatId, Team, TeamId, TokenHash},
    view::{Badge, activities::tournament::team_status::TeamStatus},
};

#[derive(Debug, Hash)]
pub(crate) struct Student {
    pub seat: SeatId,
    pub name: String,
    pub connected: bool,
    /// Their game is waiting for them.
    pub awaited: bool,
    /// The check number of a phone that is asking for this seat.
    pub claim: Option<u8>,
    pub late: bool,
    pub device_mates: Option<DeviceMates>,
}

impl Student {
    pub(super) fn of(room: &Room, seat: &Seat, presence: &Presence, now: Millis) -> Self {
        Self {
            seat: seat.id,
            name: seat.name.clone(),
            connected: presence.is_present(seat.id, now),
            awaited: room.game_of(seat.id).is_some_and(|game| room.ask(game, seat.id).is_some()),
            claim: seat.claim.map(TokenHash::check_number),
            late: came_late(room, seat.id),
            device_mates: DeviceMates::of(room, seat.id),
        }
    }

    pub(super) fn of_each(
        room: &Room,
        seats: &[SeatId],
        presence: &Presence,
        now: Millis,
    ) -> Vec<Self> {
        seats.iter().map(|&seat| Self::of(room, &room[seat], presence, now)).collect()
    }
}

/// Whether the student joined after the draw of the current tournament.
pub(super) fn came_late(room: &Room, seat: SeatId) -> bool {
    room.activity().tournament().is_some_and(|tournament| tournament.came_late(seat))
}

/// The other seats on a student's device. Only one is named, so that a big room's page stays small.
#[derive(Debug, Hash)]
pub(crate) struct DeviceMates {
    pub first: String,
    pub others: usize,
}

impl DeviceMates {
    fn of(room: &Room, seat: SeatId) -> Option<Self> {
        let mates = room.device_mates(seat);
        let first = room[*mates.first()?].name.clone();
        Some(Self { first, others: mates.len() - 1 })
    }
}

#[derive(Debug, Hash)]
pub(crate) struct TeamView {
    pub id: TeamId,
    pub badge: Badge,
    pub members: Vec<Student>,
    pub status: TeamStatus,
}

impl TeamView {
    pub fn all(room: &Room, presence: &Presence, now: Millis) -> Vec<Self> {
        room.teams().iter().map(|team| Self::of(room, team, presence, now)).collect()
    }

    pub fn find(
        room: &Room,
        team: TeamId,
        presence: &Presence,
        now: Millis,
    ) -> Result<Self, Rejection> {
        let team = room.teams().get(team.index()).ok_or(Rejection::NoSuchTeam)?;
        Ok(Self::of(room, team, presence, now))
    }

    fn of(room: &Room, team: &Team, presence: &Presence, now: Millis) -> Self {
        Self {
            id: team.id,
            badge: Badge::team(room, team.id),
            members: Student::of_each(room, &team.members, presence, now),
            status: TeamStatus::of(room, team.id),
        }
    }
}

/// How far students have got with taking their seats back by name.
#[derive(Debug, Hash)]
pub(crate) struct ReseatingView {
    /// `None` once the time is up.
    pub until: Option<Millis>,
    pub on_offer: usize,
    pub taken: Vec<(SeatId, String)>,
}

impl ReseatingView {
    pub(super) fn of(room: &Room, presence: &Presence, now: Millis) -> Option<Self> {
        let reseating = room.reseating.as_ref()?;
        let taken = reseating.taken.iter().filter_map(|&seat| room.find_seat(seat).ok());
        Some(Self {
            until: reseating.is_open(now).then_some(reseating.until),
            on_offer: room.seats_to_take_back(presence, now).len(),
            taken: taken.map(|seat| (seat.id, seat.name.clone())).collect(),
        })
    }
}
