//! The time zone in which a teacher and their students read dates.

use jiff::{
    Timestamp,
    civil::{Date, DateTime},
    tz::TimeZone,
};

#[derive(Debug, Clone)]
pub(crate) struct Zone(TimeZone);

/// Until a teacher's browser has given theirs, it is that of the machine that runs the server.
impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::system())
    }
}

impl Zone {
    /// Finds a name such as "Europe/London".
    pub fn named(name: &str) -> Option<Self> {
        TimeZone::get(name).ok().map(Self)
    }

    /// The zone with a name that a teacher has stored, if they have.
    pub fn stored(name: Option<&str>) -> Self {
        name.and_then(Self::named).unwrap_or_default()
    }

    /// What the clocks there show, so many milliseconds after 1970.
    pub fn local_time(&self, at: i64) -> DateTime {
        let moment = Timestamp::from_millisecond(at).unwrap_or_default();
        moment.to_zoned_datetime(self.0.clone()).datetime()
    }

    /// "2026-03-13", as a date field has it.
    pub fn day_of(&self, at: i64) -> String {
        self.local_time(at).date().to_string()
    }

    /// The last millisecond of a day, given as a date field has it.
    pub fn end_of_day(&self, day: &str) -> Option<i64> {
        let next_day = day.parse::<Date>().ok()?.tomorrow().ok()?;
        Some(next_day.to_zoned_datetime(self.0.clone()).ok()?.timestamp().as_millisecond() - 1)
    }
}
