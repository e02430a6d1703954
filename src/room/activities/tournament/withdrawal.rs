//! A team's leaving a tournament, and its coming back.
//!
//! A withdrawal counts from its own moment on. It takes back no bye and no result, and dethrones
//! nobody but a champion who leaves without playing the final. Like any correction, it goes through
//! `games/corrections.rs`, which has the teacher agree to the games that it would set aside.

use super::{Draw, draw::Crowned};
use crate::{
    bracket::Withdrawal,
    room::{Rejection, Room, TeamId, TournamentEvent, games::Games},
};

pub(in crate::room) fn withdraw(room: &Room, team: TeamId) -> Result<TournamentEvent, Rejection> {
    let draw = draw_with(room, team)?;
    if draw.has_withdrawn(team) {
        return Err(Rejection::NotNow);
    }
    if draw.teams_left().count() == 1 {
        return Err(Rejection::LastTeam);
    }
    Ok(TournamentEvent::TeamWithdrew { team })
}

pub(in crate::room) fn reinstate(room: &Room, team: TeamId) -> Result<TournamentEvent, Rejection> {
    if !draw_with(room, team)?.has_withdrawn(team) {
        return Err(Rejection::NotNow);
    }
    Ok(TournamentEvent::WithdrawalSet { team, withdrawn: false })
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
        if needs_stand_in {
            self.crowned = None;
            self.replaced.insert(team);
        } else if self.crowned.is_none() {
            let withdrawals = self.withdrawals.clone();
            let champion = self.progress.champion.clone();
            self.crowned = champion.map(|champion| Crowned { champion, withdrawals });
        }
        self.withdrawals.insert(team.index(), self.progress.withdrawal_of(team.index()));
        self.refresh(games);
    }

    /// Only for the logs of format 1, whose withdrawals have to keep their meaning.
    pub(in crate::room) fn withdraw_backdated(&mut self, team: TeamId, games: &Games) {
        self.withdrawals.insert(team.index(), Withdrawal::Backdated);
        self.refresh(games);
    }

    pub(in crate::room) fn reinstate(&mut self, team: TeamId, games: &Games) {
        self.withdrawals.remove(&team.index());
        let crowned = self.crowned.take();
        self.refresh(games);

        let takes_title_back = self.replaced.remove(&team) && self.champion() == Some(team);
        let has_games_to_play = self.round().is_some();
        if !has_games_to_play && !takes_title_back {
            self.crowned = crowned;
            self.refresh(games);
        }
    }
}
