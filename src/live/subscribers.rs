//! Wakes the held requests that a change may concern, and no others.

use std::sync::Arc;

use foldhash::HashMap;
use parking_lot::Mutex;
use tokio::sync::{Notify, futures::OwnedNotified};

use crate::room::{Audience, GameId, SeatId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Interest {
    /// Any change at all, for the projector and the teacher.
    Overview,
    Seat(SeatId),
    /// The tally that this seat sees.
    Tally(SeatId),
    Game(GameId),
    /// For a viewer who has not been asked which game they follow.
    AnyGame,
}

#[derive(Debug, Default)]
pub(super) struct Subscribers(Mutex<HashMap<Interest, Arc<Notify>>>);

impl Subscribers {
    /// Hears every wake from this call on, even before it is first awaited.
    pub fn listen(&self, interest: Interest) -> OwnedNotified {
        let mut subscribers = self.0.lock();
        let notify = subscribers.entry(interest).or_default();
        Arc::clone(notify).notified_owned()
    }

    pub fn wake(&self, audience: &Audience) {
        let subscribers = self.0.lock();
        if audience.everyone {
            for subscriber in subscribers.values() {
                subscriber.notify_waiters();
            }
            return;
        }
        let seats = audience.seats.iter().map(|&seat| Interest::Seat(seat));
        let tallies = audience.tally_readers.iter().map(|&seat| Interest::Tally(seat));
        let games = audience.games.iter().map(|&game| Interest::Game(game));
        let any_game = (!audience.games.is_empty()).then_some(Interest::AnyGame);
        for interest in
            seats.chain(tallies).chain(games).chain(any_game).chain([Interest::Overview])
        {
            if let Some(subscriber) = subscribers.get(&interest) {
                subscriber.notify_waiters();
            }
        }
    }
}
