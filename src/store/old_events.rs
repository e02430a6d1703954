//! Reading a stored event as today's model has it, so that the core need know no older one.

use serde::Deserialize;

use super::StoreError;
use crate::{
    nim::Setup,
    room::{DebriefPlan, Event, Question, Room, Scope, Slide},
};

/// The events of version 1 whose shapes are no longer written.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Retired {
    /// It lists no slides, since they were always the same.
    DebriefOpened { scope: Scope, questions: Vec<Question>, setup: Setup },
}

/// `room` has had every earlier event. It gives `None` for an event that now changes nothing.
pub(super) fn read(version: i64, body: &str, room: &Room) -> Result<Option<Event>, StoreError> {
    if version > Event::VERSION {
        return Err(StoreError::Newer);
    }
    let event = match serde_json::from_str(body) {
        Ok(event) => event,
        Err(error) => serde_json::from_str::<Retired>(body).map_err(|_| error)?.into_event(),
    };
    Ok(if version == 1 { with_one_overlay(event, room) } else { Some(event) })
}

impl Retired {
    fn into_event(self) -> Event {
        let Self::DebriefOpened { scope, questions, setup } = self;
        let mut slides = Vec::new();
        for question in 0..questions.len() {
            slides.extend([Slide::Ask(question), Slide::Votes(question), Slide::Answer(question)]);
        }
        slides.extend(setup.board.chapters().into_iter().map(|chapter| Slide::Explain(0, chapter)));
        let (usual_length, footings, setups) = (slides.len(), Vec::new(), vec![setup]);
        let plan = DebriefPlan { scope, questions, footings, setups, slides, usual_length };
        Event::DebriefPlanned(Box::new(plan))
    }
}

/// In version 1 a spotlight could wait under a debrief or a check, which went on taking answers.
fn with_one_overlay(event: Event, room: &Room) -> Option<Event> {
    let is_out_of_sight = match event {
        Event::SpotlightSet { writing: Some(_) } => {
            room.debrief().is_some() || room.open_check().is_some()
        }
        Event::SpotlightSet { writing: None } => room.spotlight().is_none(),
        _ => false,
    };
    (!is_out_of_sight).then_some(event)
}
