//! Opening a room, pausing it, and opening and ending its activities.

use super::{pairs::partners, path};
use crate::{
    nim::ComputerLevel,
    room::Hint,
    room::{
        ActivityId, Capped, Change, Context, Design, Field, GameEvent, LessonEvent, Millis,
        NewRoom, Plan, PracticeEvent, PracticePlan, Rejection, Roll, Room, RoomEvent, Scope,
        SetAside, TeachingEvent, TeamId, TextSlot, clean_text,
        people::{places, team},
        teaching::highlights,
    },
};

const MAX_ACTIVITIES: usize = 100;

pub(in crate::room) fn open_room(
    room: &Room,
    new: NewRoom,
    context: &Context<'_>,
) -> Result<Change, Rejection> {
    if !room.activities().is_empty() {
        return Err(Rejection::NotNow);
    }
    let is_homework = matches!(new.plan, Plan::Homework(_));
    let teams = new.class.as_ref().and_then(Roll::team_count).unwrap_or(new.teams);
    let mut change = Change::from(RoomEvent::RoomOpened { teams, options: new.options });
    change.append(open_activity(room, teams, new.plan, &new.hint)?);
    change.set_text(TextSlot::Title, clean_text(Field::Title, &new.title)?);
    change.set_text(TextSlot::Prize, clean_text(Field::Prize, &new.prize)?);
    // The names are stored, so that another language or a later release does not rename a team.
    let names = team::default_names(context.language).into_iter().take(teams);
    for (index, name) in names.enumerate() {
        change.set_text(TextSlot::TeamName(TeamId::at(index)), name);
    }
    if is_homework {
        // Students come when they like, so there is nobody to wait for.
        change.push(RoomEvent::Begun);
        change
            .set_text(TextSlot::Instructions, clean_text(Field::Instructions, &new.instructions)?);
    }
    if let Some(lesson) = new.lesson {
        change.push(LessonEvent::LessonBegun { lesson, steps: lesson.steps().into() });
    }
    change.append(highlights::open_recap(new.recap));
    if let Some(roll) = &new.class {
        change.append(places::attach(roll));
    }
    Ok(change)
}

/// Ends the activity `after`, and opens another.
pub(in crate::room) fn open_next(
    room: &Room,
    after: ActivityId,
    plan: Plan,
    hint: &Hint,
) -> Result<Change, Rejection> {
    // A homework has a room of its own.
    if let Plan::Homework(_) = plan {
        return Err(Rejection::NotNow);
    }
    let mut change = end_activity(room, after)?;
    change.append(open_activity(room, room.teams().len(), plan, hint)?);
    Ok(change)
}

fn open_activity(room: &Room, teams: usize, plan: Plan, hint: &Hint) -> Result<Change, Rejection> {
    plan.check(teams)?;
    let so_far = room.activities().len();
    if so_far >= MAX_ACTIVITIES {
        return Err(Rejection::TooMany { of: Capped::Activities, most: MAX_ACTIVITIES });
    }
    let has_hint = matches!(&plan, Plan::Experiment(plan) if plan.design == Design::Hint);
    if has_hint
        && *hint == Hint::BuiltIn
        && plan.boards().iter().any(|setup| setup.board.has_chance())
    {
        return Err(Rejection::HintIsFalse);
    }
    let (is_for_some, options) = match &plan {
        Plan::Practice(plan) => (plan.only.is_some(), options_of(plan)),
        Plan::Path(plan) => (!plan.starts.is_empty(), path::opening(plan)),
        _ => (false, Change::default()),
    };
    let follows_the_reveal =
        is_for_some && plan.boards().iter().all(|setup| room.has_revealed(&setup.board));
    let is_in_pairs = matches!(plan, Plan::Pairs(_));
    let mut change = Change::from(RoomEvent::ActivityOpened { plan: Box::new(plan) });
    change.append(options);
    if follows_the_reveal {
        // The class has been taught these rules, so the practice has no secret and needs no debrief.
        change.push(TeachingEvent::Revealed {
            scope: Scope { activity: ActivityId::at(so_far), part: 0 },
        });
    }
    if is_in_pairs {
        change.append(partners::reunite(room));
    }
    if has_hint && let Hint::Typed(hint) = hint {
        change.set_text(TextSlot::Hint(ActivityId::at(so_far)), clean_text(Field::Hint, hint)?);
    }
    Ok(change)
}

/// The events for what a stored plan leaves out.
fn options_of(plan: &PracticePlan) -> Change {
    let is_usual = plan.computer == ComputerLevel::Perfect;
    let mut change =
        Change::unless(is_usual, PracticeEvent::ComputerLevelSet { level: plan.computer });
    if let Some(seats) = plan.only.clone() {
        change.push(PracticeEvent::PracticeSetFor { seats });
        // These students are in the room already, so there is nobody to wait for.
        change.push(RoomEvent::Begun);
    }
    change
}

pub(in crate::room) fn end_activity(
    room: &Room,
    activity: ActivityId,
) -> Result<Change, Rejection> {
    if activity != room.activity().id {
        return Err(Rejection::NotNow);
    }
    let mut change = Change::default();
    for game in room.running_games() {
        change.push(GameEvent::GameSetAside { game: game.id, why: SetAside::Stopped });
    }
    if !room.activity().is_over(room) {
        change.push(RoomEvent::ActivityEnded);
    }
    if room.time.is_paused() {
        change.push(RoomEvent::Resumed);
    }
    Ok(change)
}

pub(in crate::room) fn set_paused(room: &Room, paused: bool, now: Millis) -> Change {
    let event = if paused {
        RoomEvent::Paused { since: now, interrupted: false }
    } else {
        RoomEvent::Resumed
    };
    Change::unless(room.time.is_paused() == paused, event)
}
