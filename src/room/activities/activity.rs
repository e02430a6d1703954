//! One activity. What is particular to its type is behind [`Rules`].

use super::rules::Rules;
use crate::room::{
    ActivityId, ActivityType, Countdown, Design, Experiment, Hint, Homework, League, MapPlan,
    Millis, Pairs, PathPlan, Plan, PracticePlan, Rejection, Room, SeatId, Step, TeamId, Tournament,
    TurnRules,
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ActivityKind {
    Tournament(Box<Tournament>),
    Practice(PracticePlan),
    Homework(Box<Homework>),
    Pairs(Pairs),
    Experiment(Experiment),
    Map(MapPlan),
    League(Box<League>),
    Path(PathPlan),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Activity {
    pub id: ActivityId,
    pub kind: ActivityKind,
    /// The teacher has started an activity in which students go at their own pace.
    pub begun: bool,
    /// When the teacher stopped it. Only a tournament or a league can end without that.
    pub ended_at: Option<Millis>,
    /// The teacher said during it that a winning strategy exists.
    pub announced: bool,
    pub hint: Hint,
    pub(in crate::room) last_move_at: Option<Millis>,
}

impl Activity {
    pub(in crate::room) fn new(id: ActivityId, plan: Plan) -> Self {
        let kind = match plan {
            Plan::Tournament(plan) => ActivityKind::Tournament(Box::new(Tournament::new(plan))),
            Plan::Practice(plan) => ActivityKind::Practice(plan),
            Plan::Homework(plan) => ActivityKind::Homework(Box::new(Homework::new(plan))),
            Plan::Pairs(plan) => ActivityKind::Pairs(Pairs::new(plan)),
            Plan::Experiment(plan) => ActivityKind::Experiment(Experiment::new(plan)),
            Plan::Map(plan) => ActivityKind::Map(plan),
            Plan::Path(plan) => ActivityKind::Path(plan),
            Plan::League(plan) => ActivityKind::League(Box::new(League::new(plan))),
        };
        Self {
            id,
            kind,
            begun: false,
            ended_at: None,
            announced: false,
            hint: Hint::BuiltIn,
            last_move_at: None,
        }
    }

    /// It is `None` unless this is an experiment in which one arm reads a hint.
    pub fn hint_in_use(&self) -> Option<Hint> {
        (self.experiment()?.plan.design == Design::Hint).then(|| self.hint.clone())
    }

    /// Whether anybody has made a move, a mark or a robot in it.
    pub fn has_any_work(&self) -> bool {
        self.last_move_at.is_some()
    }

    pub fn ended_early(&self) -> bool {
        self.ended_at.is_some()
    }

    pub(in crate::room) fn rules(&self) -> &dyn Rules {
        match &self.kind {
            ActivityKind::Tournament(tournament) => &**tournament,
            ActivityKind::Practice(practice) => practice,
            ActivityKind::Homework(homework) => &**homework,
            ActivityKind::Pairs(pairs) => pairs,
            ActivityKind::Experiment(experiment) => experiment,
            ActivityKind::Map(plan) => plan,
            ActivityKind::Path(plan) => plan,
            ActivityKind::League(league) => &**league,
        }
    }

    pub(in crate::room) fn rules_mut(&mut self) -> &mut dyn Rules {
        match &mut self.kind {
            ActivityKind::Tournament(tournament) => &mut **tournament,
            ActivityKind::Practice(practice) => practice,
            ActivityKind::Homework(homework) => &mut **homework,
            ActivityKind::Pairs(pairs) => pairs,
            ActivityKind::Experiment(experiment) => experiment,
            ActivityKind::Map(plan) => plan,
            ActivityKind::Path(plan) => plan,
            ActivityKind::League(league) => &mut **league,
        }
    }

    pub fn homework(&self) -> Option<&Homework> {
        if let ActivityKind::Homework(homework) = &self.kind { Some(homework) } else { None }
    }

    pub fn tournament(&self) -> Option<&Tournament> {
        if let ActivityKind::Tournament(tournament) = &self.kind { Some(tournament) } else { None }
    }

    /// Whether students play in their teams, and not alone, in pairs or all together.
    pub fn has_teams(&self) -> bool {
        self.tournament().is_some_and(Tournament::has_teams)
            || self.mapping().is_some_and(|plan| plan.by_team)
            || self.league().is_some_and(|league| league.plan.by_team)
    }

    pub fn is_against_teacher(&self, room: &Room) -> bool {
        self.tournament().is_some_and(|tournament| tournament.is_against_teacher(room))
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
            ActivityKind::Homework(_) => ActivityType::Homework,
            ActivityKind::Pairs(_) => ActivityType::Pairs,
            ActivityKind::Experiment(_) => ActivityType::Experiment,
            ActivityKind::Map(_) => ActivityType::Map,
            ActivityKind::Path(_) => ActivityType::Path,
            ActivityKind::League(_) => ActivityType::League,
        }
    }

    /// The same activity, to be played again.
    pub fn plan(&self) -> Plan {
        self.rules().plan()
    }

    pub fn is_over(&self, room: &Room) -> bool {
        self.ended_early() || self.rules().is_over(room)
    }

    /// Whether this student has played all that it asks of them.
    pub fn is_over_for(&self, room: &Room, seat: SeatId) -> bool {
        self.is_over(room) || (room.game_of(seat).is_none() && self.rules().is_over_for(room, seat))
    }

    /// A countdown for the whole class, such as a huddle's.
    pub fn countdown(&self, room: &Room) -> Option<Countdown> {
        Some(room.time.countdown(self.running_rules()?.countdown_ends(room)?))
    }

    pub(in crate::room) fn next_step(&self, room: &Room) -> Option<Step> {
        self.running_rules()?.next_step(room)
    }

    /// `None` once the teacher has ended it.
    pub(in crate::room) fn running_rules(&self) -> Option<&dyn Rules> {
        (!self.ended_early()).then(|| self.rules())
    }

    pub fn turn_rules(&self) -> TurnRules {
        self.tournament().map(|tournament| tournament.plan.turns).unwrap_or_default()
    }

    /// Whether students can start games of their own in it now.
    pub fn is_under_way(&self) -> bool {
        self.begun && !self.ended_early()
    }

    /// Whether a newcomer in this team would have something to play.
    pub fn is_open_to(&self, team: TeamId) -> bool {
        self.ended_early() || self.tournament().is_none_or(|tournament| tournament.is_open_to(team))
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
        self.running_activity()?.tournament().ok_or(Rejection::NotInThisActivity)
    }

    pub(in crate::room) fn running_pairs(&self) -> Result<&Pairs, Rejection> {
        self.running_activity()?.pairs().ok_or(Rejection::NotInThisActivity)
    }

    pub(in crate::room) fn running_activity(&self) -> Result<&Activity, Rejection> {
        let activity = self.activity();
        if activity.ended_early() { Err(Rejection::ActivityEnded) } else { Ok(activity) }
    }
}
