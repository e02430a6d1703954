//! A due date. It is the end of that day, in the time zone of the machine that runs the server.

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use crate::{nim::plain_digits, room::Millis, web::problem::Problem};

pub(crate) fn parse(typed: &str) -> Result<Millis, Problem> {
    let bad = |_| Problem::bad_field("due", typed);
    let day: Date = plain_digits(typed).parse().map_err(bad)?;
    let next_day =
        day.tomorrow().map_err(bad)?.to_zoned_datetime(TimeZone::system()).map_err(bad)?;
    Ok(next_day.timestamp().as_millisecond() - 1)
}

/// "2026-03-13", as a date field has it.
pub(crate) fn day_of(at: Millis) -> String {
    let moment = Timestamp::from_millisecond(at).unwrap_or_default();
    moment.to_zoned_datetime(TimeZone::system()).date().to_string()
}
