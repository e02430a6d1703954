//! The lesson's steps, and the games that each one sets going.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use super::{Draw, Tournament};
use crate::{
    bracket::{Format, Schedule, State},
    nim::Setup,
    room::{
        Context, Event, Pace, Player, Rejection, Room, Stage, Step, TeamId,
        games::new_game::{NewGame, Opening},
    },
};

impl Tournament {
    /// What the teacher would do next. It is `None` while there are games to wait for.
    pub fn next_step(&self, room: &Room) -> Option<Step> {
        let Some(draw) = &self.draw else {
            return Some(match (self.rules_shown, self.plan.talk_seconds, self.talk_started) {
                (false, ..) => Step::ShowRules,
                (true, Some(_), None) => Step::StartTalk,
                _ => Step::Draw { keep_empty: false },
            });
        };
        match (draw.round(), draw.final_game) {
            (Some(round), _) => (room.options.pace == Pace::Teacher
                && round >= draw.rounds_started)
                .then_some(Step::StartRound(round)),
            (None, None) => draw
                .final_for(room, Player::Computer)
                .map(|_| Step::StartFinal { against_teacher: false }),
            (None, Some(game)) => (draw.challenge.is_none() && !room[game].is_running())
                .then_some(Step::OpenChallenge),
        }
    }

    pub(in crate::room) fn advance(
        &self,
        room: &Room,
        step: Step,
        context: &mut Context<'_>,
    ) -> Result<Vec<Event>, Rejection> {
        let event = match (step, &self.draw) {
            (Step::Draw { keep_empty }, None) => self.make_draw(room, keep_empty, context)?,
            (Step::StartFinal { against_teacher }, Some(draw)) => {
                let opponent = if against_teacher { Player::Teacher } else { Player::Computer };
                let game = draw.final_for(room, opponent).ok_or(Rejection::NotNow)?;
                return Ok(room.start_games(vec![game], context));
            }
            _ if self.next_step(room) != Some(step) => return Err(Rejection::NotNow),
            (Step::ShowRules, _) => Event::RulesShown,
            (Step::StartTalk, _) => Event::TalkStarted,
            (Step::StartRound(round), _) => Event::RoundStarted { round },
            (Step::OpenChallenge, _) => Event::ChallengeOpened,
            _ => return Err(Rejection::NotNow),
        };
        Ok(vec![event])
    }

    fn make_draw(
        &self,
        room: &Room,
        keep_empty: bool,
        context: &mut Context<'_>,
    ) -> Result<Event, Rejection> {
        let teams = room.teams().iter().filter(|team| keep_empty || !team.members.is_empty());
        let mut lots: Vec<usize> = teams.map(|team| team.id.index()).collect();
        if lots.len() < 2 {
            return Err(Rejection::TooFewTeams);
        }
        lots.shuffle(context.rng);
        let schedule = Schedule::new(self.plan.format, lots);

        let plan = &self.plan;
        let mut setups: Vec<Setup> = vec![plan.setup.clone()];
        for round in 1..=schedule.rounds() {
            setups.push(match &plan.final_setup {
                Some(setup) if round == schedule.rounds() => setup.clone(),
                _ if plan.fresh_starts => plan.setup.fresh_start(&setups, context.rng),
                _ => plan.setup.clone(),
            });
        }
        Ok(Event::Drawn { schedule, setups })
    }

    pub(in crate::room) fn ready_games(&self, room: &Room) -> Vec<NewGame> {
        let Some(draw) = &self.draw else { return Vec::new() };
        let mut games = draw.ready_matches(room);
        if room.options.pace == Pace::Instant {
            games.extend(draw.final_for(room, Player::Computer));
        }
        let final_over = draw.final_game.is_some_and(|game| !room[game].is_running());
        if let Some(played) = draw.challenge.as_ref().filter(|_| final_over) {
            let waiting = draw.teams_left().filter(|team| !played.contains_key(team));
            games
                .extend(waiting.map(|team| draw.against(team, Player::Computer, Stage::Challenge)));
        }
        games
    }
}

impl Draw {
    fn ready_matches(&self, room: &Room) -> Vec<NewGame> {
        let mut games = Vec::new();
        // A team plays its fixtures in order, so an unplayed one holds back the later ones.
        let mut spoken_for = HashSet::new();
        for (fixture, state) in self.progress.states.iter().enumerate() {
            let State::Ready(pair) = state else { continue };
            let players = pair.map(|entrant| Player::Team(TeamId::at(entrant)));
            let free = players.map(|player| spoken_for.insert(player) && !room.is_busy(player));
            let round = self.schedule.fixtures[fixture].round;
            let released = room.options.pace == Pace::Instant || round < self.rounds_started;
            if released && free == [true; 2] {
                let opening = if self.schedule.format == Format::RoundRobin {
                    Opening::Choice
                } else {
                    Opening::Toss
                };
                games.push(NewGame::new(
                    Stage::Match { fixture },
                    self.setup(round).clone(),
                    players,
                    opening,
                ));
            }
        }
        games
    }

    fn final_for(&self, room: &Room, opponent: Player) -> Option<NewGame> {
        let free = |team: &TeamId| self.final_game.is_none() && !room.is_busy(Player::Team(*team));
        Some(self.against(self.champion().filter(free)?, opponent, Stage::Final))
    }

    /// The team chooses the order, so every game without chance can be won.
    fn against(&self, team: TeamId, opponent: Player, stage: Stage) -> NewGame {
        let (setup, players) = (self.final_setup().clone(), [Player::Team(team), opponent]);
        NewGame::new(stage, setup, players, Opening::Choice)
    }
}
