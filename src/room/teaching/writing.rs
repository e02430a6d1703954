//! What students put into words: a rule, a strategy, or the reason for a prediction.

use serde::{Deserialize, Serialize};

use crate::{
    nim::Setup,
    room::{
        ActivityId, ActivityKind, Change, Event, Field, Rejection, Room, Scope, SeatId, TextSlot,
        WritingId, clean_text,
    },
};

/// So that rewriting cannot fill the log.
const MAX_DRAFTS: usize = 30;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Topic {
    Rule { part: usize },
    Strategy,
    Invention { setup: Setup, first_wins: bool },
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Writing {
    pub id: WritingId,
    pub seat: SeatId,
    pub activity: ActivityId,
    pub topic: Topic,
    pub text: String,
    /// The teacher's mark.
    pub sound: Option<bool>,
    drafts: usize,
}

pub(in crate::room) fn record(
    writing: WritingId,
    seat: SeatId,
    activity: ActivityId,
    topic: Topic,
    typed: &str,
) -> Result<Change, Rejection> {
    let wrote = Event::Wrote { writing, seat, activity, topic: Box::new(topic) };
    Ok(Change::from(wrote).with_text(TextSlot::Writing(writing), clean_text(Field::Answer, typed)?))
}

impl Room {
    pub fn writings(&self) -> &[Writing] {
        &self.writings
    }

    pub fn writings_of(&self, seat: SeatId) -> impl Iterator<Item = &Writing> {
        self[seat].writings.iter().map(|writing| &self.writings[writing.index()])
    }

    pub fn find_writing(&self, writing: WritingId) -> Result<&Writing, Rejection> {
        self.writings.get(writing.index()).ok_or(Rejection::NotNow)
    }

    /// What a scope asks its students to write about.
    pub fn topic(&self, scope: Scope) -> Result<Topic, Rejection> {
        match self[self.check_scope(scope)?.activity].kind {
            ActivityKind::Pairs(_) => Ok(Topic::Rule { part: scope.part }),
            ActivityKind::Experiment(_) => Ok(Topic::Strategy),
            ActivityKind::Tournament(_) | ActivityKind::Practice(_) => Err(Rejection::NotNow),
        }
    }

    pub fn written(&self, seat: SeatId, scope: Scope) -> Option<&Writing> {
        let topic = self.topic(scope).ok()?;
        self.writings_of(seat).find(|own| own.activity == scope.activity && own.topic == topic)
    }

    /// It is taken after its activity has ended too, so that no half-typed answer is lost.
    pub(in crate::room) fn write(
        &self,
        seat: SeatId,
        scope: Scope,
        typed: &str,
    ) -> Result<Change, Rejection> {
        let earlier = self.written(seat, scope);
        if earlier.is_some_and(|earlier| earlier.drafts >= MAX_DRAFTS) {
            return Err(Rejection::TooMany { most: MAX_DRAFTS });
        }
        let writing = earlier.map_or(WritingId::at(self.writings.len()), |earlier| earlier.id);
        record(writing, seat, scope.activity, self.topic(scope)?, typed)
    }

    /// New words are not the ones that the teacher marked, or chose for the projector.
    pub(in crate::room) fn apply_writing(
        &mut self,
        id: WritingId,
        seat: SeatId,
        activity: ActivityId,
        topic: &Topic,
    ) {
        self.spotlight = self.spotlight.filter(|&shown| shown != id);
        if let Some(earlier) = self.writings.get_mut(id.index()) {
            (earlier.sound, earlier.drafts) = (None, earlier.drafts + 1);
        } else {
            self.writings.push(Writing {
                id,
                seat,
                activity,
                topic: topic.clone(),
                text: String::new(),
                sound: None,
                drafts: 1,
            });
            self.seats[seat.index()].writings.push(id);
        }
    }
}
