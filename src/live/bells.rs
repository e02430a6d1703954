//! Wakes the held requests that a change may concern, and no others.

use std::sync::Arc;

use foldhash::HashMap;
use parking_lot::Mutex;
use tokio::sync::{Notify, futures::OwnedNotified};

use crate::room::{Audience, GameId, SeatId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Topic {
    /// Any change at all, for the projector and the teacher.
    Overview,
    Seat(SeatId),
    Game(GameId),
}

#[derive(Debug, Default)]
pub(super) struct Bells(Mutex<HashMap<Topic, Arc<Notify>>>);

impl Bells {
    /// Hears every ring from this call on, even before it is first awaited.
    pub fn listen(&self, topic: Topic) -> OwnedNotified {
        Arc::clone(self.0.lock().entry(topic).or_default()).notified_owned()
    }

    pub fn ring(&self, audience: &Audience) {
        let bells = self.0.lock();
        if audience.everyone {
            return bells.values().for_each(|bell| bell.notify_waiters());
        }
        let seats = audience.seats.iter().map(|&seat| Topic::Seat(seat));
        let games = audience.games.iter().map(|&game| Topic::Game(game));
        for topic in seats.chain(games).chain([Topic::Overview]) {
            if let Some(bell) = bells.get(&topic) {
                bell.notify_waiters();
            }
        }
    }
}
