//! Teams play a knockout or a round robin, and the champion meets the computer.

mod length;
mod steps;
mod what_if;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub(crate) use length::Length;

pub(in crate::room) use what_if::WhatIf;

use crate::{
    bracket::{Format, Progress, Schedule},
    nim::Setup,
    room::{
        Event, Game, GameId, Millis, Rejection, Room, Stage, TeamId, TurnRules,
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
    pub(in crate::room) fn check(&self, teams: usize) -> Result<(), Rejection> {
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
}

/// A tournament from its draw onwards. The entrants are team numbers.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Draw {
    pub schedule: Schedule,
    pub progress: Progress,
    /// The game that counts for each fixture.
    pub matches: Vec<Option<GameId>>,
    pub final_game: Option<GameId>,
    /// Each team's game in the challenge, once that is open.
    pub challenge: Option<BTreeMap<TeamId, GameId>>,
    pub rounds_started: usize,
    /// A board for each round, and then one for the final.
    setups: Vec<Setup>,
    withdrawn: BTreeSet<TeamId>,
}

impl Draw {
    pub fn setup(&self, round: usize) -> &Setup {
        &self.setups[round]
    }

    pub fn final_setup(&self) -> &Setup {
        self.setup(self.schedule.rounds())
    }

    pub fn champion(&self) -> Option<TeamId> {
        self.progress.champion.as_ref().map(|&(entrant, _)| TeamId::at(entrant))
    }

    /// The earliest round with something left to play.
    pub fn round(&self) -> Option<usize> {
        let unsettled = self.progress.states.iter().position(|state| !state.is_settled());
        unsettled.map(|fixture| self.schedule.fixtures[fixture].round)
    }

    fn teams_left(&self) -> impl Iterator<Item = TeamId> {
        let entrants = self.schedule.lots.iter().map(|&entrant| TeamId::at(entrant));
        entrants.filter(|team| !self.withdrawn.contains(team))
    }

    /// Makes `game` the one that counts for its stage, or else leaves that place empty.
    fn place(&mut self, game: &Game, counts: bool) {
        let id = counts.then_some(game.id);
        match (game.stage, game.players.0[0].team(), &mut self.challenge) {
            (Stage::Match { fixture }, ..) => self.matches[fixture] = id,
            (Stage::Final, ..) => self.final_game = id,
            (Stage::Challenge, Some(team), Some(games)) if counts => {
                _ = games.insert(team, game.id)
            }
            (Stage::Challenge, Some(team), Some(games)) => _ = games.remove(&team),
            _ => {}
        }
    }
}

impl Tournament {
    pub(in crate::room) fn new(plan: TournamentPlan) -> Self {
        Self { plan, rules_shown: false, talk_started: None, draw: None }
    }

    pub(in crate::room) fn is_over(&self, room: &Room) -> bool {
        let Some(draw) = &self.draw else { return false };
        let challenge_done = draw.challenge.as_ref().is_none_or(|games| {
            draw.teams_left().all(|team| games.get(&team).is_some_and(|&g| !room[g].is_running()))
        });
        challenge_done && draw.final_game.is_some_and(|game| !room[game].is_running())
    }

    pub fn has_withdrawn(&self, team: TeamId) -> bool {
        self.draw.as_ref().is_some_and(|draw| draw.withdrawn.contains(&team))
    }

    /// Every team before the draw, and afterwards those that are in it and have not withdrawn.
    pub fn is_open_to(&self, team: TeamId) -> bool {
        self.draw.as_ref().is_none_or(|draw| draw.teams_left().any(|left| left == team))
    }

    pub(in crate::room) fn talk_ends(&self) -> Option<Moment> {
        let started = self.talk_started.filter(|_| self.draw.is_none())?;
        Some(started.plus(Millis::from(self.plan.talk_seconds?) * 1000))
    }

    pub(in crate::room) fn check_withdrawal(
        &self,
        team: TeamId,
        withdrawn: bool,
    ) -> Result<(), Rejection> {
        let draw = self.draw.as_ref().ok_or(Rejection::NotNow)?;
        if !draw.schedule.lots.contains(&team.index()) || self.has_withdrawn(team) == withdrawn {
            return Err(Rejection::NotNow);
        }
        if withdrawn && draw.teams_left().count() == 1 {
            return Err(Rejection::LastTeam);
        }
        Ok(())
    }

    pub(in crate::room) fn apply(&mut self, event: &Event, games: &[Game], moment: Moment) {
        match event {
            Event::RulesShown => self.rules_shown = true,
            Event::TalkStarted => self.talk_started = Some(moment),
            Event::TurnRulesSet { rules } => self.plan.turns = *rules,
            Event::Drawn { schedule, setups } => {
                self.draw = Some(Draw {
                    matches: vec![None; schedule.fixtures.len()],
                    schedule: schedule.clone(),
                    progress: Progress::default(),
                    final_game: None,
                    challenge: None,
                    rounds_started: 0,
                    setups: setups.clone(),
                    withdrawn: BTreeSet::new(),
                });
            }
            _ => {}
        }
        let Some(draw) = &mut self.draw else { return };
        match event {
            Event::RoundStarted { round } => draw.rounds_started = round + 1,
            Event::ChallengeOpened => draw.challenge = Some(BTreeMap::new()),
            Event::GameStarted(start) => draw.place(&games[start.game.index()], true),
            Event::GameSetAside { game, .. } => draw.place(&games[game.index()], false),
            Event::WithdrawalSet { team, withdrawn: true } => _ = draw.withdrawn.insert(*team),
            Event::WithdrawalSet { team, withdrawn: false } => _ = draw.withdrawn.remove(team),
            Event::Drawn { .. } | Event::GameEnded { .. } | Event::Undone { .. } => {}
            _ => return,
        }
        draw.progress = draw.progress_if(games, None);
    }
}
