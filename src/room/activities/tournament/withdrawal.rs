//! A team's leaving a tournament, and its coming back.
//!
//! A withdrawal counts from its own moment on. It takes back no bye and no result, and dethrones
//! nobody but a champion who leaves without playing the final.

use super::Draw;
use crate::{
    bracket::Withdrawal,
    room::{Event, Rejection, Room, TeamId, games::Games},
};

pub(in crate::room) fn withdraw(room: &Room, team: TeamId) -> Result<Event, Rejection> {
    let draw = draw_with(room, team)?;
    if draw.has_withdrawn(team) {
        return Err(Rejection::NotNow);
    }
    if draw.teams_left().count() == 1 {
        return Err(Rejection::LastTeam);
    }
    Ok(Event::TeamWithdrew { team })
}

pub(in crate::room) fn reinstate(room: &Room, team: TeamId) -> Result<Event, Rejection> {
    if !draw_with(room, team)?.has_withdrawn(team) {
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

/// Changing, for applying a saved change or for looking ahead on a copy.
impl Draw {
    pub(in crate::room) fn withdraw(&mut self, team: TeamId, games: &Games) {
        let needs_stand_in = self.champion() == Some(team) && !self.is_final_over(games);
        self.crowned = if needs_stand_in { None } else { self.progress.champion.clone() };
        self.withdrawals.insert(team.index(), self.progress.withdrawal_of(team.index()));
        self.refresh(games);
    }

    /// Only for the logs of release 1, whose withdrawals have to keep their meaning.
    pub(in crate::room) fn withdraw_backdated(&mut self, team: TeamId, games: &Games) {
        self.withdrawals.insert(team.index(), Withdrawal::Backdated);
        self.refresh(games);
    }

    pub(in crate::room) fn reinstate(&mut self, team: TeamId, games: &Games) {
        self.withdrawals.remove(&team.index());
        let crowned = self.crowned.take();
        self.refresh(games);

        let Some((champion, reason)) = crowned else { return };
        let has_games_to_play = self.round().is_some();
        // A champion who is crowned though they have left has played the final, so nobody stood in.
        let takes_title_back =
            self.champion() == Some(team) && !self.has_withdrawn(TeamId::at(champion));
        if !has_games_to_play && !takes_title_back {
            self.crowned = Some((champion, reason));
            self.refresh(games);
        }
    }
}
