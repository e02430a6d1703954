//! Whether a team may withdraw from a tournament, or come back to it.

use super::Draw;
use crate::room::{Event, Rejection, Room, TeamId};

pub(in crate::room) fn withdraw(room: &Room, team: TeamId) -> Result<Event, Rejection> {
    let draw = draw_with(room, team)?;
    if draw.withdrawn.contains(&team) {
        return Err(Rejection::NotNow);
    }
    if draw.teams_left().count() == 1 {
        return Err(Rejection::LastTeam);
    }
    Ok(Event::WithdrawalSet { team, withdrawn: true })
}

pub(in crate::room) fn reinstate(room: &Room, team: TeamId) -> Result<Event, Rejection> {
    if !draw_with(room, team)?.withdrawn.contains(&team) {
        return Err(Rejection::NotNow);
    }
    Ok(Event::WithdrawalSet { team, withdrawn: false })
}

/// The running tournament's draw, if this team is in it.
fn draw_with(room: &Room, team: TeamId) -> Result<&Draw, Rejection> {
    let tournament = room.running_tournament()?;
    room.people.find_team(team)?;
    match &tournament.draw {
        Some(draw) if draw.schedule.lots.contains(&team.index()) => Ok(draw),
        _ => Err(Rejection::NotNow),
    }
}
