//! One activity. Most of this file passes a question on to the activity's own kind.

use super::own_pace;
use crate::room::{
    ActivityId, ActivityType, Auto, Countdown, Experiment, Millis, Pairs, Plan, PracticePlan,
    Rejection, Room, SeatId, Step, TeamId, Tournament, TurnRules, games::new_game::NewGame,
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ActivityKind {
    Tournament(Box<Tournament>),
    Practice(PracticePlan),
    Pairs(Pairs),
    Experiment(Experiment),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Activity {
    pub id: ActivityId,
    pub kind: ActivityKind,
    /// The teacher has started an activity in which students go at their own pace.
    pub begun: bool,
    /// The teacher stopped it. Only a tournament can end without that.
    pub ended_early: bool,
    /// The teacher said during it that a winning strategy exists.
    pub announced: bool,
    /// An experiment's sentence for one of its arms.
    pub hint: String,
    pub(in crate::room) last_move_at: Option<Millis>,
}

impl Activity {
    pub(in crate::room) fn new(id: ActivityId, plan: Plan) -> Self {
        let kind = match plan {
            Plan::Tournament(plan) => ActivityKind::Tournament(Box::new(Tournament::new(plan))),
            Plan::Practice(plan) => ActivityKind::Practice(plan),
            Plan::Pairs(plan) => ActivityKind::Pairs(Pairs::new(plan)),
            Plan::Experiment(plan) => ActivityKind::Experiment(Experiment::new(plan)),
        };
        Self {
            id,
            kind,
            begun: false,
            ended_early: false,
            announced: false,
            hint: String::new(),
            last_move_at: None,
        }
    }

    pub fn tournament(&self) -> Option<&Tournament> {
        if let ActivityKind::Tournament(tournament) = &self.kind { Some(tournament) } else { None }
    }

    pub fn pairs(&self) -> Option<&Pairs> {
        if let ActivityKind::Pairs(pairs) = &self.kind { Some(pairs) } else { None }
    }

    pub fn experiment(&self) -> Option<&Experiment> {
        if let ActivityKind::Experiment(experiment) = &self.kind { Some(experiment) } else { None }
    }

    pub fn activity_type(&self) -> ActivityType {
        match self.kind {
            ActivityKind::Tournament(_) => ActivityType::Tournament,
            ActivityKind::Practice(_) => ActivityType::Practice,
            ActivityKind::Pairs(_) => ActivityType::Pairs,
            ActivityKind::Experiment(_) => ActivityType::Experiment,
        }
    }

    /// The same activity, to be played again.
    pub fn plan(&self) -> Plan {
        match &self.kind {
            ActivityKind::Tournament(tournament) => Plan::Tournament(tournament.plan.clone()),
            ActivityKind::Practice(plan) => Plan::Practice(plan.clone()),
            ActivityKind::Pairs(pairs) => Plan::Pairs(pairs.plan.clone()),
            ActivityKind::Experiment(experiment) => Plan::Experiment(experiment.plan.clone()),
        }
    }

    pub fn turn_rules(&self) -> TurnRules {
        self.tournament().map(|tournament| tournament.plan.turns).unwrap_or_default()
    }

    /// Whether students can start games of their own in it now.
    pub fn is_under_way(&self) -> bool {
        self.begun && !self.ended_early
    }

    pub fn is_over(&self, room: &Room) -> bool {
        self.ended_early || self.tournament().is_some_and(|tournament| tournament.is_over(room))
    }

    /// Whether this student has played all that it asks of them.
    pub fn is_over_for(&self, room: &Room, seat: SeatId) -> bool {
        let all_played = || match &self.kind {
            ActivityKind::Tournament(_) => false,
            ActivityKind::Practice(plan) => match room.current_homework() {
                Some(homework) => homework.state(room, seat).is_done(),
                None => plan.next_board(room, seat).is_none(),
            },
            ActivityKind::Pairs(pairs) => pairs.next_board(room, seat).is_none(),
            ActivityKind::Experiment(experiment) => experiment.is_over_for(room, seat),
        };
        self.is_over(room) || (room.game_of(seat).is_none() && all_played())
    }

    /// A countdown for the whole class, such as talk time.
    pub fn countdown(&self, room: &Room) -> Option<Countdown> {
        if self.ended_early {
            return None;
        }
        let end = match &self.kind {
            ActivityKind::Tournament(tournament) => tournament.talk_ends(),
            ActivityKind::Experiment(experiment) => experiment.earliest_thinking_ends(room),
            ActivityKind::Practice(_) | ActivityKind::Pairs(_) => None,
        };
        end.map(|end| room.time.countdown(end))
    }

    /// Whether a newcomer in this team would have something to play.
    pub fn is_open_to(&self, team: TeamId) -> bool {
        self.ended_early || self.tournament().is_none_or(|tournament| tournament.is_open_to(team))
    }

    pub(in crate::room) fn next_step(&self, room: &Room) -> Option<Step> {
        if self.ended_early {
            return None;
        }
        match &self.kind {
            ActivityKind::Tournament(tournament) => tournament.next_step(room),
            _ if !self.begun => Some(Step::Begin),
            ActivityKind::Experiment(_) => self.countdown(room).map(|_| Step::EndThinking),
            ActivityKind::Pairs(pairs) => pairs.is_anyone_held(room).then_some(Step::OpenNextPart),
            ActivityKind::Practice(_) => None,
        }
    }

    /// What has to be drawn by lot before any game starts.
    pub(in crate::room) fn lots_to_draw(&self, room: &Room) -> Option<Auto> {
        if !self.is_under_way() {
            return None;
        }
        match &self.kind {
            ActivityKind::Pairs(pairs) => {
                let has_two_singles = pairs.singles(room).nth(1).is_some();
                has_two_singles.then_some(Auto::PairUp)
            }
            ActivityKind::Experiment(experiment) => {
                let has_newcomer = experiment.unassigned(room).next().is_some();
                has_newcomer.then_some(Auto::AssignArms)
            }
            ActivityKind::Tournament(_) | ActivityKind::Practice(_) => None,
        }
    }

    /// The games that should start with nobody asking.
    pub(in crate::room) fn ready_games(&self, room: &Room) -> Vec<NewGame> {
        match &self.kind {
            ActivityKind::Tournament(tournament) if !self.ended_early => {
                tournament.ready_games(room)
            }
            // A homework opens on what there is to do.
            _ if !self.is_under_way() || room.current_homework().is_some() => Vec::new(),
            _ => own_pace::seats_to_start(room)
                .filter_map(|seat| self.next_game(room, seat))
                .collect(),
        }
    }

    fn next_game(&self, room: &Room, seat: SeatId) -> Option<NewGame> {
        match &self.kind {
            ActivityKind::Tournament(_) => None,
            ActivityKind::Practice(plan) => plan.game(seat, plan.next_board(room, seat)?).ok(),
            // A pair has one game, which the lower seat starts.
            ActivityKind::Pairs(pairs)
                if pairs.partner(seat).is_some_and(|partner| partner < seat) =>
            {
                None
            }
            ActivityKind::Pairs(pairs) => {
                pairs.game(room, seat, pairs.next_board(room, seat)?).ok()
            }
            ActivityKind::Experiment(experiment) => experiment.next_game(room, seat),
        }
    }

    /// The game that a student asks for, on the board with this place in the plan.
    pub(in crate::room) fn chosen_game(
        &self,
        room: &Room,
        seat: SeatId,
        board: usize,
    ) -> Result<NewGame, Rejection> {
        match &self.kind {
            ActivityKind::Tournament(_) => Err(Rejection::NotNow),
            ActivityKind::Practice(plan) => plan.game(seat, board),
            ActivityKind::Pairs(pairs) => pairs.game(room, seat, board),
            ActivityKind::Experiment(experiment) => {
                let next =
                    experiment.next_game(room, seat).filter(|game| game.not_before.is_none());
                next.ok_or(Rejection::NotNow)
            }
        }
    }
}

impl Room {
    /// Whether the activity could end now at no cost. A homework never can, since students who
    /// have not opened it yet have no seat.
    pub fn has_everyone_finished(&self) -> bool {
        if self.seat_count() == 0 || self.current_homework().is_some() {
            return false;
        }
        self.seats().all(|seat| self.activity().is_over_for(self, seat.id))
    }

    /// The current activity, if it is a tournament that has not been stopped.
    pub fn running_tournament(&self) -> Result<&Tournament, Rejection> {
        self.running_activity()?.tournament().ok_or(Rejection::NotNow)
    }

    pub(in crate::room) fn running_pairs(&self) -> Result<&Pairs, Rejection> {
        self.running_activity()?.pairs().ok_or(Rejection::NotNow)
    }

    fn running_activity(&self) -> Result<&Activity, Rejection> {
        let activity = self.activity();
        if activity.ended_early { Err(Rejection::NotNow) } else { Ok(activity) }
    }
}
