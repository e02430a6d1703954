//! What happens to robots, and in their league.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{League, RecordedHeat};
use crate::{
    robot::{Final, Verdict},
    room::{
        ActivityKind, Audience, Millis, Overlay, ProgramId, Room, Scope, SeatId, TeamId,
        event::OwnedEvent, time::Moment,
    },
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum RobotEvent {
    /// The program takes the next id, and its text is in a private record.
    RobotSaved {
        scope: Scope,
        seat: SeatId,
        verdict: Verdict,
    },
    /// The team plays with this member's robot from now on.
    RobotEntered {
        team: TeamId,
        seat: SeatId,
    },
    HeatRun(Arc<RecordedHeat>),
    RobotFinalPlayed(Box<Final>),
    RobotsShown {
        programs: Vec<ProgramId>,
    },
    RobotsTakenDown,
}

impl OwnedEvent for RobotEvent {
    fn apply(&self, room: &mut Room, at: Millis, now: Moment) {
        let close_shown =
            |room: &mut Room| room.close_overlay_if(|open| matches!(open, Overlay::Robots(_)), now);
        match *self {
            Self::RobotSaved { scope, seat, ref verdict } => {
                // A robot counts as one answer, however often it is saved.
                let is_first = room.robots.add(scope, seat, verdict, at);
                room.taking_part.note_answer(seat, is_first, now);
                room.activities[scope.activity.index()].last_move_at = Some(at);
            }
            Self::RobotEntered { team, seat } => change_league(room, |league| {
                league.entered.insert(team, seat);
            }),
            Self::HeatRun(ref heat) => {
                close_shown(room);
                heat.entries
                    .iter()
                    .filter_map(|entry| entry.program)
                    .for_each(|id| room.robots.keep(id));
                let entrants = heat.entries.iter().map(|entry| &entry.entrant);
                let played_for = entrants
                    .flat_map(|entrant| room.members(entrant).iter().map(|&seat| (seat, *entrant)))
                    .collect();
                change_league(room, |league| {
                    league.heats.push(Arc::clone(heat));
                    league.played_for = played_for;
                });
            }
            Self::RobotFinalPlayed(ref played) => {
                close_shown(room);
                change_league(room, |league| league.ending = Some((**played).clone()));
            }
            Self::RobotsShown { ref programs } => {
                programs.iter().for_each(|&id| room.robots.keep(id));
                room.set_overlay(Some(Overlay::Robots(programs.clone())), now);
            }
            Self::RobotsTakenDown => close_shown(room),
        }
    }

    fn wake(&self, room: &Room, audience: &mut Audience) {
        match *self {
            Self::RobotSaved { seat, .. } | Self::RobotEntered { seat, .. }
                if room.activity().has_teams() =>
            {
                audience.seats.extend(&room[room[seat].team].members)
            }
            Self::RobotSaved { seat, .. } => audience.seats.push(seat),
            _ => audience.everyone = true,
        }
    }
}

fn change_league(room: &mut Room, change: impl FnOnce(&mut League)) {
    if let ActivityKind::League(league) = &mut room.activity_mut().kind {
        change(league);
    }
}
