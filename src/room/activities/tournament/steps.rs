//! The lesson's steps, and the games that each one sets going.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use super::{Draw, Tournament, friendlies};
use crate::{
    bracket::{Format, Schedule, State},
    nim::Setup,
    room::{
        Change, Context, GameId, Pace, Plan, Player, Rejection, Room, SeatId, Stage, Step, TeamId,
        TournamentEvent,
        activities::rules::Rules,
        games::{
            Games,
            new_game::{self, NewGame, Opening},
        },
        time::Moment,
    },
};

impl Tournament {
    fn step_before_the_draw(&self) -> Step {
        if !self.rules_shown {
            Step::ShowRules
        } else if self.plan.talk_seconds.is_some() && self.huddle.is_none() {
            Step::StartHuddle
        } else {
            self.starting_step()
        }
    }

    /// The step that gets the games going, past the rules and the huddle.
    pub(in crate::room) fn starting_step(&self) -> Step {
        if self.plan.is_together() { self.final_step() } else { Step::Draw { keep_empty: false } }
    }

    fn final_step(&self) -> Step {
        Step::StartFinal { against_teacher: self.plan.against_teacher }
    }

    /// The teacher may skip to the draw.
    pub(in crate::room) fn make_draw(
        &self,
        room: &Room,
        keep_empty: bool,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        if self.draw.is_some() {
            return Err(Rejection::NotNow);
        }
        self.draw_teams(room, keep_empty, context)
    }

    /// The number of the draw, counted from 1, if it can still be made again.
    pub fn replaceable_draw(&self, room: &Room) -> Option<usize> {
        let has_played =
            room.games().last().is_some_and(|game| game.activity == room.activity().id);
        (self.draw.is_some() && !has_played).then_some(self.draws_made)
    }

    pub(in crate::room) fn redraw(
        &self,
        room: &Room,
        draw: usize,
        keep_empty: bool,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        if self.replaceable_draw(room) != Some(draw) {
            return Err(Rejection::NotNow);
        }
        self.draw_teams(room, keep_empty, context)
    }

    fn draw_teams(
        &self,
        room: &Room,
        keep_empty: bool,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        let format = self.plan.format.bracket().ok_or(Rejection::NotInThisActivity)?;
        let teams = room.teams().iter().filter(|team| keep_empty || !team.members.is_empty());
        let teams = teams.filter(|team| !self.has_withdrawn(team.id));
        let mut lots: Vec<usize> = teams.map(|team| team.id.index()).collect();
        if lots.len() < 2 {
            return Err(Rejection::TooFewTeams);
        }
        lots.shuffle(context.rng);
        let schedule = Schedule::new(format, lots);

        let plan = &self.plan;
        let mut setups: Vec<Setup> = vec![plan.setup.clone()];
        for round in 1..=schedule.rounds() {
            setups.push(match &plan.final_setup {
                Some(setup) if round == schedule.rounds() => setup.clone(),
                _ if plan.fresh_starts => plan.setup.fresh_start(&setups, context.rng),
                _ => plan.setup.clone(),
            });
        }
        Ok(TournamentEvent::Drawn { schedule, setups }.into())
    }

    pub(in crate::room) fn start_final(
        &self,
        room: &Room,
        against_teacher: bool,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        let opponent = if against_teacher { Player::Teacher } else { Player::Computer };
        let mut change = self.set_opponent(against_teacher);
        change.append(match &self.draw {
            Some(draw) => {
                let game = draw.final_against(room, opponent).ok_or(Rejection::NotNow)?;
                new_game::start(room, vec![game], context)
            }
            None if self.plan.is_together() && self.final_game().is_none() => {
                self.start_class_game(room, opponent, context)
            }
            None => return Err(Rejection::NotNow),
        });
        Ok(change)
    }

    /// Whether a round's games may start. Where nothing waits for the teacher, friendlies are waited for.
    fn is_round_open(&self, room: &Room, draw: &Draw, round: usize) -> bool {
        match room.options.pace {
            Pace::Teacher => round < draw.rounds_started,
            Pace::Instant if self.plan.has_friendlies() => {
                draw.round().is_none_or(|current| round <= current)
                    && !friendlies::any_running_before(room, round)
            }
            Pace::Instant => true,
        }
    }
}

/// Whether the player is in a game that would not give way to another.
fn is_engaged(room: &Room, player: Player) -> bool {
    room.games.running_for(player).is_some_and(|game| !game.stage.is_friendly())
}

impl Draw {
    fn ready_matches(&self, room: &Room, is_open: impl Fn(usize) -> bool) -> Vec<NewGame> {
        let opening = match self.schedule.format {
            Format::Knockout => Opening::Toss,
            Format::RoundRobin => Opening::Choice,
        };
        let mut games = Vec::new();
        // A team plays its fixtures in order, so an unplayed one holds back the later ones.
        let mut has_earlier_fixture = HashSet::new();
        for (fixture, state) in self.progress.states.iter().enumerate() {
            let State::Ready(pair) = state else { continue };
            let players = pair.map(|entrant| Player::Team(TeamId::at(entrant)));
            let is_held_back =
                |player: &Player| has_earlier_fixture.contains(player) || is_engaged(room, *player);
            let round = self.schedule.fixtures[fixture].round;

            if is_open(round) && !players.iter().any(is_held_back) {
                let setup = self.setup(round).clone();
                games.push(NewGame::new(Stage::Match { fixture }, setup, players, opening));
            }
            has_earlier_fixture.extend(players);
        }
        games
    }

    /// The final, if it can start now.
    fn final_against(&self, room: &Room, opponent: Player) -> Option<NewGame> {
        let champion = self.champion()?;
        if self.final_game.is_some() || is_engaged(room, Player::Team(champion)) {
            return None;
        }
        Some(self.on_final_board(champion, opponent, Stage::Final))
    }

    /// The team chooses the order, so every game without chance can be won.
    fn on_final_board(&self, team: TeamId, opponent: Player, stage: Stage) -> NewGame {
        let players = [Player::Team(team), opponent];
        NewGame::new(stage, self.final_setup().clone(), players, Opening::Choice)
    }
}

impl Rules for Tournament {
    fn plan(&self) -> Plan {
        Plan::Tournament(self.plan.clone())
    }

    fn is_over(&self, room: &Room) -> bool {
        let has_ended = |game: Option<&GameId>| game.is_some_and(|&game| !room[game].is_running());
        let Some(draw) = &self.draw else { return has_ended(self.final_game().as_ref()) };
        let challenge_done = match &draw.challenge {
            Some(games) => draw.teams_left().all(|team| has_ended(games.get(&team))),
            None => true,
        };
        challenge_done && has_ended(draw.final_game.as_ref())
    }

    fn is_over_for(&self, _: &Room, _: SeatId) -> bool {
        false
    }

    fn next_step(&self, room: &Room) -> Option<Step> {
        if self.class_games.latest().is_some() {
            return self.step_together(room);
        }
        let Some(draw) = &self.draw else { return Some(self.step_before_the_draw()) };
        if let Some(round) = draw.round() {
            let waits = room.options.pace == Pace::Teacher && round >= draw.rounds_started;
            return waits.then_some(Step::StartRound(round));
        }
        let Some(final_game) = draw.final_game else {
            let can_start = draw.final_against(room, Player::Computer).is_some();
            return can_start.then(|| self.final_step());
        };
        let can_open = draw.challenge.is_none() && !room[final_game].is_running();
        can_open.then_some(Step::OpenChallenge)
    }

    fn countdown_ends(&self, room: &Room) -> Option<Moment> {
        self.huddle_ends(room)
    }

    fn ready_games(&self, room: &Room) -> Vec<NewGame> {
        let Some(draw) = &self.draw else { return Vec::new() };
        let is_open = |round| self.is_round_open(room, draw, round);
        let mut games = draw.ready_matches(room, is_open);
        if self.plan.has_friendlies()
            && let Some(round) = draw.round().filter(|&round| is_open(round))
        {
            games.extend(draw.ready_friendlies(room, round, &games));
        }
        if room.options.pace == Pace::Instant && is_open(draw.schedule.rounds()) {
            games.extend(draw.final_against(room, self.plan.opponent()));
        }
        if draw.is_final_over(&room.games)
            && let Some(played) = &draw.challenge
        {
            for team in draw.teams_left().filter(|team| !played.contains_key(team)) {
                games.push(draw.on_final_board(team, Player::Computer, Stage::Challenge));
            }
        }
        games
    }

    fn note_arrival(&mut self, seat: SeatId) {
        if self.draw.is_some() {
            self.latecomers.insert(seat);
        }
    }

    fn follow_game(&mut self, game: GameId, games: &Games) {
        match &mut self.draw {
            Some(draw) => draw.follow(&games[game], games),
            None => self.class_games.follow(&games[game]),
        }
    }
}
