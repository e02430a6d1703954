//! What students wrote, for the teacher.

use std::{
    cmp::Reverse,
    hash::{DefaultHasher, Hash, Hasher},
};

use crate::{
    nim::{Board, Solver, Verdict},
    room::{MapOf, Room, Topic, Writing, WritingId},
    view::MapProgress,
};

#[derive(Debug)]
pub(crate) struct Answer {
    pub id: WritingId,
    pub draft: usize,
    pub topic: Topic,
    pub text: String,
    /// Left out in an experiment, where a name could give the arm away to whoever marks it.
    pub name: Option<String>,
    /// The teacher's mark, once it has been given.
    pub sound: Option<bool>,
    pub reply: String,
    /// Whether an invention's prediction was right, once it has been judged.
    pub is_prediction_right: Option<bool>,
    /// How far an invention's map has got, once it has been begun.
    pub map: Option<MapProgress>,
    pub on_projector: bool,
    /// An explanation that its experiment's results do not count.
    pub left_out: bool,
}

impl Answer {
    /// The latest activity first. The teams' plans have a view of their own.
    pub fn all(room: &Room) -> Vec<Self> {
        let mut writings: Vec<&Writing> = room.writings().iter().collect();
        writings.retain(|writing| !writing.is_plan());
        // Erasing leaves an invention its board, and any other answer nothing.
        writings.retain(|writing| {
            !writing.text.is_empty() || matches!(writing.topic, Topic::Invention { .. })
        });
        writings
            .sort_by_key(|writing| (Reverse(writing.activity), rank_in_activity(room, writing)));
        writings.into_iter().map(|writing| Self::of(room, writing)).collect()
    }

    pub fn invented_board(&self) -> Option<&Board> {
        if let Topic::Invention { setup, .. } = &self.topic { Some(&setup.board) } else { None }
    }

    /// `solver` is for the invented board.
    pub fn judge_prediction(&mut self, solver: &Solver) {
        if let Topic::Invention { first_wins, .. } = self.topic {
            self.is_prediction_right =
                Some(solver.judge_order(first_wins).verdict != Verdict::Mistake);
        }
    }

    fn of(room: &Room, writing: &Writing) -> Self {
        let is_anonymous = writing.topic == Topic::Strategy;
        Self {
            id: writing.id,
            draft: writing.draft,
            topic: writing.topic.clone(),
            text: writing.text.clone(),
            name: if is_anonymous { None } else { Some(room[writing.seat].name.clone()) },
            sound: writing.sound,
            reply: writing.reply.clone(),
            is_prediction_right: None,
            map: MapProgress::of(
                room,
                MapOf::Invention { writing: writing.id },
                writing.seat,
                None,
            ),
            on_projector: room.spotlight() == Some(writing.id),
            left_out: writing.topic == Topic::Strategy && !room.is_in_results(writing),
        }
    }
}

/// Rules go by part. An experiment's explanations are shuffled, the same way each time.
fn rank_in_activity(room: &Room, writing: &Writing) -> u64 {
    match writing.topic {
        Topic::Rule { part } => part as u64,
        Topic::Strategy => {
            let mut hasher = DefaultHasher::new();
            (writing.id, room.code).hash(&mut hasher);
            hasher.finish()
        }
        Topic::Invention { .. } | Topic::Plan { .. } => 0,
    }
}
