//! What students put into words: a rule, a strategy, a team's plan, or the reason for a prediction.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use crate::{
    nim::Setup,
    room::{
        ActivityId, Capped, Change, Field, Rejection, Room, Scope, SeatId, TeachingEvent, TeamId,
        TextSlot, WritingId, clean_text,
    },
};

/// A text may have this many drafts, so that rewriting cannot fill the log.
const MAX_DRAFTS: usize = 30;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Topic {
    Rule {
        part: usize,
    },
    Strategy,
    Invention {
        setup: Setup,
        first_wins: bool,
    },
    /// How a team means to play, as one member wrote it in the huddle before this round.
    Plan {
        team: TeamId,
        round: usize,
    },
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
    /// The teacher's words, which the student sees.
    pub reply: String,
    /// The number of the draft that `text` is, counted from 1.
    pub draft: usize,
    /// How many seats had been taken when it was begun.
    seats_then: usize,
}

impl Writing {
    pub fn is_older_than(&self, seat: SeatId) -> bool {
        seat.index() >= self.seats_then
    }

    pub fn is_plan(&self) -> bool {
        matches!(self.topic, Topic::Plan { .. })
    }
}

/// A written answer as the teacher read it, so that new words get no mark and no showing unread.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct DraftRef {
    pub writing: WritingId,
    /// `None` stands for whichever is the latest.
    pub draft: Option<usize>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::room) struct Writings {
    all: Vec<Writing>,
    by_seat: HashMap<SeatId, Vec<WritingId>>,
}

/// Reading.
impl Writings {
    pub fn all(&self) -> &[Writing] {
        &self.all
    }

    pub fn by(&self, seat: SeatId) -> impl Iterator<Item = &Writing> {
        let own = self.by_seat.get(&seat).into_iter().flatten();
        own.map(|writing| &self.all[writing.index()])
    }

    pub fn next_id(&self) -> WritingId {
        WritingId::at(self.all.len())
    }
}

/// Changing, which only applying a saved change may do.
impl Writings {
    /// New words are not the ones that the teacher marked.
    pub fn add_draft(
        &mut self,
        id: WritingId,
        seat: SeatId,
        activity: ActivityId,
        topic: &Topic,
        seats_then: usize,
    ) {
        if let Some(earlier) = self.all.get_mut(id.index()) {
            earlier.sound = None;
            earlier.draft += 1;
            return;
        }
        self.all.push(Writing {
            id,
            seat,
            activity,
            topic: topic.clone(),
            text: String::new(),
            sound: None,
            reply: String::new(),
            draft: 1,
            seats_then,
        });
        self.by_seat.entry(seat).or_default().push(id);
    }

    /// Gives one seat's writings to another, whose own on the same topic come first.
    pub fn credit(&mut self, from: SeatId, to: SeatId) {
        for writing in self.by_seat.remove(&from).unwrap_or_default() {
            self.all[writing.index()].seat = to;
            self.by_seat.entry(to).or_default().push(writing);
        }
    }

    pub fn set_text(&mut self, writing: WritingId, text: String) {
        self.all[writing.index()].text = text;
    }

    pub fn set_reply(&mut self, writing: WritingId, reply: String) {
        self.all[writing.index()].reply = reply;
    }

    pub fn mark(&mut self, writing: WritingId, sound: bool) {
        self.all[writing.index()].sound = Some(sound);
    }
}

impl Room {
    /// What a scope asks its students to write about.
    pub fn topic(&self, scope: Scope) -> Result<Topic, Rejection> {
        self.check_scope(scope)?;
        self[scope.activity].rules().topic(scope.part).ok_or(Rejection::NotInThisActivity)
    }

    pub fn written(&self, seat: SeatId, scope: Scope) -> Option<&Writing> {
        let topic = self.topic(scope).ok()?;
        self.writings.by(seat).find(|own| own.activity == scope.activity && own.topic == topic)
    }
}

/// It is taken after its activity has ended too, so that no half-typed answer is lost.
pub(in crate::room) fn write(
    room: &Room,
    seat: SeatId,
    scope: Scope,
    typed: &str,
) -> Result<Change, Rejection> {
    let earlier = room.written(seat, scope);
    let words = clean_text(Field::Answer, typed)?;
    // The same words, sent again, keep their mark and their place on the projector.
    if earlier.is_some_and(|earlier| earlier.text == words) {
        return Ok(Change::default());
    }
    if earlier.is_some_and(|earlier| earlier.draft >= MAX_DRAFTS) {
        return Err(Rejection::TooMany { of: Capped::Drafts, most: MAX_DRAFTS });
    }
    let writing = earlier.map_or(room.writings.next_id(), |earlier| earlier.id);
    draft(writing, seat, scope.activity, room.topic(scope)?, typed)
}

/// Saves a first draft or a later one.
pub(in crate::room) fn draft(
    writing: WritingId,
    seat: SeatId,
    activity: ActivityId,
    topic: Topic,
    typed: &str,
) -> Result<Change, Rejection> {
    let field = match topic {
        Topic::Invention { .. } => Field::Argument,
        Topic::Plan { .. } => Field::Plan,
        Topic::Rule { .. } | Topic::Strategy => Field::Answer,
    };
    let mut change =
        Change::from(TeachingEvent::Wrote { writing, seat, activity, topic: Box::new(topic) });
    change.set_text(TextSlot::Writing(writing), clean_text(field, typed)?);
    Ok(change)
}

pub(in crate::room) fn mark(room: &Room, read: DraftRef, sound: bool) -> Result<Change, Rejection> {
    let writing = find_unchanged(room, read)?;
    Ok(Change::unless(
        writing.sound == Some(sound),
        TeachingEvent::Marked { writing: writing.id, sound },
    ))
}

pub(in crate::room) fn reply(
    room: &Room,
    writing: WritingId,
    typed: &str,
) -> Result<Change, Rejection> {
    let earlier = &room.find_writing(writing)?.reply;
    let words = clean_text(Field::Instructions, typed)?;
    if *earlier == words {
        return Ok(Change::default());
    }
    let mut change = Change::from(TeachingEvent::Replied { writing });
    change.set_text(TextSlot::Reply(writing), words);
    Ok(change)
}

pub(in crate::room) fn set_spotlight(
    room: &Room,
    read: Option<DraftRef>,
) -> Result<Change, Rejection> {
    let writing = match read {
        Some(_) if !room.can_overlay() => return Err(Rejection::GamesRunning),
        Some(read) => Some(find_unchanged(room, read)?.id),
        None => None,
    };
    Ok(Change::unless(room.spotlight() == writing, TeachingEvent::SpotlightSet { writing }))
}

fn find_unchanged(room: &Room, read: DraftRef) -> Result<&Writing, Rejection> {
    let writing = room.find_writing(read.writing)?;
    if read.draft.is_some_and(|draft| draft != writing.draft) {
        return Err(Rejection::Rewritten(writing.id));
    }
    Ok(writing)
}
