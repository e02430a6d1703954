//! How far a class has got through the course, and so what to offer next.

use crate::{
    room::{Code, Lesson},
    store::LessonRoom,
};

#[derive(Debug)]
pub(in crate::web) struct CourseSoFar {
    /// It is `None` for the rooms that have no class.
    pub class: Option<i64>,
    /// The latest first.
    rooms: Vec<LessonRoom>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::web) enum Offer {
    Open(Lesson),
    CarryOn(Lesson, Code),
    /// The last lesson has been taught.
    Nothing,
}

impl CourseSoFar {
    /// `rooms` are all the teacher's.
    pub fn of_class(mut rooms: Vec<LessonRoom>, class: Option<i64>) -> Self {
        rooms.retain(|room| room.class == class);
        Self { class, rooms }
    }

    /// For the class that the teacher taught last.
    pub fn of_latest(rooms: Vec<LessonRoom>) -> Self {
        let class = rooms.first().and_then(|room| room.class);
        Self::of_class(rooms, class)
    }

    pub fn offer(&self) -> Offer {
        match self.rooms.first() {
            None => Offer::Open(Lesson::ALL[0]),
            Some(room) if room.finished => room.lesson.next().map_or(Offer::Nothing, Offer::Open),
            Some(room) => Offer::CarryOn(room.lesson, room.code),
        }
    }

    /// The latest room that followed this lesson.
    pub fn room_for(&self, lesson: &Lesson) -> Option<&LessonRoom> {
        self.rooms.iter().find(|room| room.lesson == *lesson)
    }

    pub fn query(&self) -> String {
        class_query(&self.class)
    }
}

/// What an address needs to keep to a class.
pub(in crate::web) fn class_query(class: &Option<i64>) -> String {
    class.map(|class| format!("?list={class}")).unwrap_or_default()
}

impl Offer {
    pub fn lesson(self) -> Option<Lesson> {
        match self {
            Self::Open(lesson) | Self::CarryOn(lesson, _) => Some(lesson),
            Self::Nothing => None,
        }
    }
}
