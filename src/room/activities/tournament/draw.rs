//! A tournament from its draw onwards: which game counts for which fixture, and who has got where.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    bracket::{Entrant, Format, Progress, Reason, Schedule, Withdrawals},
    nim::Setup,
    room::{Game, GameId, Player, Side, Stage, TeamId, games::Games},
};

/// Its entrants are team numbers.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Draw {
    pub schedule: Schedule,
    pub progress: Progress,
    /// The game that counts for each fixture.
    pub matches: Vec<Option<GameId>>,
    /// Every friendly that has started, even one that was stopped.
    pub(super) friendlies: BTreeSet<GameId>,
    pub final_game: Option<GameId>,
    /// Each team's game in the challenge, once that is open.
    pub challenge: Option<BTreeMap<TeamId, GameId>>,
    pub rounds_started: usize,
    /// A board for each round, and then one for the final.
    setups: Vec<Setup>,
    pub(super) withdrawals: Withdrawals,
    pub(super) crowned: Option<Crowned>,
    /// The champions who withdrew before their final, and so had somebody stand in.
    pub(super) replaced: BTreeSet<TeamId>,
}

/// A champion who was declared before somebody withdrew, and so stays champion.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Crowned {
    pub champion: (Entrant, Reason),
    /// The withdrawals as they stood when the champion was declared.
    pub withdrawals: Withdrawals,
}

impl Draw {
    pub(super) fn new(schedule: Schedule, setups: Vec<Setup>) -> Self {
        Self {
            progress: schedule.progress(|_, _| None, &Withdrawals::new()),
            matches: vec![None; schedule.fixtures.len()],
            schedule,
            friendlies: BTreeSet::new(),
            final_game: None,
            challenge: None,
            rounds_started: 0,
            setups,
            withdrawals: Withdrawals::new(),
            crowned: None,
            replaced: BTreeSet::new(),
        }
    }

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

    /// Those that were drawn and have not withdrawn, beaten or not.
    pub(super) fn teams_left(&self) -> impl Iterator<Item = TeamId> {
        let drawn = self.schedule.lots.iter().map(|&entrant| TeamId::at(entrant));
        drawn.filter(|&team| !self.has_withdrawn(team))
    }

    pub fn is_knocked_out(&self, team: TeamId) -> bool {
        let mut standings = self.progress.standings.iter();
        let has_lost = standings.any(|row| row.entrant == team.index() && row.losses > 0);
        has_lost && self.schedule.format == Format::Knockout && self.champion() != Some(team)
    }

    pub fn has_withdrawn(&self, team: TeamId) -> bool {
        self.withdrawals.contains_key(&team.index())
    }

    pub(super) fn is_final_over(&self, games: &Games) -> bool {
        self.final_game.is_some_and(|game| !games[game].is_running())
    }

    /// Takes in a game that has started, ended, been reopened or been set aside.
    pub(super) fn follow(&mut self, game: &Game, games: &Games) {
        self.place(game);
        self.supposing(game, game.winner(), games);
    }

    /// Works out who has got where, if this game has this winner.
    pub(super) fn supposing(&mut self, game: &Game, winner: Option<Side>, games: &Games) {
        self.work_out(|id| if id == game.id { winner } else { games[id].winner() }, games);
    }

    pub(super) fn refresh(&mut self, games: &Games) {
        self.work_out(|game| games[game].winner(), games);
    }

    fn work_out(&mut self, winner_of: impl Fn(GameId) -> Option<Side>, games: &Games) {
        let result = |fixture: usize, pair: [Entrant; 2]| {
            let game = &games[self.matches[fixture]?];
            if game.players.0 != pair.map(|entrant| Player::Team(TeamId::at(entrant))) {
                return None;
            }
            winner_of(game.id).map(|side| pair[side.index()])
        };
        let mut progress = self.schedule.progress(result, &self.withdrawals);
        // The crown is lost only if a correction means that it would never have been won.
        let crowned = self.crowned.clone().filter(|crowned| {
            let would_be = self.schedule.progress(result, &crowned.withdrawals).champion;
            would_be.is_some_and(|(entrant, _)| entrant == crowned.champion.0)
        });
        if let Some(crowned) = &crowned {
            progress.crown(crowned.champion.clone());
        }
        self.progress = progress;
        self.crowned = crowned;
    }

    /// Makes the game the one that counts for its stage. One that is set aside leaves a gap.
    fn place(&mut self, game: &Game) {
        let counting = game.set_aside.is_none().then_some(game.id);
        match game.stage {
            Stage::Match { fixture } => self.matches[fixture] = counting,
            Stage::Friendly { .. } => {
                self.friendlies.insert(game.id);
            }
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
