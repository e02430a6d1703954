//! Students and teams, for the teacher.

use crate::{
    room::{Millis, Presence, Rejection, Room, Seat, SeatId, Team, TeamId, TokenHash},
    view::Badge,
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
}

impl Student {
    pub(super) fn of(room: &Room, seat: &Seat, presence: &Presence, now: Millis) -> Self {
        Self {
            seat: seat.id,
            name: seat.name.clone(),
            connected: presence.is_present(seat.id, now),
            awaited: room.game_of(seat.id).is_some_and(|game| room.ask(game, seat.id).is_some()),
            claim: seat.claim.map(TokenHash::check_number),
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

/// What the teacher sees on opening one student.
#[derive(Debug)]
pub(crate) struct SeatDetails {
    pub seat: SeatId,
    pub name: String,
    /// With the name, it gets the seat back on another phone.
    pub code: String,
    pub team: TeamId,
    pub has_partner: bool,
    /// Their entry on a class list.
    pub pupil: Option<i64>,
}

impl SeatDetails {
    pub fn of(room: &Room, seat: SeatId) -> Result<Self, Rejection> {
        let seat = room.find_seat(seat)?;
        Ok(Self {
            seat: seat.id,
            name: seat.name.clone(),
            code: seat.code.clone(),
            team: seat.team,
            has_partner: room.partner(seat.id).is_some(),
            pupil: room.pupil_in(seat),
        })
    }
}

#[derive(Debug, Hash)]
pub(crate) struct TeamView {
    pub id: TeamId,
    pub badge: Badge,
    pub members: Vec<Student>,
    pub withdrawn: bool,
    /// It is in the draw and has not withdrawn.
    pub competing: bool,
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
        let tournament = room.running_tournament().ok();
        Self {
            id: team.id,
            badge: Badge::team(room, team.id),
            members: Student::of_each(room, &team.members, presence, now),
            withdrawn: tournament.is_some_and(|tournament| tournament.has_withdrawn(team.id)),
            competing: tournament.is_some_and(|tournament| {
                tournament.draw.is_some() && tournament.is_open_to(team.id)
            }),
        }
    }
}
