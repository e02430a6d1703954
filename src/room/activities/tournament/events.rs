//! What happens in a tournament, besides its games.

use serde::{Deserialize, Serialize};

use crate::{
    bracket::Schedule,
    nim::Setup,
    room::{
        ActivityKind, Audience, Millis, Room, SeatId, TeamId, TurnRules,
        event::OwnedEvent,
        intervention::{Intervention, InterventionKind},
        time::Moment,
    },
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum TournamentEvent {
    RulesShown,
    #[serde(rename = "talk_started")]
    HuddleStarted,
    /// `is_last` says that no other team was still awaited.
    TeamReady {
        team: TeamId,
        is_last: bool,
    },
    OpponentSet {
        against_teacher: bool,
    },
    RematchDemanded {
        seat: SeatId,
    },
    /// A student whom their team had stopped waiting for has answered, though too late.
    AnsweredLate {
        seat: SeatId,
    },
    /// `setups` has a board for each round, and then one for the final.
    #[serde(rename = "draw_made")]
    Drawn {
        schedule: Schedule,
        setups: Vec<Setup>,
    },
    RoundStarted {
        round: usize,
    },
    ChallengeOpened,
    TurnRulesSet {
        rules: TurnRules,
    },
    TeamWithdrew {
        team: TeamId,
    },
    /// A team has come back. With `withdrawn`, it is a withdrawal as format 1 had it.
    WithdrawalSet {
        team: TeamId,
        withdrawn: bool,
    },
}

impl OwnedEvent for TournamentEvent {
    fn apply(&self, room: &mut Room, _: Millis, now: Moment) {
        let latest = room.activities.last_mut().map(|activity| &mut activity.kind);
        let Some(ActivityKind::Tournament(tournament)) = latest else { return };
        let games = &mut room.games;
        match (self, &mut tournament.draw) {
            (Self::RulesShown, _) => tournament.rules_shown = true,
            (Self::HuddleStarted, _) => tournament.start_huddle(now),
            (Self::TeamReady { team, is_last }, _) => tournament.note_ready(*team, *is_last),
            (Self::OpponentSet { against_teacher }, _) => {
                tournament.plan.against_teacher = *against_teacher
            }
            (Self::RematchDemanded { seat }, _) => tournament.class_games.note_demand(*seat),
            (Self::AnsweredLate { seat }, _) => room.taking_part.note_late_answer(*seat),
            (Self::Drawn { schedule, setups }, _) => tournament.set_draw(schedule, setups),
            (Self::TurnRulesSet { rules }, _) => {
                tournament.plan.turns = *rules;
                // A new clock must not have run out before anyone has seen it.
                games.restart_clocks(now);
            }
            (_, None) => {}
            (Self::RoundStarted { round }, Some(draw)) => draw.rounds_started = round + 1,
            (Self::ChallengeOpened, Some(draw)) => draw.challenge = Some(Default::default()),
            (Self::TeamWithdrew { team }, Some(draw)) => draw.withdraw(*team, games),
            (Self::WithdrawalSet { team, withdrawn: true }, Some(draw)) => {
                draw.withdraw_backdated(*team, games)
            }
            (Self::WithdrawalSet { team, withdrawn: false }, Some(draw)) => {
                draw.reinstate(*team, games)
            }
        }
    }

    fn wake(&self, room: &Room, audience: &mut Audience) {
        match *self {
            Self::TeamReady { team, is_last: false } => audience.seats.extend(&room[team].members),
            Self::RematchDemanded { seat } | Self::AnsweredLate { seat } => {
                audience.seats.push(seat)
            }
            _ => audience.everyone = true,
        }
    }

    fn intervention(&self) -> Option<Intervention> {
        match *self {
            Self::TeamWithdrew { team } | Self::WithdrawalSet { team, withdrawn: true } => {
                Some(InterventionKind::WithdrewTeam.of_team(team))
            }
            Self::WithdrawalSet { team, withdrawn: false } => {
                Some(InterventionKind::ReinstatedTeam.of_team(team))
            }
            _ => None,
        }
    }
}
