//! The log. Events record outcomes, never intentions, and hold nothing that a person typed.
//!
//! Each part of a room owns its events, in an `events.rs` beside it. Their shapes are stored, with
//! every type that they hold, so add to them and never change them. No two may have the same name.

use serde::{Deserialize, Serialize};

use super::{
    Audience, ExperimentEvent, GameEvent, HighlightEvent, HomeworkEvent, Intervention, LessonEvent,
    MapEvent, Millis, PairsEvent, PathEvent, PeopleEvent, PracticeEvent, RobotEvent, Room,
    RoomEvent, TeachingEvent, TournamentEvent, time::Moment,
};

/// What a part of the room says about its own events.
pub(super) trait OwnedEvent {
    /// `at` is the time of day, and `now` is the same moment on the room's own clock.
    fn apply(&self, room: &mut Room, at: Millis, now: Moment);

    /// Adds those whose phones it can concern. The event has not yet been applied to `room`.
    fn wake(&self, _room: &Room, audience: &mut Audience) {
        audience.everyone = true;
    }

    /// Its line in the teacher's record. The ordinary run of a lesson has none.
    fn intervention(&self) -> Option<Intervention> {
        None
    }
}

macro_rules! events {
    ($($owner:ident($events:ty),)*) => {
        /// An event is stored without its owner, which follows from its name.
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(untagged)]
        pub(crate) enum Event {
            $($owner($events),)*
        }

        $(impl From<$events> for Event {
            fn from(event: $events) -> Self {
                Self::$owner(event)
            }
        })*

        impl Event {
            pub(super) fn owned(&self) -> &dyn OwnedEvent {
                match self {
                    $(Self::$owner(event) => event,)*
                }
            }

            /// Each owner's reason for refusing a stored event.
            #[cfg(test)]
            pub fn refusals(stored: &serde_json::Value) -> Vec<String> {
                let refusals = [$(<$events>::deserialize(stored).err(),)*];
                refusals.into_iter().flatten().map(|error| error.to_string()).collect()
            }
        }
    };
}

// Reading tries each owner in turn, so the commonest come first.
events! {
    Game(GameEvent),
    Map(MapEvent),
    Path(PathEvent),
    Robot(RobotEvent),
    Teaching(TeachingEvent),
    People(PeopleEvent),
    Room(RoomEvent),
    Tournament(TournamentEvent),
    Practice(PracticeEvent),
    Homework(HomeworkEvent),
    Pairs(PairsEvent),
    Experiment(ExperimentEvent),
    Lesson(LessonEvent),
    Highlight(HighlightEvent),
}

impl Event {
    /// The version of the events that this program writes, stored beside each.
    pub const VERSION: i64 = 2;

    pub fn intervention(&self) -> Option<Intervention> {
        self.owned().intervention()
    }
}
