//! A tournament from its draw onwards: which game counts for which fixture, and who has got where.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    bracket::{Progress, Schedule},
    nim::Setup,
    room::{Game, GameId, Side, Stage, TeamId},
};

/// Its entrants are team numbers.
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
    pub(super) withdrawn: BTreeSet<TeamId>,
}

impl Draw {
    pub(super) fn new(schedule: Schedule, setups: Vec<Setup>) -> Self {
        Self {
            progress: schedule.progress(|_, _| None, |_| false),
            matches: vec![None; schedule.fixtures.len()],
            schedule,
            final_game: None,
            challenge: None,
            rounds_started: 0,
            setups,
            withdrawn: BTreeSet::new(),
        }
    }

    pub fn setup(&self, round: usize) -> &Setup {
        &self.setups[round]
    }

    pub fn final_setup(&self) -> &Setup {
        self.setup(self.schedule.rounds())
    }

    pub fn champion(&self) -> Option<TeamId> {
        champion_in(&self.progress)
    }

    /// The earliest round with something left to play.
    pub fn round(&self) -> Option<usize> {
        let unsettled = self.progress.states.iter().position(|state| !state.is_settled());
        unsettled.map(|fixture| self.schedule.fixtures[fixture].round)
    }

    /// Those that were drawn and have not withdrawn, beaten or not.
    pub(super) fn teams_left(&self) -> impl Iterator<Item = TeamId> {
        let drawn = self.schedule.lots.iter().map(|&entrant| TeamId::at(entrant));
        drawn.filter(|team| !self.withdrawn.contains(team))
    }

    /// Makes the game the one that counts for its stage. One that is set aside leaves a gap.
    pub(super) fn place(&mut self, game: &Game) {
        let counting = game.set_aside.is_none().then_some(game.id);
        match game.stage {
            Stage::Match { fixture } => self.matches[fixture] = counting,
            Stage::Final => self.final_game = counting,
            Stage::Challenge => {
                let Some(games) = &mut self.challenge else { return };
                let Some(team) = game.players[Side::Left].team() else { return };
                match counting {
                    Some(game) => games.insert(team, game),
                    None => games.remove(&team),
                };
            }
            Stage::Practice { .. }
            | Stage::Invention { .. }
            | Stage::Pairs { .. }
            | Stage::Experiment { .. } => {}
        }
    }
}

pub(super) fn champion_in(progress: &Progress) -> Option<TeamId> {
    progress.champion.as_ref().map(|&(entrant, _)| TeamId::at(entrant))
}
