//! The review of a whole room.

use super::{ReviewedGame, StarredMoment, class::ClassReview, summary::Summary};
use crate::{
    insight::{Results, SolverSet},
    nim::Setup,
    room::sort_key,
    room::{ActivityId, ActivityKind, BoardNames, Code, Lesson, Millis, Room, Scope},
    view::{CheckOffer, FinalResult, TeamPlans},
};

#[derive(Debug)]
pub(crate) struct Review {
    pub code: Code,
    pub title: String,
    pub board_names: BoardNames,
    pub opened_at: Millis,
    pub simulated: bool,
    pub students: usize,
    /// The listed students who did not come.
    pub absent: Vec<String>,
    pub is_homework: bool,
    /// How the latest final ended.
    pub result: Option<FinalResult>,
    pub can_debrief: bool,
    /// A debrief is on the projector now.
    pub in_debrief: bool,
    pub in_check: bool,
    /// A practice for some of the class has been set, and is not over.
    pub is_practising: bool,
    pub latest_activity: ActivityId,
    /// The game to suggest, once that activity is over.
    pub next_board: Option<Setup>,
    pub secrets: Vec<Secrecy>,
    pub plans: Vec<TeamPlans>,
    pub starred: Vec<StarredMoment>,
    pub class: Option<i64>,
    /// The course's lesson after this room's.
    pub next_lesson: Option<Lesson>,
    /// The sets of rules, in the order that they were set. There is at least one.
    pub subjects: Vec<Subject>,
}

/// All about one set of rules.
#[derive(Debug)]
pub(crate) struct Subject {
    pub summary: Summary,
    /// `None` until a game has started.
    pub class: Option<ClassReview>,
    pub games: Vec<ReviewedGame>,
    /// The room has had work that is no evidence: levels of the path, or robots.
    pub has_practice: bool,
}

/// The most useful thing for the teacher to do next.
#[derive(Debug)]
pub(crate) enum NextInReview<'a> {
    CarryOnDebrief,
    /// The lesson is under way, and is run from the room's page.
    BackToRoom,
    Debrief(Scope),
    Check(CheckOffer),
    Practice,
    Sequel(&'a Setup),
}

/// An activity or part, and whether the class has been told its strategy.
#[derive(Debug)]
pub(crate) struct Secrecy {
    pub scope: Scope,
    pub setups: Vec<Setup>,
    pub revealed: bool,
    pub played: bool,
}

impl Review {
    pub fn of(room: &Room, solvers: &SolverSet) -> Self {
        let mut absent: Vec<String> = room.absentees().map(|place| place.name.clone()).collect();
        absent.sort_by_cached_key(|name| sort_key(name));
        let is_for_some = match &room.activity().kind {
            ActivityKind::Practice(plan) => plan.only.is_some(),
            ActivityKind::Path(plan) => !plan.starts.is_empty(),
            _ => false,
        };
        let mut latest_first = room.activities().iter().rev();
        Self {
            code: room.code,
            title: room.title.clone(),
            board_names: room.board_names(),
            opened_at: room.opened_at,
            simulated: room.options.simulated,
            students: room.students().count(),
            absent,
            is_homework: room.current_homework().is_some(),
            result: latest_first.find_map(|activity| FinalResult::of(room, activity)),
            can_debrief: room.can_overlay(),
            in_debrief: room.debrief().is_some(),
            secrets: room.scopes().map(|scope| Secrecy::of(room, scope)).collect(),
            plans: TeamPlans::of_room(room),
            starred: StarredMoment::all(room),
            class: room.class,
            next_lesson: room.lesson().and_then(|run| run.lesson.next()),
            in_check: room.running_check().is_some(),
            is_practising: is_for_some && !room.activity().is_over(room),
            latest_activity: room.activity().id,
            next_board: room
                .next_board()
                .filter(|_| room.activity().is_over(room) && room.step_to_come().is_none()),
            subjects: Subject::all(room, solvers),
        }
    }

    #[cfg(test)]
    pub fn classes(&self) -> impl Iterator<Item = &ClassReview> {
        self.subjects.iter().filter_map(|subject| subject.class.as_ref())
    }

    pub fn next(&self, subject: &Subject) -> NextInReview<'_> {
        let summary = &subject.summary;
        let was_played = subject.class.is_some() || summary.has_maps();
        match (summary.check, &self.next_board) {
            _ if self.in_debrief => NextInReview::CarryOnDebrief,
            _ if self.in_check || !self.can_debrief => NextInReview::BackToRoom,
            _ if !summary.revealed && was_played => NextInReview::Debrief(summary.scope),
            _ if !summary.revealed => NextInReview::BackToRoom,
            (Some(offer), _) if !summary.checked => NextInReview::Check(offer),
            _ if !summary.not_yet().is_empty() && !self.is_practising => NextInReview::Practice,
            (_, Some(setup)) => NextInReview::Sequel(setup),
            (_, None) => NextInReview::BackToRoom,
        }
    }

    /// Whether this needs a debrief button of its own, beside the main one.
    pub fn offers_debrief_of(&self, secret: &Secrecy) -> bool {
        self.can_debrief && secret.played && (self.secrets.len() > 1 || secret.revealed)
    }

    /// The place of the subject that was asked for, or else of the latest activity's busiest.
    pub fn subject_to_show(&self, asked: Option<usize>) -> usize {
        let weight = |&place: &usize| {
            let subject = &self.subjects[place];
            (subject.summary.scope, subject.games.len())
        };
        let busiest = (0..self.subjects.len()).rev().max_by_key(weight);
        asked.filter(|&place| place < self.subjects.len()).or(busiest).unwrap_or(0)
    }
}

impl Subject {
    /// The game that has the most to talk about. Of equals, it is the earliest.
    pub fn game_to_start_with(&self) -> Option<&ReviewedGame> {
        let eventful = self.games.iter().filter(|game| game.story.plot.is_some());
        eventful.rev().max_by_key(|game| game.story.interest())
    }

    /// Those that the teacher set, and that have been played or checked. Before any has, the first.
    fn all(room: &Room, solvers: &SolverSet) -> Vec<Self> {
        let mut games = Results::of_each_game(room, solvers);
        if games.iter().any(Results::has_begun) {
            games.retain(Results::has_begun);
        } else {
            games.truncate(1);
        }
        games.iter().filter_map(|results| Self::of(room, results, solvers)).collect()
    }

    fn of(room: &Room, results: &Results<'_>, solvers: &SolverSet) -> Option<Self> {
        let games = results.evidence.iter().flat_map(|evidence| &evidence.games);
        Some(Self {
            summary: Summary::of(room, results)?,
            games: games.map(|game| ReviewedGame::of(room, game, solvers)).collect(),
            has_practice: room.learners().next().is_some() || !room.programs().is_empty(),
            class: ClassReview::of(room, results, solvers),
        })
    }
}

impl Secrecy {
    fn of(room: &Room, scope: Scope) -> Self {
        Self {
            scope,
            setups: room.setups_in(scope),
            revealed: room.is_revealed(scope),
            played: room.games_in(scope).next().is_some()
                || (room[scope.activity].mapping().is_some()
                    && room[scope.activity].has_any_work()),
        }
    }
}
