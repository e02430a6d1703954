//! What students wrote, for the teacher.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::room::{Room, Topic, Writing, WritingId};

#[derive(Debug)]
pub(crate) struct Answer {
    pub id: WritingId,
    pub topic: Topic,
    pub text: String,
    /// Left out in an experiment, where a name could give the arm away to whoever marks it.
    pub name: Option<String>,
    pub sound: Option<bool>,
    pub on_projector: bool,
}

impl Answer {
    /// The latest activity first. An experiment's answers are shuffled, the same way each time.
    pub fn all(room: &Room) -> Vec<Self> {
        let place = |writing: &&Writing| {
            let mut shuffled = DefaultHasher::new();
            (writing.id, room.code).hash(&mut shuffled);
            let within = match writing.topic {
                Topic::Rule { part } => part as u64,
                Topic::Strategy => shuffled.finish(),
                Topic::Invention { .. } => 0,
            };
            (std::cmp::Reverse(writing.activity), within)
        };
        let mut writings: Vec<&Writing> = room.writings().iter().collect();
        writings.sort_by_key(place);
        let answer = |writing: &Writing| Self {
            id: writing.id,
            topic: writing.topic.clone(),
            text: writing.text.clone(),
            name: (writing.topic != Topic::Strategy).then(|| room[writing.seat].name.clone()),
            sound: writing.sound,
            on_projector: room.spotlight == Some(writing.id),
        };
        writings.into_iter().map(answer).collect()
    }
}
