//! What the projector may show. Anyone with the code can open it, so it holds no student's name
//! unless its own teacher asks.

mod games;
mod landmarks;
mod show;

pub(crate) use crate::view::activities::experiment::slide::{Gap, ResultsView};
pub(crate) use crate::view::activities::tournament::podium::{OpenPodium, PodiumPlace};
pub(crate) use games::{GamesView, MOST_BOARDS, ProjectorGame, Versus};
pub(crate) use landmarks::{Landmark, Route, Stop};
pub(crate) use show::{BracketSlide, Headline, Show};

use super::{
    CheckOffer, FinalResult, HuddleProgress, NextStep, TeamPlans, Upset, debrief_map::wording,
};
use crate::room::TurnRef;
use crate::room::{ActivityId, Code, Lesson, Overlay, Room, Scope, SeatId, Side, Step};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ProjectorView {
    pub code: Code,
    pub title: String,
    pub activity: ActivityId,
    /// Empty unless there is a last game still to be won.
    pub prize: String,
    /// The teacher takes the computer's place in that game.
    pub is_against_teacher: bool,
    pub students: usize,
    pub paused: bool,
    pub locked: bool,
    /// Students are taking their seats back, and need the code.
    pub is_reseating: bool,
    pub simulated: bool,
    /// The class has been told that a winning strategy exists.
    pub announced: bool,
    pub huddle: Option<HuddleProgress>,
    pub upset: Option<Upset>,
    pub rematch_demands: usize,
    /// The teams have written plans, and the time has come at which the teacher may show them.
    pub has_plans: bool,
    /// The lesson, and the place of the step that is under way.
    pub lesson_step: Option<(Lesson, usize)>,
    pub show: Show,
    /// It is shown for a moment before `show`, if it is news.
    pub just_finished: Option<GamesView>,
    /// Empty unless the teacher has asked for them.
    pub champions_names: Vec<String>,
    pub prompt: Option<Prompt>,
    /// A step that the lesson is complete without.
    pub optional_step: Option<NextStep>,
    pub route: Option<Route>,
    /// Goes back in a debrief or in a recorded game.
    pub step_back: Option<NextStep>,
    pub side_step: Option<NextStep>,
    /// Whether the debrief has its university wording. It is `None` where there is no choice.
    pub is_formal: Option<bool>,
    /// Takes back the latest move that was made on the projector.
    pub undo: Option<TurnRef>,
}

/// What the room's teacher has asked their own projector for.
#[derive(Debug, Clone, Default)]
pub(crate) struct TeachersWishes {
    /// A slide to go to, and the state of the lesson in which that was asked.
    pub slide: Option<(Landmark, String)>,
    /// The names of this activity's champions.
    pub names: Option<ActivityId>,
    /// The plans that the teams wrote in this activity.
    pub plans: Option<ActivityId>,
}

/// The one thing that the projector offers its teacher to do next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Prompt {
    Resume,
    /// Gives out a key of the pairs lesson, which the class is ready for.
    ReleaseKey(Scope),
    StartDebrief(Scope),
    StartCheck(CheckOffer),
    Advance(NextStep),
    /// Some teams have phones and some have none, so the teacher says whether all of them play.
    DrawWithOrWithoutEmptyTeams(NextStep),
    /// The end of an activity that goes at each student's pace.
    End {
        is_next: bool,
    },
}

impl ProjectorView {
    /// The projector as anyone may see it.
    pub fn of(room: &Room) -> Self {
        Self::for_teacher(room, &TeachersWishes::default())
    }

    pub fn for_teacher(room: &Room, wishes: &TeachersWishes) -> Self {
        let activity = room.activity();
        let mut route = Route::of(room);
        if let (Some(route), Some((landmark, during))) = (&mut route, &wishes.slide) {
            route.go_to(*landmark, during);
        }
        let is_live = route.as_ref().is_some_and(|route| !route.is_looking_back());
        let is_prize_open = activity.tournament().is_some()
            && !activity.ended_early()
            && FinalResult::of(room, activity).is_none();
        let is_debriefing = room.debrief().is_some() || activity.is_over(room);
        let plans = if is_debriefing { TeamPlans::of_activity(room, activity) } else { Vec::new() };
        let wants_names = wishes.names == Some(activity.id);
        Self {
            code: room.code,
            title: room.title.clone(),
            activity: activity.id,
            prize: if is_prize_open { room.prize.clone() } else { String::new() },
            is_against_teacher: activity.is_against_teacher(room),
            students: room.seat_count(),
            paused: room.time.is_paused(),
            is_reseating: room.reseating.is_some(),
            locked: room.is_locked(),
            simulated: room.options.simulated,
            announced: activity.announced,
            huddle: HuddleProgress::of(room),
            upset: Upset::of(room).filter(|_| is_live),
            rematch_demands: room.rematch_demands(),
            has_plans: !plans.is_empty(),
            lesson_step: room
                .lesson_step()
                .and(room.lesson())
                .map(|run| (run.lesson, run.reached())),
            show: if wishes.plans == Some(activity.id) && !plans.is_empty() {
                Show::Plans(plans)
            } else {
                Show::of(room, route.as_ref())
            },
            just_finished: if is_live { GamesView::just_finished(room) } else { None },
            champions_names: if wants_names { champions_names(room) } else { Vec::new() },
            prompt: Prompt::of(room),
            optional_step: NextStep::of(room).filter(|next| match next.step {
                Step::OpenChallenge => room.debrief_due().is_none(),
                _ => next.is_optional(),
            }),
            route,
            step_back: step_back(room).map(|step| NextStep::taking(step, room)),
            side_step: NextStep::aside(room),
            is_formal: wording(room),
            undo: room.latest_entered_turn(),
        }
    }

    pub fn is_showing_plans(&self) -> bool {
        matches!(self.show, Show::Plans(_))
    }

    /// The slide has the prize on it, so the bar at the foot need not.
    pub fn has_prize_on_stage(&self) -> bool {
        matches!(self.show, Show::Lobby(_) | Show::Rules { .. } | Show::Versus(_))
    }

    pub fn is_screening(&self) -> bool {
        matches!(self.show, Show::Screening { .. })
    }

    pub fn is_looking_back(&self) -> bool {
        self.route.as_ref().is_some_and(Route::is_looking_back)
    }

    /// Students are being asked to join, so the slide itself has the address and the QR code.
    pub fn is_inviting(&self) -> bool {
        match &self.show {
            Show::Lobby(_) => true,
            Show::OwnPace(slide) => !slide.class.begun,
            _ => false,
        }
    }

    /// The slide honours the champions, and there are students who could be named.
    pub fn has_place_for_names(&self) -> bool {
        let honours_a_team = match &self.show {
            Show::Champions(_) => true,
            Show::Over(Some(result)) => result.champion.is_team(),
            _ => false,
        };
        self.students > 0 && honours_a_team
    }
}

/// A lesson of the course explains the strategy in a debrief of its own, which a key would give away.
fn key_due(room: &Room) -> Option<Scope> {
    let activity = room.activity();
    if !activity.is_under_way() || room.lesson_step().is_some() {
        return None;
    }
    activity.pairs()?.key_due(room)
}

/// Back from the first slide leaves the debrief, so that one press too many can be taken back.
fn step_back(room: &Room) -> Option<Step> {
    if let Some(&Overlay::Recap(place)) = room.overlay() {
        return place.checked_sub(1).map(Step::ShowRecap);
    }
    let Some(debrief) = room.debrief() else {
        return room.screening()?.previous().map(Step::Screen);
    };
    let is_untouched = debrief.answer_count() == 0;
    debrief.previous().map(Step::ShowSlide).or(is_untouched.then_some(Step::CloseDebrief))
}

/// Those who played the champions' latest game against a team, and are still in the room.
fn champions_names(room: &Room) -> Vec<String> {
    let draw = room.activity().tournament().and_then(|tournament| tournament.draw.as_ref());
    let Some((draw, team)) = draw.and_then(|draw| Some((draw, draw.champion()?))) else {
        return Vec::new();
    };
    let line_up = draw.matches.iter().flatten().rev().find_map(|&game| {
        let side =
            Side::BOTH.into_iter().find(|&side| room[game].players[side].team() == Some(team))?;
        Some(Vec::from_iter(room[game].line_ups.seats(side)))
    });
    // Champions by walkovers alone have no line-up.
    let seats: Vec<SeatId> = line_up.unwrap_or_else(|| room[team].members.clone());
    let present = seats.into_iter().filter_map(|seat| room.find_seat(seat).ok());
    present.map(|seat| seat.name.clone()).collect()
}

impl Prompt {
    fn of(room: &Room) -> Option<Self> {
        if room.time.is_paused() {
            return Some(Self::Resume);
        }
        if room.is_teaching() {
            return NextStep::of(room).map(Self::Advance);
        }
        if let Some(scope) = key_due(room) {
            return Some(Self::ReleaseKey(scope));
        }
        let has_results = room.are_results_due();
        if let Some(scope) = room.debrief_due().filter(|_| !has_results) {
            return Some(Self::StartDebrief(scope));
        }
        if !has_results && let Some(scope) = room.check_due() {
            return CheckOffer::of(room, scope).map(Self::StartCheck);
        }
        match NextStep::of(room) {
            Some(next) if next.is_optional() => None,
            Some(next) if matches!(next.step, Step::Draw { .. }) => Some(Self::draw(room, next)),
            Some(next) => Some(Self::Advance(next)),
            None => Self::end(room),
        }
    }

    /// A class with no phones, or with hardly any, plays at the whiteboard in all its teams.
    fn draw(room: &Room, next: NextStep) -> Self {
        let joined = room.teams().iter().filter(|team| !team.members.is_empty()).count();
        if joined < 2 {
            Self::Advance(NextStep { step: Step::Draw { keep_empty: true }, ..next })
        } else if joined < room.teams().len() {
            Self::DrawWithOrWithoutEmptyTeams(next)
        } else {
            Self::Advance(next)
        }
    }

    fn end(room: &Room) -> Option<Self> {
        let activity = room.activity();
        if activity.tournament().is_some() || activity.is_over(room) {
            return None;
        }
        Some(Self::End { is_next: room.is_end_next() })
    }
}
