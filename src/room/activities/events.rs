//! What happens to the room as a whole, and to whichever activity it is in.

use serde::{Deserialize, Serialize};

use crate::{
    room::{
        Activity, ActivityId, Millis, Options, Plan, Room,
        event::OwnedEvent,
        intervention::{Intervention, InterventionKind},
        time::Moment,
    },
    text::Language,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum RoomEvent {
    RoomOpened {
        teams: usize,
        options: Options,
    },
    LockSet {
        locked: bool,
    },
    /// The tag of the language for students and the projector, if the teacher has fixed one.
    LanguageSet {
        tag: Option<String>,
    },
    /// `since` is earlier than the event where the server was away.
    Paused {
        since: Millis,
        interrupted: bool,
    },
    Resumed,
    ActivityOpened {
        plan: Box<Plan>,
    },
    #[serde(rename = "activity_begun")]
    Begun,
    ActivityEnded,
    /// A homework that was closed takes work again.
    ActivityReopened,
    /// It stands where an event said which listed student had a seat that has since been erased.
    Redacted,
}

impl OwnedEvent for RoomEvent {
    fn apply(&self, room: &mut Room, at: Millis, now: Moment) {
        match *self {
            Self::RoomOpened { teams, options } => {
                room.opened_at = at;
                room.options = options;
                room.people.form_teams(teams);
            }
            Self::LockSet { locked } => room.people.set_locked(locked),
            Self::LanguageSet { ref tag } => {
                room.language = tag.as_deref().and_then(Language::with_tag)
            }
            Self::Paused { since, interrupted } => room.time.pause(since, interrupted),
            Self::Resumed => room.time.resume(at),
            Self::ActivityOpened { ref plan } => {
                room.set_overlay(None, now);
                let id = ActivityId::at(room.activities.len());
                room.activities.push(Activity::new(id, (**plan).clone()));
            }
            Self::Begun => room.activity_mut().begun = true,
            Self::ActivityEnded => room.activity_mut().ended_at = Some(at),
            Self::ActivityReopened => room.activity_mut().ended_at = None,
            Self::Redacted => {}
        }
    }

    fn intervention(&self) -> Option<Intervention> {
        match self {
            Self::ActivityEnded => Some(InterventionKind::EndedActivity.into()),
            Self::ActivityReopened => Some(InterventionKind::ReopenedHomework.into()),
            _ => None,
        }
    }
}
