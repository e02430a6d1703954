//! A room that follows one of the course's lessons. The teacher may leave it for any activity, and come back.

pub(super) mod events;
pub(super) mod lessons;

use std::{cmp::Reverse, sync::Arc};

use self::{
    events::LessonEvent,
    lessons::{Lesson, LessonStep},
};
use super::activities::lifecycle;
use crate::{
    nim::Setup,
    room::{ActivityId, Change, Hint, MapOf, Millis, PairsPlan, Plan, Rejection, Room, Topic},
};

const MINUTE: Millis = 60_000;
/// A longer silence is a break, or the week until the lesson is carried on.
const LONGEST_SILENCE: Millis = 15 * MINUTE;
/// Pairs have time for this many of the class's inventions.
const INVENTIONS_PLAYED: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct LessonRun {
    pub lesson: Lesson,
    pub steps: Arc<[LessonStep]>,
    /// The activity of each step that has been opened. There is at least one.
    opened: Vec<ActivityId>,
    /// The time that the class has spent on it, without breaks.
    spent: Millis,
}

impl LessonRun {
    /// The place of the latest step that has been opened.
    pub fn reached(&self) -> usize {
        self.opened.len() - 1
    }
}

impl Room {
    pub fn lesson(&self) -> Option<&LessonRun> {
        self.lesson.as_ref()
    }

    /// It is `None` unless the current activity is one of the lesson's.
    pub fn lesson_step(&self) -> Option<&LessonStep> {
        let run = self.lesson().filter(|run| run.opened.last() == Some(&self.activity().id))?;
        run.steps.get(run.reached())
    }

    /// The place of the step that has not been opened yet, if there is one.
    pub fn step_to_come(&self) -> Option<usize> {
        self.lesson().filter(|run| run.opened.len() < run.steps.len()).map(|run| run.opened.len())
    }

    /// Whether the lesson's next step plays the games that are invented in this one.
    pub fn wants_inventions(&self) -> bool {
        let next = self.lesson().zip(self.step_to_come()).map(|(run, place)| &run.steps[place]);
        next.is_some_and(|next| next.plays_inventions)
            && self.lesson_step().is_some()
            && self.activity().is_under_way()
    }

    /// Whether the activity is over, and has had any debrief and check that are due.
    pub fn is_between_steps(&self) -> bool {
        self.activity().is_over(self) && self.debrief_due().is_none() && self.check_due().is_none()
    }

    /// Whether a lesson still has a step to open or to end, or its last debrief to hold. A check can be left out.
    pub fn has_lesson_to_finish(&self) -> bool {
        let is_to_be_taught = self.lesson_step().is_some_and(|step| step.debrief_minutes > 0)
            && (!self.is_taught(self.latest_scope()) || self.debrief().is_some());
        self.lesson().is_some()
            && (self.step_to_come().is_some() || !self.activity().is_over(self) || is_to_be_taught)
    }

    /// How late it is for the part that is under way to end. It is `None` while the lesson is on time.
    pub fn minutes_behind(&self, now: Millis) -> Option<u16> {
        let (run, step) = (self.lesson()?, self.lesson_step()?);
        let is_past_debrief = self.debrief().is_none() && self.is_taught(self.latest_scope());
        let allowed = match self.activity().is_over(self) {
            false => step.minutes,
            true if is_past_debrief => step.all_minutes(),
            true => step.minutes + step.debrief_minutes,
        };
        let earlier: u16 = run.steps[..run.reached()].iter().map(LessonStep::all_minutes).sum();
        let spent = (run.spent + self.working_time_until(now)) / MINUTE;
        let is_finished =
            self.step_to_come().is_none() && self.is_between_steps() && !self.is_teaching();
        u16::try_from(spent - Millis::from(earlier + allowed))
            .ok()
            .filter(|&late| late > 0 && !is_finished)
    }

    /// The clock starts with the first student or the first move, since a room may be opened before the bell.
    fn working_time_until(&self, at: Millis) -> Millis {
        let has_begun = self.seat_count() > 0
            || self.activities().iter().any(|activity| activity.has_any_work());
        let silence = at - self.changed_at;
        if has_begun && !self.time.is_paused() && (0..LONGEST_SILENCE).contains(&silence) {
            silence
        } else {
            0
        }
    }

    /// Takes in the time since the room's previous event.
    pub(in crate::room) fn count_lesson_time(&mut self, at: Millis) {
        if self.lesson.is_some() {
            let worked = self.working_time_until(at);
            self.lesson.iter_mut().for_each(|run| run.spent += worked);
        }
    }

    /// Those whose inventors got furthest with their maps come first.
    fn best_inventions(&self) -> Vec<Setup> {
        let mut invented = Vec::new();
        for writing in self.writings().iter().filter(|writing| !self[writing.seat].removed) {
            if let Topic::Invention { setup, .. } = &writing.topic {
                let map = self.own_map(MapOf::Invention { writing: writing.id }, writing.seat);
                invented.push((Reverse(map.map(|map| map.sheet.milestone)), setup));
            }
        }
        invented.sort_by_key(|&(milestone, _)| milestone);
        let mut best: Vec<Setup> = Vec::new();
        for (_, setup) in invented {
            if best.len() < INVENTIONS_PLAYED && !best.contains(setup) {
                best.push(setup.clone());
            }
        }
        best
    }
}

/// Ends the current activity, and opens the lesson's step with this place.
pub(in crate::room) fn open_step(room: &Room, place: usize) -> Result<Change, Rejection> {
    let run =
        room.lesson().filter(|_| room.step_to_come() == Some(place)).ok_or(Rejection::NotNow)?;
    let step = &run.steps[place];
    let invented =
        Some(room.best_inventions()).filter(|boards| step.plays_inventions && !boards.is_empty());
    let plan = invented
        .map_or_else(|| step.plan.clone(), |boards| Plan::Pairs(PairsPlan { parts: vec![boards] }));
    let mut change = lifecycle::open_next(room, room.activity().id, plan, &Hint::BuiltIn)?;
    change.push(LessonEvent::LessonStepOpened);
    Ok(change)
}
