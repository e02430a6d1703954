//! The teams' time to talk before a round, and the plans that they write in it.

use std::collections::BTreeSet;

use super::Tournament;
use crate::room::{
    ActivityId, Capped, Change, Field, Millis, Pace, Rejection, Room, SeatId, Step, TeamId, Topic,
    TournamentEvent, Writing, clean_text, teaching::writing, time::Moment,
};

/// A huddle between two rounds lasts this long, unless the first one was shorter.
pub(super) const SHORT_HUDDLE_SECONDS: u16 = 45;
/// A team may rewrite its plan this often in one huddle, so that rewriting cannot fill the log.
const MAX_PLANS_IN_A_HUDDLE: usize = 30;

/// Names one huddle, so that a form which is sent late is not taken for the next one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct HuddleRef {
    pub activity: ActivityId,
    /// The round that it comes before, counted from 0. The final follows the last round.
    pub round: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Huddle {
    /// The round that it comes before.
    pub round: usize,
    ends: Moment,
    pub ready: BTreeSet<TeamId>,
    /// Every team was ready, so its clock has stopped.
    pub ended_early: bool,
}

impl Tournament {
    /// The round that the class is waiting to begin, if there is a huddle before that one.
    fn round_awaited(&self, room: &Room) -> Option<usize> {
        let Some(draw) = &self.draw else { return self.final_game().is_none().then_some(0) };
        match room.activity().next_step(room)? {
            // The first round's huddle came before the draw.
            Step::StartRound(round) if round > 0 => Some(round),
            Step::StartFinal { .. } => Some(draw.schedule.rounds()),
            _ => None,
        }
    }

    /// The huddle that the class is in. It stays after its time is up, until the teacher goes on.
    pub fn open_huddle(&self, room: &Room) -> Option<&Huddle> {
        self.huddle.as_ref().filter(|huddle| self.round_awaited(room) == Some(huddle.round))
    }

    /// A huddle between rounds starts by itself, so it costs the teacher no press.
    pub(in crate::room) fn is_huddle_due(&self, room: &Room) -> bool {
        let has_huddles = self.plan.talk_seconds.is_some() && room.options.pace == Pace::Teacher;
        has_huddles
            && self.draw.is_some()
            && self.round_awaited(room).is_some()
            && self.open_huddle(room).is_none()
    }

    pub(super) fn huddle_ends(&self, room: &Room) -> Option<Moment> {
        Some(self.open_huddle(room).filter(|huddle| !huddle.ended_early)?.ends)
    }

    /// The teams that can say that they are ready, which are those with a phone.
    pub fn huddling_teams(&self, room: &Room) -> Vec<TeamId> {
        let teams = room.open_teams().filter(|team| self.has_teams() && !team.members.is_empty());
        teams.map(|team| team.id).collect()
    }
}

/// Changing, which only applying a saved change may do.
impl Tournament {
    pub(super) fn start_huddle(&mut self, now: Moment) {
        let mut seconds = self.plan.talk_seconds.unwrap_or_default();
        let mut round = 0;
        if let Some(draw) = &self.draw {
            seconds = seconds.min(SHORT_HUDDLE_SECONDS);
            round = draw.round().unwrap_or(draw.schedule.rounds());
        }
        let ends = now.plus(Millis::from(seconds) * 1000);
        self.huddle = Some(Huddle { round, ends, ready: BTreeSet::new(), ended_early: false });
    }

    pub(super) fn note_ready(&mut self, team: TeamId, is_last: bool) {
        if let Some(huddle) = &mut self.huddle {
            huddle.ready.insert(team);
            huddle.ended_early |= is_last;
        }
    }
}

impl Room {
    /// What a team has written in an activity, oldest first. Erased words are left out.
    pub fn plans_of(
        &self,
        activity: ActivityId,
        team: TeamId,
    ) -> impl DoubleEndedIterator<Item = (usize, &Writing)> {
        self.writings().iter().filter_map(move |writing| match writing.topic {
            Topic::Plan { team: author, round }
                if author == team && writing.activity == activity && !writing.text.is_empty() =>
            {
                Some((round, writing))
            }
            _ => None,
        })
    }

    /// The plan that a team had when it left the huddle before this round.
    pub fn plan_before(&self, huddle: HuddleRef, team: TeamId) -> Option<&Writing> {
        let so_far =
            self.plans_of(huddle.activity, team).filter(|&(round, _)| round <= huddle.round);
        so_far.max_by_key(|&(round, plan)| (round, plan.id)).map(|(_, plan)| plan)
    }

    /// Refuses a huddle in which no plan could have been written.
    pub fn check_huddle(&self, huddle: HuddleRef) -> Result<(), Rejection> {
        let activity = self.activities().get(huddle.activity.index());
        let tournament = activity.and_then(|activity| activity.tournament());
        let tournament = tournament.filter(|tournament| tournament.has_teams());
        let latest = tournament.and_then(|tournament| tournament.huddle.as_ref());
        if latest.is_some_and(|latest| huddle.round <= latest.round) {
            Ok(())
        } else {
            Err(Rejection::NoHuddle)
        }
    }
}

/// Any member may say it for the team. Said late or twice, it changes nothing.
pub(in crate::room) fn say_ready(room: &Room, seat: SeatId, seen: HuddleRef) -> Change {
    let Ok(tournament) = room.running_tournament() else { return Change::default() };
    let is_seen = |open: &&Huddle| seen.activity == room.activity().id && seen.round == open.round;
    let Some(huddle) = tournament.open_huddle(room).filter(is_seen) else {
        return Change::default();
    };
    let team = room[seat].team;
    let mut awaited = tournament.huddling_teams(room);
    awaited.retain(|other| !huddle.ready.contains(other));
    let is_last = awaited.len() == 1;
    Change::unless(!awaited.contains(&team), TournamentEvent::TeamReady { team, is_last })
}

/// It is taken after its huddle has ended too, so that no half-typed plan is lost. Each wording is
/// a writing of its own, so erasing one student takes only their words.
pub(in crate::room) fn write_plan(
    room: &Room,
    seat: SeatId,
    huddle: HuddleRef,
    team: TeamId,
    typed: &str,
) -> Result<Change, Rejection> {
    room.check_huddle(huddle)?;
    if room[seat].team != team {
        return Err(Rejection::ChangedTeams);
    }
    let words = clean_text(Field::Plan, typed)?;
    if room.plan_before(huddle, team).is_some_and(|plan| plan.text == words) {
        return Ok(Change::default());
    }
    let topic = Topic::Plan { team, round: huddle.round };
    let is_earlier = |other: &&Writing| other.activity == huddle.activity && other.topic == topic;
    if room.writings().iter().filter(is_earlier).count() >= MAX_PLANS_IN_A_HUDDLE {
        return Err(Rejection::TooMany { of: Capped::Drafts, most: MAX_PLANS_IN_A_HUDDLE });
    }
    writing::draft(room.writings.next_id(), seat, huddle.activity, topic, typed)
}
