//! A due date, which is the end of that day in the teacher's time zone.

use crate::{nim::plain_digits, room::Millis, text::Zone, web::problem::Problem};

pub(crate) fn parse(typed: &str, zone: &Zone) -> Result<Millis, Problem> {
    zone.end_of_day(&plain_digits(typed)).ok_or_else(|| Problem::bad_field("due", typed))
}

/// A homework is due a week later, unless the teacher says otherwise.
pub(crate) const USUAL_TIME: Millis = 7 * 24 * 60 * 60 * 1000;
