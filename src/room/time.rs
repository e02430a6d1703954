//! Time as a room feels it: it stands still while the room is paused.

use super::{Rejection, SeatId};

/// A length of time in milliseconds, or a time of day counted from the Unix epoch.
pub(crate) type Millis = i64;

/// Phones sleep while students talk, so a quiet one still counts as here for this long.
const PRESENT_FOR: Millis = 60_000;

/// The shortest turn clock, in seconds.
const SHORTEST_CLOCK: u16 = 5;
const LONGEST_CLOCK: u16 = 1800;

/// A moment on the room's own clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::room) struct Moment(Millis);

impl Moment {
    pub fn plus(self, span: Millis) -> Self {
        Self(self.0 + span)
    }

    pub fn since(self, earlier: Self) -> Millis {
        (self.0 - earlier.0).max(0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Countdown {
    Running { ends_at: Millis },
    Stopped { left: Millis },
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct RoomTime {
    paused_since: Option<Millis>,
    paused_for: Millis,
    /// The pause came from the server having been away, not from the teacher.
    pub interrupted: bool,
}

impl RoomTime {
    pub fn is_paused(&self) -> bool {
        self.paused_since.is_some()
    }

    pub(super) fn check_not_paused(&self) -> Result<(), Rejection> {
        if self.is_paused() { Err(Rejection::Paused) } else { Ok(()) }
    }

    pub(super) fn moment(&self, now: Millis) -> Moment {
        Moment(self.paused_since.unwrap_or(now) - self.paused_for)
    }

    /// When a moment will come if nothing pauses the room again.
    pub(super) fn wall(&self, moment: Moment) -> Millis {
        moment.0 + self.paused_for
    }

    pub(super) fn countdown(&self, end: Moment) -> Countdown {
        match self.paused_since {
            Some(since) => Countdown::Stopped { left: end.since(self.moment(since)) },
            None => Countdown::Running { ends_at: self.wall(end) },
        }
    }

    pub(super) fn pause(&mut self, since: Millis, interrupted: bool) {
        self.paused_since = Some(since);
        self.interrupted = interrupted;
    }

    pub(super) fn resume(&mut self, now: Millis) {
        self.paused_for += self.paused_since.take().map_or(0, |since| now - since);
        self.interrupted = false;
    }
}

/// When each seat's phone was last heard from. It is never stored.
#[derive(Debug, Clone, Default)]
pub(crate) struct Presence(Vec<Option<Millis>>);

impl Presence {
    pub fn hear(&mut self, seat: SeatId, now: Millis) {
        if self.0.len() <= seat.index() {
            self.0.resize(seat.index() + 1, None);
        }
        self.0[seat.index()] = Some(now);
    }

    /// When the seat stops counting as present, unless it is heard from again.
    pub(super) fn absent_from(&self, seat: SeatId) -> Millis {
        self.0.get(seat.index()).copied().flatten().map_or(0, |heard| heard + PRESENT_FOR)
    }

    pub(super) fn was_heard_after(&self, seat: SeatId, time: Millis) -> bool {
        self.0.get(seat.index()).copied().flatten().is_some_and(|heard| heard > time)
    }

    pub fn is_present(&self, seat: SeatId, now: Millis) -> bool {
        now < self.absent_from(seat)
    }
}

/// Checks the length of a clock that a teacher sets.
pub(super) fn check_seconds(seconds: u16) -> Result<(), Rejection> {
    if !(SHORTEST_CLOCK..=LONGEST_CLOCK).contains(&seconds) {
        return Err(Rejection::Seconds { least: SHORTEST_CLOCK, most: LONGEST_CLOCK });
    }
    Ok(())
}
