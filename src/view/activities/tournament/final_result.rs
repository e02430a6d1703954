//! How a tournament's final ended.

use crate::{
    room::{Activity, Draw, Room, Side},
    view::Badge,
};

/// The side of the champions in the final, and of each team in the open challenge.
const TEAM_SIDE: Side = Side::Left;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct FinalResult {
    pub champion: Badge,
    pub opponent: Badge,
    pub champion_won: bool,
    pub awarded: bool,
    pub prize: String,
    /// The teams that won in the open challenge, once that has been played.
    pub challenge_winners: Option<Vec<Badge>>,
    /// The teacher ended the open challenge before every team had finished.
    pub challenge_stopped: bool,
}

impl FinalResult {
    /// `None` until the final has a winner.
    pub(in crate::view) fn of(room: &Room, activity: &Activity) -> Option<Self> {
        let tournament = activity.tournament()?;
        let draw = tournament.draw.as_ref();
        let game = &room[tournament.final_game()?];
        let winner = game.winner()?;
        Some(Self {
            champion: Badge::of(room, game.players[TEAM_SIDE]),
            opponent: Badge::of(room, game.players[TEAM_SIDE.other()]),
            champion_won: winner == TEAM_SIDE,
            awarded: game.is_awarded(),
            prize: room.prize.clone(),
            challenge_winners: draw.and_then(|draw| challenge_winners(room, draw)),
            challenge_stopped: draw.is_some_and(|draw| draw.challenge.is_some())
                && activity.ended_early(),
        })
    }
}

fn challenge_winners(room: &Room, draw: &Draw) -> Option<Vec<Badge>> {
    let mut winners = Vec::new();
    for (&team, &game) in draw.challenge.as_ref()? {
        if room[game].winner() == Some(TEAM_SIDE) {
            winners.push(Badge::team(room, team));
        }
    }
    Some(winners)
}
