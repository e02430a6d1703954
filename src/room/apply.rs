//! From a saved event to the room's new state. Loading a room is this, for its whole log.

use super::{
    Activity, ActivityId, Change, Debrief, Decision, DecisionKind, Event, Game, GameId, Gate,
    Millis, Place, Player, Room, Seat, Team, event::Decided, time::Moment,
};

impl Room {
    pub fn apply(&mut self, at: Millis, change: Change) {
        for event in change.events {
            self.apply_event(at, &event);
        }
        for record in change.records {
            self.apply_record(record);
        }
    }

    pub fn apply_event(&mut self, at: Millis, event: &Event) {
        let moment = self.time.moment(at);
        self.changed_at = at;
        match event {
            Event::RoomOpened { teams, options } => {
                self.opened_at = at;
                self.options = *options;
                self.teams = (0..*teams).map(Team::new).collect();
            }
            Event::LockSet { locked } => self.locked = *locked,
            Event::Paused { since, interrupted } => self.time.pause(*since, *interrupted),
            Event::Resumed => self.time.resume(at),
            Event::SeatTaken { seat, team } => {
                self.seats.push(Seat::new(*seat, *team));
                self.teams[team.index()].members.push(*seat);
            }
            Event::ListAttached { place_teams } => {
                self.places = place_teams
                    .iter()
                    .map(|&team| Place { name: String::new(), team, pupil: None })
                    .collect()
            }
            Event::PlaceTaken { seat, place } => self.seats[seat.index()].place = Some(*place),
            Event::SeatMoved { seat, team } => self.apply_placement(*seat, Some(*team)),
            Event::SeatRemoved { seat } => self.apply_placement(*seat, None),
            Event::TeamsShuffled { seats } => {
                for &(seat, team) in seats {
                    self.apply_placement(seat, Some(team));
                }
            }
            Event::ActivityOpened { plan } => {
                self.spotlight = None;
                let id = ActivityId::at(self.activities.len());
                self.activities.push(Activity::new(id, (**plan).clone()));
            }
            Event::StrategyAnnounced => self.announced = true,
            Event::Wrote { writing, seat, activity, topic } => {
                self.apply_writing(*writing, *seat, *activity, topic)
            }
            Event::Marked { writing, sound } => self.writings[writing.index()].sound = Some(*sound),
            Event::SpotlightSet { writing } => self.spotlight = *writing,
            Event::Revealed { scope } => self.apply_reveal(*scope),
            Event::HoldSet { held: false } => self.spotlight = None,
            Event::DebriefOpened(plan) => {
                self.debrief = Some(Debrief::new((**plan).clone(), moment))
            }
            Event::SlideShown { slide } => {
                self.debrief.iter_mut().for_each(|open| open.show(*slide, moment))
            }
            Event::Decided(made) if made.kind == DecisionKind::Debrief => {
                self.debrief.iter_mut().for_each(|open| open.hear(made))
            }
            Event::TurnRulesSet { .. } => {
                // A new clock must not have run out before anyone has seen it.
                for game in &self.running {
                    self.games[game.index()].turn.began = moment;
                }
            }
            Event::GameStarted(start) => {
                self.games_by_uuid.insert(start.uuid, start.game);
                for seat in start.players.0.into_iter().filter_map(Player::seat) {
                    self.seats[seat.index()].games.push(start.game);
                }
                self.games.push(Game::new((**start).clone(), at, moment));
            }
            _ => {}
        }
        if let Some(game) = event.game() {
            self.apply_to_game(game, event, at, moment);
        }
        if let Some(activity) = self.activities.last_mut() {
            activity.apply(event, &self.games, moment);
        }
        // An undo may take away the very move that a question is about.
        let moved_on = matches!(
            event,
            Event::DebriefClosed | Event::ActivityOpened { .. } | Event::Undone { .. }
        );
        if moved_on || !self.can_debrief() {
            self.debrief = None;
        }
        if event.is_intervention() {
            self.interventions.push((at, event.clone()));
        }
    }

    fn apply_to_game(&mut self, id: GameId, event: &Event, at: Millis, moment: Moment) {
        if let Event::Decided(made) = event {
            let decision = self.in_context(made, at);
            return self.games[id.index()].apply_decision(decision, moment);
        }
        let game = &mut self.games[id.index()];
        match event {
            Event::CaptainNamed { seat, .. } => {
                game.turn.gate = Gate::Captain(*seat);
                game.turn.captain_since = Some(moment);
                self.teams[self.seats[seat.index()].team.index()].last_captain = Some(*seat);
            }
            Event::TurnThrownOpen { .. } => game.turn.gate = Gate::Open,
            Event::OrderChosen { first, by, .. } => game.apply_order(*first, *by, moment),
            Event::Moved(made) => game.apply_move(made.clone(), at, moment),
            Event::GameEnded { winner, ending, .. } => game.result = Some((*winner, *ending)),
            Event::Undone { keep, deal, .. } => game.apply_undo(*keep, deal, moment),
            Event::GameSetAside { why, .. } => (game.set_aside, game.result) = (Some(*why), None),
            _ => {}
        }

        let students = game.players.0.into_iter().filter(|player| player.is_students());
        if game.is_running() {
            self.running.insert(id);
            self.playing.extend(students.map(|player| (player, id)));
        } else if self.running.remove(&id) {
            for player in students {
                self.playing.remove(&player);
            }
        }
    }

    fn in_context(&self, made: &Decided, at: Millis) -> Decision {
        let game = &self[made.game];
        Decision {
            made: made.clone(),
            at,
            team: self[made.seat].team,
            position: game.position_after(made.number.saturating_sub(1) as usize).clone(),
            after_announcement: self.announced,
            after_reveal: self.revealed_rules.contains(&game.board().rule_set()),
            undone: false,
        }
    }
}

impl Event {
    /// The game that this event happened to.
    pub fn game(&self) -> Option<GameId> {
        match self {
            Self::GameStarted(start) => Some(start.game),
            Self::Decided(made) => Some(made.game),
            Self::Moved(made) => Some(made.game),
            Self::CaptainNamed { game, .. }
            | Self::TurnThrownOpen { game }
            | Self::OrderChosen { game, .. }
            | Self::GameEnded { game, .. }
            | Self::Undone { game, .. }
            | Self::GameSetAside { game, .. } => Some(*game),
            _ => None,
        }
    }
}
