//! Teams play a knockout or a round robin, and the champion meets the computer.

mod draw;
pub(in crate::room) mod events;
mod length;
mod steps;
mod what_if;
pub(in crate::room) mod whiteboard;
pub(in crate::room) mod withdrawal;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub(crate) use draw::Draw;
pub(crate) use length::Length;
pub(in crate::room) use what_if::WhatIf;

use crate::{
    bracket::{Format, Schedule},
    nim::Setup,
    room::{
        Change, Rejection, Room, SeatId, TeamId, TournamentEvent, TurnRules,
        time::{Moment, check_seconds},
    },
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TournamentPlan {
    pub setup: Setup,
    /// Another board for the final.
    pub final_setup: Option<Setup>,
    /// Each round starts from different piles, so that copying a line does not work.
    pub fresh_starts: bool,
    pub format: Format,
    pub turns: TurnRules,
    /// Time for the teams to talk before the draw.
    pub talk_seconds: Option<u16>,
}

impl TournamentPlan {
    pub(super) fn check(&self, teams: usize) -> Result<(), Rejection> {
        let most = self.format.max_entrants();
        if !(2..=most).contains(&teams) {
            return Err(Rejection::TeamCount { most });
        }
        self.turns.check()?;
        self.talk_seconds.map_or(Ok(()), check_seconds)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Tournament {
    pub plan: TournamentPlan,
    pub rules_shown: bool,
    talk_started: Option<Moment>,
    pub draw: Option<Draw>,
    draws_made: usize,
    /// The students who joined after the draw.
    latecomers: BTreeSet<SeatId>,
}

/// Reading and deciding.
impl Tournament {
    pub fn has_withdrawn(&self, team: TeamId) -> bool {
        self.draw.as_ref().is_some_and(|draw| draw.has_withdrawn(team))
    }

    /// Every team before the draw, and afterwards those that are in it and have not withdrawn.
    pub fn is_open_to(&self, team: TeamId) -> bool {
        self.draw.as_ref().is_none_or(|draw| draw.teams_left().any(|left| left == team))
    }

    /// Whether the team may yet have a game to play.
    pub fn is_still_in(&self, room: &Room, team: TeamId) -> bool {
        let Some(draw) = &self.draw else { return true };
        if !self.is_open_to(team) {
            return false;
        }
        match (draw.champion(), self.plan.format) {
            // After the final, every team may have its own try.
            (Some(champion), _) => champion == team || draw.is_final_over(&room.games),
            (None, Format::RoundRobin) => true,
            (None, Format::Knockout) => {
                let mut standings = draw.progress.standings.iter();
                standings.any(|standing| standing.entrant == team.index() && standing.losses == 0)
            }
        }
    }

    /// Whether the student joined after the draw.
    pub fn came_late(&self, seat: SeatId) -> bool {
        self.latecomers.contains(&seat)
    }

    pub(in crate::room) fn set_turn_rules(&self, rules: TurnRules) -> Result<Change, Rejection> {
        rules.check()?;
        Ok(Change::unless(self.plan.turns == rules, TournamentEvent::TurnRulesSet { rules }))
    }
}

/// Changing, which only applying a saved change may do.
impl Tournament {
    pub(super) fn new(plan: TournamentPlan) -> Self {
        Self {
            plan,
            rules_shown: false,
            talk_started: None,
            draw: None,
            draws_made: 0,
            latecomers: BTreeSet::new(),
        }
    }

    pub(in crate::room) fn set_draw(&mut self, schedule: &Schedule, setups: &[Setup]) {
        self.draw = Some(Draw::new(schedule.clone(), setups.to_vec()));
        self.draws_made += 1;
        self.latecomers.clear();
    }
}
