//! What a student in a tournament sees before the draw, and between their team's games.

use crate::{
    bracket::Occupant,
    nim::Setup,
    room::{Countdown, Draw, Game, Room, SeatId, TeamId},
    view::{Badge, Champion, FinalResult, Round},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Lobby {
    pub setup: Setup,
    pub teammates: Vec<String>,
    /// The time that the team has left to talk, once the teacher has started it.
    pub talk: Option<Countdown>,
}

impl Lobby {
    pub(super) fn of(room: &Room, seat: SeatId) -> Self {
        let team = &room[room[seat].team];
        let teammates = team.members.iter().filter(|&&member| member != seat);
        Self {
            setup: room.activity().plan().setup().clone(),
            teammates: teammates.map(|&member| room[member].name.clone()).collect(),
            talk: room.activity().countdown(room),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct BetweenRounds {
    pub outlook: Outlook,
    pub own_result: Option<OwnResult>,
}

impl BetweenRounds {
    /// `None` before the draw.
    pub(super) fn of(room: &Room, seat: SeatId) -> Option<Self> {
        let activity = room.activity();
        let outlook = if activity.is_over(room) {
            Outlook::Over(FinalResult::of(room, activity))
        } else {
            let draw = activity.tournament()?.draw.as_ref()?;
            Outlook::of(room, draw, room[seat].team)
        };
        let latest = room.games().last();
        let own_result = latest.and_then(|game| OwnResult::in_round_of(room, game, seat));
        Some(Self { outlook, own_result })
    }
}

/// What lies ahead of the student's team.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Outlook {
    Next {
        round: Round,
        opponent: Option<Badge>,
    },
    /// The team has no more games, or never had any.
    Watch,
    Champion(Champion),
    Over(Option<FinalResult>),
}

impl Outlook {
    fn of(room: &Room, draw: &Draw, team: TeamId) -> Self {
        if let Some(champion) = Champion::of(room, draw) {
            return Self::Champion(champion);
        }
        if !room.activity().is_open_to(team) {
            return Self::Watch;
        }
        let own = Occupant::Entrant(team.index());
        for (fixture, places) in draw.progress.places.iter().enumerate() {
            if !places.contains(&own) || draw.progress.states[fixture].is_settled() {
                continue;
            }
            let mut others = places.iter().filter(|&&place| place != own);
            let opponent = others.find_map(|place| place.entrant());
            return Self::Next {
                round: Round::in_schedule(&draw.schedule, draw.schedule.fixtures[fixture].round),
                opponent: opponent.map(|entrant| Badge::team(room, TeamId::at(entrant))),
            };
        }
        Self::Watch
    }
}

/// How the student's team did in its latest game, while that is still news.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct OwnResult {
    pub won: bool,
    pub awarded: bool,
    pub opponent: Badge,
}

impl OwnResult {
    /// `None` unless the student's latest game is finished, and in the same round as `current`.
    pub(super) fn in_round_of(room: &Room, current: &Game, seat: SeatId) -> Option<Self> {
        let newest_first = room.games().iter().rev();
        let game = newest_first
            .take_while(|game| game.activity == room.activity().id)
            .find(|game| room.side_of(game, seat).is_some())?;
        if Round::of(room, game) != Round::of(room, current) {
            return None;
        }
        let side = room.side_of(game, seat)?;
        Some(Self {
            won: game.winner()? == side,
            awarded: game.is_awarded(),
            opponent: Badge::of(room, game.players[side.other()]),
        })
    }
}
