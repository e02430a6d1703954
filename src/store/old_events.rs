//! Replaying a stored log as today's model has it, so that the core need know no older one.

use serde::Deserialize;
use uuid::Uuid;

use super::StoreError;
use crate::{
    nim::Setup,
    room::{
        CHECK_TRIES, CheckPlan, DebriefPlan, Event, HomeworkPlan, Millis, Plan, Question, Room,
        RoomEvent, Scope, Slide, TeachingEvent,
    },
};

/// A row of the log: its time, its version and its body.
pub(super) type StoredEvent = (Millis, i64, String);

/// The events of version 1 whose shapes are no longer written.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Retired {
    /// It lists no slides, since they were always the same.
    DebriefOpened { scope: Scope, questions: Vec<Question>, setup: Setup },
    /// It came just after the opening of a practice, and made that a homework.
    HomeworkSet { due: Millis, beat_boards: bool, check: Option<(CheckPlan, Uuid)>, invent: bool },
}

pub(super) fn replay(log: &[StoredEvent], room: &mut Room) -> Result<(), StoreError> {
    for (index, (at, version, body)) in log.iter().enumerate() {
        let event = match *version {
            1 => from_version_1(body, log.get(index + 1), room)?,
            Event::VERSION => Some(serde_json::from_str(body)?),
            _ => return Err(StoreError::Newer),
        };
        if let Some(event) = event {
            room.apply_event(*at, &event);
        }
    }
    room.log_length = log.len() as i64;
    Ok(())
}

/// `room` has had every earlier event. It gives `None` for an event that now changes nothing.
fn from_version_1(
    body: &str,
    next: Option<&StoredEvent>,
    room: &Room,
) -> Result<Option<Event>, StoreError> {
    let mut event = match serde_json::from_str(body) {
        Ok(event) => event,
        Err(error) => match serde_json::from_str(body).map_err(|_| error)? {
            Retired::DebriefOpened { scope, questions, setup } => {
                TeachingEvent::DebriefPlanned(Box::new(with_fixed_slides(scope, questions, setup)))
                    .into()
            }
            Retired::HomeworkSet { .. } => return Ok(None),
        },
    };
    match &mut event {
        Event::Room(RoomEvent::ActivityOpened { plan }) => {
            let next = next.and_then(|(_, _, body)| serde_json::from_str(body).ok());
            if let Some(Retired::HomeworkSet { due, beat_boards, check, invent }) = next {
                let boards = plan.boards().into_iter().cloned().collect();
                **plan = Plan::Homework(HomeworkPlan {
                    prove: false,
                    robot: false,
                    levels: Vec::new(),
                    boards,
                    due,
                    beat_boards,
                    check,
                    invent,
                    needs_cards: false,
                });
            }
        }
        // A homework's tries were numbered among the room's checks, and a check's number picks its papers.
        Event::Teaching(TeachingEvent::CheckOpened { plan, .. })
            if room.homework().is_some_and(|set| set.plan.check.is_some()) =>
        {
            let shift = CHECK_TRIES % plan.papers.len();
            plan.papers.rotate_left(shift);
        }
        // A spotlight could wait under a debrief or a check, which went on taking answers.
        Event::Teaching(TeachingEvent::SpotlightSet { writing }) => {
            let is_under_another = room.debrief().is_some() || room.open_check().is_some();
            if is_under_another || (writing.is_none() && room.spotlight().is_none()) {
                return Ok(None);
            }
        }
        _ => {}
    }
    Ok(Some(event))
}

fn with_fixed_slides(scope: Scope, questions: Vec<Question>, setup: Setup) -> DebriefPlan {
    let mut slides = Vec::new();
    for question in 0..questions.len() {
        slides.extend([Slide::Ask(question), Slide::Votes(question), Slide::Answer(question)]);
    }
    slides.extend(setup.board.chapters().into_iter().map(|chapter| Slide::Explain(0, chapter)));
    let (usual_length, reasons, setups) = (slides.len(), Vec::new(), vec![setup]);
    DebriefPlan { scope, questions, reasons, setups, slides, usual_length }
}
