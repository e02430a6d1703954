//! Teams play a knockout or a round robin, and the champion meets the computer.

mod draw;
pub(in crate::room) mod events;
pub(in crate::room) mod friendlies;
pub(in crate::room) mod huddle;
mod length;
mod plan;
mod steps;
pub(in crate::room) mod together;
mod what_if;
pub(in crate::room) mod whiteboard;
pub(in crate::room) mod withdrawal;

use std::collections::BTreeSet;

pub(crate) use draw::Draw;
pub(crate) use huddle::HuddleRef;
pub(crate) use length::Length;
pub(crate) use plan::{TournamentFormat, TournamentPlan, USUAL_HUDDLE_SECONDS};
pub(in crate::room) use what_if::WhatIf;

use self::{huddle::Huddle, together::ClassGames};
use crate::{
    bracket::{Format, Schedule},
    nim::Setup,
    room::{Change, GameId, Player, Rejection, Room, SeatId, TeamId, TournamentEvent, TurnRules},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Tournament {
    pub plan: TournamentPlan,
    pub rules_shown: bool,
    /// The latest, which may be over.
    huddle: Option<Huddle>,
    /// There is never one where the whole room plays together.
    pub draw: Option<Draw>,
    draws_made: usize,
    pub class_games: ClassGames,
    /// The students who joined after the draw.
    latecomers: BTreeSet<SeatId>,
}

/// Reading and deciding.
impl Tournament {
    pub fn has_teams(&self) -> bool {
        !self.plan.is_together()
    }

    /// The game against the computer or the teacher. After a rematch, it is the latest.
    pub fn final_game(&self) -> Option<GameId> {
        self.draw.as_ref().map_or(self.class_games.latest(), |draw| draw.final_game)
    }

    /// Whether the teacher plays the final, or is going to.
    pub fn is_against_teacher(&self, room: &Room) -> bool {
        self.final_game().map_or(self.plan.against_teacher, |game| {
            room[game].players.0.contains(&Player::Teacher)
        })
    }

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
        match (draw.champion(), draw.schedule.format) {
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

    /// A final that is under way, or over, keeps the opponent that it had.
    pub(in crate::room) fn set_opponent(&self, against_teacher: bool) -> Change {
        Change::unless(
            self.plan.against_teacher == against_teacher,
            TournamentEvent::OpponentSet { against_teacher },
        )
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
            huddle: None,
            class_games: ClassGames::default(),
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
