//! The teacher's changes to names, and to who sits where.

use rand::seq::SliceRandom;

use crate::room::{
    Change, Context, Event, Field, Rejection, Room, SeatId, Team, TeamId, TextSlot, clean_text,
    comparable,
};

impl Room {
    pub(in crate::room) fn edit_seat(
        &self,
        seat: SeatId,
        name: &str,
        team: TeamId,
    ) -> Result<Change, Rejection> {
        let (before, name) = (self.find_seat(seat)?, clean_text(Field::Name, name)?);
        let mut change = Change::default();
        if self.find_team(team)?.id != before.team {
            change.events.push(Event::SeatMoved { seat, team });
        }
        if name == before.name {
            return Ok(change);
        }
        if self.seat_named(&name).is_some_and(|other| other.id != seat) {
            return Err(Rejection::NameTaken);
        }
        change.events.push(Event::SeatRenamed { seat });
        Ok(change.with_text(TextSlot::SeatName(seat), name))
    }

    pub(in crate::room) fn rename_team(
        &self,
        team: TeamId,
        name: &str,
    ) -> Result<Change, Rejection> {
        let name = clean_text(Field::TeamName, name)?;
        if self.find_team(team)?.name == name {
            return Ok(Change::default());
        }
        let clashes =
            |other: &Team| other.id != team && comparable(&other.name) == comparable(&name);
        if self.teams.iter().any(clashes) {
            return Err(Rejection::TeamNameTaken);
        }
        Ok(Change::from(Event::TeamRenamed { team }).with_text(TextSlot::TeamName(team), name))
    }

    pub(in crate::room) fn shuffle_teams(
        &self,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        if !self.running.is_empty() {
            return Err(Rejection::GamesRunning);
        }
        let mut seats: Vec<SeatId> = self.seats().map(|seat| seat.id).collect();
        seats.shuffle(context.rng);
        let teams: Vec<TeamId> = self.open_teams().map(|team| team.id).collect();
        let seats = seats.into_iter().zip(teams.into_iter().cycle()).collect();
        Ok(Event::TeamsShuffled { seats }.into())
    }

    /// Puts a seat in a team, or in none. Whatever it had said in a running turn goes with it.
    pub(in crate::room) fn apply_placement(&mut self, seat: SeatId, team: Option<TeamId>) {
        let before = self[seat].team;
        self.teams[before.index()].members.retain(|&member| member != seat);
        for game in &self.running {
            self.games[game.index()].turn.forget(seat);
        }
        self.seats[seat.index()].removed = team.is_none();
        if let Some(team) = team {
            self.seats[seat.index()].team = team;
            let members = &mut self.teams[team.index()].members;
            members.insert(members.partition_point(|&member| member < seat), seat);
        }
    }
}
