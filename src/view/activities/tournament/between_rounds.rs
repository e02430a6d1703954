//! What a student in a tournament sees before the draw, and between their team's games.

use crate::{
    bracket::{Occupant, State},
    nim::Setup,
    room::{Draw, Game, GameId, Room, SeatId, TeamId},
    view::{
        Badge, BracketView, Champion, FinalResult, GameView, OwnHuddle, Round,
        student::envelope::Envelope,
    },
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Lobby {
    pub setup: Setup,
    pub teammates: Vec<String>,
    pub huddle: Option<OwnHuddle>,
}

impl Lobby {
    pub(in crate::view) fn of(room: &Room, seat: SeatId) -> Self {
        let team = &room[room[seat].team];
        let members = if room.activity().has_teams() { &team.members[..] } else { &[] };
        let teammates = members.iter().filter(|&&member| member != seat);
        Self {
            setup: room.activity().plan().setup().clone(),
            teammates: teammates.map(|&member| room[member].name.clone()).collect(),
            huddle: OwnHuddle::of(room, seat),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct BetweenRounds {
    pub outlook: Outlook,
    pub own_result: Option<OwnResult>,
    /// The student played their latest game for another team.
    pub has_moved: bool,
    /// The student was in the line-up of a team that won in the open challenge.
    pub won_challenge: bool,
    /// The team has lost in a knockout.
    pub is_knocked_out: bool,
    /// The student's own game of the latest round, or else another of that round.
    pub last_game: Option<GameView>,
    pub envelope: Envelope,
    pub bracket: Option<BracketView>,
    pub huddle: Option<OwnHuddle>,
    pub rematch: Option<RematchOffer>,
    /// The team may get a friendly in the round to come.
    pub may_play_friendly: bool,
}

/// A class that plays together can ask for another game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct RematchOffer {
    pub after: GameId,
    /// This student has asked for it.
    pub is_demanded: bool,
}

impl RematchOffer {
    fn of(room: &Room, seat: SeatId) -> Option<Self> {
        let games = &room.running_tournament().ok()?.class_games;
        Some(Self { after: games.latest()?, is_demanded: games.has_demanded_rematch(seat) })
    }
}

impl BetweenRounds {
    /// `None` before the draw.
    pub(in crate::view) fn of(room: &Room, seat: SeatId) -> Option<Self> {
        let activity = room.activity();
        let draw = activity.tournament().and_then(|tournament| tournament.draw.as_ref());
        let played_for = draw.and_then(|draw| team_played_for(room, draw, seat));
        let outlook = if activity.is_over(room) {
            Outlook::Over(FinalResult::of(room, activity))
        } else {
            Outlook::of(room, draw?, room[seat].team, played_for)
        };
        let latest = room.games().iter().rfind(|game| !game.stage.is_friendly());
        Some(Self {
            outlook,
            own_result: latest.and_then(|game| OwnResult::in_round_of(room, game, seat)),
            has_moved: played_for.is_some_and(|team| team != room[seat].team),
            won_challenge: draw.is_some_and(|draw| won_challenge(room, draw, seat)),
            is_knocked_out: draw.is_some_and(|draw| draw.is_knocked_out(room[seat].team)),
            last_game: last_game(room, seat).map(|game| GameView::of(room, game)),
            envelope: Envelope::of(room, seat),
            bracket: BracketView::of(room, activity),
            huddle: OwnHuddle::of(room, seat),
            rematch: RematchOffer::of(room, seat),
            may_play_friendly: activity.tournament().is_some_and(|tournament| {
                tournament.plan.friendlies
                    && tournament.is_open_to(room[seat].team)
                    && draw.is_some_and(|draw| draw.champion().is_none())
            }),
        })
    }
}

fn last_game(room: &Room, seat: SeatId) -> Option<&Game> {
    let newest_first = room.games().iter().rev();
    let this_activity = newest_first.take_while(|game| game.activity == room.activity().id);
    let mut finished = this_activity.filter(|game| game.winner().is_some());
    let latest = finished.clone().find(|game| !game.stage.is_friendly())?;
    let round = Round::during(room, latest);
    let is_own = |game: &&Game| game.line_ups.side_of(seat).is_some();
    Some(finished.find(is_own).filter(|own| Round::during(room, own) == round).unwrap_or(latest))
}

/// The team in whose line-up the student was, in their latest game between two teams.
fn team_played_for(room: &Room, draw: &Draw, seat: SeatId) -> Option<TeamId> {
    let side_in = |game: GameId| Some((game, room[game].line_ups.side_of(seat)?));
    let played = draw.matches.iter().flatten().copied().filter_map(side_in);
    let (game, side) = played.max_by_key(|&(game, _)| game)?;
    room[game].players[side].team()
}

fn won_challenge(room: &Room, draw: &Draw, seat: SeatId) -> bool {
    let mut games = draw.challenge.iter().flatten().map(|(_, &game)| &room[game]);
    games.any(|game| game.winner().is_some() && game.winner() == game.line_ups.side_of(seat))
}

/// What the champions are to one student, who may have changed teams since they played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ShareInTitle {
    /// They played for the champions, and are still with them.
    Won,
    /// They played for the champions, and are now in another team.
    WonAndMoved,
    /// They came to the champions after the games.
    JoinedWinners,
    Nothing,
}

impl ShareInTitle {
    fn of(room: &Room, draw: &Draw, team: TeamId, played_for: Option<TeamId>) -> Self {
        let is_member = draw.champion() == Some(team);
        // Champions by walkovers alone have no line-up, so the title is their members'.
        let has_line_up = draw.matches.iter().flatten().any(|&game| {
            room[game].players.0.iter().any(|player| player.team() == draw.champion())
        });
        let has_won = if has_line_up { played_for == draw.champion() } else { is_member };
        match (has_won, is_member) {
            (true, true) => Self::Won,
            (true, false) => Self::WonAndMoved,
            (false, true) => Self::JoinedWinners,
            (false, false) => Self::Nothing,
        }
    }
}

/// What lies ahead of the student's team.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Outlook {
    Next {
        round: Round,
        opponent: Option<Badge>,
        /// A team that it would have played first, had that team not withdrawn.
        walkover: Option<Badge>,
    },
    /// The team has no more games, or never had any.
    Watch,
    Champion(Champion, ShareInTitle),
    Over(Option<FinalResult>),
}

impl Outlook {
    fn of(room: &Room, draw: &Draw, team: TeamId, played_for: Option<TeamId>) -> Self {
        if let Some(champion) = Champion::of(room, draw) {
            return Self::Champion(champion, ShareInTitle::of(room, draw, team, played_for));
        }
        if !room.activity().is_open_to(team) {
            return Self::Watch;
        }
        let own = Occupant::Entrant(team.index());
        let mut walkover = None;
        for (fixture, places) in draw.progress.places.iter().enumerate() {
            if !places.contains(&own) {
                continue;
            }
            let mut others = places.iter().filter(|&&place| place != own);
            let opponent = others.find_map(|place| place.entrant()).map(TeamId::at);
            let badge = |team| Badge::team(room, team);
            match draw.progress.states[fixture] {
                State::Won(_) => walkover = None,
                State::Walkover(_) => walkover = opponent.or(walkover),
                State::Waiting | State::Ready(_) => {
                    let round = draw.schedule.fixtures[fixture].round;
                    return Self::Next {
                        round: Round::in_schedule(&draw.schedule, round),
                        opponent: opponent.filter(|&team| !draw.has_withdrawn(team)).map(badge),
                        walkover: walkover.map(badge),
                    };
                }
            }
        }
        Self::Watch
    }
}

/// How the student's team did in its latest game, while that is still news.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct OwnResult {
    pub won: bool,
    pub awarded: bool,
    pub was_friendly: bool,
    pub opponent: Badge,
}

impl OwnResult {
    /// `None` unless the student's latest game is finished, and in the same round as `current`.
    pub(in crate::view) fn in_round_of(room: &Room, current: &Game, seat: SeatId) -> Option<Self> {
        let newest_first = room.games().iter().rev();
        let game = newest_first
            .take_while(|game| game.activity == room.activity().id)
            .find(|game| room.side_of(game, seat).is_some())?;
        if Round::during(room, game) != Round::during(room, current) {
            return None;
        }
        let side = room.side_of(game, seat)?;
        Some(Self {
            won: game.winner()? == side,
            awarded: game.is_awarded(),
            was_friendly: game.stage.is_friendly(),
            opponent: Badge::of(room, game.players[side.other()]),
        })
    }
}
