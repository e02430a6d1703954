//! What a request holds: a way to get views of a live room, to wait for it and to send it commands.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicBool, AtomicU64, Ordering},
    time::Duration,
};

use parking_lot::{Mutex, RwLock};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep, sleep_until},
};
use tokio_util::sync::CancellationToken;

use super::{
    LiveError, Tag, Tagged, fingerprint, now,
    subscribers::{Interest, Subscribers},
};
use crate::{
    room::{Command, Presence, Rejection, Room, SeatId},
    store::TeacherId,
    text::Language,
    view::Views,
};

/// Presence is not stored and wakes no viewer, so the pages that show it look again this often.
const PRESENCE_INTERVAL: Duration = Duration::from_secs(1);
/// Gathers a burst of answers into one update of the projector or the dashboard.
const OVERVIEW_DELAY: Duration = Duration::from_millis(30);
/// Those two pages grow with the room, so each seat adds this much to the time between updates.
const OVERVIEW_SPACING_FOR_A_SEAT: Duration = Duration::from_millis(1);
/// Gathers teammates' suggestions into one update of a phone's tally. No move waits for it.
const TALLY_DELAY: Duration = Duration::from_millis(200);

/// A command on its way to the room's task.
#[derive(Debug)]
pub(super) struct Request {
    pub command: Command,
    pub language: &'static Language,
    pub reply: oneshot::Sender<Result<Option<SeatId>, LiveError>>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Viewer {
    Seat(SeatId),
    Overview,
}

#[derive(Debug)]
pub(crate) struct LiveRoom {
    pub teacher: TeacherId,
    pub(super) room: RwLock<Room>,
    /// Goes up with each change, under the room's lock. It starts at random, so that no tag outlasts a restart.
    pub(super) version: AtomicU64,
    pub(super) presence: Mutex<Presence>,
    pub(super) mailbox: mpsc::Sender<Request>,
    pub(super) subscribers: Subscribers,
    /// The task has stopped, or is about to.
    pub(super) closed: CancellationToken,
    pub(super) is_deleted: AtomicBool,
    pub(super) last_used: Mutex<Instant>,
}

impl LiveRoom {
    pub fn view<T>(&self, look: impl FnOnce(Views<'_>) -> T) -> T {
        self.read(|room| look(Views::of(room)))
    }

    pub(super) fn read<T>(&self, look: impl FnOnce(&Room) -> T) -> T {
        *self.last_used.lock() = Instant::now();
        look(&self.room.read())
    }

    /// Notes that the seat's phone is still there.
    pub fn hear(&self, seat: SeatId) {
        self.presence.lock().hear(seat, now());
    }

    pub fn is_closed(&self) -> bool {
        self.closed.is_cancelled()
    }

    pub fn presence(&self) -> Presence {
        self.presence.lock().clone()
    }

    /// Returns once the command is saved and published, with the seat that a visitor has gained.
    pub async fn send(&self, command: Command) -> Result<Option<SeatId>, LiveError> {
        self.send_in(Language::english(), command).await
    }

    /// As [`Self::send`], for a command that may give somebody a name.
    pub async fn send_in(
        &self,
        language: &'static Language,
        command: Command,
    ) -> Result<Option<SeatId>, LiveError> {
        let (reply, outcome) = oneshot::channel();
        // A request that does not fit in the mailbox is dropped, and its reply with it.
        drop(self.mailbox.try_send(Request { command, language, reply }));
        match outcome.await.unwrap_or(Err(LiveError::Busy)) {
            Err(_) if self.is_deleted.load(Ordering::SeqCst) => Err(Rejection::NoSuchRoom.into()),
            outcome => outcome,
        }
    }

    /// The viewer's view as soon as its tag is not `seen`, or `None` after `patience`. `asker` is a hash of
    /// whatever else `build` depends on.
    pub async fn next_view<V>(
        &self,
        viewer: Viewer,
        asker: u64,
        seen: Option<Tag>,
        patience: Duration,
        build: impl Fn(Views<'_>) -> Tagged<V>,
    ) -> Option<Tagged<V>> {
        let give_up = Instant::now() + patience;
        let (interest, tally_interest) = match viewer {
            Viewer::Seat(seat) => (Interest::Seat(seat), Interest::Tally(seat)),
            Viewer::Overview => (Interest::Overview, Interest::Overview),
        };
        let is_overview = interest == Interest::Overview;
        let mut last_look = Instant::now();
        loop {
            if is_overview && !patience.is_zero() {
                let spacing = OVERVIEW_SPACING_FOR_A_SEAT * self.read(Room::seat_count) as u32;
                let burst_is_over = Instant::now() + OVERVIEW_DELAY;
                sleep_until(burst_is_over.max(last_look + spacing)).await;
                last_look = Instant::now();
            }
            // Listening starts under the lock, so no change can slip in after the look.
            let look = self.read(|room| {
                let occasion = fingerprint(&(asker, self.version.load(Ordering::SeqCst)));
                // A phone asks again as soon as it has an update, and usually nothing has happened since.
                let game = if !is_overview && seen.is_some_and(|seen| seen.occasion == occasion) {
                    Interest::AnyGame
                } else {
                    let mut next = build(Views::of(room));
                    if !seen.is_some_and(|seen| seen.shows_the_same_as(next.tag)) {
                        next.tag.occasion = occasion;
                        return ControlFlow::Break(next);
                    }
                    next.game.map_or(interest, Interest::Game)
                };
                ControlFlow::Continue(
                    [interest, game, tally_interest].map(|to| self.subscribers.listen(to)),
                )
            });
            let [own_change, game_change, tally_change] = match look {
                ControlFlow::Break(next) => return Some(next),
                ControlFlow::Continue(changes) => changes,
            };
            let tally_has_settled = async {
                tally_change.await;
                sleep(TALLY_DELAY).await;
            };
            tokio::select! {
                () = own_change => {}
                () = tally_has_settled => {}
                () = game_change => {}
                () = async { sleep(PRESENCE_INTERVAL).await }, if is_overview => {}
                () = sleep_until(give_up) => return None,
                () = self.closed.cancelled() => return None,
            }
        }
    }
}
